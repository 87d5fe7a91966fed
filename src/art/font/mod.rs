//! The pixel fonts. Accents are separate glyphs, so composed and decomposed text look the same.

mod face;
mod glyph;
mod marks;
pub mod mono;
#[cfg(test)]
mod tests;

pub use glyph::Glyph;
pub use marks::plain;

use super::atlas::{atlas, Packer};
use face::Face;

/// In font pixels: from one line of text to the next, and from a line's top to its capitals'.
pub const LINE_HEIGHT: f32 = 12.0;
const CAPITALS_TOP: i32 = 2;

pub struct Font {
    proportional: Face,
    mono: Face,
}

impl Font {
    pub(super) fn load(packer: &mut Packer) -> Self {
        Self {
            proportional: Face::load(include_str!("../../../assets/fonts/pixel.txt"), packer),
            mono: Face::load(include_str!("../../../assets/fonts/mono.txt"), packer),
        }
    }
}

/// Lays one line out, in font pixels from its top left, with `spacing` between letters.
/// Returns its width.
pub fn set_line(text: &str, spacing: i32, place: &mut dyn FnMut(Glyph, i32, i32)) -> i32 {
    let mut left = 0;
    for letter in atlas().font.proportional.letters(text) {
        for &(glyph, x, y) in &letter.glyphs {
            place(glyph, left + x, CAPITALS_TOP + y);
        }
        left += letter.width + spacing;
    }
    (left - spacing).max(0)
}

/// Whether a character is drawn as itself, not as a box.
#[cfg(test)]
pub fn has(character: char) -> bool {
    atlas().font.proportional.compose(&character.to_string()).is_some()
}
