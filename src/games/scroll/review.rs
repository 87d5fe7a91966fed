//! The end of a scroll: the result, the habit that cost the most, and the hops.

use super::{
    hud::{BETTER, WASTE},
    parchment::Parchment,
    words,
};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        font::mono,
        geometry::{Rect, Vec2},
    },
    playthrough::rank::against_par,
    rules::{
        grid::Cell,
        scroll::{costliest_habit, Family, Habit, Hop, Scroll},
    },
    ui::{
        clock::minutes_and_seconds,
        form::Form,
        keys,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};
use std::cmp::Reverse;

const PANEL_WIDTH: f32 = 540.0;
const ROW: f32 = 32.0;
/// How many characters each side of a rune its row shows.
const CONTEXT: i32 = 4;
/// How many of the costliest hops the review shows at first.
const COSTLIEST: usize = 1;

/// Draws the text with its runes marked, where there is room, and returns the room for the panel.
pub fn draw_behind(ui: &mut Ui, game: &Scroll) -> Rect {
    ui.backdrop("bookcases");
    let mut area = ui.titled_header(&words::title(ui.lang, game.setup()));
    if area.w < 2.0 * PANEL_WIDTH || ui.settings.large_text {
        return area;
    }
    let (text, hops) = (game.text(), game.finished());
    let mut parchment =
        Parchment::new(ui, area.cut_left(area.w - PANEL_WIDTH - 2.0 * GAP).inset(GAP, GAP), text);
    let top = hops.iter().map(|hop| hop.rune.y - 1).min().unwrap_or(0);
    parchment.origin.y = top.clamp(0, text.line_count() - parchment.lines) as f32;
    parchment.draw_paper(ui);
    ui.clipped(parchment.paper, &mut |ui| {
        for hop in hops.iter().filter(|hop| parchment.shows(hop.rune)) {
            let (plate, frame) = (parchment.plate(hop.rune), if hop.over_par() == 0 { 2 } else { 0 });
            ui.rounded(plate, parchment.pixel, if frame == 2 { Color::AMBER } else { WASTE }.faded(0.6));
            let above = Vec2::new(plate.center().x, plate.y);
            ui.standing(Sprite::named("scroll_rune").frame(frame), above, parchment.pixel, Color::WHITE);
        }
        parchment.draw_text(ui, text, game.at().y);
    });
    area
}

pub fn fill_result(form: &mut Form, game: &Scroll) {
    let lang = form.lang;
    form.heading(&words::ending(lang, game));
    let pip = Sprite::named("scroll_knight_large");
    if game.time_left().is_some() {
        form.verdict(pip, &words::runes(lang, game), &words::keys_and_par(lang, game));
    } else {
        form.stars(game.stars() as usize);
        let remark = format!(
            "{} · {}",
            against_par(lang, i64::from(game.keystrokes()) - i64::from(game.par())),
            minutes_and_seconds(game.elapsed())
        );
        form.verdict(pip, &words::keys_and_par(lang, game), &remark);
    }
    if game.is_golfed() {
        form.note(&tr!(lang, "scroll.golfed"));
    }
}

fn fill_habit(form: &mut Form, game: &Scroll) {
    let lang = form.lang;
    let Some((habit, wasted)) = costliest_habit(game.finished()) else {
        return form.note(&tr!(lang, "scroll.flawless"));
    };
    form.section(&tr!(lang, "scroll.habit", n = wasted));
    let key = match habit {
        Habit::Crawling | Habit::LineByLine if game.setup().taught() == Family::Steps => {
            "scroll.habit.detour"
        }
        Habit::Crawling if game.setup().taught() < Family::Words => "scroll.habit.crawling.early",
        Habit::Crawling => "scroll.habit.crawling",
        Habit::LineByLine => "scroll.habit.lines",
        Habit::WordByWord => "scroll.habit.words",
        Habit::Retyping => "scroll.habit.retyping",
        Habit::Slips => "scroll.habit.slips",
        Habit::Detour => "scroll.habit.detour",
        Habit::Overlooking(family) => {
            let tip = words::lesson_text(lang, family, "tip");
            return form.key_row(
                &words::keys_of(family.motions()),
                &tr!(lang, "scroll.habit.overlooking", tip = tip),
            );
        }
    };
    form.text(&tr!(lang, key));
}

