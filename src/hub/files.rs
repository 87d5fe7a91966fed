//! Picks a file, where the platform has no picker of its own.

use crate::scene::{context::Request, Actions, Context, Kind, Next, Scene, Transition};
use crate::ui::{
    button::Button,
    input::Input,
    locale::tr,
    painter::Ui,
    sheets::{Common, PAGE_WIDTH},
};

#[derive(Clone, Hash)]
pub struct Open(String);

/// The app pushes this for an `Input::Folder`. The scene beneath gets the `Input::File`.
pub struct FilePicker {
    pub path: String,
    pub entries: Vec<(String, String)>,
}

impl Scene for FilePicker {
    type Action = Open;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Open>) {
        ui.dim(0.6);
        ui.sheet(ui.view.safe, PAGE_WIDTH, (0.5, 0.4), &|form| {
            form.heading(&tr!(form.lang, "files.heading"));
            form.note(&self.path);
            form.button(Button::new(tr!(form.lang, "common.cancel"), Common::Back));
            for (name, path) in &self.entries {
                let icon = if name.ends_with('/') { "icon_chevron" } else { "icon_book" };
                form.button(actions.button(name, Open(path.clone())).icon(icon));
            }
        });
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next<Open> {
        match input {
            Input::File { .. } | Input::Folder { .. } => Next::Then(Transition::Forward(input.clone())),
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, Open(path): Open, context: &mut Context) -> Next<Open> {
        context.requests.push(Request::Open(Some(path)));
        Next::Stay
    }
}
