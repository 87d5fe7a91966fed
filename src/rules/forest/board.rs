//! The part of a level that never changes, and how a seed makes it.

use super::numbers::Numbers;
use crate::rules::{
    grid::{Cell, Grid},
    random::Random,
};

pub const RED_START: Cell = Cell::new(0, 0);

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub(super) trees: Grid<bool>,
    /// Where a flower or an item may lie, in reading order: no starting cell and no blind alley.
    pub(super) spots: Vec<Cell>,
}

impl Board {
    pub fn size(&self) -> i32 {
        self.trees.width()
    }

    pub fn house(&self) -> Cell {
        Cell::new(self.trees.width() - 1, self.trees.height() - 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.trees.cells()
    }

    pub fn is_tree(&self, cell: Cell) -> bool {
        self.trees.get(cell) == Some(&true)
    }

    /// On the board, and neither a tree nor the house.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.trees.get(cell) == Some(&false) && cell != self.house()
    }

    /// Rows of `#` for a tree, `H` for the house and `.` for the rest.
    pub fn rows(&self) -> Vec<String> {
        self.trees.rows(|cell| match self.trees[cell] {
            true => '#',
            false if cell == self.house() => 'H',
            false => '.',
        })
    }

    #[cfg(test)]
    pub fn distances(&self, origin: Cell) -> crate::rules::paths::Distances {
        crate::rules::paths::Distances::flood(self.trees.width(), self.trees.height(), origin, &|cell| {
            self.is_free(cell)
        })
    }

    /// A fair board and its flowers, in reading order.
    pub(super) fn generate(numbers: &Numbers, random: &mut Random) -> (Self, Vec<Cell>) {
        let size = numbers.size as i32;
        let wolves = wolf_starts(numbers);
        let clearing = Self { trees: Grid::new(size, size, false), spots: Vec::new() };
        let is_start = |cell: Cell| cell == RED_START || wolves.contains(&cell);
        let mut soil: Vec<Cell> = clearing.cells().collect();
        soil.retain(|&cell| clearing.is_free(cell) && !is_start(cell) && cell.distance(RED_START) > 1);
        loop {
            let mut board = clearing.clone();
            random.shuffle(&mut soil);
            for &cell in &soil[..numbers.trees as usize] {
                board.trees[cell] = true;
            }
            let Some(open) = board.open_ground() else { continue };
            board.spots = open.cells().filter(|&cell| open[cell] && !is_start(cell)).collect();
            let roomy = board.spots.len() as i32 >= size * size / 2;
            let has_door = board.house().neighbours().iter().any(|&cell| open.get(cell) == Some(&true));
            if roomy && has_door {
                let mut flowers = board.spots.clone();
                while flowers.len() > numbers.flowers as usize {
                    flowers.remove(random.below(flowers.len()));
                }
                return (board, flowers);
            }
        }
    }

    /// The cells that no one wolf can cut off from Red's start. `None` if some free cell cannot
    /// be reached at all, or if her start is the only link between two parts of the forest.
    fn open_ground(&self) -> Option<Grid<bool>> {
        let size = self.size();
        let mut walk =
            Walk { board: self, order: Grid::new(size, size, 0), visited: 1, open: vec![RED_START] };
        walk.order[RED_START] = 1;
        walk.visit(Cell::new(1, 0));
        let mut open = Grid::new(size, size, false);
        for &cell in &walk.open {
            open[cell] = true;
        }
        self.cells().all(|cell| !self.is_free(cell) || walk.order[cell] > 0).then_some(open)
    }
}

/// The centre, then near the top-right and bottom-left corners.
pub(super) fn wolf_starts(numbers: &Numbers) -> Vec<Cell> {
    let size = numbers.size as i32;
    [Cell::new(size / 2, size / 2), Cell::new(size - 2, 1), Cell::new(1, size - 2)][..numbers.wolves as usize]
        .to_vec()
}

/// Hopcroft and Tarjan's depth-first search, which drops whatever hangs from a single cell.
struct Walk<'a> {
    board: &'a Board,
    /// When each cell was first visited; 0 for never.
    order: Grid<u16>,
    visited: u16,
    open: Vec<Cell>,
}

impl Walk<'_> {
    /// Returns the earliest visit that `cell`, or anything first reached through it, lies beside.
    fn visit(&mut self, cell: Cell) -> u16 {
        self.visited += 1;
        self.order[cell] = self.visited;
        self.open.push(cell);
        let mut earliest = self.visited;
        for next in cell.neighbours() {
            if !self.board.is_free(next) {
                continue;
            }
            let kept = self.open.len();
            let reach = if self.order[next] > 0 { self.order[next] } else { self.visit(next) };
            if reach >= self.order[cell] {
                self.open.truncate(kept);
            }
            earliest = earliest.min(reach);
        }
        earliest
    }
}
