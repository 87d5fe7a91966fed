//! What is live round a scroll: the runes taken, the streak, the coach, and Vim's status line.

use super::words;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::{
        scroll::{Hop, Scroll, RUNES},
        time::SECOND,
    },
    ui::{
        button::ICON,
        clock::minutes_and_seconds,
        keys,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

pub const WASTE: Color = Color::CORAL;
pub const BETTER: Color = Color::LIME;
const LAST_SECONDS: u64 = 10;

/// A piece of the coach's line.
pub enum Part {
    Words(String),
    Keys(String, Color),
}

/// The runes or the sprint's clock, and the streak, in the header.
pub fn counters(ui: &mut Ui, mut bar: Rect, game: &Scroll) {
    bar = bar.centered(bar.w.min(560.0) - GAP, bar.h);
    let streak = bar.cut_right(ICON + 30.0);
    if game.streak() > 1 {
        counter(ui, streak, "icon_flame", &game.streak().to_string(), Color::ORANGE);
        ui.describe(&tr!(ui.lang, "scroll.streak", n = game.streak()));
    }
    ui.describe(&words::runes(ui.lang, game));
    let Some(left) = game.time_left() else { return rune_row(ui, bar, game) };
    let time = minutes_and_seconds(left.div_ceil(SECOND) * SECOND);
    let ink = if left <= LAST_SECONDS * SECOND { WASTE } else { ui.theme.accent };
    counter(ui, bar.cut_left(bar.w * 0.58), "icon_clock", &time, ink);
    counter(ui, bar, "scroll_rune", &game.finished().len().to_string(), Color::WHITE);
    ui.describe(&tr!(ui.lang, "scroll.time_left", time = time));
}

fn counter(ui: &mut Ui, mut rect: Rect, icon: &str, shown: &str, tint: Color) {
    ui.fitted(Sprite::named(icon), rect.cut_left(ICON), tint);
    rect.cut_left(GAP / 2.0);
    ui.text(shown, rect, Style::BODY.size(PIXEL).decor());
}

/// Gold for a hop at par, red for any other.
fn rune_row(ui: &mut Ui, bar: Rect, game: &Scroll) {
    let row = bar.centered(bar.w.min(320.0), bar.h);
    for index in 0..RUNES {
        let frame = game.finished().get(index).map_or(3, |hop| if hop.over_par() == 0 { 2 } else { 0 });
        ui.fitted(Sprite::named("scroll_rune").frame(frame), row.column(index, RUNES, 0.0), Color::WHITE);
    }
}

/// The hop that the coach is speaking of: one over par, until the next is under way.
pub fn coached_hop(game: &Scroll) -> Option<&Hop> {
    let hop = game.hop()?;
    let last = if hop.keystrokes == 0 { game.finished().last()? } else { hop };
    (last.over_par() > 0).then_some(last)
}

pub fn could_be(ui: &Ui, hop: &Hop) -> Vec<Part> {
    vec![
        Part::Keys(keys::tallied(&hop.keys, if ui.view.safe.w < 500.0 { 7 } else { 14 }), WASTE),
        Part::Words(tr!(ui.lang, "scroll.could_be")),
        Part::Keys(keys::abridged(&hop.fluent.keys(), 8), BETTER),
    ]
}

/// Words and chips side by side, in the middle of `line`.
pub fn parts(ui: &mut Ui, line: Rect, parts: &[Part]) {
    let style = Style::BODY.size(PIXEL).decor();
    let width = |part: &Part| match part {
        Part::Words(words) => ui.text_width(words, style) + 1.5 * GAP,
        Part::Keys(keys, _) => ui.chip_width(keys) + GAP / 2.0,
    };
    let widths: Vec<f32> = parts.iter().map(width).collect();
    let mut row = line.centered(widths.iter().sum(), line.h);
    let mut said = Vec::new();
    for (part, width) in parts.iter().zip(widths) {
        match part {
            Part::Words(words) => {
                ui.text(words, row.cut_left(width).moved(GAP / 2.0, 0.0), style);
                said.push(words.clone());
            }
            Part::Keys(keys, color) => {
                ui.chip(keys, &mut row, *color);
                said.push(keys::spoken(ui.lang, keys));
            }
        }
    }
    ui.describe(&said.join(" "));
}

/// Takes Vim's status line off the bottom of `area`: the keys that are pending, the hop's count, the ruler.
pub fn status_line(ui: &mut Ui, area: &mut Rect, game: &Scroll) {
    let (style, theme) = (Style::BODY.size(PIXEL).decor(), ui.theme);
    let mut line = area.cut_bottom(ui.line_height(style) + 1.5 * GAP);
    ui.fill(line, theme.panel);
    ui.fill({ line }.cut_top(PIXEL), theme.button);
    line.cut_left(GAP / 2.0);
    if let Some(hop) = game.hop() {
        let count = tr!(ui.lang, "scroll.hop", keys = hop.keystrokes, par = hop.par());
        let place = line.cut_left(ui.text_width(&count, style.bold()) + 2.0 * GAP);
        let face = ui.raised(place, if hop.over_par() > 0 { WASTE } else { theme.accent }, false);
        ui.text(&count, face, style.bold().centered().color(Color::INK));
        ui.describe(&count);
    }
    if line.w > 200.0 && (line.w > 300.0 || game.pending().is_empty()) {
        let ruler = format!("{},{}", game.at().y + 1, game.at().x + 1);
        let place = line.cut_right(ui.text_width(&ruler, style).max(60.0) + 2.0 * GAP);
        ui.text(&ruler, place, style.centered().color(theme.dim));
    }
    line = line.inset(GAP, 0.0);
    let pending = keys::abridged(&game.pending(), (line.w / ui.keys_width("0", PIXEL) - 1.0) as usize);
    let typed = line.cut_left(ui.keys_width(&pending, PIXEL));
    ui.keys(&pending, typed, PIXEL, Color::GOLD);
    if !pending.is_empty() {
        ui.fill(line.cut_left(5.0 * PIXEL).inset(0.0, 3.0 * PIXEL), Color::GOLD.faded(0.6));
    }
}

/// Takes a line off the bottom of `area` for the keys of the hop that a replay is showing.
pub fn replay_line(ui: &mut Ui, area: &mut Rect, game: &Scroll) {
    let line = area.cut_bottom(36.0);
    ui.fill(line, ui.theme.panel);
    let hop = game.hop().filter(|hop| hop.keystrokes > 0).or(game.finished().last());
    match hop {
        Some(hop) if hop.over_par() > 0 => parts(ui, line, &could_be(ui, hop)),
        Some(hop) => parts(ui, line, &[Part::Keys(hop.keys.clone(), BETTER)]),
        None => {}
    }
}
