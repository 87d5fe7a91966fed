//! How large a board is drawn, and which part of it shows.

use super::view::NinjaView;
use crate::{
    art::{
        camera::{Camera, Subject},
        geometry::{Rect, Vec2},
    },
    rules::ninja::Draft,
    ui::view::View,
};

/// In units. Below this the camera follows the ninja; a 13 by 13 board just fits the smallest window.
const SMALLEST_CELL: f32 = 19.0;
/// An area this large is seen from further away, and needs larger cells.
const ROOMY: f32 = 640.0;
const SMALLEST_IN_ROOMY: f32 = 32.0;
/// Room for the board's kerb, in cells.
const KERB: f32 = 0.2;
/// A board is scaled by whole pixels only if that gives this much of the size that would fit.
const FILLS_WELL: f32 = 0.92;
/// A tiny board is blown up no further than one of this many cells.
const FEWEST_CELLS: f32 = 5.0;

/// The whole level in `area`, or the part round `focus` if its cells would be less than `smallest_cell`.
pub fn frame_level(level: &Draft, view: &View, area: Rect, smallest_cell: f32, focus: Vec2) -> Camera {
    let (columns, rows) = (level.tiles.width(), level.tiles.height());
    let most = (area.w.max(area.h) / FEWEST_CELLS).max(48.0);
    let cell = (area.w / (columns as f32 + 2.0 * KERB)).min(area.h / (rows as f32 + 2.0 * KERB)).min(most);
    let room =
        |cells: i32, room: f32| (cell.max(smallest_cell) * cells as f32 + 1.0).min(room - 2.0 * KERB * cell);
    let inside = area.centered(room(columns, area.w), room(rows, area.h));
    let smallest_cell = smallest_cell.max((FILLS_WELL * cell).floor());
    let mut camera =
        Camera::new(inside, view.unit, Subject { columns, rows, tile: 16.0, smallest_cell, focus });
    camera.area = area;
    camera
}

impl NinjaView {
    /// The whole board in `area`, or the part round the chosen hero if the whole would be too small to read.
    pub fn camera(&self, view: &View, area: Rect) -> Camera {
        self.camera_on(view, area, self.focus())
    }

    pub fn camera_on(&self, view: &View, area: Rect, focus: Vec2) -> Camera {
        let smallest_cell = if area.w.min(area.h) >= ROOMY { SMALLEST_IN_ROOMY } else { SMALLEST_CELL };
        frame_level(&self.level, view, area, smallest_cell, focus)
    }

    /// The whole board, however small that makes it.
    pub fn overview(&self, view: &View, area: Rect) -> Camera {
        frame_level(&self.level, view, area, 1.0, Vec2::ZERO)
    }
}
