//! The one viewer of recorded runs. Each game gives it a [`Reel`].

mod film;
#[cfg(test)]
pub mod tests;
mod transport;

pub use film::{Film, Pace};

use super::{context::Request, forest, maze, ninja, routes::Go, Context, Kind, Next, Scene};
use crate::{
    art::{geometry::Rect, motion::seconds},
    rules::{
        grid::Dir,
        run::{AnyRun, GameKind},
        time::{Micros, MILLISECOND},
    },
    sound::Tune,
    ui::{
        button::Button,
        control::Choice,
        form::Form,
        input::{Input, Key},
        locale::{tr, Lang},
        painter::Ui,
        theme::Theme,
    },
};

/// In quarters of real time, each with its name.
const SPEEDS: [(u64, &str); 6] = [(1, "1/4"), (2, "1/2"), (4, "1×"), (8, "2×"), (16, "4×"), (32, "8×")];
const REAL_TIME: usize = 2;
/// The places that the timeline can be dragged to.
const NOTCHES: u64 = 1000;
/// A longer frame is a stall, and the film does not skip what it would have shown.
const LONGEST_FRAME: Micros = 250 * MILLISECOND;

/// A game and its picture at one moment of a run.
pub trait Reel {
    fn copy(&self) -> Box<dyn Reel>;
    /// Lets the game's own clock, if it has one, run on to this time.
    fn wait_until(&mut self, _clock: Micros, _context: &mut Context) {}
    /// Makes the run's next move, which has this index.
    fn make_move(&mut self, index: usize, context: &mut Context);
    /// Moves the picture on, and not the rules.
    fn animate(&mut self, seconds: f32, context: &mut Context);
    /// Fills the window, with the board in `area`.
    fn draw(&self, ui: &mut Ui, area: Rect);
    fn title(&self, lang: Lang) -> String;
    /// A few words on how the game stands.
    fn status(&self, lang: Lang) -> String;
    /// The board, for a screen reader.
    fn describe(&self, lang: Lang) -> String;
}

#[derive(Clone, Copy, Hash)]
enum Action {
    Toggle,
    StepBack,
    StepOn,
    Speed,
    Scrub,
    Export,
}

/// A button to watch each of the last run and the best, if the save has one under its key.
pub fn buttons(form: &Form, keys: &[String; 2]) -> Vec<Button> {
    let mut buttons = Vec::new();
    for (key, (label, icon)) in
        keys.iter().zip([("common.watch_last", "icon_film"), ("common.watch_best", "icon_trophy")])
    {
        if form.ui.save.text(key).is_some() {
            buttons.push(Button::new(tr!(form.lang, label), Go::Watch(key.clone())).icon(icon));
        }
    }
    buttons
}

pub struct Viewer {
    film: Film,
    game: GameKind,
    /// The run, as its file would be.
    text: String,
    playing: bool,
    speed: usize,
    /// Whether a screen reader is still to be told where the film has stopped.
    report_due: bool,
}

impl Viewer {
    pub fn new(run: &AnyRun) -> Self {
        let (game, film, text) = match run {
            AnyRun::Forest(run) => (GameKind::Forest, forest::film(run), run.to_text()),
            AnyRun::Ninja(run) => (GameKind::Ninja, ninja::film(run), run.to_text()),
            AnyRun::Maze(run) => (GameKind::Maze, maze::film(run), run.to_text()),
        };
        Self { film, game, text, playing: true, speed: REAL_TIME, report_due: false }
    }

    fn pause(&mut self) {
        (self.playing, self.report_due) = (false, true);
    }

    fn set_speed(&mut self, speed: usize, context: &mut Context) {
        self.speed = speed.min(SPEEDS.len() - 1);
        context.announce(self.speed_label(context.lang));
    }

    fn speed_label(&self, lang: Lang) -> String {
        tr!(lang, "replay.speed", speed = SPEEDS[self.speed].1)
    }

    fn notch(&self) -> u64 {
        (self.film.place().saturating_mul(NOTCHES).saturating_add(self.film.length() / 2))
            / self.film.length()
    }

