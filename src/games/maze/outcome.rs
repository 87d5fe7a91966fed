//! Victory, or time ran out: the review of a run.

use super::{advice, hall, play::Action, records, routes::Routes, words, MazeTale};
use crate::{
    art::geometry::Rect,
    playthrough::{Play, PlayActions},
    rules::maze::{Maze, Review, Score},
    ui::{
        clock::minutes_and_seconds,
        form::Form,
        input::Key,
        locale::tr,
        painter::{Ui, GAP},
    },
};

const PANEL_WIDTH: f32 = 480.0;

pub struct Outcome {
    review: Review,
    routes: Routes,
}

impl Outcome {
    pub fn of(play: &Play<MazeTale>) -> Self {
        Self { review: Review::of(play.run()), routes: Routes::new(play.game().board()) }
    }

    /// Draws the routes, and returns the room beside or below them.
    pub fn draw(&self, ui: &mut Ui, maze: &Maze) -> Rect {
        hall::bricks(ui, ui.view.window, ui.whole(4.0));
        let (mut area, board) = (ui.titled_header(&words::ending(ui.lang, maze)), maze.board());
        let picture = if ui.view.is_portrait() {
            let snug = area.w * board.height() as f32 / board.width() as f32 + 4.0 * GAP;
            area.cut_top(snug.min(area.h * 0.35))
        } else {
            let panel = PANEL_WIDTH * if ui.settings.large_text { 1.3 } else { 1.0 };
            area.cut_left((area.w - panel - 2.0 * GAP).max(area.w * 0.36))
        };
        self.routes.draw(ui, picture.inset(GAP, GAP / 2.0), maze, &self.review);
        area
    }

    pub fn fill_review(&self, form: &mut Form, actions: &PlayActions<MazeTale>, play: &Play<MazeTale>) {
        if !self.review.worst.is_empty() {
            form.section(&tr!(form.lang, "maze.advice"));
        }
        for (index, stretch) in self.review.worst.iter().enumerate() {
            advice::row(form, index, stretch);
        }
        let watch = actions.button(tr!(form.lang, "maze.watch_par"), Action::WatchPar);
        form.links(vec![watch.icon("icon_eye").key(Key::Letter('w'))]);
        if let Some(score) = play.game().score().filter(|_| play.setup().seed().is_some()) {
            score_parts(form, score);
            form.gap(GAP / 2.0);
        }
    }
}

pub fn fill_result(form: &mut Form, play: &Play<MazeTale>) {
    let (lang, maze) = (form.lang, play.game());
    form.heading(&words::keys_and_par(lang, maze));
    let mut verdict = vec![words::title(lang, play.setup())];
    if play.is_won() {
        form.stars(records::stars(maze) as usize);
        verdict = vec![words::against_par(lang, maze.over_par())];
        verdict.extend(play.setup().seed().map(|_| minutes_and_seconds(maze.elapsed())));
    }
    form.note(&verdict.join(" · "));
    form.gap(-GAP / 2.0);
}

pub fn score_parts(form: &mut Form, score: Score) {
    let lang = form.lang;
    let cost = |tenths| String::from(if tenths > 0 { "−" } else { "" }) + &words::decimal(lang, tenths, 1);
    let rows = [
        ("maze.score.time", cost(score.time_tenths)),
        ("maze.score.keys", cost(score.keystroke_tenths)),
        ("maze.score.size", format!("×{}", words::decimal(lang, score.factor_hundredths, 2))),
        ("maze.score", score.points.to_string()),
    ];
    let is_wide = form.width > 380.0 && !form.ui.settings.large_text;
    for row in rows.map(|(name, value)| (tr!(lang, name), value)).chunks(if is_wide { 4 } else { 2 }) {
        form.stats(row);
    }
}
