//! The library round the scroll: bookcases in the dark, a window, and a desk with a candle and a cat on it.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::scatter,
    },
    ui::painter::Ui,
};

const SHELF_TINT: Color = Color::SLATE;
const CANDLELIGHT: Color = Color::APRICOT;
/// In pixels of art: a new candle's wax, and how far into the desk things stand.
const FULL_WAX: f32 = 30.0;
const FOOTING: f32 = 5.0;
/// Shelves to a bookcase.
const BAY: i32 = 3;
/// Where the moth is on each beat, from the flame.
const MOTH_PATH: [(f32, f32); 8] = [
    (9.0, -5.0),
    (7.0, -9.0),
    (2.0, -11.0),
    (-4.0, -10.0),
    (-9.0, -6.0),
    (-7.0, -9.0),
    (0.0, -12.0),
    (8.0, -8.0),
];

/// Each is from 0 to 1.
#[derive(Clone, Copy)]
pub struct Flame {
    pub wax: f32,
    pub strength: f32,
}

impl Flame {
    pub const NEW: Self = Self { wax: 1.0, strength: 0.4 };
}

pub fn scale(ui: &Ui) -> f32 {
    ui.whole(if ui.view.safe.w > 900.0 { 4.0 } else { 3.0 })
}

/// Bookcases that fill `area`, with one of their boards along its bottom.
pub fn shelves(ui: &mut Ui, area: Rect, scale: f32) {
    let [shelf, upright] = ["scroll_shelf", "scroll_upright"].map(Sprite::named);
    ui.wall(area, shelf, scale, &|ui, cell, rect| {
        let luck = scatter(cell, 1);
        let frame = if luck.is_multiple_of(5) { 4 + luck / 5 % 2 } else { luck / 5 % 4 };
        ui.tinted(shelf.frame(frame).flipped(luck / 64 % 2 == 1), rect, SHELF_TINT);
        if cell.x % BAY == 0 {
            ui.tinted(upright, Rect { w: upright.width() * scale, ..rect }, SHELF_TINT);
        }
    });
}

/// A desk along the bottom of an area, before the bookcases.
pub struct Desk {
    area: Rect,
    /// Units to a pixel of art.
    scale: f32,
    /// Where things stand.
    top: f32,
    beat: usize,
}

impl Desk {
    pub fn draw(ui: &mut Ui, area: Rect, scale: f32) -> Self {
        let (scale, mut wall) = (ui.whole(scale), area);
        ui.floor(&mut wall, Sprite::named("scroll_desk"), scale);
        shelves(ui, wall, scale);
        Self { area, scale, top: wall.bottom() + FOOTING * scale, beat: ui.board_beat() }
    }

    /// `up` is in pixels of art.
    fn place(&self, x: f32, up: f32) -> Vec2 {
        Vec2::new(x.round(), self.top - up * self.scale)
    }

    fn stand(&self, ui: &mut Ui, sprite: Sprite, x: f32) {
        ui.standing(sprite, self.place(x, 0.0), self.scale, Color::WHITE);
    }

    /// In pixels of art.
    fn headroom(&self) -> f32 {
        (self.top - self.area.y) / self.scale
    }

    /// Only where the wall is high enough.
    fn window(&self, ui: &mut Ui, x: f32) {
        if self.headroom() < 68.0 {
            return;
        }
        let up = ((self.headroom() - 60.0) * 0.62).max(6.0).round();
        ui.standing(Sprite::named("scroll_window"), self.place(x, up), self.scale, Color::SILVER);
    }

