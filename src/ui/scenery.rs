//! Small parts of a drawn scene: a wall and a floor, a pool of light, and what a figure says.

use super::{
    painter::{Ui, GAP, PIXEL},
    text::Style,
};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    rules::grid::Cell,
};

impl Ui<'_> {
    /// Covers `area` with tiles of `sprite`'s size, counted from the bottom left. High contrast has a plain wall.
    pub fn wall(&mut self, area: Rect, sprite: Sprite, scale: f32, draw: &dyn Fn(&mut Self, Cell, Rect)) {
        if self.settings.high_contrast {
            return self.fill(area, self.theme.backdrop);
        }
        let (w, h) = (sprite.width() * scale, sprite.height() * scale);
        self.clipped(area, &mut |ui| {
            for y in 0..(area.h / h).ceil() as i32 {
                for x in 0..(area.w / w).ceil() as i32 {
                    let tile = Rect::new(area.x + x as f32 * w, area.bottom() - (y + 1) as f32 * h, w, h);
                    draw(ui, Cell::new(x, y), tile);
                }
            }
        });
    }

    /// Takes a row of `sprite` off the bottom of `area`. A low area gets only the top of it.
    pub fn floor(&mut self, area: &mut Rect, sprite: Sprite, scale: f32) {
        let (w, h) = (sprite.width() * scale, sprite.height() * scale);
        let strip = area.cut_bottom(h.min(area.h / 6.0));
        self.clipped(strip, &mut |ui| {
            for x in 0..(strip.w / w).ceil() as i32 {
                ui.sprite(sprite, Rect::new(strip.x + x as f32 * w, strip.y, w, h));
            }
        });
    }

    /// Two discs of light, one inside the other. High contrast has none.
    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        for side in [2.0 * radius, 1.25 * radius] {
            self.canvas.tinted(
                Sprite::named("halo"),
                Rect::around(center, side, side),
                Color::SCENERY.recolored(color),
            );
        }
    }

    /// A speech bubble within `bounds`, whose tail points down at `speaker`.
    pub fn speech(&mut self, text: &str, bounds: Rect, speaker: Vec2, paper: Color) {
        let (style, bounds) =
            (Style::BODY.size(PIXEL).centered().color(Color::INK), bounds.inset(GAP, GAP / 2.0));
        let width = self.text_width(text, style).min(bounds.w - 3.0 * GAP);
        let height = self.text_height(text, width, style) + GAP + PIXEL;
        let above = Vec2::new(speaker.x, speaker.y - 3.0 * GAP - height / 2.0);
        let bubble = Rect::around(above, width + 3.0 * GAP, height).kept_in(bounds);
        self.pebble(bubble.inset(-PIXEL, -PIXEL), Color::INK);
        self.pebble(bubble, paper);
        for step in 0..5 {
            let row =
                Rect::new(speaker.x, bubble.bottom() + step as f32 * PIXEL, (5 - step) as f32 * PIXEL, PIXEL);
            self.fill(row.inset(-PIXEL, 0.0), Color::INK);
            self.fill(row, paper);
        }
        self.text(text, bubble.centered(width, bubble.h), style);
    }
}
