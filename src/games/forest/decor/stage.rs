//! The frame of the forest's menus: a picture that fills the window, with a sheet beside or below it.

use super::vista::Vista;
use crate::{
    art::geometry::{Rect, Vec2},
    games::forest::board::look::Look,
    ui::{
        form::Fill,
        painter::{Ui, PIXEL},
    },
};

const SHEET_WIDTH: f32 = 500.0;
/// With less room than this beside it, a sheet stands in the middle.
const NARROWEST_PICTURE: f32 = 240.0;
/// The pixels of art that a picture's actors keep within, and how many of them lie below the horizon.
const SCENE: Vec2 = Vec2::new(124.0, 80.0);
const MEADOW: f32 = 34.0;
const LARGEST_SCALE: f32 = 2.0 * PIXEL;

/// Where a sheet goes, as [`Ui::sheet`] takes it, and the room that it leaves for a picture.
pub fn divide(ui: &mut Ui, fill: Fill) -> ((f32, f32), Rect) {
    let area = ui.below_header();
    if ui.view.is_portrait() {
        let sheet = ui.sheet_rect(area, SHEET_WIDTH, (0.5, 1.0), fill);
        return ((0.5, 1.0), Rect { h: sheet.y - area.y, ..area });
    }
    let sheet = ui.sheet_rect(area, SHEET_WIDTH, (0.96, 0.5), fill);
    match sheet.x - area.x {
        w if w >= NARROWEST_PICTURE => ((0.96, 0.5), Rect { w, ..area }),
        _ => ((0.5, 0.5), area),
    }
}

/// Draws the header and the sheet, over whatever has been drawn.
pub fn finish(ui: &mut Ui, title: &str, place: (f32, f32), fill: Fill) {
    let area = ui.titled_header(title);
    ui.sheet(area, SHEET_WIDTH, place, fill);
}

/// A whole screen. `picture` draws all of its vista, whose middle is clear of the sheet.
pub fn draw(ui: &mut Ui, title: &str, look: Look, picture: &dyn Fn(&mut Ui, &Vista), fill: Fill) {
    let (place, room) = divide(ui, fill);
    let scale = ui.whole((room.w / SCENE.x).min(room.h / SCENE.y).clamp(PIXEL, LARGEST_SCALE));
    let horizon = (room.y + room.h * 0.56).min(room.bottom() - MEADOW * scale);
    let origin = Vec2::new(ui.whole(room.center().x), ui.whole(horizon));
    picture(ui, &Vista { frame: ui.view.window, origin, scale, look });
    finish(ui, title, place, fill);
}
