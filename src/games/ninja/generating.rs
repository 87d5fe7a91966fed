//! The screen that waits while a level is generated.

use super::{mode::Mode, pictures, NinjaTale};
use crate::{
    launch::Place,
    rules::{
        daily::Date,
        game::Game,
        ninja::{
            generator::{Difficulty, Generator},
            Ninja,
        },
        time::Micros,
    },
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{form::Form, locale::tr, painter::Ui, picture_page::PicturePage, text::Style, theme::Theme},
};

/// The generator's work in one slice: well under a millisecond.
pub const SLICE: u32 = 500;

/// Gives way to the level as soon as there is one.
pub struct Generating {
    mode: Mode,
    generator: Generator,
}

impl Generating {
    pub fn daily(date: Date) -> Self {
        Self { mode: Mode::Daily(date), generator: Generator::daily(date) }
    }

    pub fn endless(difficulty: Difficulty, number: u64) -> Self {
        Self { mode: Mode::Endless(difficulty, number), generator: Generator::new(number, difficulty) }
    }

    /// The first endless level not yet won.
    pub fn next_endless(save: &Save, difficulty: Difficulty) -> Self {
        Self::endless(difficulty, super::progress::endless_won(save, difficulty).saturating_add(1))
    }
}

impl Scene for Generating {
    type Action = ();

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn place(&self) -> Option<Place> {
        let Mode::Daily(date) = self.mode else { return None };
        Some(Place::Daily { game: Some(Ninja::NAME), date: Some(date) })
    }

    fn draw(&self, ui: &mut Ui, _: &Actions<()>) {
        let (title, text) = (self.mode.generated_title(ui.lang), tr!(ui.lang, "daily.making"));
        let fill = |form: &mut Form| form.styled(&text, Style::BODY.bold().centered());
        PicturePage::below(ui, ui.below_header(), pictures::MENU_WIDTH, &fill).draw(
            ui,
            &title,
            "guards_marching".into(),
        );
        ui.animate();
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<()> {
        // Opening the level gets a frame of its own.
        if let Some(made) = self.generator.advance(0) {
            return Next::replace(NinjaTale::start(self.mode, made.level.clone(), Some(made.par), context));
        }
        context.work(&mut || self.generator.advance(SLICE).is_some());
        context.busy = true;
        Next::Stay
    }
}
