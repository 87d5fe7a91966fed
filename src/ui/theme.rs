//! The interface's colours: a mood per game, and one for high contrast.

use crate::art::color::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// Behind everything.
    pub backdrop: Color,
    pub panel: Color,
    pub edge: Color,
    pub button: Color,
    pub text: Color,
    /// Secondary text.
    pub dim: Color,
    /// Values and the main button, which has [`Color::INK`] on it.
    pub accent: Color,
    /// What a heading is written on.
    pub ribbon: Color,
    /// The sprite at the corners of a frame.
    pub corner: Option<&'static str>,
}

impl Theme {
    pub const DUSK: Self = Self::of([0x151c42, 0x241c35, 0x767494, 0x453e62, 0xfbf7ee, 0xbdbdd2, 0xffd94a])
        .trimmed(0x9e2239, "corner_gem");
    pub const FOREST: Self = Self::of([0x0f2a30, 0x143a33, 0xc48a4c, 0x63392a, 0xfbf7ee, 0xbfe27c, 0xffd94a])
        .trimmed(0xb02a3c, "corner_leaves");
    pub const NINJA: Self = Self::of([0x140f1f, 0x151c42, 0x2f5db3, 0x283d80, 0xfbf7ee, 0x9fdcf7, 0xffb865])
        .trimmed(0x9e2239, "corner_lacquer");
    pub const MAZE: Self = Self::of([0x071214, 0x0b2024, 0x2f9c8a, 0x164a4d, 0xe2fbef, 0x86d0b8, 0x6fe3b4])
        .trimmed(0x1b6a66, "corner_stone");
    pub const SCROLL: Self = Self::of([0x1a1016, 0x2a1a1c, 0xc48a4c, 0x57322a, 0xfbf7ee, 0xe8c385, 0xffb865])
        .trimmed(0x8e2034, "corner_brass");
    pub const CONTRAST: Self =
        Self::of([0x000000, 0x000000, 0xffffff, 0x1c1c1c, 0xffffff, 0xffffff, 0xffe600]);

    const fn of([backdrop, panel, edge, button, text, dim, accent]: [u32; 7]) -> Self {
        Self {
            backdrop: Color::hex(backdrop),
            panel: Color::hex(panel),
            edge: Color::hex(edge),
            button: Color::hex(button),
            text: Color::hex(text),
            dim: Color::hex(dim),
            accent: Color::hex(accent),
            ribbon: Color::hex(button),
            corner: None,
        }
    }

    const fn trimmed(self, ribbon: u32, corner: &'static str) -> Self {
        Self { ribbon: Color::hex(ribbon), corner: Some(corner), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(light: Color, dark: Color) -> f32 {
        let linear = |value: u8| ((f32::from(value) / 255.0 + 0.055) / 1.055).powf(2.4);
        let luminance = |Color([r, g, b, _])| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
        (luminance(light) + 0.05) / (luminance(dark) + 0.05)
    }

    #[test]
    fn text_stands_out_from_whatever_it_is_drawn_on() {
        let themes =
            [Theme::DUSK, Theme::FOREST, Theme::NINJA, Theme::MAZE, Theme::SCROLL].map(|theme| (theme, 4.5));
        for (theme, least) in themes.into_iter().chain([(Theme::CONTRAST, 12.0)]) {
            for ink in [theme.text, theme.dim, theme.accent] {
                for ground in [theme.backdrop, theme.panel, theme.button] {
                    assert!(contrast(ink, ground) >= least, "{ink:?} on {ground:?}");
                }
            }
            assert!(contrast(theme.text, theme.ribbon) >= least);
            assert!(contrast(theme.accent, Color::INK) >= least);
        }
    }
}
