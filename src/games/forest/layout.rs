//! Where the board, the signs and the thumbs' controls go in a window of any shape.

use crate::{
    art::{
        camera::{Camera, Subject},
        geometry::{Rect, Vec2},
    },
    rules::forest::{Board, Forest},
    ui::{painter::GAP, view::View},
};

/// The least and the most side of an item's button, and of the pad.
const THUMB: (f32, f32) = (72.0, 88.0);
const PAD: (f32, f32) = (112.0, 176.0);
/// Scaling by whole pixels is kept only if it gives this much of the size that would fit.
const FILLS_WELL: f32 = 0.93;
/// The least and the most width of a sign beside the board.
const SIGN_WIDTH: (f32, f32) = (170.0, 260.0);
/// Of the note under the board.
const NOTE_HEIGHT: f32 = 64.0;
/// The height that Moonlight gives to the sky: in a small window, and in one of at least this height.
const LOW_SKY: f32 = 22.0;
const SKY: f32 = 72.0;
const ROOM_FOR_SKY: f32 = 640.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub camera: Camera,
    /// Between the header and the board; it may have no height.
    pub above: Rect,
    /// Whether the board takes the window's width, and all else is over and under it.
    pub is_tall: bool,
    /// Left of the board, for the clock.
    pub scoreboard: Option<Rect>,
    /// Right of the board or under it, for a lesson or the goal.
    pub note: Option<Rect>,
    /// The bottom corners, where they are clear of the board.
    pub thumbs: Option<[Rect; 2]>,
    pub pad: Option<Rect>,
}

/// The whole board is always in view, since a wolf off the screen would be unfair.
fn camera(area: Rect, unit: f32, board: &Board) -> Camera {
    let (columns, rows) = (board.width(), board.height());
    let fitting = (area.w / columns as f32).min(area.h / rows as f32);
    let smallest_cell = (fitting * FILLS_WELL).min(fitting - 1.0);
    Camera::new(area, unit, Subject { columns, rows, tile: 16.0, smallest_cell, focus: Vec2::ZERO })
}

/// The board and its fence.
fn fenced(camera: &Camera) -> Rect {
    camera.board.inset(-camera.cell / 2.0, -camera.cell * 0.75)
}

fn corners(room: Rect, side: f32) -> [Rect; 2] {
    let mut foot = Rect { y: room.bottom() - side, h: side, ..room };
    [foot.cut_left(side), foot.cut_right(side)]
}

impl Layout {
    /// With `touch`, room is kept for the thumbs.
    pub fn new(view: View, area: Rect, game: &Forest, touch: bool) -> Self {
        let sky = match game.night {
            Some(_) if area.h >= ROOM_FOR_SKY => SKY,
            Some(_) => LOW_SKY,
            None => 0.0,
        };
        let spare = area.h - area.w / game.board.width() as f32 * game.board.height() as f32;
        let is_tall = spare >= sky + GAP;
        let mut rest = area;
        let camera = if is_tall {
            // On a short phone the thumbs keep their room, and the sky gives up its own.
            let share = if touch { (spare - THUMB.1 - 2.0 * GAP) * 0.42 } else { spare * 0.55 };
            rest.cut_top(share.max(sky).floor());
            camera(rest, view.unit, &game.board).across(rest)
        } else {
            // A low window gives the fence's room to the board.
            let fence = if area.h >= ROOM_FOR_SKY { 3.0 * GAP } else { GAP / 2.0 };
            rest.cut_top(sky.max(fence));
            rest.cut_bottom(fence);
            camera(rest.inset(GAP / 2.0, 0.0), view.unit, &game.board)
        };
        let room = area.inset(GAP, GAP);
        let above = Rect { y: area.y, h: (fenced(&camera).y - area.y).max(0.0), ..room };
        let bare = Self { camera, above, is_tall, scoreboard: None, note: None, thumbs: None, pad: None };
        let layout = if is_tall { bare.with_deck(room, touch, game) } else { bare.with_sides(room, touch) };
        Self { thumbs: layout.thumbs.filter(|[thumb, _]| thumb.overlap(camera.board).is_none()), ..layout }
    }

    /// Under the board: the note, and then the pad between the thumbs, for as long as there is room.
    fn with_deck(mut self, room: Rect, touch: bool, game: &Forest) -> Self {
        let mut deck = room;
        deck.cut_top(fenced(&self.camera).bottom() - room.y);
        let has_controls =
            game.numbers.has_bombs() || game.numbers.has_cloak() || deck.h >= PAD.0 + GAP / 2.0;
        if deck.h >= NOTE_HEIGHT + if touch && has_controls { GAP + THUMB.0 } else { 0.0 } {
            self.note = Some(deck.cut_top(NOTE_HEIGHT));
            deck.cut_top(GAP);
        }
        if touch {
            let thumb = (deck.h - GAP).clamp(THUMB.0, THUMB.1);
            let pad = (deck.h - GAP / 2.0).min(deck.w - 2.0 * (thumb + GAP)).min(PAD.1);
            self.pad = (pad >= PAD.0).then(|| deck.centered(pad, pad));
            self.thumbs = Some(corners(self.pad.map_or(room, |_| deck.centered(deck.w, thumb)), thumb));
        }
        self
    }

    fn with_sides(mut self, room: Rect, touch: bool) -> Self {
        let (mut sides, fenced) = (room, fenced(&self.camera));
        if touch {
            self.thumbs = Some(corners(room, THUMB.0));
            sides.cut_bottom(THUMB.0 + GAP);
        }
        sides.cut_top(self.camera.board.y - room.y + (room.h - 400.0).clamp(0.0, 3.0 * GAP));
        let width = fenced.x - GAP - room.x;
        if width >= SIGN_WIDTH.0 {
            let sign = |side: Rect| side.centered((width - GAP).clamp(SIGN_WIDTH.0, SIGN_WIDTH.1), side.h);
            (self.scoreboard, self.note) =
                (Some(sign(sides.cut_left(width))), Some(sign(sides.cut_right(width))));
        }
        self
    }
}
