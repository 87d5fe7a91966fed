//! Where the board, the thumb buttons and the lesson go in a window of any shape.

use crate::{
    art::{
        camera::{Camera, Subject},
        geometry::{Point, Rect},
    },
    ui::{painter::GAP, view::View},
};

const THUMB: f32 = 72.0;
/// Cells are not shrunk below this just to scale by whole pixels.
const SMALL_CELL: f32 = 20.0;
/// The least room in which a lesson can be read: beside the board, and below it.
const LESSON_WIDTH: f32 = 170.0;
const LESSON_HEIGHT: f32 = 80.0;

pub struct Layout {
    pub camera: Camera,
    /// The bottom corners, where they are clear of the board.
    pub thumbs: Option<[Rect; 2]>,
    /// Clear of the board and the thumbs.
    pub aside: Option<Rect>,
    /// Between the header and the board; it may have no height.
    pub above: Rect,
}

/// The whole board is always in view, since a wolf off the screen would be unfair.
fn camera(area: Rect, unit: f32, size: i32) -> Camera {
    let area = area.inset(GAP / 2.0, GAP / 2.0);
    let smallest_cell = (area.w.min(area.h) / size as f32 - 1.0).min(SMALL_CELL);
    Camera::new(
        area,
        unit,
        Subject { columns: size, rows: size, tile: 16.0, smallest_cell, focus: Point::default() },
    )
}

impl Layout {
    pub fn new(view: View, below_header: Rect, size: i32, wants_thumbs: bool) -> Self {
        let mut area = below_header;
        let spare = area.h - area.w;
        // On a short phone the board gives up being centred, rather than the buttons their place.
        if (LESSON_HEIGHT..2.0 * (THUMB + 2.0 * GAP)).contains(&spare) {
            area.cut_bottom(spare);
        }
        let camera = camera(area, view.unit, size);
        let (fenced, room) =
            (camera.board.inset(-camera.cell / 2.0, -camera.cell * 0.75), below_header.inset(GAP, GAP));
        let corners =
            [room.x, room.right() - THUMB].map(|x| Rect::new(x, room.bottom() - THUMB, THUMB, THUMB));
        let thumbs =
            Some(corners).filter(|corners| wants_thumbs && corners[0].overlap(camera.board).is_none());
        let above = Rect { h: (fenced.y - room.y).max(0.0), ..room };
        let taken = if thumbs.is_some() { THUMB + GAP } else { 0.0 };
        let beside = Rect { w: fenced.x - GAP - room.x, h: room.h - taken, ..room };
        let beneath =
            Rect { y: fenced.bottom(), h: room.bottom() - fenced.bottom(), ..room.inset(taken, 0.0) };
        let aside =
            [beside, beneath].into_iter().find(|rect| rect.w >= LESSON_WIDTH && rect.h >= LESSON_HEIGHT);
        Self { camera, thumbs, aside, above }
    }
}
