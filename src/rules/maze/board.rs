//! The part of a maze that never changes, and where a motion leads in it.

use super::motion::{Allowed, Command, Motion};
use crate::rules::{
    grid::{Cell, Dir, Grid},
    paths::Distances,
};

/// Where the player stands, and whether with the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub at: Cell,
    pub has_key: bool,
}

/// What one motion did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walk {
    pub from: Spot,
    pub to: Spot,
    pub dir: Dir,
    /// A wall kept it from starting, or cut its count short.
    pub bumped: bool,
    pub passed_locked_exit: bool,
}

impl Walk {
    pub fn tiles(&self) -> i32 {
        self.from.at.distance(self.to.at)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    open: Grid<bool>,
    pub entrance: Cell,
    pub key: Cell,
    pub exit: Cell,
    pub allowed: Allowed,
    pub to_key: Distances,
    pub to_exit: Distances,
}

pub fn distances(open: &Grid<bool>, origin: Cell) -> Distances {
    Distances::flood(open.width(), open.height(), origin, &|cell| open[cell])
}

impl Board {
    pub(super) fn new(open: Grid<bool>, [entrance, key, exit]: [Cell; 3], allowed: Allowed) -> Self {
        let (to_key, to_exit) = (distances(&open, key), distances(&open, exit));
        Self { open, entrance, key, exit, allowed, to_key, to_exit }
    }

    /// In tiles, the outer wall included.
    pub fn width(&self) -> i32 {
        self.open.width()
    }

    pub fn height(&self) -> i32 {
        self.open.height()
    }

    /// Rows × columns, as the score counts them.
    pub fn area(&self) -> u32 {
        ((self.width() - 1) * (self.height() - 1)) as u32
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.get(cell) == Some(&true)
    }

    /// Rows of `#` for wall and `.` for floor.
    pub fn rows(&self) -> Vec<String> {
        self.open.rows(|cell| if self.open[cell] { '.' } else { '#' })
    }

    pub fn start(&self) -> Spot {
        Spot { at: self.entrance, has_key: false }
    }

    pub fn goal(&self) -> Spot {
        Spot { at: self.exit, has_key: true }
    }

    /// How many tiles lie between `cell` and the first wall that way.
    pub fn reach(&self, mut cell: Cell, dir: Dir) -> i32 {
        let mut tiles = 0;
        while self.is_open(cell.step(dir)) {
            (cell, tiles) = (cell.step(dir), tiles + 1);
        }
        tiles
    }

    /// The one rule of movement: play, par and the review all go through here.
    pub fn walk(&self, from: Spot, command: Command) -> Walk {
        let (dir, wanted) = match (command.motion, command.count.map(i32::from)) {
            (Motion::Step(dir), count) => (dir, Some(count.unwrap_or(1))),
            (Motion::LineStart, _) => (Dir::Left, None),
            (Motion::LineEnd, _) => (Dir::Right, None),
            (Motion::Top, None) => (Dir::Up, None),
            (Motion::Bottom, None) => (Dir::Down, None),
            (_, Some(row)) if row < from.at.y => (Dir::Up, Some(from.at.y - row)),
            (_, Some(row)) => (Dir::Down, Some(row - from.at.y)),
        };
        let mut walk = Walk { from, to: from, dir, bumped: false, passed_locked_exit: false };
        for done in 0..wanted.unwrap_or(i32::MAX) {
            let at = walk.to.at.step(dir);
            if !self.is_open(at) {
                walk.bumped = wanted.is_some() || done == 0;
                break;
            }
            walk.to = Spot { at, has_key: walk.to.has_key || at == self.key };
            if walk.to == self.goal() {
                break;
            }
            walk.passed_locked_exit |= at == self.exit;
        }
        walk
    }
}
