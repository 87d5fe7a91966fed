//! Text that wraps, shrinks to fit, and says so if it still can't.

use super::{
    locale::Lang,
    painter::{Ui, PIXEL},
};
use crate::art::{
    color::{Color, Palette},
    font::{self, Glyph, LINE_HEIGHT},
    geometry::Rect,
};

/// Text shrinks to fit, but never below this many units to a font pixel.
const SMALLEST: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Style {
    /// Units to a font pixel. Capitals are 7 font pixels high, and lines 12 apart.
    size: f32,
    /// Whether the larger-text setting applies.
    grows: bool,
    /// The theme's text colour, unless given.
    color: Option<Color>,
    outline: Option<Color>,
    /// 0 is left, and 1 is right.
    align: f32,
    bold: bool,
    heading: bool,
    pub(super) labels_control: bool,
    decor: bool,
}

impl Style {
    pub const BODY: Self = Self {
        size: PIXEL,
        grows: true,
        color: None,
        outline: None,
        align: 0.0,
        bold: false,
        heading: false,
        labels_control: false,
        decor: false,
    };
    pub const HEADING: Self = Self { size: 3.0, bold: true, heading: true, align: 0.5, ..Self::BODY };
    pub const SMALL_HEADING: Self = Self { size: PIXEL, ..Self::HEADING };

    /// A size that the larger-text setting leaves alone, for banners and for marks on a board.
    pub fn size(&self, size: f32) -> Self {
        Self { size, grows: false, ..*self }
    }

    pub fn color(&self, color: Color) -> Self {
        Self { color: Some(color), ..*self }
    }

    /// With a dark edge, to stand on a picture.
    pub fn outlined(&self) -> Self {
        Self { outline: Some(Color::INK), ..*self }
    }

    pub fn left(&self) -> Self {
        Self { align: 0.0, ..*self }
    }

    pub fn centered(&self) -> Self {
        Self { align: 0.5, ..*self }
    }

    pub fn right(&self) -> Self {
        Self { align: 1.0, ..*self }
    }

    pub fn bold(&self) -> Self {
        Self { bold: true, ..*self }
    }

    /// Part of the picture: one line, never shrunk, and passed over by screen readers.
    pub fn decor(&self) -> Self {
        Self { decor: true, ..*self }
    }

    /// Part of a control, whose label already tells a screen reader this.
    pub fn in_control(&self) -> Self {
        Self { labels_control: true, heading: false, ..*self }
    }

    /// In font pixels.
    fn width(&self, line: &str) -> f32 {
        font::set_line(line, self.spacing(), &mut |_, _, _| {}) as f32 + f32::from(u8::from(self.bold))
    }

    fn spacing(&self) -> i32 {
        1 + i32::from(self.bold && self.size >= 4.0)
    }

    /// Where the last word that fits in `room` ends. Each word is measured once.
    fn whole_words(&self, text: &str, room: f32) -> Option<usize> {
        let (mut fitted, mut used) = (0, i32::from(self.bold) - self.spacing());
        for end in (1..=text.len()).filter(|&end| text.as_bytes().get(end).is_none_or(|&byte| byte == b' ')) {
            used += font::set_line(&text[fitted..end], self.spacing(), &mut |_, _, _| {}) + self.spacing();
            if used as f32 > room + 0.01 {
                break;
            }
            fitted = end;
        }
        (fitted > 0).then_some(fitted)
    }

    /// Breaks text into lines of at most `room` font pixels, and says whether a word had to be split.
    fn wrap<'t>(&self, text: &'t str, room: f32) -> (Vec<&'t str>, bool) {
        let (mut lines, mut split_word) = (Vec::new(), false);
        let fits = |line: &str| self.width(line) <= room + 0.01;
        for mut rest in text.split('\n') {
            loop {
                let at_space = self.whole_words(rest, room);
                if rest.is_empty() || at_space == Some(rest.len()) {
                    break;
                }
                split_word |= at_space.is_none();
                let letters = || rest.char_indices().skip(1).map(|letter| letter.0);
                let within_word = || letters().take_while(|&end| fits(&rest[..end])).last();
                let Some(end) = at_space.or_else(within_word).or(letters().next()) else { break };
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start_matches(' ');
            }
            lines.push(rest);
        }
        (lines, split_word)
    }
}

