//! Each kind of motion as a picture: the knight in a bare room, with keys on the tiles that they lead to.

use super::{
    map,
    tiles::{self, Tiles, GLOW, TILE},
};
use crate::{
    art::{
        atlas::Sprite,
        camera::{Camera, Subject},
        color::Color,
        geometry::{Rect, Vec2},
    },
    rules::{grid::Cell, maze::Allowed},
    ui::painter::{Ui, PIXEL},
};

/// Tiles along a side of the room, with its walls.
const ROOM: i32 = 7;

pub struct Diagram {
    /// A space apart.
    pub keys: &'static str,
    /// A locale key.
    pub meaning: &'static str,
    pub is_allowed: fn(Allowed) -> bool,
    knight: (i32, i32),
    landings: &'static [(&'static str, i32, i32)],
}

/// In the order of the lessons.
pub const DIAGRAMS: [Diagram; 6] = [
    Diagram {
        keys: "h j k l",
        meaning: "maze.keys.steps",
        is_allowed: |_| true,
        knight: (3, 3),
        landings: &[("h", 2, 3), ("j", 3, 4), ("k", 3, 2), ("l", 4, 3)],
    },
    Diagram {
        keys: "3j",
        meaning: "maze.keys.counts",
        is_allowed: |allowed| allowed.largest_count > 0,
        knight: (3, 1),
        landings: &[("3j", 3, 4)],
    },
    Diagram {
        keys: "0 $",
        meaning: "maze.keys.line",
        is_allowed: |allowed| allowed.line,
        knight: (3, 3),
        landings: &[("0", 1, 3), ("$", 5, 3)],
    },
    Diagram {
        keys: "gg G",
        meaning: "maze.keys.column",
        is_allowed: |allowed| allowed.column,
        knight: (3, 3),
        landings: &[("gg", 3, 1), ("G", 3, 5)],
    },
    Diagram {
        keys: "2G",
        meaning: "maze.keys.row",
        is_allowed: |allowed| allowed.row,
        knight: (3, 5),
        landings: &[("2G", 3, 2)],
    },
    Diagram {
        keys: ".",
        meaning: "maze.keys.repeat",
        is_allowed: |allowed| allowed.repeat,
        knight: (1, 3),
        landings: &[("2l", 3, 3), (".", 5, 3)],
    },
];

impl Diagram {
    /// The outer half of the walls lies outside `frame`.
    pub fn draw(&self, ui: &mut Ui, frame: Rect) {
        let cell = (frame.w.min(frame.h) / (ROOM - 1) as f32 / 8.0 + 0.3).floor() * 8.0;
        let subject =
            Subject { columns: ROOM, rows: ROOM, tile: TILE / 2.0, smallest_cell: 0.0, focus: Vec2::ZERO };
        let room = frame.centered(cell * ROOM as f32 + 0.5, cell * ROOM as f32 + 0.5);
        let camera = Camera::new(room, ui.view.unit, subject);
        let inside = |cell: Cell| (1..ROOM - 1).contains(&cell.x) && (1..ROOM - 1).contains(&cell.y);
        let knight = Cell::new(self.knight.0, self.knight.1);
        let shown = camera.board.overlap(frame).unwrap_or(frame);
        ui.clipped(shown, &mut |ui| {
            Tiles::new(ROOM, ROOM, self.keys.len() as u32, &inside).draw(ui, &camera, 0);
            ui.glow(camera.rect(knight).center(), 1.5 * camera.cell, GLOW.faded(0.1));
            for &(_, x, y) in self.landings {
                map::trace(ui, &camera, &[knight, Cell::new(x, y)], 2.0 * PIXEL, Color::GOLD);
            }
            for &(keys, x, y) in self.landings {
                let outward = Vec2::new((x - knight.x).signum() as f32, (y - knight.y).signum() as f32);
                // A key is larger than a tile, and must leave the knight in view.
                let clear = if knight.distance(Cell::new(x, y)) == 1 { 10.0 } else { 0.0 };
                ui.ivory_key(keys, camera.rect(Cell::new(x, y)).center() + outward * clear, PIXEL);
            }
            ui.sprite(Sprite::named("maze_hero"), tiles::figure_rect(ui, camera.rect(knight)));
        });
        ui.border(shown.inset(-PIXEL, -PIXEL), PIXEL, Color::INK);
    }
}