    fn jump_to(&mut self, notch: u64) {
        self.film.jump(self.film.length().saturating_mul(notch) / NOTCHES);
        self.report_due = !self.playing;
    }

    fn act(&mut self, action: Action, value: i32, context: &mut Context) {
        match action {
            Action::Toggle if self.playing => self.pause(),
            Action::Toggle => {
                if self.film.is_at_end() {
                    self.film.jump(0);
                }
                self.playing = true;
            }
            Action::StepBack => {
                self.pause();
                self.film.step_back();
            }
            Action::StepOn => {
                self.pause();
                self.film.step_on();
            }
            Action::Scrub => {
                self.pause();
                self.jump_to(value as u64);
            }
            Action::Speed => self.set_speed((self.speed + 1) % SPEEDS.len(), context),
            Action::Export => {
                let name = format!("{}-replay.run", self.game.name());
                context.requests.push(Request::Export { name, text: self.text.clone() });
            }
        }
    }

    /// Many inputs may come in one frame, so they only say where to go, and the next tick goes there.
    fn acted(&self, context: &mut Context) -> Next {
        context.busy |= self.report_due || !self.film.has_arrived();
        Next::Stay
    }
}

impl Scene for Viewer {
    fn kind(&self) -> Kind {
        match self.game {
            GameKind::Forest => Kind::Menu(Theme::FOREST, Tune::Forest),
            GameKind::Ninja => Kind::Menu(Theme::NINJA, Tune::Ninja),
            GameKind::Maze => Kind::Menu(Theme::MAZE, Tune::Maze),
        }
    }

    fn draw(&self, ui: &mut Ui) {
        self.draw_all(ui);
    }

    fn shown(&mut self, context: &mut Context) -> Next {
        context.announce(tr!(context.lang, "replay.opened", title = self.film.reel.title(context.lang)));
        self.acted(context)
    }

    fn tick(&mut self, elapsed: Micros, context: &mut Context) -> Next {
        let elapsed = elapsed.min(LONGEST_FRAME);
        if self.film.has_arrived() && self.playing {
            self.film.roll(elapsed * SPEEDS[self.speed].0 / SPEEDS[REAL_TIME].0);
        } else if self.film.has_arrived() {
            self.film.idle(seconds(elapsed), context);
        }
        self.film.catch_up(context);
        if self.playing && self.film.is_at_end() {
            self.pause();
        }
        if self.film.has_arrived() && std::mem::take(&mut self.report_due) {
            let (reel, lang) = (&self.film.reel, context.lang);
            context.announce(format!("{}. {}", reel.status(lang), reel.describe(lang)));
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        let repeat = matches!(input, Input::Press(press) if press.repeat);
        match (input, input.key()) {
            (Input::FocusLost, _) => self.playing = false,
            (_, Some(Key::Space)) if repeat => {}
            (Input::Tap(_), _) | (_, Some(Key::Space)) => self.act(Action::Toggle, 0, context),
            (_, Some(Key::Arrow(Dir::Left) | Key::Letter('h'))) => self.act(Action::StepBack, 0, context),
            (_, Some(Key::Arrow(Dir::Right) | Key::Letter('l'))) => self.act(Action::StepOn, 0, context),
            (_, Some(Key::Arrow(Dir::Up) | Key::Letter('k'))) => self.set_speed(self.speed + 1, context),
            (_, Some(Key::Arrow(Dir::Down) | Key::Letter('j'))) => {
                self.set_speed(self.speed.saturating_sub(1), context)
            }
            (_, Some(Key::PageUp)) => self.jump_to(self.notch().saturating_sub(NOTCHES / 10)),
            (_, Some(Key::PageDown)) => self.jump_to(self.notch() + NOTCHES / 10),
            (_, Some(Key::Letter(digit @ '0'..='9'))) => self.jump_to((digit as u64 - 48) * NOTCHES / 10),
            (_, Some(Key::Letter('q'))) => return Next::Pop,
            _ => return Next::Pass,
        }
        self.acted(context)
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        let Some(action) = choice.action() else { return Next::Pass };
        self.act(action, choice.value, context);
        self.acted(context)
    }
}
