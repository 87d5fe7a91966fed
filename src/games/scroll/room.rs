//! The library round the scroll: shelves in the dark, and the candle.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Point, Rect},
        motion::{scatter, wave},
    },
    rules::grid::Cell,
    ui::painter::Ui,
};

const SHELF_TINT: Color = Color::hex(0x6a5560);
const CANDLELIGHT: Color = Color::hex(0xffb865);
/// In pixels of art: a new candle's wax, and the width that a candle needs.
const FULL_WAX: f32 = 30.0;
pub const CANDLE_WIDTH: f32 = 26.0;

/// Shelves that fill `area`, with one of their boards along its bottom.
pub fn shelves(ui: &mut Ui, area: Rect, scale: f32) {
    if ui.settings.high_contrast {
        return ui.fill(area, ui.theme.backdrop);
    }
    let shelf = Sprite::named("scroll_shelf");
    let (w, h) = (shelf.width() * scale, shelf.height() * scale);
    for y in 0..(area.h / h).ceil() as i32 {
        for x in 0..(area.w / w).ceil() as i32 {
            let variant = scatter(Cell::new(x, y), 1);
            let rect = Rect::new(area.x + x as f32 * w, area.bottom() - (y + 1) as f32 * h, w, h);
            ui.tinted(shelf.frame(variant).flipped(variant / 4 % 2 == 1), rect, SHELF_TINT);
        }
    }
}

pub fn scale(ui: &Ui) -> f32 {
    ui.whole(if ui.view.safe.w > 900.0 { 4.0 } else { 3.0 })
}

/// Behind the menus.
pub fn backdrop(ui: &mut Ui) {
    let (window, scale) = (ui.view.window, scale(ui));
    shelves(ui, window, scale);
    if window.w > 1200.0 {
        let feet = Point::new(window.w / 2.0 + 520.0, board_above(ui, window.h * 0.8));
        candle(ui, feet, scale, Flame { wax: 1.0, strength: 0.4 });
    }
}

/// Each is from 0 to 1.
#[derive(Clone, Copy)]
pub struct Flame {
    pub wax: f32,
    pub strength: f32,
}

/// A candle with its light and its moth, standing on `feet`.
pub fn candle(ui: &mut Ui, feet: Point, scale: f32, Flame { wax, strength }: Flame) {
    let time = ui.ambient();
    let (holder, top) = (Sprite::named("scroll_holder"), Sprite::named("scroll_wax"));
    let stem_height = (FULL_WAX * wax).round() * scale;
    let base = feet.y - holder.height() * scale;
    let wick = Point::new(feet.x, base - stem_height - (top.height() - 1.0) * scale);
    let heart = wick - Point::new(0.0, 4.0 * scale);
    if !ui.settings.high_contrast {
        for ring in 1..=5 {
            let side = ring as f32 * (15.0 + 14.0 * strength + 0.4 * wave(time * 0.7)) * scale;
            ui.tinted(Sprite::named("scroll_glow"), Rect::around(heart, side, side), CANDLELIGHT.faded(0.07));
        }
    }
    let mut stem = Rect::new(feet.x - 3.5 * scale, base - stem_height, 7.0 * scale, stem_height);
    ui.fill(stem, Color::hex(0xffd3b0));
    ui.fill(stem.cut_left(scale), Color::PAPER);
    ui.fill(stem.cut_right(2.0 * scale), Color::hex(0xe8c385));
    ui.standing(top, Point::new(feet.x, base - stem_height), scale, Color::WHITE);
    ui.standing(holder, feet + Point::new(1.5 * scale, 0.0), scale, Color::WHITE);
    ui.standing(Sprite::named("scroll_flame").frame((time * 6.0) as usize), wick, scale, Color::WHITE);
    let moth = heart + Point::new(10.0 * wave(time * 0.23 + 0.2), 4.0 * wave(time * 0.46) - 6.0) * scale;
    ui.standing(Sprite::named("scroll_moth").frame((time * 8.0) as usize), moth, scale, Color::WHITE);
}

/// The top of the nearest board at or above `y`, of shelves that fill the window.
pub fn board_above(ui: &Ui, y: f32) -> f32 {
    let (scale, bottom) = (scale(ui), ui.view.window.bottom());
    let (pitch, lowest) = (Sprite::named("scroll_shelf").height() * scale, bottom - 4.0 * scale);
    lowest - ((lowest - y) / pitch).ceil() * pitch
}
