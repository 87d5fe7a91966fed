//! The coach's line: a standing tip, news of what has just happened, or better keys.

use crate::{
    art::{color::Color, geometry::Rect},
    rules::vim::buffer::Part,
    ui::{
        keys,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

pub const WASTE: Color = Color::CORAL;
pub const BETTER: Color = Color::LIME;
/// Text to insert is blue, as it is on a scroll.
const TEXT: Color = Color::ICE;

pub enum Message {
    Tip(String),
    News(String),
    /// What to do now.
    Task(String),
    /// Words, and then keys to type.
    Try(String, Vec<Part>),
    /// Keys that were typed, and keys that would have done.
    CouldBe(String, String),
}

/// The height of a line that holds any message at this width.
pub fn line_height(ui: &Ui, width: f32) -> f32 {
    ui.line_height(Style::BODY.size(PIXEL)) * if width < 700.0 { 2.0 } else { 1.5 }
}

fn joined(parts: &[Part]) -> String {
    parts.iter().map(|part| part.keys.as_str()).collect()
}

impl Message {
    pub fn is_news(&self) -> bool {
        matches!(self, Self::News(_))
    }

    /// As a screen reader says it.
    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::Tip(text) | Self::News(text) | Self::Task(text) => text.clone(),
            Self::Try(words, parts) => format!("{words} {}", keys::spoken(lang, &joined(parts))),
            Self::CouldBe(typed, better) => {
                let typed = keys::spoken(lang, &keys::tallied(typed));
                format!("{typed} {} {}", tr!(lang, "typing.could_be"), keys::spoken(lang, better))
            }
        }
    }

    /// The colour of a plate or a bubble that it is written on.
    pub fn paper(&self) -> Color {
        if self.is_news() {
            Color::GOLD
        } else {
            Color::PAPER
        }
    }

    /// In the middle of `line`.
    pub fn draw(&self, ui: &mut Ui, line: Rect) {
        let (style, room) = (Style::BODY.size(PIXEL).centered(), line.inset(GAP, 0.0));
        match self {
            Self::Tip(text) => _ = ui.text(text, room, style.color(ui.theme.dim)),
            Self::Task(text) => _ = ui.text(text, room, style.color(Color::GOLD)),
            Self::News(text) => {
                ui.fill(line, self.paper());
                ui.text(text, room, style.color(Color::INK));
            }
            Self::Try(words, parts) => self.draw_parts(ui, line, words, parts),
            Self::CouldBe(typed, better) => {
                self.draw_keys(ui, line, Some(typed), &tr!(ui.lang, "typing.could_be"), better)
            }
        }
    }

    /// A chip for each part, or one for them all if there is no room.
    fn draw_parts(&self, ui: &mut Ui, line: Rect, words: &str, parts: &[Part]) {
        let style = Style::BODY.size(PIXEL).decor().centered();
        let words_width = ui.text_width(words, style) + 1.5 * GAP;
        let width = words_width + parts.iter().map(|part| ui.chip_width(&part.keys) + GAP / 2.0).sum::<f32>();
        if width > line.w {
            return self.draw_keys(ui, line, None, words, &joined(parts));
        }
        let mut row = line.centered(width, line.h);
        ui.text(words, row.cut_left(words_width), style);
        for part in parts {
            ui.chip(&part.keys, &mut row, if part.is_text { TEXT } else { BETTER });
        }
        ui.describe(&self.text(ui.lang));
    }

    /// The better keys have the first claim on the room.
    fn draw_keys(&self, ui: &mut Ui, line: Rect, typed: Option<&str>, words: &str, better: &str) {
        let style = Style::BODY.size(PIXEL).decor().centered();
        let words_width = ui.text_width(words, style) + 1.5 * GAP;
        let room = line.w - words_width - GAP;
        let better = ui.keys_to_fit(better, room - typed.map_or(0.0, |_| ui.chip_width("l×20")));
        let room = (room - ui.chip_width(&better)).min(200.0);
        let typed = typed.map(|typed| ui.keys_to_fit(&keys::tallied(typed), room));
        let chips: f32 = typed.iter().chain([&better]).map(|keys| ui.chip_width(keys) + GAP / 2.0).sum();
        let mut row = line.centered(words_width + chips, line.h);
        if let Some(typed) = typed {
            ui.chip(&typed, &mut row, WASTE);
        }
        ui.text(words, row.cut_left(words_width), style);
        ui.chip(&better, &mut row, BETTER);
        ui.describe(&self.text(ui.lang));
    }

    /// On a plate in the middle of `room`, to stand on a picture.
    pub fn draw_plate(&self, ui: &mut Ui, room: Rect) {
        let (text, style) = (self.text(ui.lang), Style::BODY.size(PIXEL).centered().color(Color::INK));
        let width = ui.text_width(&text, style).min(room.w - 2.0 * GAP);
        let plate = room.centered(width + 2.0 * GAP, (ui.text_height(&text, width, style) + GAP).min(room.h));
        ui.pebble(plate.inset(-PIXEL, -PIXEL), Color::INK);
        ui.pebble(plate, self.paper());
        ui.text(&text, plate.centered(width, plate.h), style);
    }
}
