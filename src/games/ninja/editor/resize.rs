//! Resizing the board and shifting all that is on it, without losing what goes over the edge.

use super::edits::{nearest, shift_guard};
use crate::rules::{
    grid::{Cell, Grid},
    ninja::{Draft, Guard, Tile},
};

/// A series of resizes and shifts. Each starts again from the draft as it was before the first, so that
/// a board that is made narrower and then wider gets its pieces back.
pub struct Resizing {
    original: Draft,
    offset: Cell,
    pub result: Draft,
    /// How many of the original's pieces are off the board, wholly or in part.
    pub cut_off: usize,
}

impl Resizing {
    pub fn new(draft: &Draft) -> Self {
        Self { original: draft.clone(), offset: Cell::default(), result: draft.clone(), cut_off: 0 }
    }

    /// Whether nothing on the board has been edited since the last step.
    pub fn led_to(&self, draft: &Draft) -> bool {
        self.result.tiles == draft.tiles && self.result.guards == draft.guards
    }

    pub fn step(&mut self, width: i32, height: i32, shift: Cell) {
        self.offset = Cell::new(self.offset.x + shift.x, self.offset.y + shift.y);
        self.result = Draft { tiles: Grid::new(width, height, Tile::Floor), ..self.original.clone() };
        self.cut_off = self.copy_tiles() + self.copy_guards();
    }

    fn moved(&self, cell: Cell) -> Cell {
        Cell::new(cell.x + self.offset.x, cell.y + self.offset.y)
    }

    /// The start and the goal are pushed along by the edge. Returns how many tiles were left out.
    fn copy_tiles(&mut self) -> usize {
        let is_end = |tile| matches!(tile, Tile::Start | Tile::Goal);
        for cell in self.original.tiles.cells() {
            let (tile, to) = (self.original.tiles[cell], nearest(&self.result, self.moved(cell)));
            if (to == self.moved(cell) || is_end(tile)) && !is_end(self.result.tiles[to]) {
                self.result.tiles[to] = tile;
            }
        }
        let pieces = |draft: &Draft| draft.find(&|tile| tile != Tile::Floor).len();
        pieces(&self.original) - pieces(&self.result)
    }

    /// Returns how many guards were left out, or lost a lamp or a part of their route.
    fn copy_guards(&mut self) -> usize {
        let mut cut_off = 0;
        for mut guard in std::mem::take(&mut self.result.guards) {
            let fits = |cell: &Cell| self.result.tiles.contains(self.moved(*cell));
            let whole = match &guard {
                Guard::Blinking { cells, .. } | Guard::Patrolling { path: cells } => cells.iter().all(fits),
                _ => true,
            };
            if let Guard::Blinking { cells, .. } = &mut guard {
                *cells = cells.iter().filter(|lamp| fits(lamp)).map(|&lamp| self.moved(lamp)).collect();
            }
            let stays = fits(&guard.at());
            cut_off += usize::from(!stays || !whole);
            if stays {
                shift_guard(&mut guard, self.offset, &self.result);
                self.result.guards.push(guard);
            }
        }
        cut_off
    }
}
