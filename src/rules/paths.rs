//! Shortest walks on a grid.

use super::grid::{Cell, Dir, Grid};
use std::collections::VecDeque;

/// How many steps each cell is from one origin.
#[derive(Clone, Debug, PartialEq)]
pub struct Distances(Grid<u16>);

const UNREACHED: u16 = u16::MAX;

impl Distances {
    /// Floods outward from `origin` over the cells that `open` accepts. It is asked only about
    /// cells on the grid, and never about the origin.
    pub fn flood(width: i32, height: i32, origin: Cell, open: &dyn Fn(Cell) -> bool) -> Self {
        let mut steps = Grid::new(width, height, UNREACHED);
        steps[origin] = 0;
        let mut queue = VecDeque::from([origin]);
        while let Some(cell) = queue.pop_front() {
            for next in cell.neighbours() {
                if steps.get(next) == Some(&UNREACHED) && open(next) {
                    steps[next] = steps[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        Self(steps)
    }

    pub fn at(&self, cell: Cell) -> Option<u32> {
        self.0.get(cell).filter(|&&steps| steps != UNREACHED).map(|&steps| steps.into())
    }

    /// The first of up, right, down and left that leads from `cell` toward the origin.
    pub fn step_from(&self, cell: Cell) -> Option<Dir> {
        let nearer = self.at(cell)?.checked_sub(1)?;
        Dir::ALL.into_iter().find(|&dir| self.at(cell.step(dir)) == Some(nearer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walks_round_walls_and_breaks_ties_clockwise_from_up() {
        let wall = Cell::new(1, 1);
        let distances = Distances::flood(3, 3, Cell::new(2, 1), &|cell| cell != wall);
        assert_eq!(distances.at(Cell::new(0, 1)), Some(4));
        assert_eq!(distances.step_from(Cell::new(0, 1)), Some(Dir::Up));
        assert_eq!(distances.at(wall), None);
        assert_eq!(distances.step_from(Cell::new(2, 1)), None);
    }
}
