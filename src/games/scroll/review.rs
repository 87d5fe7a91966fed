//! The end of a scroll: the result, the habit that cost the most, and the hops.

use super::{
    parchment::{spot, Extent, Parchment},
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
        scroll::{costliest_habit, Family, Habit, Hop, Scroll, Text},
    },
    scene::Actions,
    typing::{
        coach::WASTE,
        review::{self, Row, Verdict},
        Action,
    },
    ui::{
        clock::minutes_and_seconds,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
    },
};

const PANEL_WIDTH: f32 = 540.0;

/// Draws the text with its runes marked, where there is room, and returns the room for the panel.
pub fn draw_behind(ui: &mut Ui, game: &Scroll) -> Rect {
    ui.backdrop("bookcases");
    let mut area = ui.titled_header(&words::title(ui.lang, game.setup()));
    if area.w < 2.0 * PANEL_WIDTH || ui.settings.large_text {
        return area;
    }
    let (text, hops) = (game.text(), game.finished());
    let mut parchment =
        Parchment::new(ui, area.cut_left(area.w - PANEL_WIDTH - 2.0 * GAP).inset(GAP, GAP), Extent::of(text));
    let in_view =
        |top: &i32| hops.iter().filter(|hop| (*top..top + parchment.lines).contains(&hop.rune.y)).count();
    let top = hops.iter().map(|hop| hop.rune.y - 1).max_by_key(in_view).unwrap_or(0);
    parchment.origin.y = top.clamp(0, text.line_count() - parchment.lines) as f32;
    let lines = parchment.visible_lines(text);
    parchment.draw_paper(ui);
    ui.clipped(parchment.paper, &mut |ui| {
        for hop in hops.iter().filter(|hop| parchment.shows(spot(text, hop.rune))) {
            let (plate, frame) =
                (parchment.plate(spot(text, hop.rune)), if hop.over_par() == 0 { 2 } else { 0 });
            ui.rounded(plate, parchment.pixel, if frame == 2 { Color::AMBER } else { WASTE }.faded(0.6));
            let above = Vec2::new(plate.center().x, plate.y);
            ui.standing(Sprite::named("scroll_rune").frame(frame), above, parchment.pixel, Color::WHITE);
        }
        parchment.draw_text(ui, text, &game.setup().syntax, game.at().y.clamp(lines.start, lines.end - 1));
    });
    area
}

pub fn fill_result(form: &mut Form, game: &Scroll) {
    let (lang, keys) = (form.lang, words::keys_and_par(form.lang, game));
    let (stars, headline, remarks) = if game.time_left().is_some() {
        (None, words::runes(lang, game), vec![keys])
    } else {
        let over_par = i64::from(game.counted_keys()) - i64::from(game.par());
        let remarks = vec![against_par(lang, over_par), minutes_and_seconds(game.elapsed())];
        (Some(game.stars()), keys, remarks)
    };
    let (heading, figure) = (words::ending(lang, game), Sprite::named("scroll_knight_large"));
    Verdict { heading, stars, figure, headline, remarks }.fill(form);
    if game.is_golfed() {
        form.award(&tr!(lang, "scroll.golfed"));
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
            return form.key_rows(&[(
                &words::keys_of(family.motions()),
                tr!(lang, "scroll.habit.overlooking", tip = tip),
            )]);
        }
    };
    form.text(&tr!(lang, key));
}

/// The habit, and either `all` the hops or the costliest.
pub fn fill_hops(form: &mut Form, actions: &Actions<Action>, game: &Scroll, all: bool) {
    let Some(costliest) = game.finished().iter().rev().max_by_key(|hop| hop.over_par()) else { return };
    fill_habit(form, game);
    let row = |hop: &Hop| {
        let rune = hop.rune;
        Row {
            picture: Box::new(move |ui, rect| draw_snippet(ui, rect, game.text(), rune)),
            typed: hop.keys.clone(),
            better: hop.fluent.keys(),
            over_par: i64::from(hop.keystrokes) - i64::from(hop.par()),
        }
    };
    let rows: Vec<Row> = if all {
        game.finished().iter().map(row).collect()
    } else {
        Vec::from_iter((costliest.over_par() > 0).then(|| row(costliest)))
    };
    review::fill_table(form, if form.width > 380.0 { 120.0 } else { 72.0 }, &rows);
    review::fill_links(form, actions, "scroll.review", all);
}

/// A cell among as much of its line as `rect` holds.
pub fn draw_snippet(ui: &mut Ui, rect: Rect, text: &Text, cell: Cell) {
    ui.rounded(rect, PIXEL, Color::PARCHMENT);
    let width = mono::WIDTH * PIXEL;
    let reach = (rect.w / width / 2.0) as i32 - 1;
    for right in -reach..=reach {
        let slot = rect.centered(width + PIXEL, rect.h - 2.0 * PIXEL).moved(right as f32 * width, 0.0);
        if right == 0 {
            ui.fill(slot, Color::CRIMSON);
        }
        let letter = text.get(Cell::new(cell.x + right, cell.y));
        if let Some(letter) = letter.filter(|letter| !letter.is_whitespace() && mono::has(*letter)) {
            ui.keys(&letter.to_string(), slot, PIXEL, if right == 0 { Color::WHITE } else { Color::COCOA });
        }
    }
}
