//! Moving progress between devices, and starting afresh.

use super::{settings_sheet, MIDDLE, WIDTH};
use crate::{
    art::atlas::Sprite,
    rules::fault::Fault,
    scene::{
        context::Request,
        dialog::{Dialog, Owl},
        Actions, Context, Kind, Next, Scene, Transition,
    },
    ui::{button::Button, input::Input, locale::tr, painter::Ui, sheets::Common, text::Style},
};

const EXPORT_NAME: &str = "gridtales-progress.txt";

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Export,
    Import,
    Copy,
    Paste,
    AskToReset,
    Reset,
    UndoReset,
}

#[derive(Default)]
pub struct ProgressPanel {
    /// Whether it has come up by itself, to offer an export since nothing more can be saved.
    pub storage_is_full: bool,
}

pub fn import(bytes: &[u8], context: &mut Context) -> Result<(), Fault> {
    context.save.import(bytes)?;
    context.toast(tr!(context.lang, "progress.imported"));
    Ok(())
}

impl Scene for ProgressPanel {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let lang = ui.lang;
        let button =
            |key: &str, icon: &str, action: Action| actions.button(tr!(lang, key), action).icon(icon);
        let can_undo = ui.save.can_undo_reset();
        let back = Button::new(tr!(lang, "common.back"), Common::Back).icon("icon_back");
        let export = button("progress.export", "icon_export", Action::Export);
        settings_sheet(ui, WIDTH, MIDDLE, &|form| {
            form.heading(&tr!(lang, "settings.progress"));
            if self.storage_is_full {
                form.illustrated(Owl::Alarmed.sprite(), &tr!(lang, "save.full"));
                form.button(export.clone().primary());
                form.links(vec![back.clone()]);
                return;
            }
            let copy = button("progress.copy", "icon_copy", Action::Copy).quiet();
            if can_undo {
                form.illustrated(Owl::Alarmed.sprite(), &tr!(lang, "progress.can_undo"));
                form.button(button("progress.undo_reset", "icon_undo", Action::UndoReset).primary());
                form.links(vec![export.clone(), copy]);
            } else {
                form.illustrated(Sprite::named("chest"), &tr!(lang, "progress.note"));
                form.button(export.clone().primary());
                form.button(copy);
            }
            form.section(&tr!(lang, "progress.bring"));
            form.styled(&tr!(lang, "progress.bring.note"), Style::BODY.color(form.ui.theme.dim));
            form.buttons(vec![
                button("progress.import", "icon_import", Action::Import),
                button("progress.paste", "icon_paste", Action::Paste),
            ]);
            form.rule();
            form.ends(
                back.clone().quiet(),
                button("progress.reset", "icon_trash", Action::AskToReset).danger(),
            );
        });
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<Action> {
        let (source, bytes) = match input {
            Input::File { name, bytes } => (name.clone(), &bytes[..]),
            Input::Pasted(text) => (tr!(context.lang, "common.clipboard"), text.as_bytes()),
            _ => return Next::Pass,
        };
        match import(bytes, context) {
            Ok(()) => Next::Stay,
            Err(fault) => Next::push(Dialog::refusal(&source, &fault, context)),
        }
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        let request = match action {
            Action::Export => Request::Export { name: EXPORT_NAME.to_owned(), text: context.save.export() },
            Action::Import => Request::Open(None),
            Action::Copy => Request::Copy(context.save.export()),
            Action::Paste => Request::Paste,
            Action::AskToReset => {
                return Next::ask(|actions| {
                    Dialog::confirm("progress.reset.question", "progress.reset", actions.bind(Action::Reset))
                });
            }
            Action::Reset => {
                context.save.reset();
                context.toast(tr!(context.lang, "progress.was_reset"));
                return Next::Then(Transition::Home);
            }
            Action::UndoReset => {
                context.save.undo_reset();
                context.toast(tr!(context.lang, "progress.restored"));
                return Next::Then(Transition::Home);
            }
        };
        context.requests.push(request);
        Next::Stay
    }
}
