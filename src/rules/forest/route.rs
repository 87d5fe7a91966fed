//! The wolves' A*.

use super::board::Board;
use crate::rules::grid::{Cell, Dir, Grid};

/// What one search knows of the shortest paths between two cells.
pub struct Route {
    from: Cell,
    to_goal: Grid<i32>,
}

impl Route {
    /// Searches backward from `goal`, and finishes the layer of estimates in which it finds
    /// `from`. Every shortest path is then known, so the tie-break owes nothing to search order.
    pub fn find(board: &Board, from: Cell, goal: Cell) -> Option<Self> {
        let mut to_goal = Grid::new(board.width(), board.height(), i32::MAX);
        to_goal[goal] = 0;
        // A step leaves the Manhattan estimate as it is or adds 2, so two stacks do a heap's work.
        let (mut best, mut later) = (vec![(goal, 0)], Vec::new());
        while !best.is_empty() {
            while let Some((cell, steps)) = best.pop() {
                if steps > to_goal[cell] {
                    continue;
                }
                for next in cell.neighbours() {
                    if board.is_free(next) && steps + 1 < to_goal[next] {
                        to_goal[next] = steps + 1;
                        let nearer = next.distance(from) < cell.distance(from);
                        if nearer { &mut best } else { &mut later }.push((next, steps + 1));
                    }
                }
            }
            if to_goal[from] < i32::MAX {
                return Some(Self { from, to_goal });
            }
            std::mem::swap(&mut best, &mut later);
        }
        None
    }

    pub fn steps(&self) -> i32 {
        self.to_goal[self.from]
    }

    /// The first of up, right, down and left that begins a shortest path and is not `taken`.
    pub fn first_step(&self, taken: &dyn Fn(Cell) -> bool) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| {
            let next = self.from.step(dir);
            self.to_goal.get(next) == Some(&(self.steps() - 1)) && !taken(next)
        })
    }
}
