//! The rabbit's companions and the wolves: where they are, and how they move.

use super::{
    action::{Action, Refusal},
    cell_set::CellSet,
    draft::MAX_WOLVES,
    level::Level,
    state::State,
    tile::Tile,
};
use crate::rules::{
    grid::{Cell, Dir},
    named::named_enum,
};

named_enum! {
    pub enum Hero {
        Rabbit = "rabbit",
        Red = "red",
        Knight = "knight",
    }
}

impl Hero {
    /// The action that moves this hero.
    pub fn go(self, dir: Dir) -> Action {
        match self {
            Self::Rabbit => Action::Step(dir),
            Self::Red => Action::Red(dir),
            Self::Knight => Action::Knight(dir),
        }
    }
}

/// All that a level with companions adds to a [`State`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Party {
    /// Red's cell and the knight's, while they are on the board.
    pub companions: [Option<Cell>; 2],
    /// For each hero.
    pub home: [bool; 3],
    wolves: [Cell; MAX_WOLVES],
    wolf_count: u8,
}

const RED: usize = 0;
const KNIGHT: usize = 1;

impl Party {
    /// Any wolves beyond the limit are left out.
    pub fn new(red: Option<Cell>, knight: Option<Cell>, wolves: &[Cell]) -> Self {
        let count = wolves.len().min(MAX_WOLVES);
        let mut party = Self { companions: [red, knight], wolf_count: count as u8, ..Self::default() };
        party.wolves_mut().copy_from_slice(&wolves[..count]);
        party
    }

    #[inline(always)]
    pub fn wolves(&self) -> &[Cell] {
        &self.wolves[..self.wolf_count.into()]
    }

    pub fn wolves_mut(&mut self) -> &mut [Cell] {
        &mut self.wolves[..self.wolf_count.into()]
    }

    /// Whether Red, the knight or a wolf is on `cell`.
    pub fn is_on(&self, cell: Cell) -> bool {
        self.companions.contains(&Some(cell)) || self.wolves().contains(&cell)
    }

    /// The cells of those who cast a shadow.
    #[inline(always)]
    pub fn shades(&self, level: &Level) -> &[Option<Cell>] {
        if level.has_shadows {
            &self.companions
        } else {
            &[]
        }
    }
}

impl State {
    /// `None` for a hero who is home, or not in the level.
    #[inline(always)]
    pub fn cell_of(&self, hero: Hero) -> Option<Cell> {
        match hero {
            Hero::Rabbit => (!self.is_home(hero)).then_some(self.at),
            Hero::Red => self.party.companions[RED],
            Hero::Knight => self.party.companions[KNIGHT],
        }
    }

    #[inline(always)]
    pub fn is_home(&self, hero: Hero) -> bool {
        self.party.home[hero as usize]
    }

    /// Those who are on the board.
    pub fn heroes(&self) -> impl Iterator<Item = Hero> + '_ {
        Hero::ALL.into_iter().filter(|&hero| self.cell_of(hero).is_some())
    }

    pub fn hero_at(&self, cell: Cell) -> Option<Hero> {
        Hero::ALL.into_iter().find(|&hero| self.cell_of(hero) == Some(cell))
    }

    /// In the reading order of their starts.
    pub fn wolves(&self) -> &[Cell] {
        self.party.wolves()
    }

    pub fn wolf_at(&self, cell: Cell) -> Option<usize> {
        self.wolves().iter().position(|&wolf| wolf == cell)
    }

    /// Whether a wolf stands in light. It stays only if it still does when the guards have next acted.
    pub fn is_dazzled(&self, wolf: usize) -> bool {
        self.lit.contains(self.wolves()[wolf])
    }

    /// Lets `hero` into `cell`, taking its key or opening its door, unless that is refused.
    #[inline(always)]
    pub(super) fn admit(&mut self, level: &Level, hero: Hero, cell: Cell, dir: Dir) -> Result<(), Refusal> {
        if hero == Hero::Knight && matches!(self.tile(level, cell), Tile::Door(_)) {
            return Err(Refusal::KnightAtDoor);
        }
        let keys = level.enter(cell, dir, self.keys)?;
        if self.guard_at(cell).is_some() {
            return Err(Refusal::Guard);
        } else if level.has_companions() {
            if let Some(other) = self.hero_at(cell) {
                return Err(Refusal::Hero(other));
            } else if self.wolf_at(cell).is_some() {
                return Err(Refusal::Wolf);
            }
        }
        self.keys = keys;
        self.opened |= level.door_bit(cell);
        Ok(())
    }

    pub(super) fn walk_red(&mut self, level: &Level, dir: Dir) -> Result<(), Refusal> {
        let to = self.cell_of(Hero::Red).ok_or(Refusal::Absent(Hero::Red))?.step(dir);
        self.admit(level, Hero::Red, to, dir)?;
        self.party.companions[RED] = Some(to);
        Ok(())
    }

    pub(super) fn slide_knight(&mut self, level: &Level, dir: Dir) -> Result<(), Refusal> {
        let mut to = self.cell_of(Hero::Knight).ok_or(Refusal::Absent(Hero::Knight))?.step(dir);
        self.admit(level, Hero::Knight, to, dir)?;
        while self.admit(level, Hero::Knight, to.step(dir), dir).is_ok() {
            to = to.step(dir);
        }
        self.party.companions[KNIGHT] = Some(to);
        Ok(())
    }

    /// Takes whoever is on the gate off the board. Returns whether all are home.
    #[inline(always)]
    pub(super) fn go_home(&mut self, level: &Level) -> bool {
        let Party { companions, home: [rabbit, others @ ..], .. } = &mut self.party;
        *rabbit = self.at == level.goal();
        if !level.has_companions() {
            return *rabbit;
        }
        for (cell, home) in companions.iter_mut().zip(others) {
            *home |= cell.take_if(|cell| *cell == level.goal()).is_some();
        }
        *rabbit && *companions == [None, None]
    }

    /// `clear` has the cells that are neither solid nor a guard's. Returns whether Red is caught.
    pub(super) fn move_wolves(&mut self, level: &Level, clear: &CellSet) -> bool {
        let Some(red) = self.cell_of(Hero::Red).filter(|_| !self.wolves().is_empty()) else { return false };
        let distances = level.distances(red, self.opened);
        for index in 0..self.wolves().len() {
            let is_lit = |cell| level.has_shelter && self.lit.contains(cell);
            let from = self.wolves()[index];
            let (false, Some(distance)) = (is_lit(from), distances.at(from)) else { continue };
            let is_open = |&to: &Cell| {
                clear.contains(to)
                    && !is_lit(to)
                    && distances.at(to).is_some_and(|left| left < distance)
                    && (to == red || self.hero_at(to).is_none())
                    && self.wolf_at(to).is_none()
            };
            self.party.wolves[index] = from.neighbours().into_iter().find(is_open).unwrap_or(from);
        }
        self.wolf_at(red).is_some()
    }
}