impl Ui<'_> {
    pub(super) fn font_pixel(&self, style: Style) -> f32 {
        self.whole(style.size + f32::from(u8::from(style.grows && self.settings.large_text)))
    }

    /// The height of one line.
    pub fn line_height(&self, style: Style) -> f32 {
        self.font_pixel(style) * LINE_HEIGHT
    }

    /// The width of text on one line.
    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        style.width(text) * self.font_pixel(style)
    }

    /// Where one line of text stands in `rect`.
    pub fn line_rect(&self, text: &str, rect: Rect, style: Style) -> Rect {
        let width = self.text_width(text, style);
        Rect { x: rect.x + (rect.w - width) * style.align, ..rect.centered(width, self.line_height(style)) }
    }

    /// As much of the start of `text` as one line of this width holds, with an ellipsis for the rest.
    pub fn shortened(&self, text: &str, width: f32, style: Style) -> String {
        let starts = text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
        let mut choices = [text.to_owned()].into_iter().chain(starts);
        choices.find(|line| self.text_width(line, style) <= width).unwrap_or_default()
    }

    /// The height that text takes when wrapped to `width`.
    pub fn text_height(&self, text: &str, width: f32, style: Style) -> f32 {
        let (lines, pixel) = self.fit(text, Rect::new(0.0, 0.0, width, f32::MAX), style);
        lines.len() as f32 * (pixel * LINE_HEIGHT + self.leading(pixel)) - self.leading(pixel)
    }

    /// Extra space between lines, which Vietnamese needs for its stacked accents.
    fn leading(&self, pixel: f32) -> f32 {
        if self.lang == Lang::Vietnamese {
            pixel
        } else {
            0.0
        }
    }

    /// The lines and font pixel of the largest size that fits, or else of the smallest.
    fn fit<'t>(&self, text: &'t str, rect: Rect, style: Style) -> (Vec<&'t str>, f32) {
        let mut pixel = self.font_pixel(style);
        loop {
            let (lines, split_word) = style.wrap(text, rect.w / pixel);
            let smaller = pixel - 1.0 / self.view.unit;
            if (!split_word && lines.len() <= lines_in(rect, pixel)) || smaller < SMALLEST - 0.01 {
                return (lines, pixel);
            }
            pixel = smaller;
        }
    }

    /// Draws text wrapped to `rect`, midway between its top and bottom. Returns what it covers.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) -> Rect {
        let (mut lines, pixel) =
            if style.decor { (vec![text], self.font_pixel(style)) } else { self.fit(text, rect, style) };
        let room = lines_in(rect, pixel);
        let cut = lines.len() > room;
        lines.truncate(room.max(1));
        let (count, line_height) = (lines.len() as f32, pixel * LINE_HEIGHT);
        let has_room = count * line_height + (count - 1.0) * self.leading(pixel) <= rect.h + 0.01;
        let pitch = line_height + if has_room { self.leading(pixel) } else { 0.0 };
        let mut covered = rect.centered(0.0, line_height + (count - 1.0) * pitch);
        for (index, line) in lines.iter().enumerate() {
            let width = style.width(line) * pixel;
            let x = rect.x + (rect.w - width) * style.align;
            self.draw_line(line, x, covered.y + index as f32 * pitch, pixel, style);
            if width > covered.w {
                (covered.x, covered.w) = (x, width);
            }
        }
        // Digits have no accents or tails.
        let ink = covered
            .inset(0.0, pixel * if text.bytes().all(|byte| byte.is_ascii_digit()) { 2.5 } else { 1.5 });
        if style.decor {
            self.note_decor(text, ink);
        } else if !text.is_empty() {
            let lettering = self.note(text, ink, cut || self.is_clipped(ink));
            (lettering.heading, lettering.labels_control) = (style.heading, style.labels_control);
        }
        covered
    }

    fn draw_line(&mut self, line: &str, x: f32, y: f32, pixel: f32, style: Style) {
        if y > self.canvas.clip.bottom() + 4.0 * pixel || y + pixel * LINE_HEIGHT < self.canvas.clip.y {
            return;
        }
        let color = style.color.unwrap_or(self.theme.text);
        let [x, y] = [x, y].map(|edge| (edge * self.view.unit).floor() / self.view.unit);
        let thickening = if style.spacing() > 1 { pixel } else { self.whole(pixel / 2.0) };
        let mut pass = |outline: bool, color: Color| {
            font::set_line(line, style.spacing(), &mut |glyph: Glyph, left, top| {
                let (sprite, grown) = if outline { (glyph.outline, 1) } else { (glyph.fill, 0) };
                let (left, top) = (x + (left - grown) as f32 * pixel, y + (top - grown) as f32 * pixel);
                let rect = Rect::new(left, top, sprite.width() * pixel, sprite.height() * pixel);
                self.tinted(sprite, rect, color);
                if style.bold {
                    self.tinted(sprite, rect.moved(thickening, 0.0), color);
                }
            });
        };
        if let Some(outline) = style.outline {
            pass(true, outline.faded(f32::from(color.rgba(Palette::Usual)[3]) / 255.0));
        }
        pass(false, color);
    }
}

/// The spare rows above the first line and below the last need no room.
fn lines_in(rect: Rect, pixel: f32) -> usize {
    ((rect.h / pixel + 2.01) / LINE_HEIGHT) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_at_spaces_and_splits_only_a_word_that_is_too_long() {
        let room = Style::BODY.width("one two");
        assert_eq!(Style::BODY.wrap("one two ten\n\nsix", room), (vec!["one two", "ten", "", "six"], false));
        assert_eq!(Style::BODY.wrap("ờờờ", Style::BODY.width("ờờ")), (vec!["ờờ", "ờ"], true));
        assert_eq!(Style::BODY.wrap(" ab", 0.0).0.concat(), " ab");
    }
}
