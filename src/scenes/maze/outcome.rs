//! Victory, or time ran out: the review of a run.

use super::{
    advice, dungeon,
    panels::{self, Action},
    play::following,
    records,
    routes::Routes,
    share, words, MazePlay, MENU,
};
use crate::{
    rules::{
        maze::{Input, Lesson, Maze, Review, Score, Setup},
        run::{AnyRun, Run},
    },
    scenes::{daily::ledger, replay::Viewer, routes::Go, Context, Kind, Next, Scene},
    ui::{
        button::Button,
        control::Choice,
        form::Form,
        input::Key,
        locale::{tr, Lang},
        painter::{Ui, GAP},
        stars::star_row,
    },
};

const PANEL_WIDTH: f32 = 440.0;

#[derive(Clone, Copy, Hash)]
struct WatchPar;

pub struct MazeOutcome {
    setup: Setup,
    maze: Maze,
    review: Review,
    routes: Routes,
    new_best: bool,
    is_daily: bool,
}

impl MazeOutcome {
    pub fn new(run: &Run<Maze>, new_best: bool, context: &Context) -> Self {
        let (setup, maze) = (run.setup().clone(), run.game().clone());
        let is_daily = ledger::date_of_maze(&setup, context).is_some();
        Self { is_daily, review: Review::of(run), routes: Routes::new(maze.board()), setup, maze, new_best }
    }

    fn heading(&self, lang: Lang) -> String {
        tr!(lang, if self.maze.score().is_some() { "maze.won" } else { "maze.timeout" })
    }

    fn summary(&self, lang: Lang) -> String {
        tr!(lang, "maze.keys_and_par", n = self.maze.keystrokes(), par = self.maze.par().keystrokes)
    }

    fn fill(&self, form: &mut Form) {
        let (lang, maze) = (form.lang, &self.maze);
        let mut verdict = vec![words::title(lang, &self.setup)];
        if maze.score().is_some() {
            let stars = records::stars(maze);
            form.custom(if form.ui.view.safe.h > 600.0 { 48.0 } else { 32.0 }, &|ui, rect| {
                star_row(ui, rect, stars as usize, true);
                ui.describe(&tr!(lang, "maze.stars", n = stars));
            });
            verdict = vec![words::against_par(lang, maze.over_par())];
            verdict.extend(self.setup.seed().map(|_| words::clock(maze.elapsed())));
            verdict.extend(self.new_best.then(|| tr!(lang, "common.new_best")));
        }
        form.heading(&self.summary(lang));
        form.gap(-GAP);
        form.note(&verdict.join(" · "));
        let next = match self.setup.lesson_index() {
            _ if self.is_daily => Button::new(tr!(lang, "common.continue"), Action::Quit).icon("icon_play"),
            Some(index) if index + 1 < Lesson::COUNT => {
                panels::another(lang, "maze.next_lesson").icon("icon_skip")
            }
            _ => panels::another(lang, "maze.new"),
        };
        form.buttons(vec![next.primary(), panels::retry(lang)]);
        if !self.review.worst.is_empty() {
            form.section(&tr!(lang, "maze.advice"));
        }
        for (index, stretch) in self.review.worst.iter().enumerate() {
            advice::row(form, index, stretch);
        }
        let watch = Button::new(tr!(lang, "maze.watch_par"), WatchPar).icon("icon_eye").key(Key::Letter('w'));
        form.button(watch);
        if let Some(score) = maze.score().filter(|_| self.setup.seed().is_some()) {
            form.section(&tr!(lang, "maze.score"));
            score_parts(form, score);
            form.gap(GAP / 2.0);
        }
        let mut rest =
            vec![Button::new(tr!(lang, "replay.watch"), Go::Watch(records::LAST.into())).icon("icon_film")];
        rest.extend(self.setup.seed().map(|_| panels::share(lang)));
        rest.extend((!self.is_daily).then(|| panels::quit(lang)));
        form.buttons(rest);
    }
}

pub fn score_parts(form: &mut Form, score: Score) {
    let lang = form.lang;
    let cost = |tenths| String::from(if tenths > 0 { "−" } else { "" }) + &words::decimal(lang, tenths, 1);
    let rows = [
        ("maze.score.start", "1000".to_owned()),
        ("maze.score.time", cost(score.time_tenths)),
        ("maze.score.keys", cost(score.keystroke_tenths)),
        ("maze.score.size", format!("×{}", words::decimal(lang, score.factor_hundredths, 2))),
        ("maze.score.total", score.points.to_string()),
    ];
    for (name, value) in rows {
        form.pair(&tr!(lang, name), &value);
    }
}

impl Scene for MazeOutcome {
    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui) {
        dungeon::masonry(ui);
        let (mut area, board) = (ui.titled_header(&self.heading(ui.lang)), self.maze.board());
        let picture = if ui.view.is_portrait() {
            let snug = area.w * board.height() as f32 / board.width() as f32 + 4.0 * GAP;
            area.cut_top(snug.min(area.h * 0.4))
        } else {
            let panel = PANEL_WIDTH * if ui.settings.large_text { 1.3 } else { 1.0 };
            area.cut_left((area.w - panel - 2.0 * GAP).max(area.w * 0.36))
        };
        self.routes.draw(ui, picture.inset(GAP, GAP / 2.0), &self.maze, &self.review);
        let place = (0.5, if ui.view.is_portrait() { 0.0 } else { 0.5 });
        ui.sheet(area, PANEL_WIDTH, place, &|form| self.fill(form));
    }

    fn shown(&mut self, context: &mut Context) -> Next {
        context.announce(format!("{} {}", self.heading(context.lang), self.summary(context.lang)));
        Next::Stay
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        match (choice.action(), choice.action()) {
            (Some(Action::Retry), _) => Next::replace(MazePlay::new(self.setup.clone(), context)),
            (Some(Action::Another), _) => {
                Next::replace(MazePlay::new(following(&self.setup, context), context))
            }
            (Some(Action::Share), _) => {
                share(&self.setup, context);
                Next::Stay
            }
            (Some(Action::Quit), _) => Next::Pop,
            (_, Some(WatchPar)) => {
                let mut run = Run::new(self.setup.clone());
                run.play(Input::Keys(self.maze.par().solution()));
                Next::push(Viewer::new(&AnyRun::Maze(run.into())))
            }
            _ => Next::Pass,
        }
    }
}
