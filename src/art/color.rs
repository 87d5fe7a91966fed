//! Colours. The named ones are entries of `assets/sprites/palette.txt`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const INK: Self = Self::hex(0x140f1f);
    pub const PAPER: Self = Self::hex(0xfbf7ee);
    pub const GOLD: Self = Self::hex(0xffd94a);
    pub const RED: Self = Self::hex(0xdc3c42);

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    /// With its opacity multiplied by `opacity`, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (f32::from(a) * opacity.min(1.0)) as u8])
    }

    /// `part` of the way, from 0 to 1, toward `other`.
    pub fn mixed(self, other: Self, part: f32) -> Self {
        Self(
            [0, 1, 2, 3]
                .map(|i| (f32::from(self.0[i]) * (1.0 - part) + f32::from(other.0[i]) * part + 0.5) as u8),
        )
    }
}
