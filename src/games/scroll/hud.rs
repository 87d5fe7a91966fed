//! What is live round a scroll: the runes taken, the streak, and the hop against its par.

use super::words;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::scroll::{Hop, Scroll, RUNES},
    typing::{
        coach::{Message, WASTE},
        hud,
    },
    ui::{button::ICON, locale::tr, painter::Ui},
};

const LAST_SECONDS: u64 = 10;

/// The runes or the sprint's clock, and the streak, in the header.
pub fn counters(ui: &mut Ui, mut bar: Rect, game: &Scroll) {
    bar = bar.centered(bar.w.min(560.0), bar.h);
    draw_streak(ui, &mut bar, game.streak());
    let runes = words::runes(ui.lang, game);
    if let Some(left) = game.time_left() {
        hud::countdown(ui, bar.cut_left(bar.w * 0.58), left, LAST_SECONDS);
        hud::counter(ui, bar, ("scroll_rune", Color::WHITE), &game.finished().len().to_string(), &runes);
    } else {
        rune_row(ui, bar, game);
        ui.describe(&runes);
    }
}

/// Takes its place off the right of `bar`.
pub fn draw_streak(ui: &mut Ui, bar: &mut Rect, streak: usize) {
    let place = bar.cut_right(ICON + 30.0);
    if streak > 1 {
        let said = tr!(ui.lang, "scroll.streak", n = streak);
        hud::counter(ui, place, ("icon_flame", Color::ORANGE), &streak.to_string(), &said);
    }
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

pub fn could_be(hop: &Hop) -> Message {
    Message::CouldBe(hop.keys.clone(), hop.fluent.keys())
}

/// The hop's count, the keys that are pending, and the ruler.
pub fn status_line(ui: &mut Ui, line: Rect, game: &Scroll, pending: &str) {
    let Some(hop) = game.hop().or(game.finished().last()) else { return };
    let count = tr!(ui.lang, "scroll.hop", keys = hop.keystrokes, par = hop.par());
    let color = if hop.over_par() > 0 { WASTE } else { ui.theme.accent };
    let rest = hud::status_line(ui, line, (&count, color), (game.at().y + 1, game.at().x + 1));
    hud::pending(ui, rest, pending);
}