/// The habit, and either `all` the hops or the costliest.
pub fn fill_hops(form: &mut Form, game: &Scroll, all: bool) {
    fill_habit(form, game);
    let mut hops: Vec<&Hop> = game.finished().iter().filter(|hop| all || hop.over_par() > 0).collect();
    if !all {
        hops.sort_by_key(|hop| Reverse(hop.over_par()));
        hops.truncate(COSTLIEST);
    }
    if hops.is_empty() {
        return;
    }
    let titles = ["scroll.review.yours", "scroll.review.best"].map(|key| tr!(form.lang, key));
    form.custom(ROW - 1.5 * GAP, &|ui, rect| {
        for (title, column) in titles.iter().zip(&columns(rect)[1..]) {
            ui.text(title, *column, Style::BODY.size(PIXEL).decor().color(ui.theme.dim));
        }
    });
    for hop in hops {
        form.gap(-GAP / 2.0);
        form.custom(ROW, &|ui, rect| hop_row(ui, rect, game, hop));
    }
}

/// The rune in its line, the keys typed, and the best keys.
fn columns(mut row: Rect) -> [Rect; 3] {
    let place =
        row.cut_left(if row.w > 320.0 { (2 * CONTEXT + 2) as f32 * mono::WIDTH * PIXEL } else { 48.0 });
    row.cut_left(GAP);
    let best = row.cut_right(if row.w > 260.0 { 100.0 } else { 76.0 });
    [place, row, best]
}

fn hop_row(ui: &mut Ui, rect: Rect, game: &Scroll, hop: &Hop) {
    let [place, mut yours, mut best] = columns(rect);
    ui.rounded(place, PIXEL, Color::PARCHMENT);
    let (cell, reach) = (mono::WIDTH * PIXEL, if place.w > 48.0 { CONTEXT } else { 1 });
    for right in -reach..=reach {
        let letter = game.text().get(Cell::new(hop.rune.x + right, hop.rune.y));
        let slot = place.centered(cell + PIXEL, ROW - 2.0 * PIXEL).moved(right as f32 * cell, 0.0);
        if right == 0 {
            ui.fill(slot, Color::CRIMSON);
        }
        if let Some(letter) = letter.filter(|&letter| letter != ' ') {
            ui.keys(&letter.to_string(), slot, PIXEL, if right == 0 { Color::WHITE } else { Color::COCOA });
        }
    }
    let most = ((yours.w - 2.0 * GAP) / cell) as usize;
    let (typed, lang) = (keys::spoken(ui.lang, &hop.keys), ui.lang);
    if hop.over_par() > 0 {
        ui.chip(&keys::tallied(&hop.keys, most), &mut yours, WASTE);
        ui.chip(&keys::abridged(&hop.fluent.keys(), (best.w / cell) as usize - 1), &mut best, BETTER);
        ui.describe(&format!(
            "{typed} {} {}",
            tr!(lang, "scroll.could_be"),
            keys::spoken(lang, &hop.fluent.keys())
        ));
    } else {
        ui.chip(&keys::tallied(&hop.keys, most), &mut yours, ui.theme.text);
        let icon = if hop.keystrokes < hop.par() { "icon_trophy" } else { "icon_check" };
        ui.fitted(Sprite::named(icon), best.cut_left(ROW), BETTER);
        ui.describe(&format!(
            "{typed}: {}",
            against_par(lang, i64::from(hop.keystrokes) - i64::from(hop.par()))
        ));
    }
}
