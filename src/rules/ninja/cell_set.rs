//! A set of cells on a board of the largest size, a bit for each.

use super::draft::MAX_SIDE;
use crate::rules::grid::Cell;

const SIDE: usize = MAX_SIDE as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u32; SIDE]);

// The solver spends its time here, and a build tuned for size would not inline by itself.
impl CellSet {
    /// The row and bit of `cell`; no bit if it cannot be on any board.
    #[inline(always)]
    fn place(cell: Cell) -> (usize, u32) {
        let fits = ((cell.x | cell.y) as u32) < SIDE as u32;
        (cell.y as usize % SIDE, (fits as u32) << (cell.x as usize % SIDE))
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        let (row, bit) = Self::place(cell);
        self.0[row] & bit != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        let (row, bit) = Self::place(cell);
        self.0[row] |= bit;
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) {
        let (row, bit) = Self::place(cell);
        self.0[row] &= !bit;
    }

    pub fn extend(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.insert(cell));
    }

    /// Adds the cells of `among` that are within `radius` of `centre`.
    pub(super) fn insert_within(&mut self, centre: Cell, radius: i32, among: &Self) {
        for y in (centre.y - radius).max(0)..(centre.y + radius + 1).min(MAX_SIDE) {
            let reach = radius - (y - centre.y).abs();
            let (left, right) = ((centre.x - reach).max(0), (centre.x + reach).min(MAX_SIDE - 1));
            let span = (u32::MAX << left) & (u32::MAX >> (MAX_SIDE - 1 - right));
            self.0[y as usize] |= span & among.0[y as usize];
        }
    }

    /// In reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (y, mut row) in self.0.into_iter().enumerate() {
            while row != 0 {
                cells.push(Cell::new(row.trailing_zeros() as i32, y as i32));
                row &= row - 1;
            }
        }
        cells
    }
}
