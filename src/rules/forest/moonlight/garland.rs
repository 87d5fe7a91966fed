//! Garlands: flowers that grow side by side along a winding path.

use crate::rules::{
    forest::{Event, Forest, Tile},
    grid::{Cell, Dir},
    random::Random,
};

/// Any nearer, and Red would run onto a garland before she had seen it.
const LEAST_STEPS_AWAY: u32 = 3;
/// How many times likelier a garland is to grow straight on than to take each turn.
const STRAIGHTNESS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Garland {
    /// All of its cells from end to end, picked or not.
    pub cells: Vec<Cell>,
    /// Those picked, in the order of their picking.
    picked: Vec<Cell>,
}

impl Garland {
    /// Whether it has been picked from one end with no flower skipped, so far.
    pub fn is_in_order(&self) -> bool {
        let count = self.picked.len();
        self.picked.iter().eq(&self.cells[..count])
            || self.picked.iter().eq(self.cells.iter().rev().take(count))
    }

    pub(super) fn pick(&mut self, cell: Cell) {
        if self.cells.contains(&cell) && !self.picked.contains(&cell) {
            self.picked.push(cell);
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.picked.len() == self.cells.len()
    }
}

impl Forest {
    /// Opens garlands near Red until there are enough.
    pub(super) fn open_garlands(&mut self, events: &mut Vec<Event>) {
        let Some(mut night) = self.night.take() else { return };
        let (numbers, steps) = (&night.numbers, self.board.distances(self.red.at, Tile::carries_red));
        let (shortest, longest) = (numbers.shortest_garland as i32, numbers.longest_garland as i32);
        for _ in night.garlands.len()..numbers.garlands as usize {
            let steps = |cell: Cell| steps.at(cell).unwrap_or(0);
            // Clear of other garlands, so that the eye can tell them apart.
            let is_clear = |cell: Cell| {
                steps(cell) >= LEAST_STEPS_AWAY
                    && self.board.spots.binary_search(&cell).is_ok()
                    && !self.bombs.contains(&cell)
                    && self.flowers.iter().all(|flower| flower.distance(cell) > 1)
            };
            let mut heads: Vec<Cell> = self.board.cells().filter(|&cell| is_clear(cell)).collect();
            night.garland_random.shuffle(&mut heads);
            // Farther heads are tried only when there is no room near her.
            heads.sort_by_key(|&head| steps(head).max(numbers.garland_within as u32));
            let length = night.garland_random.between(shortest, longest) as usize;
            let mut paths =
                heads.into_iter().map(|head| grow(head, length, &is_clear, &mut night.garland_random));
            if let Some(cells) = paths.find(|path| path.len() >= shortest as usize) {
                events.push(Event::GarlandOpened(cells[0]));
                self.flowers.extend(&cells);
                self.flowers.sort();
                night.garlands.push(Garland { cells, picked: Vec::new() });
            }
        }
        self.night = Some(night);
    }
}

/// A path of up to `length` cells that never runs beside itself.
fn grow(head: Cell, length: usize, is_clear: &dyn Fn(Cell) -> bool, random: &mut Random) -> Vec<Cell> {
    let (mut path, mut tip, mut heading) = (vec![head], head, None);
    while path.len() < length {
        let mut ways = Dir::ALL.to_vec();
        ways.extend(heading.iter().flat_map(|&dir| [dir; STRAIGHTNESS - 1]));
        ways.retain(|&dir| {
            let next = tip.step(dir);
            is_clear(next) && path.iter().all(|&cell| cell == tip || cell.distance(next) > 1)
        });
        let Some(&dir) = random.pick(&ways) else { break };
        (tip, heading) = (tip.step(dir), Some(dir));
        path.push(tip);
    }
    path
}
