//! Where the board, the thumb buttons and the lesson go in a window of any shape.

use crate::{
    art::{
        camera::{Camera, Subject},
        geometry::{Point, Rect},
    },
    rules::forest::{Board, Forest},
    ui::{painter::GAP, view::View},
};

const THUMB: f32 = 72.0;
/// Scaling by whole pixels is kept only if it gives this much of the size that would fit.
const FILLS_WELL: f32 = 0.88;
/// The least room in which a lesson can be read: beside the board, and below it.
const LESSON_WIDTH: f32 = 170.0;
const LESSON_HEIGHT: f32 = 80.0;
/// Over a board that fills the window's width, for the clock and the messages.
const MOST_ABOVE: f32 = 150.0;
/// The height that Moonlight gives to the sky: in a small window, and in one of at least this height.
const LOW_SKY: f32 = 22.0;
const SKY: f32 = 72.0;
const ROOM_FOR_SKY: f32 = 640.0;

pub struct Layout {
    pub camera: Camera,
    /// The bottom corners, where they are clear of the board.
    pub thumbs: Option<[Rect; 2]>,
    /// Clear of the board and the thumbs.
    pub aside: Option<Rect>,
    /// Between the header and the board; it may have no height.
    pub above: Rect,
    /// In a tall window, all that is below the board: room for a thumb that hides nothing.
    pub deck: Option<Rect>,
}

/// The whole board is always in view, since a wolf off the screen would be unfair.
fn camera(area: Rect, unit: f32, board: &Board) -> Camera {
    let (columns, rows) = (board.width(), board.height());
    let fitting = (area.w / columns as f32).min(area.h / rows as f32);
    let smallest_cell = (fitting * FILLS_WELL).min(fitting - 1.0);
    Camera::new(area, unit, Subject { columns, rows, tile: 16.0, smallest_cell, focus: Point::default() })
}

impl Layout {
    pub fn new(view: View, below_header: Rect, game: &Forest, wants_thumbs: bool) -> Self {
        let mut area = below_header;
        let sky = match game.night {
            Some(_) if area.h >= ROOM_FOR_SKY => SKY,
            Some(_) => LOW_SKY,
            None => 0.0,
        };
        let spare = area.h - area.w / game.board.width() as f32 * game.board.height() as f32;
        let is_tall = spare >= sky + GAP;
        let camera = if is_tall {
            // On a short phone the thumbs keep their room, and the clock gives up its own.
            area.cut_top(((spare - THUMB - 3.0 * GAP) * 0.6).min(MOST_ABOVE).max(sky));
            camera(area, view.unit, &game.board).across(area)
        } else {
            area.cut_top(sky);
            camera(area.inset(GAP / 2.0, GAP / 2.0), view.unit, &game.board)
        };
        let (fenced, room) =
            (camera.board.inset(-camera.cell / 2.0, -camera.cell * 0.75), below_header.inset(GAP, GAP));
        let corners =
            [room.x, room.right() - THUMB].map(|x| Rect::new(x, room.bottom() - THUMB, THUMB, THUMB));
        let thumbs =
            Some(corners).filter(|corners| wants_thumbs && corners[0].overlap(camera.board).is_none());
        let above = Rect { y: below_header.y, h: (fenced.y - below_header.y).max(0.0), ..room };
        let taken = if thumbs.is_some() { THUMB + GAP } else { 0.0 };
        let beside = Rect { w: fenced.x - GAP - room.x, h: room.h - taken, ..room };
        let beneath =
            Rect { y: fenced.bottom(), h: room.bottom() - fenced.bottom(), ..room.inset(taken, 0.0) };
        let aside =
            [beside, beneath].into_iter().find(|rect| rect.w >= LESSON_WIDTH && rect.h >= LESSON_HEIGHT);
        let deck = is_tall.then_some(Rect { y: camera.board.bottom(), ..view.window });
        Self { camera, thumbs, aside, above, deck }
    }
}
