//! The help page: the rules, and every motion.

use super::{room, words, MENU};
use crate::{
    art::atlas::Sprite,
    rules::scroll::{Family, Motion},
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{form::Form, input::Input, locale::tr, painter::Ui},
};

pub struct ScrollHelp;

pub fn motion_row(form: &mut Form, motion: Motion) {
    form.key_row(motion.keys(), &words::meaning(form.lang, motion));
}

pub fn family_rows(form: &mut Form, family: Family) {
    match family {
        Family::Counts => form.key_row("5j", &tr!(form.lang, "scroll.count")),
        _ => family.motions().for_each(|motion| motion_row(form, motion)),
    }
}

impl Scene for ScrollHelp {
    type Action = ();

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, _: &Actions<()>) {
        room::backdrop(ui);
        let lang = ui.lang;
        ui.page(&tr!(lang, "scroll.help"), &|form| {
            form.section(&tr!(lang, "scroll.help.rules"));
            form.pictured(Sprite::named("scroll_rune"), &tr!(lang, "scroll.help.land"));
            for key in ["scroll.help.margins", "scroll.help.par", "scroll.help.vim"] {
                form.text(&tr!(lang, key));
            }
            form.key_row("Esc", &tr!(lang, "scroll.help.escape"));
            form.key_row("p q", &tr!(lang, "scroll.help.pause"));
            for family in Family::ALL {
                form.section(&words::lesson_title(lang, family));
                family_rows(form, family);
            }
            form.section(&tr!(lang, "play.vimium.title"));
            form.text(&tr!(lang, "play.vimium"));
        });
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next<()> {
        match input {
            Input::Press(press) if matches!(press.vim_key(), Some('?' | 'q' | 'Q')) => Next::POP,
            _ => Next::Pass,
        }
    }
}
