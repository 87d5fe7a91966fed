//! How light travels: where it can lie, and who shades it.

use super::{cell_set::CellSet, draft::MAX_SIDE};
use crate::rules::grid::{Cell, Dir};

#[derive(Clone, Copy)]
pub struct Space<'a> {
    /// The cells that light can lie on.
    pub clear: &'a CellSet,
    /// The cells of those who cast a shadow.
    pub shades: &'a [Option<Cell>],
}

impl Space<'_> {
    /// Lights one cell, which nobody shades.
    #[inline(always)]
    pub fn spot(self, cell: Cell, lit: &mut CellSet) {
        if self.clear.contains(cell) {
            lit.insert(cell);
        }
    }

    /// Lights a ray. Returns the cell that stopped it, unless it ran out of range or met a companion first.
    #[inline(always)]
    pub fn ray(self, mut cell: Cell, heading: Dir, mut range: u8, lit: &mut CellSet) -> Option<Cell> {
        for &shade in self.shades.iter().flatten() {
            if line(cell, shade) == Some(heading) {
                range = range.min(cell.distance(shade) as u8);
            }
        }
        let (dx, dy) = heading.offset();
        while range > 0 {
            cell = Cell { x: cell.x + dx, y: cell.y + dy };
            if !self.clear.contains(cell) {
                return Some(cell);
            }
            lit.insert(cell);
            range -= 1;
        }
        None
    }

    pub fn cross(self, centre: Cell, range: u8, lit: &mut CellSet) {
        for heading in Dir::ALL {
            self.ray(centre, heading, range, lit);
        }
    }

    /// Lights all within `radius`, through walls, but for the cells straight behind a companion.
    pub fn glow(self, centre: Cell, radius: i32, lit: &mut CellSet) {
        if self.shades.is_empty() {
            return lit.insert_within(centre, radius, self.clear);
        }
        let mut unshaded = *self.clear;
        for mut cell in self.shades.iter().flatten().copied() {
            let Some(away) = line(centre, cell) else { continue };
            for _ in centre.distance(cell)..radius.min(MAX_SIDE) {
                cell = cell.step(away);
                unshaded.remove(cell);
            }
        }
        lit.insert_within(centre, radius, &unshaded);
    }
}

/// The way from one cell to another in its row or column.
fn line(from: Cell, to: Cell) -> Option<Dir> {
    if from.x == to.x || from.y == to.y {
        Dir::toward(from, to)
    } else {
        None
    }
}
