//! The end of a mending: the result, the habit that cost the most, and the cures.

use super::{view, words};
use crate::{
    art::{
        atlas::Sprite,
        geometry::{Rect, Vec2},
    },
    games::scroll::review::{draw_marked, draw_snippet, fill_advice},
    playthrough::rank::against_par,
    rules::{
        grid::Cell,
        scroll::{
            mending::{costliest_habit, Edit, Habit, Kind, Mending, Stitch},
            Syntax,
        },
    },
    scene::Actions,
    typing::{
        review::{self, Row, Verdict},
        Action,
    },
    ui::{clock::minutes_and_seconds, form::Form, locale::tr, painter::Ui},
};

/// Where a stitch is in the mended text.
fn cell_of(game: &Mending, stitch: &Stitch) -> Cell {
    let Some(wound) = game.passage().map(|passage| &passage.wounds[stitch.wound]) else { return game.at() };
    let cell = game.text().nearest(wound.at);
    if wound.kind.is_in_line() && wound.kind != Kind::Slip {
        cell
    } else {
        game.text().first_non_blank(cell.y)
    }
}

/// Draws the sealed text with its stitches marked, where there is room, and returns the room for the panel.
pub fn draw_behind(ui: &mut Ui, game: &Mending) -> Rect {
    let marks =
        Vec::from_iter(game.stitches().iter().map(|stitch| (cell_of(game, stitch), stitch.over_par() == 0)));
    let (title, syntax) = (words::title(ui.lang, game.setup()), Syntax::new(&game.setup().name, game.text()));
    let (room, paper) = draw_marked(ui, &title, (game.text(), &syntax), &marks, game.at().y);
    if let Some(paper) = paper {
        view::draw_seal(ui, Vec2::new(paper.right() - 84.0, paper.bottom() - 44.0), 3.0, 1.0);
    }
    room
}

pub fn fill_result(form: &mut Form, game: &Mending) {
    let (lang, over_par) = (form.lang, i64::from(game.keystrokes()) - i64::from(game.par()));
    let verdict = Verdict {
        heading: tr!(lang, "mend.won"),
        stars: Some(game.stars()),
        figure: Sprite::named("scroll_knight_large"),
        headline: words::keys_and_par(lang, game),
        remarks: vec![against_par(lang, over_par), minutes_and_seconds(game.elapsed())],
    };
    verdict.fill(form);
}

fn fill_habit(form: &mut Form, game: &Mending) {
    let lang = form.lang;
    let Some((habit, wasted)) = costliest_habit(game.stitches()) else {
        return form.note(&tr!(lang, "mend.flawless"));
    };
    form.section(&tr!(lang, "scroll.habit", n = wasted));
    let key = match habit {
        Habit::Moving(habit) => return fill_advice(form, habit, game.setup().syllabus.taught),
        Habit::Overlooking(edit) => {
            return form.key_rows(&[(
                edit.keys(),
                tr!(lang, "mend.habit.overlooking", meaning = words::meaning(lang, edit)),
            )])
        }
        Habit::Undoing => "mend.habit.undoing",
        Habit::Repeating => "mend.habit.repeating",
        Habit::Nibbling if !game.setup().syllabus.edits.contains(&Edit::Delete) => "mend.habit.detour",
        Habit::Nibbling => "mend.habit.nibbling",
        Habit::WalkingToEdge => "mend.habit.edge",
        Habit::DeletingThenTyping => "mend.habit.two_steps",
        Habit::LineByLine => "mend.habit.lines",
        Habit::Retyping => "mend.habit.retyping",
        Habit::Detour => "mend.habit.detour",
    };
    form.text(&tr!(lang, key));
}

/// The habit, and either `all` the stitches or the costliest.
pub fn fill_stitches(form: &mut Form, actions: &Actions<Action>, game: &Mending, all: bool) {
    fill_habit(form, game);
    let costliest = game.stitches().iter().rev().max_by_key(|stitch| stitch.over_par());
    let shown =
        game.stitches().iter().filter(|&stitch| all || (Some(stitch) == costliest && stitch.over_par() > 0));
    let row = |stitch: &Stitch| {
        let cell = cell_of(game, stitch);
        Row {
            picture: Box::new(move |ui, rect| draw_snippet(ui, rect, game.text(), cell)),
            typed: stitch.work.keys.clone(),
            better: stitch.cure.keys.clone(),
            over_par: i64::from(stitch.work.keystrokes) - i64::from(stitch.par()),
        }
    };
    review::fill_table(form, 72.0, &Vec::from_iter(shown.map(row)));
    review::fill_links(form, actions, "mend.review", all);
}
