//! The endless mode's menu: a row of generated levels for each difficulty.

use super::{generating::Generating, mode::Mode};
use crate::{
    rules::ninja::generator::Difficulty,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{locale::tr, painter::Ui, sheets::MENU_WIDTH, theme::Theme},
};

pub struct Endless;

impl Scene for Endless {
    type Action = Difficulty;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Difficulty>) {
        let lang = ui.lang;
        ui.picture_page(&tr!(lang, "daily.endless"), MENU_WIDTH, "rooftop", &|form| {
            form.note(&tr!(lang, "daily.endless.pitch"));
            for difficulty in Difficulty::ALL {
                let button =
                    actions.button(Mode::endless(form.ui.save, difficulty).generated_title(lang), difficulty);
                let about = tr!(lang, &format!("daily.{}.about", difficulty.name()));
                let button = button.detail(about);
                form.button(if difficulty == Difficulty::Easy {
                    button.icon("icon_play").primary()
                } else {
                    button
                });
            }
        });
    }

    fn choose(&mut self, action: Difficulty, context: &mut Context) -> Next<Difficulty> {
        Next::push(Generating::new(Mode::endless(&context.save, action)))
    }
}
