//! A valid level, with what play needs worked out once.

use super::{
    action::Refusal,
    cell_set::CellSet,
    draft::{Draft, MAX_DOORS, MAX_SIDE},
    guard::Guard,
    tile::Tile,
};
use crate::rules::{
    grid::{Cell, Dir},
    paths::Distances,
};
use std::{cell::RefCell, ops::Deref, rc::Rc};

/// How many floods are remembered: one for each cell of the largest board.
const FLOODS: usize = (MAX_SIDE * MAX_SIDE) as usize;

/// It reads as its [`Draft`]: `level.tiles`, `level.guards`, `level.to_toml()`.
#[derive(Debug)]
pub struct Level {
    draft: Draft,
    start: Cell,
    goal: Cell,
    pub(super) doors: Vec<Cell>,
    pub(super) warm_tiles: Vec<Cell>,
    /// For each guard.
    pub(super) routes: Vec<Vec<Cell>>,
    /// The cells that are neither solid nor held by a guard that stands still, with every door shut.
    room: CellSet,
    /// The chasers' ways to a cell, with the doors that were open. A search asks for the same few
    /// again and again.
    floods: RefCell<Vec<Option<(Cell, u16, Distances)>>>,
}

impl Deref for Level {
    type Target = Draft;

    #[inline(always)]
    fn deref(&self) -> &Draft {
        &self.draft
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.draft == other.draft
    }
}

impl Level {
    /// Unchecked, but for this much: the board is within the limits and each guard is sound.
    pub(super) fn assemble(draft: Draft) -> Rc<Self> {
        let first = |wanted| draft.find(&|tile| tile == wanted).first().copied().unwrap_or_default();
        let mut doors = draft.find(&|tile| matches!(tile, Tile::Door(_)));
        doors.truncate(MAX_DOORS);
        Rc::new(Self {
            start: first(Tile::Start),
            goal: first(Tile::Goal),
            doors,
            warm_tiles: draft.find(&|tile| tile == Tile::Warm),
            routes: draft.guards.iter().map(Guard::route).collect(),
            room: Self::standing_room(&draft),
            floods: RefCell::default(),
            draft,
        })
    }

    pub(super) fn standing_room(draft: &Draft) -> CellSet {
        let mut room = CellSet::default();
        for cell in draft.find(&|tile| !matches!(tile, Tile::Wall | Tile::Door(_))) {
            room.insert(cell);
        }
        for guard in draft.guards.iter().filter(|guard| !guard.kind().is_walker()) {
            room.remove(guard.at());
        }
        room
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// One full round of a guard's patrol; empty if it has none.
    pub fn route(&self, guard: usize) -> &[Cell] {
        &self.routes[guard]
    }

    /// The bit of the door at `cell` in a set of doors; 0 if there is none.
    pub(super) fn door_bit(&self, cell: Cell) -> u16 {
        self.doors.iter().position(|&door| door == cell).map_or(0, |index| 1 << index)
    }

    /// Where a walker may go once the doors in `opened` are open.
    #[inline(always)]
    pub(super) fn room(&self, mut opened: u16) -> CellSet {
        let mut room = self.room;
        while opened != 0 {
            room.insert(self.doors[opened.trailing_zeros() as usize]);
            opened &= opened - 1;
        }
        room
    }

    /// Whether the map lets the ninja step `dir` into `cell` holding `keys`; gives the keys held then.
    /// Keys are never lost, so an opened door needs no rule of its own.
    #[inline(always)]
    pub(super) fn enter(&self, cell: Cell, dir: Dir, keys: u8) -> Result<u8, Refusal> {
        match self.tiles.get(cell) {
            None | Some(Tile::Wall) => Err(Refusal::Wall),
            Some(&Tile::Door(metal)) if keys & metal.bit() == 0 => Err(Refusal::Locked(metal)),
            Some(&Tile::OneWay(way)) if way != dir => Err(Refusal::OneWay),
            Some(Tile::Key(metal)) => Ok(keys | metal.bit()),
            Some(_) => Ok(keys),
        }
    }

    /// A chaser's first step from `from` to `target`.
    pub(super) fn chase(&self, from: Cell, target: Cell, opened: u16) -> Option<Dir> {
        let mut floods = self.floods.borrow_mut();
        if floods.is_empty() {
            floods.resize(FLOODS, None);
        }
        // The odd stride sets the floods of different doors apart.
        let slot = &mut floods
            [((target.y * self.tiles.width() + target.x) as usize + opened as usize * 181) % FLOODS];
        if !matches!(slot, Some((cell, doors, _)) if *cell == target && *doors == opened) {
            let (room, tiles) = (self.room(opened), &self.tiles);
            let flood = Distances::flood(tiles.width(), tiles.height(), target, &|cell| room.contains(cell));
            *slot = Some((target, opened, flood));
        }
        slot.as_ref()?.2.step_from(from)
    }
}
