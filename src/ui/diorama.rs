//! A little scene of tiles, such as the one on a game's card.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Point, Rect},
    },
    rules::grid::Cell,
    ui::painter::Ui,
};

/// A grid of tiles whose middle is the middle of the frame.
pub struct Diorama {
    corner: Point,
    scale: f32,
    side: f32,
    /// Counts up with ambient time, for choosing frames.
    pub beat: usize,
}

impl Diorama {
    pub fn new(ui: &mut Ui, frame: Rect, map: &[&str], tile: f32) -> Self {
        let (columns, rows) = (map[0].len() as f32, map.len() as f32);
        let scale = ui.whole((frame.w / columns).max(frame.h / rows) / tile + 0.95).max(16.0 / tile);
        let side = tile * scale;
        let board = frame.centered(columns * side, rows * side);
        Self { corner: Point::new(board.x, board.y), scale, side, beat: ui.beat(5.0) }
    }

    pub fn put(&self, ui: &mut Ui, sprite: Sprite, cell: Cell) {
        self.put_tinted(ui, sprite, cell, Color::WHITE);
    }

    pub fn put_tinted(&self, ui: &mut Ui, sprite: Sprite, cell: Cell, tint: Color) {
        let feet = self.corner + (Point::from(cell) + Point::new(0.5, 1.0)) * self.side;
        ui.standing(sprite, feet, self.scale, tint);
    }
}

pub fn cells<'m>(map: &'m [&str]) -> impl Iterator<Item = (Cell, u8)> + 'm {
    (0..)
        .zip(map)
        .flat_map(|(y, row)| (0..).zip(row.bytes()).map(move |(x, symbol)| (Cell::new(x, y), symbol)))
}

pub fn is_wall(map: &[&str], cell: Cell) -> bool {
    map.get(cell.y as usize).and_then(|row| row.as_bytes().get(cell.x as usize)) == Some(&b'#')
}
