//! A valid level, with what play needs worked out once.

use super::{
    action::Refusal,
    cell_set::CellSet,
    draft::{Draft, MAX_DOORS, MAX_SIDE},
    guard::{Guard, Kind},
    party::{Hero, Party},
    tile::Tile,
};
use crate::rules::{
    grid::{Cell, Dir},
    paths::Distances,
};
use std::{
    cell::{Ref, RefCell},
    ops::Deref,
    rc::Rc,
};

/// How many floods are remembered: one for each cell of the largest board.
const FLOODS: usize = (MAX_SIDE * MAX_SIDE) as usize;

/// It reads as its [`Draft`]: `level.tiles`, `level.guards`, `level.to_toml()`.
#[derive(Debug)]
pub struct Level {
    draft: Draft,
    start: Cell,
    goal: Cell,
    /// As it starts.
    pub(super) party: Party,
    has_companions: bool,
    /// Whether anyone casts a shadow, and whether wolves heed light. Only an audit switches these off.
    pub(super) has_shadows: bool,
    pub(super) has_shelter: bool,
    pub(super) doors: Vec<Cell>,
    pub(super) warm_tiles: Vec<Cell>,
    /// The guards by index, apart: the ninja can duck under a blinking light, and under no other.
    pub(super) blinking_guards: Vec<usize>,
    pub(super) steady_guards: Vec<usize>,
    /// For each guard.
    pub(super) routes: Vec<Vec<Cell>>,
    /// The cells that are neither solid nor held by a guard that stands still, with every door shut.
    room: CellSet,
    /// The chasers' and wolves' ways to a cell, with the doors that were open. A search asks for the same few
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
        Rc::new(Self::of_draft(draft))
    }

    pub(super) fn of_draft(draft: Draft) -> Self {
        let first = |wanted| draft.tiles.cells().find(|&cell| draft.tiles[cell] == wanted);
        let party =
            Party::new(first(Tile::Red), first(Tile::Knight), &draft.find(&|tile| tile == Tile::Wolf));
        let has_companions = party.companions != [None, None];
        let mut doors = draft.find(&|tile| matches!(tile, Tile::Door(_)));
        doors.truncate(MAX_DOORS);
        let (blinking_guards, steady_guards) =
            (0..draft.guards.len()).partition(|&index| draft.guards[index].kind() == Kind::Blinking);
        Self {
            start: first(Tile::Start).unwrap_or_default(),
            goal: first(Tile::Goal).unwrap_or_default(),
            party,
            has_companions,
            has_shadows: has_companions,
            has_shelter: true,
            doors,
            blinking_guards,
            steady_guards,
            warm_tiles: draft.find(&|tile| tile == Tile::Warm),
            routes: draft.guards.iter().map(Guard::route).collect(),
            room: Self::standing_room(&draft),
            floods: RefCell::default(),
            draft,
        }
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

    /// Whether it has Red or the knight.
    #[inline(always)]
    pub fn has_companions(&self) -> bool {
        self.has_companions
    }

    /// `None` for a hero who is not in the level.
    pub fn start_of(&self, hero: Hero) -> Option<Cell> {
        let [red, knight] = self.party.companions;
        [Some(self.start), red, knight][hero as usize]
    }

    /// Whether it has the princess, and no Red to put her light out. It is then meant to be unsolvable.
    pub fn ends_in_light(&self) -> bool {
        self.princess.is_some() && self.start_of(Hero::Red).is_none()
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

    /// Whether the map lets a hero step `dir` into `cell` holding `keys`; gives the keys held then.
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

    /// How far each cell is from `target`, for a chaser or a wolf.
    #[inline(always)]
    pub(super) fn distances(&self, target: Cell, opened: u16) -> Ref<'_, Distances> {
        // The odd stride sets the floods of different doors apart.
        let slot = ((target.y * self.tiles.width() + target.x) as usize + opened as usize * 181) % FLOODS;
        if !matches!(self.floods.borrow().get(slot), Some(Some((cell, doors, _))) if *cell == target && *doors == opened)
        {
            self.flood(slot, target, opened);
        }
        Ref::map(self.floods.borrow(), |floods| &floods[slot].as_ref().expect("it has been flooded").2)
    }

    fn flood(&self, slot: usize, target: Cell, opened: u16) {
        let (room, tiles, mut floods) = (self.room(opened), &self.tiles, self.floods.borrow_mut());
        let flood = Distances::flood(tiles.width(), tiles.height(), target, &|cell| room.contains(cell));
        if floods.len() <= slot {
            floods.resize(slot + 1, None);
        }
        floods[slot] = Some((target, opened, flood));
    }
}
