//! Victory, or time ran out: the review of a run.

use super::{advice, play::Action, records, routes::Routes, words, MazeTale};
use crate::{
    art::{atlas::Sprite, geometry::Rect},
    playthrough::{rank::against_par, Play, PlayActions},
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
    /// Whether the review has every tip and the parts of the score, or only the best tip.
    pub is_detailed: bool,
}

impl Outcome {
    pub fn of(play: &Play<MazeTale>) -> Self {
        Self { review: Review::of(play.run()), routes: Routes::new(play.game().board()), is_detailed: false }
    }

    /// Draws the routes, and returns the room beside or below them.
    pub fn draw(&self, ui: &mut Ui, maze: &Maze, title: &str) -> Rect {
        ui.backdrop("maze_wall");
        let (mut area, board) = (ui.titled_header(title), maze.board());
        let picture = if ui.view.is_portrait() {
            let snug = area.w * board.height() as f32 / board.width() as f32 + 4.0 * GAP;
            area.cut_top(snug.min(area.h * 0.32))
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
        for (index, stretch) in
            self.review.worst.iter().enumerate().take(if self.is_detailed { usize::MAX } else { 1 })
        {
            advice::row(form, index, stretch);
        }
        let watch = actions.button(tr!(form.lang, "maze.watch_par"), Action::WatchPar);
        let details = actions.button(tr!(form.lang, "maze.details"), Action::ToggleDetails).icon("icon_menu");
        form.links(vec![details.selected(self.is_detailed), watch.icon("icon_eye").key(Key::Letter('w'))]);
        if let Some(score) = play.game().score().filter(|_| self.is_detailed && play.setup().seed().is_some())
        {
            score_parts(form, score);
            form.gap(GAP / 2.0);
        }
    }
}

pub fn fill_result(form: &mut Form, play: &Play<MazeTale>) {
    let (lang, maze) = (form.lang, play.game());
    form.heading(&words::ending(lang, maze));
    let mut remarks = Vec::new();
    if let Some(score) = maze.score() {
        form.stars(records::stars(maze) as usize);
        remarks.push(against_par(lang, maze.over_par().into()));
        if play.setup().seed().is_some() {
            remarks.extend([
                minutes_and_seconds(maze.elapsed()),
                format!("{} {}", tr!(lang, "maze.score"), score.points),
            ]);
        }
    } else {
        remarks.push(tr!(
            lang,
            if maze.has_key() { "maze.to_exit" } else { "maze.to_key" },
            n = maze.to_key().unwrap_or(maze.to_exit())
        ));
    }
    let knight = Sprite::named("maze_hero_large").frame(if play.is_won() { 2 } else { 3 });
    form.verdict(knight, &words::keys_and_par(lang, maze), &remarks.join(" · "));
}

fn score_parts(form: &mut Form, score: Score) {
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
