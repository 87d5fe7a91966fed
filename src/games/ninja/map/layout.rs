//! The kingdom as `levels/ninja/kingdom.txt` draws it: where each level lies, and the ways between them.

use crate::{
    games::ninja::{mode::Mode, progress},
    rules::{
        grid::{Cell, Dir, Grid},
        ninja::{campaign, side::SideLevel},
    },
    save::Save,
};
use std::{collections::VecDeque, sync::LazyLock};

const TEXT: &str = embedded!("levels/ninja/kingdom.txt");

pub static KINGDOM: LazyLock<Kingdom> = LazyLock::new(Kingdom::read);

/// A level on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stop {
    /// By its number, from 1.
    Story(usize),
    Side(SideLevel),
}

impl Stop {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=campaign::LEVELS.len()).map(Self::Story).chain(SideLevel::all().map(Self::Side))
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Story(number) => Mode::Story(&campaign::LEVELS[number - 1]),
            Self::Side(level) => Mode::Side(level),
        }
    }

    /// As in an address and the save: `4`, or `4a`.
    pub fn label(self) -> String {
        match self {
            Self::Story(number) => number.to_string(),
            Self::Side(level) => level.label(),
        }
    }

    /// A side path stays off the map until the story opens it.
    pub fn is_shown(self, save: &Save) -> bool {
        match self {
            Self::Story(_) => true,
            Self::Side(level) => progress::is_passed(save, level.path().opened_by),
        }
    }

    pub fn is_open(self, save: &Save) -> bool {
        match self {
            Self::Story(number) => progress::is_open(save, number),
            Self::Side(level) => progress::is_side_open(save, level),
        }
    }
}

pub struct Kingdom {
    /// The file's characters, with the road running from left to right.
    pub symbols: Grid<u8>,
    pub stops: Vec<(Stop, Cell)>,
    /// For each cell of a road or a trail but the first, the next one toward level 1.
    homeward: Grid<Option<Cell>>,
}

impl Kingdom {
    fn read() -> Self {
        let rows: Vec<&str> = TEXT.lines().filter(|line| !line.is_empty()).collect();
        let (width, height) = (rows[0].len() as i32, rows.len() as i32);
        let mut kingdom = Self {
            symbols: Grid::new(width, height, b'.'),
            stops: Vec::new(),
            homeward: Grid::new(width, height, None),
        };
        for cell in kingdom.symbols.cells() {
            kingdom.symbols[cell] = rows[cell.y as usize].as_bytes()[cell.x as usize];
        }
        kingdom.number_stops();
        kingdom
    }

    /// Walks out from the leftmost story level. Each stop follows the last one that was passed on the way to it.
    fn number_stops(&mut self) {
        let story = self.symbols.cells().filter(|&cell| self.symbols[cell] == b'S');
        let home = story.min_by_key(|cell| cell.x).expect("the map has the story's levels");
        let mut queue = VecDeque::from([(home, Stop::Story(0))]);
        while let Some((cell, mut last)) = queue.pop_front() {
            let here = match (self.symbols[cell], last) {
                (b'S', Stop::Story(number)) => Some(Stop::Story(number + 1)),
                (b'o', Stop::Story(number)) => {
                    SideLevel::all().find(|level| level.path().opened_by == number).map(Stop::Side)
                }
                (b'o', Stop::Side(level)) => level.next().map(Stop::Side),
                _ => None,
            };
            if let Some(stop) = here {
                self.stops.push((stop, cell));
                last = stop;
            }
            for next in cell.neighbours() {
                if self.are_joined(cell, next) && next != home && self.homeward[next].is_none() {
                    self.homeward[next] = Some(cell);
                    queue.push_back((next, last));
                }
            }
        }
    }

    /// A road and a trail meet only at a level of the story.
    fn are_joined(&self, from: Cell, to: Cell) -> bool {
        matches!(
            (self.symbols[from], self.symbols.get(to)),
            (b'S' | b'=', Some(b'S' | b'=')) | (b'S' | b'+' | b'o', Some(b'+' | b'o'))
        )
    }

    pub fn cell_of(&self, stop: Stop) -> Cell {
        self.stops.iter().find(|found| found.0 == stop).map_or(self.stops[0].1, |found| found.1)
    }

    pub fn homeward(&self, cell: Cell) -> Option<Cell> {
        self.homeward.get(cell).copied().flatten()
    }

    /// From `cell`, itself included, to level 1.
    pub fn way_home(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        std::iter::successors(Some(cell), |&cell| self.homeward(cell))
    }

    /// The cells walked from `from` to `to`, without the first.
    pub fn walk(&self, from: Cell, to: Cell) -> Vec<Cell> {
        let (mut back, mut on): (Vec<Cell>, Vec<Cell>) =
            (self.way_home(from).collect(), self.way_home(to).collect());
        let shared = back.iter().rev().zip(on.iter().rev()).take_while(|(a, b)| a == b).count();
        back.truncate(back.len() + 1 - shared);
        on.truncate(on.len() - shared);
        back.into_iter().chain(on.into_iter().rev()).skip(1).collect()
    }

    /// The next stop that way: the one whose road sets out so, or else the one that lies most nearly so.
    pub fn stop_toward(&self, from: Stop, dir: Dir) -> Option<Stop> {
        let (start, (dx, dy)) = (self.cell_of(from), dir.offset());
        let fit = |&(stop, cell): &(Stop, Cell)| {
            let walk = self.walk(start, cell);
            let (_, between) = walk.split_last()?;
            let is_next = between.iter().all(|&cell| matches!(self.symbols[cell], b'=' | b'+'));
            let (sets_out, ahead) =
                (walk[0] == start.step(dir), (cell.x - start.x) * dx + (cell.y - start.y) * dy);
            (is_next && (sets_out || ahead > 0)).then_some(((sets_out, ahead), stop))
        };
        self.stops.iter().filter_map(fit).max_by_key(|found| found.0).map(|found| found.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_has_one_stop_with_room_for_a_finger_and_arrows_lead_to_it_and_back() {
        assert_eq!(
            KINGDOM.stops.len(),
            KINGDOM.symbols.cells().filter(|&cell| b"So".contains(&KINGDOM.symbols[cell])).count()
        );
        for stop in Stop::all() {
            let cell = KINGDOM.cell_of(stop);
            let near = |other: &&(Stop, Cell)| (other.1.x - cell.x).abs().max((other.1.y - cell.y).abs()) < 2;
            assert_eq!(KINGDOM.stops.iter().filter(near).collect::<Vec<_>>(), [&(stop, cell)]);
            let before = match stop {
                Stop::Story(1) => continue,
                Stop::Story(number) => Stop::Story(number - 1),
                Stop::Side(level) if level.number() == 1 => Stop::Story(level.path().opened_by),
                Stop::Side(level) => Stop::Side(level.siblings().nth(level.number() - 2).unwrap()),
            };
            for (from, to) in [(before, stop), (stop, before)] {
                assert!(
                    Dir::ALL.into_iter().any(|dir| KINGDOM.stop_toward(from, dir) == Some(to)),
                    "{from:?} to {to:?}"
                );
            }
        }
    }
}
