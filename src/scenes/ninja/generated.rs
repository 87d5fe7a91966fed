//! Generated levels: what each belongs to, and the screen that waits while one is made.

use super::{pictures, play::Victory, progress, NinjaPlay};
use crate::{
    rules::{
        daily::{self, Date},
        ninja::generator::{Difficulty, Generator},
        time::Micros,
    },
    save::Save,
    scenes::{
        daily::{ledger, words},
        Context, Kind, Next, Scene,
    },
    sound::Tune,
    ui::{
        locale::{tr, Lang},
        painter::{Ui, GAP},
        text::Style,
        theme::Theme,
    },
};

/// The generator's work in one slice: well under a millisecond.
const SLICE: u32 = 500;
const BESTS: &str = "ninja.best.generated.";
const BESTS_KEPT: usize = 12;

#[derive(Clone, Copy)]
pub enum Source {
    Daily(Date),
    /// The level's number, from 1, is its seed: everyone meets the same levels in the same order.
    Endless(Difficulty, u64),
}

impl Source {
    /// The first endless level not yet won.
    pub fn reached(save: &Save, difficulty: Difficulty) -> Self {
        let won = save.number(&progress::key("endless", difficulty.name())).unwrap_or(0);
        Self::Endless(difficulty, won.saturating_add(1))
    }

    pub fn next(self) -> Option<Self> {
        match self {
            Self::Daily(_) => None,
            Self::Endless(difficulty, number) => Some(Self::Endless(difficulty, number.saturating_add(1))),
        }
    }

    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Daily(date) => words::of_day(lang, "daily.title", date, 0),
            Self::Endless(difficulty, number) => {
                tr!(lang, "daily.endless.level", name = words::difficulty(lang, difficulty), n = number)
            }
        }
    }

    /// The act of the story whose look it borrows.
    pub fn act(self) -> usize {
        match self {
            Self::Daily(date) => date.days() as usize % 6 + 1,
            Self::Endless(difficulty, number) => 2 * difficulty as usize + 2 - (number % 2) as usize,
        }
    }

    /// Where the save holds the game in progress.
    pub fn run_key(self) -> String {
        match self {
            Self::Daily(_) => progress::key("run", "daily"),
            Self::Endless(difficulty, _) => progress::key("run", difficulty.name()),
        }
    }

    pub fn best_key(self) -> String {
        match self {
            Self::Daily(date) => format!("{BESTS}{date}"),
            Self::Endless(difficulty, number) => format!("{BESTS}{}.{number}", difficulty.name()),
        }
    }

    pub fn keep_win(self, victory: &Victory, context: &mut Context) {
        context.save.keep_newest(BESTS, BESTS_KEPT);
        match self {
            Self::Daily(date) => {
                let over_par = victory.turns.saturating_sub(victory.par.unwrap_or(0));
                ledger::note_ninja(date, over_par, victory.hinted, context);
            }
            Self::Endless(difficulty, number) => {
                context.save.raise(&progress::key("endless", difficulty.name()), number);
            }
        }
    }
}

/// Gives way to the level as soon as there is one.
pub struct Making {
    source: Source,
    generator: Generator,
}

impl Making {
    pub fn new(source: Source) -> Self {
        let generator = match source {
            Source::Daily(date) => daily::ninja(date),
            Source::Endless(difficulty, number) => Generator::new(number, difficulty),
        };
        Self { source, generator }
    }
}

impl Scene for Making {
    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui) {
        pictures::night(ui);
        let below = ui.titled_header(&self.source.title(ui.lang));
        ui.text(&tr!(ui.lang, "daily.making"), below.inset(GAP, GAP), Style::BODY.centered().outlined());
        ui.animate();
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next {
        // Opening the level gets a frame of its own.
        if let Some(made) = self.generator.advance(0) {
            return Next::replace(NinjaPlay::generated(self.source, made, &context.save));
        }
        context.work(&mut || self.generator.advance(SLICE).is_some());
        context.busy = true;
        Next::Stay
    }
}
