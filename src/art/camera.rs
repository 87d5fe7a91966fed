//! Where a board's cells lie on screen: the whole board if it stays readable, else round the player.

use super::geometry::{Rect, Vec2};
use crate::rules::grid::Cell;

/// Whole-number scaling is kept while it gives at least this much of the size that would fit.
const FILLS_WELL: f32 = 0.8;

/// What a camera has to show.
#[derive(Clone, Copy)]
pub struct Subject {
    pub columns: i32,
    pub rows: i32,
    /// Pixels of art along a cell's side.
    pub tile: f32,
    /// In units. If the board only fits with smaller cells, the camera follows `focus`.
    pub smallest_cell: f32,
    /// In cells; it may lie between them.
    pub focus: Vec2,
}

#[derive(Clone, Copy)]
pub struct Camera {
    /// The whole board, which may reach beyond `area`.
    pub board: Rect,
    pub area: Rect,
    /// Units along a cell's side.
    pub cell: f32,
    /// Units to a pixel of art.
    pub scale: f32,
    /// Whether part of the board is out of view.
    pub follows: bool,
    columns: i32,
    rows: i32,
}

impl Camera {
    /// `unit` is device pixels to an interface unit.
    pub fn new(area: Rect, unit: f32, subject: Subject) -> Self {
        let Subject { columns, rows, tile, smallest_cell, focus } = subject;
        let fitting = ((area.w / columns as f32).min(area.h / rows as f32) * unit).floor().max(1.0);
        let smallest = smallest_cell * unit;
        let follows = fitting < smallest;
        let whole = (fitting / tile).floor() * tile;
        let pixels = if follows {
            (smallest / tile).ceil() * tile
        } else if whole >= smallest.max(fitting * FILLS_WELL) {
            whole
        } else {
            fitting
        };
        let cell = pixels / unit;
        let start = |from: f32, room: f32, cells: i32, focus: f32| {
            let spare = room - cells as f32 * cell;
            let offset = if spare >= 0.0 {
                spare / 2.0
            } else {
                (room / 2.0 - (focus + 0.5) * cell).clamp(spare, 0.0)
            };
            ((from + offset) * unit).round() / unit
        };
        let (x, y) = (start(area.x, area.w, columns, focus.x), start(area.y, area.h, rows, focus.y));
        let board = Rect::new(x, y, columns as f32 * cell, rows as f32 * cell);
        Self { board, area, cell, scale: cell / tile, follows, columns, rows }
    }

    /// Stretched to the whole width of `area` and put at its top, at the price of cells that differ by a pixel.
    pub fn across(self, area: Rect) -> Self {
        let cell = area.w / self.columns as f32;
        let board = Rect { h: cell * self.rows as f32, ..area };
        Self { board, cell, scale: self.scale * cell / self.cell, ..self }
    }

    /// Displaced, for screen shake.
    pub fn moved(self, by: Vec2) -> Self {
        Self { board: self.board.moved(by.x, by.y), ..self }
    }

    /// The square of a cell, or of a position between cells.
    pub fn rect(&self, at: impl Into<Vec2>) -> Rect {
        let at = at.into();
        Rect::new(self.board.x + at.x * self.cell, self.board.y + at.y * self.cell, self.cell, self.cell)
    }

    /// The middle of a cell's bottom edge, where a sprite stands.
    pub fn feet(&self, at: impl Into<Vec2>) -> Vec2 {
        self.rect(at).center() + Vec2::new(0.0, self.cell / 2.0)
    }

    fn cell_under(&self, x: f32, y: f32) -> Cell {
        Cell::new(
            ((x - self.board.x) / self.cell).floor() as i32,
            ((y - self.board.y) / self.cell).floor() as i32,
        )
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let cell = self.cell_under(point.x, point.y);
        let on_board = (0..self.columns).contains(&cell.x) && (0..self.rows).contains(&cell.y);
        (on_board && self.area.contains(point)).then_some(cell)
    }

    /// The board's cells that are in view, in reading order.
    pub fn visible(&self) -> impl Iterator<Item = Cell> {
        let first = self.cell_under(self.area.x, self.area.y);
        let last = self.cell_under(self.area.right(), self.area.bottom());
        let columns = first.x.max(0)..(last.x + 1).min(self.columns);
        (first.y.max(0)..(last.y + 1).min(self.rows))
            .flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(side: i32, focus: Cell) -> Subject {
        Subject { columns: side, rows: side, tile: 16.0, smallest_cell: 20.0, focus: focus.into() }
    }

    #[test]
    fn scales_by_whole_pixels_only_where_that_fills_the_area_well() {
        let cell =
            |side: f32| Camera::new(Rect::new(0.0, 0.0, side, side), 1.0, square(10, Cell::default())).cell;
        assert_eq!(cell(350.0), 32.0);
        assert_eq!(cell(300.0), 30.0);
    }

    #[test]
    fn a_board_too_large_to_read_keeps_the_focus_in_view_and_taps_land_right() {
        for unit in [1.0, 1.5, 2.0, 3.0] {
            for focus in [Cell::new(0, 0), Cell::new(50, 40), Cell::new(99, 99)] {
                let camera = Camera::new(Rect::new(7.0, 50.0, 300.0, 400.0), unit, square(100, focus));
                assert!(camera.follows);
                assert_eq!(camera.cell_at(camera.rect(focus).center()), Some(focus));
                assert!(camera.visible().any(|cell| cell == focus) && camera.visible().count() < 400);
            }
        }
    }
}
