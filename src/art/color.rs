//! Colours, by their names in `assets/palette.txt`.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Usual,
    HighContrast,
}

/// Its RGBA in each palette. The canvas picks one, so code that draws never asks which is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color([[u8; 4]; 2]);

// A constant for each name; `NAMED`, which lists them in order; and `SYMBOLS`, the characters that sprites are drawn in.
include!(concat!(env!("OUT_DIR"), "/palette.rs"));

impl Color {
    pub fn named(name: &str) -> Option<Self> {
        NAMED.binary_search_by(|color| color.0.cmp(name)).ok().map(|index| NAMED[index].1)
    }

    pub fn rgba(self, palette: Palette) -> [u8; 4] {
        self.0[palette as usize]
    }

    /// `usual` in the usual palette, and unchanged in high contrast.
    pub const fn recolored(self, usual: Self) -> Self {
        Self([usual.0[0], self.0[1]])
    }

    /// With its opacity multiplied by `opacity`, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0.map(|[r, g, b, a]| [r, g, b, (f32::from(a) * opacity.min(1.0)) as u8]))
    }

    /// `part` of the way, from 0 to 1, toward `other`.
    pub fn mixed(mut self, other: Self, part: f32) -> Self {
        for (own, &other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *own = (f32::from(*own) * (1.0 - part) + f32::from(other) * part + 0.5) as u8;
        }
        self
    }

    /// In shadow. Bright colours turn warm, since yellow mixed with black looks muddy.
    pub fn shaded(self) -> Self {
        let shadow =
            |[red, _, blue, _]: [u8; 4]| if red > 200 && blue < 150 { Color::SIENNA } else { Self::INK };
        self.mixed(shadow(self.0[1]).recolored(shadow(self.0[0])), 0.5)
    }
}
