//! What is live round a scroll being mended: the wounds left, the streak, the mode, and the cure against its par.

use super::{marks, words};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    games::scroll::hud::draw_streak,
    rules::{
        scroll::mending::{Mending, Stitch},
        vim::buffer::Mode,
    },
    typing::{
        coach::{Message, BETTER, WASTE},
        hud,
    },
    ui::{
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// A moth for each wound that is left, and a rune for each that is mended: gold at par, and otherwise red.
pub fn counters(ui: &mut Ui, mut bar: Rect, game: &Mending) {
    let Some(passage) = game.passage() else {
        let (style, mark) =
            (Style::BODY.centered().decor(), if game.buffer().is_modified() { " [+]" } else { "" });
        let room = bar.w - 2.0 * GAP - ui.text_width(mark, style);
        let titles = [words::title(ui.lang, game.setup()), words::text_title(ui.lang, game.setup())];
        let title = &titles[usize::from(ui.text_width(&titles[0], style) > room)];
        ui.text(&(ui.shortened(title, room, style) + mark), bar, style);
        return;
    };
    bar = bar.centered(bar.w.min(560.0), bar.h);
    draw_streak(ui, &mut bar, game.streak());
    let mended = game.stitches().iter().filter(|stitch| !game.left().contains(&stitch.wound));
    let runes =
        mended.map(|stitch| Sprite::named("scroll_rune").frame(if stitch.over_par() == 0 { 2 } else { 0 }));
    let moths = game.left().iter().map(|&wound| marks::moth(passage.is_in_swarm(wound)));
    let count = passage.wounds.len();
    let row = bar.centered(bar.w.min(40.0 * count as f32), bar.h.min(28.0));
    for (index, sprite) in runes.chain(moths).enumerate() {
        ui.fitted(sprite, row.column(index, count, 0.0), Color::WHITE);
    }
    ui.describe(&words::progress(ui.lang, game));
}

/// The stitch that the coach is speaking of: one over par, until the next is under way.
pub fn coached_stitch(game: &Mending) -> Option<&Stitch> {
    game.stitches().last().filter(|stitch| stitch.over_par() > 0 && game.keystrokes_since_stitch() == 0)
}

pub fn could_be(stitch: &Stitch) -> Message {
    Message::CouldBe(stitch.work.keys.clone(), stitch.cure.keys.clone())
}

/// The mode, the keys that are pending or else the count against par, and the ruler.
pub fn status_line(ui: &mut Ui, line: Rect, game: &Mending) {
    let (mode, pending) = (game.buffer().mode(), game.buffer().pending());
    let color = match mode {
        Mode::Normal => ui.theme.accent,
        Mode::Insert => BETTER,
        Mode::Visual | Mode::VisualLine => Color::LILAC,
        Mode::Command => Color::ICE,
    };
    let mut rest =
        hud::status_line(ui, line, (&words::mode(ui.lang, mode), color), (game.at().y + 1, game.at().x + 1));
    if game.passage().is_some() {
        let (keys, par) = (game.keystrokes_since_stitch(), game.next_par());
        let count = tr!(ui.lang, "scroll.hop", keys = keys, par = par);
        let style = Style::BODY.size(PIXEL).right().color(if keys > par { WASTE } else { ui.theme.dim });
        let width = ui.text_width(&count, style) + PIXEL;
        if width + ui.keys_width(&pending, PIXEL) + if pending.is_empty() { 0.0 } else { 3.0 * GAP } <= rest.w
        {
            ui.text(&count, rest.cut_right(width), style);
        }
    }
    hud::pending(ui, rest, &pending);
}
