//! Moving progress between devices, and starting afresh.

use super::{close_by_gear, drop_down};
use crate::{
    scenes::{context::Request, dialog::Dialog, Context, Kind, Next, Scene},
    ui::{button::Button, control::Choice, input::Input, locale::tr, painter::Ui, sheets::Common},
};

const EXPORT_NAME: &str = "gridtales-progress.txt";

#[derive(Clone, Copy, Hash)]
enum Action {
    Export,
    Import,
    Copy,
    Paste,
    AskToReset,
    Reset,
}

pub struct ProgressPanel;

fn import(source: &str, bytes: &[u8], context: &mut Context) -> Next {
    match context.save.import(bytes) {
        Ok(()) => {
            context.toast(tr!(context.lang, "progress.imported"));
            Next::Stay
        }
        Err(fault) => Next::push(Dialog::message("common.cannot_open", context.explain(source, &fault))),
    }
}

impl Scene for ProgressPanel {
    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui) {
        let lang = ui.lang;
        let button = |key: &str, icon: &str, action: Action| Button::new(tr!(lang, key), action).icon(icon);
        ui.dim(0.45);
        drop_down(ui, &|form| {
            form.heading(&tr!(lang, "settings.progress"));
            form.note(&tr!(lang, "progress.note"));
            form.buttons(vec![
                button("progress.export", "icon_export", Action::Export),
                button("progress.import", "icon_import", Action::Import),
                button("progress.copy", "icon_copy", Action::Copy),
                button("progress.paste", "icon_paste", Action::Paste),
                Button::new(tr!(lang, "common.back"), Common::Back).icon("icon_back"),
                button("progress.reset", "icon_trash", Action::AskToReset),
            ]);
        });
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        match input {
            Input::File { name, bytes } => import(name, bytes, context),
            Input::Pasted(text) => import(&tr!(context.lang, "common.clipboard"), text.as_bytes(), context),
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        let request = match choice.action() {
            Some(Action::Export) => {
                Request::Export { name: EXPORT_NAME.to_owned(), text: context.save.export() }
            }
            Some(Action::Import) => Request::Open(None),
            Some(Action::Copy) => Request::Copy(context.save.export()),
            Some(Action::Paste) => Request::Paste,
            Some(Action::AskToReset) => {
                return Next::push(Dialog::confirm(
                    "progress.reset.question",
                    "progress.reset",
                    Action::Reset,
                ));
            }
            Some(Action::Reset) => {
                context.save.reset();
                context.toast(tr!(context.lang, "progress.was_reset"));
                return Next::Home;
            }
            None => return close_by_gear(choice),
        };
        context.requests.push(request);
        Next::Stay
    }
}
