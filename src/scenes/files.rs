//! Picks a file, where the platform has no picker of its own.

use super::{context::Request, Context, Kind, Next, Scene};
use crate::ui::{
    button::Button,
    control::Choice,
    input::Input,
    locale::tr,
    painter::Ui,
    sheets::{Common, PAGE_WIDTH},
};

#[derive(Clone, Hash)]
struct Open(String);

/// The app pushes this for an `Input::Folder`. The scene beneath gets the `Input::File`.
pub struct FilePicker {
    pub path: String,
    pub entries: Vec<(String, String)>,
}

impl Scene for FilePicker {
    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui) {
        ui.dim(0.6);
        ui.sheet(ui.view.safe, PAGE_WIDTH, (0.5, 0.4), &|form| {
            form.heading(&tr!(form.lang, "files.heading"));
            form.note(&self.path);
            form.button(Button::new(tr!(form.lang, "common.cancel"), Common::Back));
            for (name, path) in &self.entries {
                let icon = if name.ends_with('/') { "icon_chevron" } else { "icon_book" };
                form.button(Button::new(name, Open(path.clone())).icon(icon));
            }
        });
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next {
        match input {
            Input::File { .. } | Input::Folder { .. } => Next::Forward(input.clone()),
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        let Some(Open(path)) = choice.action() else { return Next::Pass };
        context.requests.push(Request::Open(Some(path)));
        Next::Stay
    }
}
