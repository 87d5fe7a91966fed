//! What is live round a board: the header's counters, and Vim's status line.

use super::coach::WASTE;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::time::{Micros, SECOND},
    ui::{
        button::ICON,
        clock::minutes_and_seconds,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// An icon beside a figure. A screen reader says `words`, which are also shown where they fit.
pub fn counter(ui: &mut Ui, mut rect: Rect, (icon, tint): (&str, Color), figure: &str, words: &str) {
    let style = Style::BODY.in_control();
    // Measured as if every digit were a zero, so that it does not shuffle as it counts.
    let width =
        |text: &str| ui.text_width(&text.replace(|c: char| c.is_ascii_digit(), "0"), style) + ICON + GAP;
    let shown = if width(words) + 6.0 * GAP <= rect.w { words } else { figure };
    rect.cut_left(((rect.w - width(shown)) / 2.0).max(0.0));
    ui.fitted(Sprite::named(icon), rect.cut_left(ICON), tint);
    rect.cut_left(GAP / 2.0);
    ui.text(shown, rect, style);
    ui.describe(words);
}

/// The time that is left, with a warning once it is down to `last_seconds`.
pub fn countdown(ui: &mut Ui, rect: Rect, left: Micros, last_seconds: u64) {
    let time = minutes_and_seconds(left.div_ceil(SECOND) * SECOND);
    let icon =
        if left <= last_seconds * SECOND { ("icon_warning", WASTE) } else { ("icon_clock", ui.theme.accent) };
    counter(ui, rect, icon, &time, &tr!(ui.lang, "typing.time_left", time = time));
}

pub fn status_height(ui: &Ui) -> f32 {
    ui.line_height(Style::BODY.size(PIXEL)) + 1.5 * GAP
}

/// Fills `line` with a badge at its left and, if there is room, the ruler at its right. Returns what lies between.
pub fn status_line(ui: &mut Ui, mut line: Rect, (badge, color): (&str, Color), ruler: (i32, i32)) -> Rect {
    let (style, theme) = (Style::BODY.size(PIXEL).centered(), ui.theme);
    ui.fill(line, theme.panel);
    ui.fill(line.cut_top(PIXEL), theme.button);
    let place = line.cut_left(ui.text_width(badge, style.bold()) + 2.0 * GAP);
    ui.fill(place, color);
    ui.text(badge, place, style.bold().color(Color::INK));
    if line.w > 260.0 {
        let ruler = format!("{},{}", ruler.0, ruler.1);
        let place = line.cut_right(ui.text_width(&ruler, style).max(60.0) + 2.0 * GAP);
        ui.text(&ruler, place, style.decor().color(theme.dim));
    }
    line.inset(GAP, 0.0)
}

/// The keys that wait for the rest of their command, with a caret, at the left of `room`.
pub fn pending(ui: &mut Ui, mut room: Rect, keys: &str) {
    if !keys.is_empty() {
        let keys = ui.keys_to_fit(keys, room.w);
        ui.fill(Rect { w: ui.chip_width(&keys) + GAP, ..room.moved(-GAP / 2.0, 0.0) }, Color::INK);
        ui.keys(&keys, room.cut_left(ui.keys_width(&keys, PIXEL)), PIXEL, Color::GOLD);
        ui.fill(room.cut_left(5.0 * PIXEL).centered(5.0 * PIXEL, 10.0 * PIXEL), Color::GOLD.faded(0.6));
    }
}
