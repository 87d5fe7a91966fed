//! The endless mode's menu: a row of generated levels for each difficulty.

use super::{
    generated::{Making, Source},
    pictures,
};
use crate::{
    rules::ninja::generator::Difficulty,
    scenes::{Context, Kind, Next, Scene},
    sound::Tune,
    ui::{button::Button, control::Choice, locale::tr, painter::Ui, sheets::DIALOG_WIDTH, theme::Theme},
};

pub struct Endless;

impl Scene for Endless {
    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui) {
        pictures::night(ui);
        let lang = ui.lang;
        let below = ui.titled_header(&tr!(lang, "daily.endless"));
        ui.sheet(below, DIALOG_WIDTH, (0.5, 0.35), &|form| {
            if below.h > 452.0 {
                form.custom(128.0, &|ui, rect| pictures::lineup(ui, rect));
            }
            form.note(&tr!(lang, "daily.endless.pitch"));
            for difficulty in Difficulty::ALL {
                let button = Button::new(Source::reached(form.ui.save, difficulty).title(lang), difficulty);
                let about = tr!(lang, &format!("daily.{}.about", difficulty.name()));
                let button = button.detail(about).icon("icon_play");
                form.button(if difficulty == Difficulty::Easy { button.primary() } else { button });
            }
        });
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        let Some(difficulty) = choice.action() else { return Next::Pass };
        Next::push(Making::new(Source::reached(&context.save, difficulty)))
    }
}
