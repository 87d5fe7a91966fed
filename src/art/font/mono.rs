//! The fixed-width font, for keys and for text that is moved through by columns.

use crate::art::{
    atlas::atlas,
    canvas::Canvas,
    color::Color,
    geometry::{Rect, Vec2},
};

/// One character's cell, in font pixels. It has room for two accents on a capital.
pub const WIDTH: f32 = 6.0;
pub const HEIGHT: f32 = 16.0;
pub(super) const CAPITALS_TOP: i32 = 6;

/// Whether a character is drawn as itself, and not as a marked box.
pub fn has(character: char) -> bool {
    character.is_ascii_graphic() || atlas().font.mono.compose(character.encode_utf8(&mut [0; 4])).is_some()
}

/// Draws one line, a cell to a character, with `pixel` units to a font pixel. A combining mark shares the
/// cell before it.
pub fn draw(canvas: &mut Canvas, text: &str, top_left: Vec2, pixel: f32, color: Color) {
    for (column, letter) in atlas().font.mono.letters(text).enumerate() {
        for &(glyph, x, y) in &letter.glyphs {
            let left = top_left.x + (column as f32 * WIDTH + x as f32) * pixel;
            let top = top_left.y + (CAPITALS_TOP + y) as f32 * pixel;
            let rect = Rect::new(left, top, glyph.fill.width() * pixel, glyph.fill.height() * pixel);
            canvas.tinted(glyph.fill, rect, color);
        }
    }
}
