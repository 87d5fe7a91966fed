//! A whole board in a few pixels to a cell.

use super::{atlas::Sprite, canvas::Canvas, color::Color, geometry::Rect};
use crate::rules::grid::Cell;

/// In units: a smaller picture has no room for sprites.
const ROOM_FOR_PINS: f32 = 56.0;

pub struct Minimap {
    columns: f32,
    rows: f32,
    ground: Color,
    /// In cells. Neighbours of one colour are joined, since a maze has thousands.
    patches: Vec<(Rect, Color)>,
    pins: Vec<(Cell, Sprite)>,
}

impl Minimap {
    /// `color` is `None` for bare ground.
    pub fn new(columns: i32, rows: i32, ground: Color, color: impl Fn(Cell) -> Option<Color>) -> Self {
        let mut patches = Vec::new();
        for y in 0..rows {
            let (row, mut x) = ((0..columns).map(|x| color(Cell::new(x, y))).collect::<Vec<_>>(), 0.0);
            for run in row.chunk_by(|a, b| a == b) {
                patches.extend(run[0].map(|color| (Rect::new(x, y as f32, run.len() as f32, 1.0), color)));
                x += run.len() as f32;
            }
        }
        Self { columns: columns as f32, rows: rows as f32, ground, patches, pins: Vec::new() }
    }

    /// Marks a cell with a sprite, which is never shrunk.
    pub fn pin(mut self, cell: Cell, sprite: Sprite) -> Self {
        self.pins.push((cell, sprite));
        self
    }

    /// In the middle of `rect`, as large as whole pixels allow.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let side = canvas.whole((rect.w / self.columns).min(rect.h / self.rows));
        let board = rect.centered(side * self.columns, side * self.rows);
        let mut fill = |area: Rect, color| canvas.fill(area.overlap(rect).unwrap_or_default(), color);
        let place = |cells: Rect| {
            Rect::new(board.x + cells.x * side, board.y + cells.y * side, cells.w * side, cells.h * side)
        };
        fill(board, self.ground);
        for &(cells, color) in &self.patches {
            fill(place(cells), color);
        }
        for &(cell, sprite) in self.pins.iter().filter(|_| rect.h >= ROOM_FOR_PINS) {
            let scale = canvas.whole((side / sprite.width()).max(1.0));
            let middle = place(Rect::new(cell.x as f32, cell.y as f32, 1.0, 1.0)).center();
            let pin = Rect::around(middle, sprite.width() * scale, sprite.height() * scale);
            canvas.sprite(sprite, pin.kept_in(rect));
        }
    }
}
