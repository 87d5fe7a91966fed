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
        scroll::{costliest_habit, Family, Habit, Hop, Scroll, Syntax, Text},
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
    let marks = Vec::from_iter(game.finished().iter().map(|hop| (hop.rune, hop.over_par() == 0)));
    draw_marked(
        ui,
        &words::title(ui.lang, game.setup()),
        (game.text(), &game.setup().syntax),
        &marks,
        game.at().y,
    )
    .0
}

/// Each mark says whether its cell was reached at par. Returns the room for the panel, and the paper if it was drawn.
pub fn draw_marked(
    ui: &mut Ui,
    title: &str,
    (text, syntax): (&Text, &Syntax),
    marks: &[(Cell, bool)],
    cursor_line: i32,
) -> (Rect, Option<Rect>) {
    ui.backdrop("bookcases");
    let mut area = ui.titled_header(title);
    if area.w < 2.0 * PANEL_WIDTH || ui.settings.large_text {
        return (area, None);
    }
    let mut parchment =
        Parchment::new(ui, area.cut_left(area.w - PANEL_WIDTH - 2.0 * GAP).inset(GAP, GAP), Extent::of(text));
    let in_view =
        |top: &i32| marks.iter().filter(|mark| (*top..top + parchment.lines).contains(&mark.0.y)).count();
    let top = marks.iter().map(|mark| mark.0.y - 1).max_by_key(in_view).unwrap_or(0);
    parchment.origin.y = top.clamp(0, text.line_count() - parchment.lines) as f32;
    let lines = parchment.visible_lines(text);
    parchment.draw_paper(ui);
    ui.clipped(parchment.paper, &mut |ui| {
        for &(cell, is_at_par) in marks.iter().filter(|mark| parchment.shows(spot(text, mark.0))) {
            let plate = parchment.plate(spot(text, cell));
            ui.rounded(plate, parchment.pixel, if is_at_par { Color::AMBER } else { WASTE }.faded(0.6));
            let (rune, above) = (Sprite::named("scroll_rune"), Vec2::new(plate.center().x, plate.y));
            ui.standing(rune.frame(if is_at_par { 2 } else { 0 }), above, parchment.pixel, Color::WHITE);
        }
        parchment.draw_text(ui, text, syntax, cursor_line.clamp(lines.start, lines.end - 1));
    });
    (area, Some(parchment.paper))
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
    fill_advice(form, habit, game.setup().taught());
}

pub fn fill_advice(form: &mut Form, habit: Habit, taught: Family) {
    let lang = form.lang;
    let key = match habit {
        Habit::Crawling | Habit::LineByLine if taught == Family::Steps => "scroll.habit.detour",
        Habit::Crawling if taught < Family::Words => "scroll.habit.crawling.early",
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
