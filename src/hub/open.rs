//! The title screen's Open.

use crate::{
    art::atlas::Sprite,
    scene::{dialog::Dialog, Screen},
    ui::{button::Button, locale::tr, sheets::Common},
};

pub const OPEN: Screen = Screen::of_hub(crate::launch::OPEN, |_, _| Some(dialog().into()));

fn dialog() -> Dialog {
    Dialog::new(|form| {
        form.heading(&tr!(form.lang, "title.open"));
        form.illustrated(Sprite::named("letter"), &tr!(form.lang, "open.note"));
        form.button(Button::new(tr!(form.lang, "open.paste"), Common::Paste).icon("icon_paste").primary());
        form.button(Button::new(tr!(form.lang, "open.file"), Common::PickFile).icon("icon_import"));
        form.button(Button::new(tr!(form.lang, "common.back"), Common::Back).icon("icon_back").quiet());
    })
}