    /// With its light and its moth. Only the flame and the moth move, so that little is painted again.
    pub fn candle(&self, ui: &mut Ui, x: f32, Flame { wax, strength }: Flame) {
        let ([holder, top], scale) = (["scroll_holder", "scroll_wax"].map(Sprite::named), self.scale);
        let stem = (FULL_WAX.min(self.headroom() - 34.0).max(0.0) * wax).round();
        let (base, wick) =
            (self.place(x, holder.height()), self.place(x, holder.height() + stem + top.height() - 1.0));
        let heart = wick - Vec2::new(0.0, 4.0 * scale);
        for radius in [16.0, 36.0] {
            ui.glow(heart, radius * (1.0 + 0.5 * strength) * scale, CANDLELIGHT.faded(0.07));
        }
        let mut column = Rect::new(base.x - 3.5 * scale, base.y - stem * scale, 7.0 * scale, stem * scale);
        ui.standing(top, Vec2::new(base.x, column.y), scale, Color::WHITE);
        ui.fill(column.cut_left(scale), Color::PAPER);
        ui.fill(column.cut_right(2.0 * scale), Color::SAND);
        ui.fill(column, Color::PEACH);
        ui.standing(holder, self.place(x, 0.0) + Vec2::new(1.5 * scale, 0.0), scale, Color::WHITE);
        ui.standing(Sprite::named("scroll_flame").frame(self.beat), wick, scale, Color::WHITE);
        let (right, down) = MOTH_PATH[self.beat % MOTH_PATH.len()];
        ui.standing(
            Sprite::named("scroll_moth").frame(self.beat),
            heart + Vec2::new(right, down) * scale,
            scale,
            Color::WHITE,
        );
    }

    fn cat(&self, ui: &mut Ui, x: f32) {
        self.stand(ui, Sprite::named("scroll_cat").frame(self.beat / 4), x);
    }

    /// Furnishes the desk on each side of `clear`, as far as there is room.
    pub fn furnish_sides(&self, ui: &mut Ui, clear: Rect, flame: Flame) {
        let (side, scale) = (clear.x - self.area.x, self.scale);
        let (left, right) = (self.area.x + side / 2.0, self.area.right() - side / 2.0);
        if side >= 54.0 * scale {
            self.window(ui, left);
            self.stand(ui, Sprite::named("scroll_books"), left - 9.0 * scale);
            self.stand(ui, Sprite::named("scroll_ink"), left + 16.0 * scale);
            self.candle(ui, right - 14.0 * scale, flame);
            self.cat(ui, right + 13.0 * scale);
        } else if side >= 28.0 * scale {
            self.stand(ui, Sprite::named("scroll_books"), left);
            self.candle(ui, right, flame);
        }
    }
}

/// Pip at the desk, filling `area`.
pub fn study(ui: &mut Ui, area: Rect, flame: Flame) {
    let desk = Desk::draw(ui, area, (area.h / 52.0).min(area.w / 116.0).clamp(2.0, 4.0));
    let (across, is_wide) = (|part: f32| area.x + area.w * part, area.w / desk.scale > 170.0);
    let pip = across(if is_wide { 0.42 } else { 0.24 });
    if is_wide {
        desk.window(ui, across(0.15));
        desk.stand(ui, Sprite::named("scroll_books"), across(0.1));
        desk.stand(ui, Sprite::named("scroll_ink"), across(0.27));
    } else {
        desk.window(ui, across(0.8));
    }
    desk.candle(ui, across(if is_wide { 0.64 } else { 0.55 }), flame);
    desk.cat(ui, across(0.82));
    desk.stand(ui, Sprite::named("scroll_knight_large").frame((desk.beat % 12 == 11).into()), pip);
}

/// Behind the menus, and in place of a hidden scroll.
pub fn backdrop(ui: &mut Ui) {
    if ui.settings.high_contrast {
        return;
    }
    let window = ui.view.window;
    let desk = Desk::draw(ui, window, scale(ui));
    if window.w > 900.0 {
        desk.furnish_sides(ui, window.centered(window.w * 0.56, window.h), Flame::NEW);
    } else {
        // A panel would cut off anything taller.
        desk.stand(ui, Sprite::named("scroll_books"), window.w * 0.25);
        desk.stand(ui, Sprite::named("scroll_ink"), window.w * 0.78);
    }
}
