//! One position of a level, and what can be seen in it.

use super::{
    cell_set::CellSet,
    guard::Guard,
    level::Level,
    tile::{Metal, Tile},
};
use crate::rules::{
    game::Status,
    grid::{Cell, Dir},
};

/// The phase of a suspicion guard that is firing: above any number of turns.
pub(super) const FIRING: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Calm,
    Alerted,
    Firing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GuardState {
    pub at: Cell,
    /// Down for the kinds that face no way.
    pub facing: Dir,
    /// How many more turns it will stay as it is because of a stone.
    pub distracted: u8,
    /// Static: turns since it was full. Blinking: 1 while on. Patrolling: its place on its route.
    /// Suspicion: 0 when calm, else the turns until it forgets (1 if it never does), or [`FIRING`].
    pub(super) phase: u32,
}

/// It has no turn count, so that positions which play alike are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub at: Cell,
    pub status: Status,
    pub stones: u8,
    /// In file order.
    pub guards: Vec<GuardState>,
    pub lit: CellSet,
    /// The radius of the princess's light; 0 while she sleeps.
    pub ring: u8,
    pub(super) keys: u8,
    pub(super) opened: u16,
    /// For each warm tile: `warm_turns + 1` while lit, then counting down to 0.
    pub(super) heat: Vec<u8>,
}

impl State {
    pub fn start(level: &Level) -> Self {
        let place = |guard: &Guard| GuardState {
            at: guard.at(),
            facing: guard.facing().unwrap_or(Dir::Down),
            distracted: 0,
            phase: matches!(guard, Guard::Blinking { on: true, .. }).into(),
        };
        let mut state = Self {
            at: level.start(),
            status: Status::Playing,
            stones: level.stones,
            guards: level.guards.iter().map(place).collect(),
            lit: CellSet::default(),
            ring: 0,
            keys: 0,
            opened: 0,
            heat: vec![0; level.warm_tiles.len()],
        };
        state.relight(level, &state.clear_cells(level));
        state.reheat(level);
        state
    }

    /// Becomes `other`, a state of the same level, without allocating.
    pub(super) fn copy_from(&mut self, other: &Self) {
        (self.at, self.status, self.stones, self.lit) = (other.at, other.status, other.stones, other.lit);
        (self.ring, self.keys, self.opened) = (other.ring, other.keys, other.opened);
        self.guards.copy_from_slice(&other.guards);
        self.heat.copy_from_slice(&other.heat);
    }

    pub fn holds(&self, metal: Metal) -> bool {
        self.keys & metal.bit() != 0
    }

    /// In the order gold, silver, copper.
    pub fn keys(&self) -> Vec<Metal> {
        Metal::ALL.into_iter().filter(|&metal| self.holds(metal)).collect()
    }

    /// The tile as it is now: an opened door and a key of a metal that is held are floor, and off
    /// the board is wall.
    pub fn tile(&self, level: &Level, cell: Cell) -> Tile {
        match level.tiles.get(cell).copied().unwrap_or(Tile::Wall) {
            Tile::Door(_) if self.opened & level.door_bit(cell) != 0 => Tile::Floor,
            Tile::Key(metal) if self.holds(metal) => Tile::Floor,
            tile => tile,
        }
    }

    pub fn is_solid(&self, level: &Level, cell: Cell) -> bool {
        matches!(self.tile(level, cell), Tile::Wall | Tile::Door(_))
    }

    /// The first guard that stands on `cell`.
    pub fn guard_at(&self, cell: Cell) -> Option<usize> {
        self.guards.iter().position(|guard| guard.at == cell)
    }

    /// For how many turns, counting this one, `cell` is warm unless lit again; 0 if it is not warm.
    pub fn warmth(&self, level: &Level, cell: Cell) -> u8 {
        if !matches!(level.tiles.get(cell), Some(Tile::Warm)) || self.lit.contains(cell) {
            return 0;
        }
        level.warm_tiles.binary_search(&cell).map_or(0, |index| self.heat[index])
    }

    /// In reading order.
    pub fn warm_cells(&self, level: &Level) -> Vec<Cell> {
        level.warm_tiles.iter().copied().filter(|&cell| self.warmth(level, cell) > 0).collect()
    }

    /// The ninja is under a blinking light, and must leave at once.
    pub fn is_ducking(&self) -> bool {
        self.status == Status::Playing && self.lit.contains(self.at)
    }

    /// Being caught once the princess is awake is how the story ends.
    pub fn is_ending(&self) -> bool {
        self.status == Status::Caught && self.ring > 0
    }

    /// How far a static guard's light reaches now; 0 for other guards.
    pub fn radius(&self, level: &Level, guard: usize) -> u8 {
        match level.guards[guard] {
            Guard::Static { radius, .. } => radius.saturating_sub(self.guards[guard].phase as u8),
            _ => 0,
        }
    }

    pub fn is_blinking_on(&self, level: &Level, guard: usize) -> bool {
        matches!(level.guards[guard], Guard::Blinking { .. }) && self.guards[guard].phase == 1
    }

    /// Calm for all but suspicion guards.
    pub fn tier(&self, level: &Level, guard: usize) -> Tier {
        match (&level.guards[guard], self.guards[guard].phase) {
            (Guard::Suspicion { .. }, FIRING) => Tier::Firing,
            (Guard::Suspicion { .. }, 1..) => Tier::Alerted,
            _ => Tier::Calm,
        }
    }

    /// The turns until a wilted guard regrows or an alerted one forgets, if it will.
    pub fn countdown(&self, level: &Level, guard: usize) -> Option<u8> {
        let phase = self.guards[guard].phase;
        match level.guards[guard] {
            Guard::Static { radius, regrow: Some(regrow), .. } if phase >= radius.into() => {
                Some(radius + regrow - phase as u8)
            }
            Guard::Suspicion { forgets: Some(_), .. } if (1..FIRING).contains(&phase) => Some(phase as u8),
            _ => None,
        }
    }
}
