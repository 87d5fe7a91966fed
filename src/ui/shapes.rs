//! The small parts that widgets are made of: slabs, wells, bars, keycaps and the focus ring.

use super::{
    button::ICON,
    painter::{Ui, GAP, PIXEL},
    text::Style,
};
use crate::art::{
    atlas::Sprite,
    color::Color,
    geometry::{Rect, Vec2},
};

/// The shaded edge below a slab's face.
pub const LIP: f32 = 2.0 * PIXEL;

impl Ui<'_> {
    /// A filled rectangle whose corners are rounded in two steps.
    pub fn pebble(&mut self, mut rect: Rect, color: Color) {
        self.fill(rect.cut_top(PIXEL).inset(2.0 * PIXEL, 0.0), color);
        self.fill(rect.cut_bottom(PIXEL).inset(2.0 * PIXEL, 0.0), color);
        self.rounded(rect, PIXEL, color);
    }

    /// A slab with a light top and a shaded lip, which sinks when pressed. Returns its face.
    pub fn raised(&mut self, mut rect: Rect, color: Color, pressed: bool) -> Rect {
        rect.cut_top(if pressed { PIXEL } else { 0.0 });
        self.pebble(rect, Color::OUTLINE);
        let mut face = rect.inset(PIXEL, PIXEL);
        self.rounded(face, PIXEL, color.shaded());
        face.cut_bottom(if pressed { PIXEL } else { LIP });
        self.rounded(face, PIXEL, color);
        self.fill(face.cut_top(PIXEL).inset(PIXEL, 0.0), color.mixed(Color::WHITE, 0.25));
        face
    }

    /// A plate sunk into a panel, for a picture, a list or a figure. Returns the inside.
    pub fn well(&mut self, rect: Rect) -> Rect {
        self.rounded(rect, PIXEL, self.theme.panel.mixed(self.theme.edge, 0.3));
        let hollow = Rect { h: rect.h - PIXEL, ..rect };
        self.rounded(hollow, PIXEL, self.theme.panel.mixed(Color::INK, 0.45));
        self.fill(Rect { h: PIXEL, ..hollow.inset(PIXEL, 0.0) }, Color::INK);
        rect.inset(PIXEL, PIXEL)
    }

    pub fn focus_ring(&mut self, rect: Rect, id: u32) {
        if self.focus.id == Some(id) && !self.state.touch {
            self.border(rect.inset(-PIXEL, -PIXEL), PIXEL, Color::WHITE);
        }
    }

    pub fn keycap_width(&self, name: &str) -> f32 {
        (self.text_width(name, Style::BODY.size(PIXEL)) + 6.0 * PIXEL).max(ICON)
    }

    /// A key's name in a frame, in the middle of `rect`.
    pub fn keycap(&mut self, name: &str, rect: Rect, color: Color) {
        let cap = rect.centered(self.keycap_width(name), 13.0 * PIXEL);
        self.border(cap, PIXEL, color.faded(0.6));
        self.text(name, cap.moved(0.0, PIXEL / 2.0), Style::BODY.size(PIXEL).color(color).centered().decor());
    }

    /// A bar filled to `part`, from 0 to 1.
    pub fn bar(&mut self, rect: Rect, part: f32, color: Color) {
        self.rounded(rect, PIXEL, Color::OUTLINE);
        let mut well = rect.inset(PIXEL, PIXEL);
        self.fill(well, self.theme.button.mixed(Color::INK, 0.3));
        let mut filled = well.cut_left(well.w * part.clamp(0.0, 1.0));
        self.fill(filled.cut_top(PIXEL), color.mixed(Color::WHITE, 0.4));
        self.fill(filled, color);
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
