//! The carved frame round a menu, and the ribbon that its heading is written on.

use super::{
    painter::{Ui, GAP, PIXEL},
    text::Style,
};
use crate::art::{atlas::Sprite, color::Color, geometry::Rect};

/// How thick a frame is.
pub const FRAME: f32 = 5.0 * PIXEL;
/// How far a ribbon's tail sticks out, and how far below the band it hangs.
const TAIL: f32 = 9.0 * PIXEL;
const DROP: f32 = 3.0 * PIXEL;
/// What a ribbon's tails and margins take from its words.
const RIBBON_ENDS: f32 = 2.0 * (TAIL + GAP);

impl Ui<'_> {
    /// A panel in a thick frame, with the theme's corners. Returns the inside.
    pub fn frame(&mut self, rect: Rect) -> Rect {
        let (edge, panel) = (self.theme.edge, self.theme.panel);
        self.pebble(Rect { y: rect.bottom() - GAP, h: 2.0 * GAP, ..rect }, Color::INK.faded(0.4));
        let rings = [Color::INK, edge.mixed(Color::PAPER, 0.35), edge, edge.shaded(), Color::INK];
        for (depth, color) in rings.into_iter().enumerate() {
            let ring = rect.inset(depth as f32 * PIXEL, depth as f32 * PIXEL);
            for side in [{ ring }.cut_top(PIXEL), { ring }.cut_bottom(PIXEL)] {
                self.fill(side, color);
            }
            for side in [{ ring }.cut_left(PIXEL), { ring }.cut_right(PIXEL)] {
                self.fill(side, color);
            }
        }
        let inside = rect.inset(FRAME, FRAME);
        self.fill(inside, panel);
        self.fill(Rect { h: 2.0 * PIXEL, ..inside }, panel.mixed(Color::INK, 0.4));
        self.frame_corners(rect);
        inside
    }

    fn frame_corners(&mut self, rect: Rect) {
        let corner = Sprite::named(self.theme.corner);
        let (outer, side) = (rect.inset(-2.0 * PIXEL, -2.0 * PIXEL), corner.width() * PIXEL);
        let (right, bottom) = (outer.right() - side, outer.bottom() - side);
        for (x, y, sprite) in [
            (outer.x, outer.y, corner),
            (right, outer.y, corner.flipped(true)),
            (outer.x, bottom, corner.flipped(true).turned(2)),
            (right, bottom, corner.turned(2)),
        ] {
            self.tinted(sprite, Rect::new(x, y, side, side), Color::SCENERY);
        }
    }

    /// The height of a ribbon that has at most `width`.
    pub fn ribbon_height(&self, text: &str, width: f32) -> f32 {
        self.text_height(text, width - RIBBON_ENDS, self.ribbon_style(text, width)) + 1.5 * GAP + DROP
    }

    /// Words too long for one line are set smaller, and so are all in a low window.
    fn ribbon_style(&self, text: &str, width: f32) -> Style {
        let fits = !self.view.is_low() && self.text_width(text, Style::HEADING) <= width - RIBBON_ENDS;
        if fits { Style::HEADING } else { Style::SMALL_HEADING }.outlined()
    }

    /// A heading on a ribbon with forked tails, in the middle of `rect`.
    pub fn ribbon(&mut self, text: &str, rect: Rect) {
        let (style, color) = (self.ribbon_style(text, rect.w), self.theme.ribbon);
        let words = self.text_width(text, style).min(rect.w - RIBBON_ENDS);
        let width = (words + 8.0 * GAP).max(rect.w * 0.5).min(rect.w - 2.0 * TAIL);
        let band = Rect { y: rect.y, ..rect.centered((width / 4.0).floor() * 4.0, rect.h - DROP) };
        self.ribbon_tails(band, color.mixed(Color::INK, 0.3));
        self.rounded(band, PIXEL, Color::OUTLINE);
        let mut cloth = band.inset(PIXEL, PIXEL);
        self.fill(cloth.cut_top(PIXEL), color.mixed(Color::APRICOT, 0.45));
        self.fill(cloth.cut_bottom(PIXEL), color.mixed(Color::INK, 0.3));
        self.fill(cloth, color);
        self.text(text, band.centered(words + 1.0, band.h).moved(0.0, PIXEL), style);
    }

    fn ribbon_tails(&mut self, band: Rect, color: Color) {
        let rows = (band.h / PIXEL) as i32;
        for row in 0..rows {
            let notch = (5 - (2 * row + 1 - rows).abs() / 4).max(0) as f32 * PIXEL;
            let y = band.y + DROP + row as f32 * PIXEL;
            let length = TAIL - notch + GAP;
            for x in [band.x + GAP - length, band.right() - GAP] {
                let strip = Rect::new(x, y, length, PIXEL);
                self.fill(strip, Color::OUTLINE);
                if (1..rows - 1).contains(&row) {
                    self.fill(strip.inset(PIXEL, 0.0), color);
                }
            }
        }
    }
}
