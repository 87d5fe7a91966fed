//! The interface's colours: a mood for each game.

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
    pub corner: &'static str,
}

impl Theme {
    pub const DUSK: Self = Self {
        backdrop: Color::BACKDROP,
        panel: Color::PANEL,
        edge: Color::EDGE,
        button: Color::BUTTON,
        text: Color::TEXT,
        dim: Color::DIM,
        accent: Color::ACCENT,
        ribbon: Color::RIBBON,
        corner: "corner_gem",
    };
    pub const FOREST: Self = Self::DUSK
        .surfaces(Color::DEEP_TEAL, Color::PINE, Color::BROWN)
        .trim(Color::TAN, Color::CRIMSON, "corner_leaves")
        .inks(Color::LIME, Color::GOLD);
    pub const NINJA: Self = Self::DUSK
        .surfaces(Color::INK, Color::MIDNIGHT, Color::COBALT)
        .trim(Color::BLUE, Color::CRIMSON, "corner_lacquer")
        .inks(Color::ICE, Color::APRICOT);
    pub const TOGETHER: Self = Self::DUSK
        .surfaces(Color::INK, Color::DEEP_TEAL, Color::SPRUCE)
        .trim(Color::OCHRE, Color::PURPLE, "corner_leaves")
        .inks(Color::SEAFOAM, Color::GOLD);
    pub const MAZE: Self = Self::DUSK
        .surfaces(Color::INK, Color::ABYSS, Color::SPRUCE)
        .trim(Color::JADE, Color::TEAL, "corner_stone")
        .inks(Color::SEAFOAM, Color::MINT);
    pub const SCROLL: Self = Self::DUSK
        .surfaces(Color::INK, Color::COCOA, Color::BROWN)
        .trim(Color::TAN, Color::CRIMSON, "corner_brass")
        .inks(Color::SAND, Color::APRICOT);

    const fn surfaces(self, backdrop: Color, panel: Color, button: Color) -> Self {
        Self {
            backdrop: self.backdrop.recolored(backdrop),
            panel: self.panel.recolored(panel),
            button: self.button.recolored(button),
            ..self
        }
    }

    const fn trim(self, edge: Color, ribbon: Color, corner: &'static str) -> Self {
        Self { edge: self.edge.recolored(edge), ribbon: self.ribbon.recolored(ribbon), corner, ..self }
    }

    const fn inks(self, dim: Color, accent: Color) -> Self {
        Self { dim: self.dim.recolored(dim), accent: self.accent.recolored(accent), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::color::Palette;

    /// The contrast ratio of WCAG 2.
    fn contrast(palette: Palette, light: Color, dark: Color) -> f32 {
        let linear = |value: u8| ((f32::from(value) / 255.0 + 0.055) / 1.055).powf(2.4);
        let luminance = |[r, g, b, _]: [u8; 4]| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
        (luminance(light.rgba(palette)) + 0.05) / (luminance(dark.rgba(palette)) + 0.05)
    }

    #[test]
    fn text_stands_out_from_whatever_it_is_drawn_on() {
        let themes = [Theme::DUSK, Theme::FOREST, Theme::NINJA, Theme::TOGETHER, Theme::MAZE, Theme::SCROLL];
        let cases = |theme| [(theme, Palette::Usual, 4.5), (theme, Palette::HighContrast, 12.0)];
        for (theme, palette, least) in themes.into_iter().flat_map(cases) {
            for ink in [theme.text, theme.dim, theme.accent] {
                for ground in [theme.backdrop, theme.panel, theme.button] {
                    assert!(contrast(palette, ink, ground) >= least, "{ink:?} on {ground:?}");
                }
            }
            assert!(contrast(palette, theme.text, theme.ribbon) >= least);
            assert!(contrast(palette, theme.accent, Color::INK) >= least);
        }
    }
}
