//! Where the kingdom lies on screen.

use super::layout::KINGDOM;
use crate::{
    art::{
        camera::{Camera, Subject},
        geometry::{Rect, Vec2},
    },
    rules::grid::{Cell, Dir},
    ui::view::View,
};

/// How many cells of the kingdom's breadth are in view.
const BREADTH_SHOWN: f32 = 8.0;
/// In units. Stops are two cells apart, which leaves room for a finger.
const CELL_RANGE: (f32, f32) = (32.0, 64.0);

/// In a tall window the kingdom is turned, so that the road leads up.
#[derive(Clone, Copy)]
pub struct MapCamera {
    pub camera: Camera,
    pub turned: bool,
}

impl MapCamera {
    /// `focus` is in the kingdom's own cells.
    pub fn new(view: &View, area: Rect, focus: Vec2) -> Self {
        let (turned, length, breadth) =
            (view.is_portrait(), KINGDOM.symbols.width(), KINGDOM.symbols.height());
        let (columns, rows, room) =
            if turned { (breadth, length, area.w) } else { (length, breadth, area.h) };
        let cell = (room / BREADTH_SHOWN).clamp(CELL_RANGE.0, CELL_RANGE.1);
        let smallest_cell = ((cell * view.unit / 16.0 + 0.25).floor() * 16.0 / view.unit).max(CELL_RANGE.0);
        let subject = Subject { columns, rows, tile: 16.0, smallest_cell, focus: turn(turned, focus) };
        Self { camera: Camera::new(area, view.unit, subject), turned }
    }

    pub fn rect(&self, at: impl Into<Vec2>) -> Rect {
        self.camera.rect(turn(self.turned, at.into()))
    }

    /// The place in the kingdom that is shown at `point`.
    pub fn place_at(&self, point: Vec2) -> Vec2 {
        let Camera { board, cell, .. } = self.camera;
        let (x, y) = ((point.x - board.x) / cell - 0.5, (point.y - board.y) / cell - 0.5);
        if self.turned {
            Vec2::new(KINGDOM.symbols.width() as f32 - 1.0 - y, x)
        } else {
            Vec2::new(x, y)
        }
    }

    /// Every cell that shows in `window`, on the map or beyond it, from the top of the screen down.
    pub fn cells_in(&self, window: Rect) -> Vec<Cell> {
        let side = self.camera.cell;
        let (columns, rows) = ((window.w / side) as i32 + 4, (window.h / side) as i32 + 5);
        let cell_at = |index: i32| {
            let place = self.place_at(Vec2::new(
                (index % columns - 1) as f32 * side,
                (index / columns - 1) as f32 * side,
            ));
            Cell::new((place.x + 0.501).floor() as i32, (place.y + 0.501).floor() as i32)
        };
        (0..columns * rows).map(cell_at).collect()
    }
}

fn turn(turned: bool, at: Vec2) -> Vec2 {
    if turned {
        Vec2::new(at.y, KINGDOM.symbols.width() as f32 - 1.0 - at.x)
    } else {
        at
    }
}

/// The way in the kingdom that an arrow points on screen.
pub fn kingdom_dir(view: &View, on_screen: Dir) -> Dir {
    if view.is_portrait() {
        on_screen.clockwise()
    } else {
        on_screen
    }
}
