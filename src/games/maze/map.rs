//! The map of a maze that does not fit.

use super::{
    plan::{self, Plan},
    tiles::DAYLIGHT,
};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
    },
    rules::{grid::Cell, maze::Board},
    ui::painter::{Ui, GAP, PIXEL},
};

/// The map leaves out the walls of a maze with more passages, so that none costs more to draw than the large one.
const MOST_PASSAGES: usize = 320;
/// Only the last few stops are kept, since the replay viewer keeps many copies of a view.
const MOST_STOPS: usize = 200;

/// The frames of `maze_pin`.
#[derive(Clone, Copy)]
pub enum Pin {
    Knight,
    Key,
    LockedExit,
    OpenExit,
}

impl Pin {
    pub fn exit(is_open: bool) -> Self {
        if is_open {
            Self::OpenExit
        } else {
            Self::LockedExit
        }
    }

    pub fn sprite(self) -> Sprite {
        Sprite::named("maze_pin").frame(self as usize)
    }
}

#[derive(Clone)]
pub struct Map {
    plan: Plan,
    stops: Vec<Cell>,
}

impl Map {
    pub fn new(board: &Board, start: Cell) -> Self {
        Self { plan: Plan::of(board), stops: vec![start] }
    }

    pub fn stop_at(&mut self, cell: Cell) {
        self.stops.push(cell);
        self.stops.drain(..self.stops.len().saturating_sub(MOST_STOPS));
    }

    /// In the middle of `place`, with a frame round the part of the board that the camera sees.
    pub fn draw(
        &self,
        ui: &mut Ui,
        place: Rect,
        (camera, seen): (&Camera, Rect),
        board: &Board,
        knight: Vec2,
        has_key: bool,
    ) {
        let (columns, rows, mut map) = (board.width() as f32, board.height() as f32, *camera);
        let fitting = (place.w / columns).min(place.h / rows);
        map.cell = ui.whole(fitting).min(fitting);
        map.board = place.centered(columns * map.cell, rows * map.cell);
        ui.panel(map.board.inset(-2.0 * PIXEL, -2.0 * PIXEL));
        if self.plan.passages() <= MOST_PASSAGES && map.cell * ui.view.unit >= 0.99 {
            self.plan.draw(ui, &map);
        }
        plan::trace(ui, &map, &self.stops, ui.whole(map.cell / 2.0), DAYLIGHT);
        let shrink = map.cell / camera.cell;
        let window = Rect { w: seen.w * shrink, h: seen.h * shrink, ..map.board };
        let window = window.moved((seen.x - camera.board.x) * shrink, (seen.y - camera.board.y) * shrink);
        ui.border(window, 1.0, Color::PAPER);
        let key = (!has_key).then_some((Pin::Key, board.key.into()));
        for (pin, at) in
            [(Pin::exit(has_key), board.exit.into())].into_iter().chain(key).chain([(Pin::Knight, knight)])
        {
            let side = ui.whole(map.board.w / 80.0).max(1.0) * pin.sprite().width();
            let rect = map.rect(at).centered(side, side).kept_in(map.board);
            ui.fill(rect, Color::INK);
            ui.sprite(pin.sprite(), rect);
        }
    }
}

/// A place for the map, in the first corner of `seen` that the knight is not near.
pub fn corner(camera: &Camera, seen: Rect, board: &Board, knight: Vec2) -> Rect {
    let cell = (seen.w.min(seen.h) * 0.42).min(210.0) / board.width().max(board.height()) as f32;
    let (w, h) = (board.width() as f32 * cell, board.height() as f32 * cell);
    let corners = [(1.0, 0.0), (0.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(across, down)| {
        Rect::around(Vec2::new(seen.x + seen.w * across, seen.y + seen.h * down), w, h)
            .kept_in(seen.inset(GAP, GAP))
    });
    let near = camera.rect(knight).inset(-2.0 * camera.cell, -2.0 * camera.cell);
    corners.into_iter().find(|corner| corner.overlap(near).is_none()).unwrap_or(corners[0])
}
