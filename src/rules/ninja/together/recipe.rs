//! What each day of the week asks of its board, and how boards are drawn and varied.

use crate::rules::{
    daily::Date,
    grid::{Cell, Dir, Grid},
    ninja::{Draft, Guard, Kind, Tile},
    random::Random,
};
use std::ops::RangeInclusive;

/// A rotating guard's ray crosses any of these boards.
const RANGE: u8 = 5;

pub struct Recipe {
    width: i32,
    height: i32,
    walls: usize,
    /// Besides the rabbit and Red.
    cast: &'static [Tile],
    /// Snipers and rotating guards.
    guards: &'static [Kind],
    /// How much longer par is than the rabbit's and Red's plain walks to the gate.
    pub detour: RangeInclusive<usize>,
    /// Whether a board that a greedy bot wins is dropped.
    pub is_hard: bool,
    /// A board that takes more states than this to solve is dropped.
    pub states: usize,
    /// The level of the story that is given if the budget runs out.
    pub fallback: &'static str,
}

impl Recipe {
    pub fn of_day(date: Date) -> &'static Self {
        use {Kind::*, Tile::*};
        const MONDAY: Recipe = Recipe {
            width: 5,
            height: 4,
            walls: 4,
            cast: &[Wolf],
            guards: &[Sniper],
            detour: 2..=4,
            is_hard: false,
            states: 150,
            fallback: "t7",
        };
        const WEEK: [Recipe; 7] = [
            MONDAY,
            Recipe { detour: 6..=8, states: 250, fallback: "t8", ..MONDAY },
            Recipe {
                walls: 3,
                guards: &[Sniper, Sniper],
                detour: 8..=12,
                states: 300,
                fallback: "t9",
                ..MONDAY
            },
            Recipe { cast: &[Wolf, Wolf], detour: 8..=14, states: 400, fallback: "t10", ..MONDAY },
            Recipe {
                walls: 5,
                cast: &[Wolf, Knight],
                detour: 12..=18,
                is_hard: true,
                states: 600,
                fallback: "t20",
                ..MONDAY
            },
            Recipe {
                height: 5,
                walls: 5,
                guards: &[Sniper, Sniper],
                detour: 16..=24,
                is_hard: true,
                states: 700,
                fallback: "t12",
                ..MONDAY
            },
            Recipe {
                walls: 3,
                guards: &[Sniper, Rotating],
                detour: 6..=12,
                states: 400,
                fallback: "t11",
                ..MONDAY
            },
        ];
        &WEEK[date.weekday() as usize]
    }

    /// Everything on a cell of its own, at random.
    pub fn draw(&self, random: &mut Random) -> Draft {
        let mut draft = Draft::new(Grid::new(self.width, self.height, Tile::Floor));
        let mut cells: Vec<Cell> = draft.tiles.cells().collect();
        random.shuffle(&mut cells);
        let (posts, rest) = cells.split_at(self.guards.len());
        for (&kind, &at) in self.guards.iter().zip(posts) {
            draft.guards.push(guard(kind, at, &draft, random));
        }
        let tiles =
            [&[Tile::Start, Tile::Goal, Tile::Red], self.cast, &vec![Tile::Wall; self.walls]].concat();
        for (&cell, tile) in rest.iter().zip(tiles) {
            draft.tiles[cell] = tile;
        }
        draft
    }
}

/// `draft` with all that is on two of its cells exchanged.
pub fn vary(draft: &Draft, random: &mut Random) -> Draft {
    let mut varied = draft.clone();
    let mut any_cell =
        || Cell::new(random.between(0, draft.tiles.width() - 1), random.between(0, draft.tiles.height() - 1));
    let (one, other) = (any_cell(), any_cell());
    for (from, to) in [(one, other), (other, one)] {
        varied.tiles[to] = draft.tiles[from];
        if let Some(index) = draft.guards.iter().position(|guard| guard.at() == from) {
            varied.guards[index] = guard(draft.guards[index].kind(), to, draft, random);
        }
    }
    varied
}

/// It faces a way in which the board goes on for two cells, as one does from any cell.
fn guard(kind: Kind, at: Cell, draft: &Draft, random: &mut Random) -> Guard {
    let ways =
        Vec::from_iter(Dir::ALL.into_iter().filter(|&dir| draft.tiles.contains(at.step(dir).step(dir))));
    let facing = ways[random.below(ways.len())];
    match kind {
        Kind::Rotating => Guard::Rotating { at, facing, range: RANGE },
        _ => Guard::Sniper { at, facing },
    }
}
