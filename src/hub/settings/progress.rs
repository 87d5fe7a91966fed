//! Moving progress between devices, and starting afresh.

use super::{settings_sheet, MIDDLE, PROGRESS, TEXTS, WIDTH};
use crate::{
    art::atlas::Sprite,
    launch::Place,
    save::{Counts, Imported},
    scene::{
        context::Request,
        dialog::{Dialog, Owl},
        Actions, Context, Kind, Next, Scene, Transition,
    },
    ui::{
        button::Button,
        form::Form,
        input::Input,
        locale::tr,
        painter::{Ui, GAP},
        sheets::Common,
        text::Style,
    },
};

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Export,
    Import,
    /// Which part, from 0.
    Copy(usize),
    Paste,
    Texts,
    AskToReset,
    Reset,
    UndoReset,
}

#[derive(Default)]
pub struct ProgressPanel {
    /// Whether it has come up by itself, to offer an export since nothing more can be saved.
    pub storage_is_full: bool,
}

/// Imports an export, and returns the dialog that says what came of it.
pub fn import(source: &str, bytes: &[u8], context: &mut Context) -> Dialog {
    match context.save.import(bytes) {
        Ok(imported) => Dialog::new(move |form| fill_account(form, imported)),
        Err(fault) => Dialog::refusal(source, &fault, context),
    }
}

fn fill_account(form: &mut Form, Imported { taken, left, is_damaged }: Imported) {
    let lang = form.lang;
    let (owl, verdict) = match (is_damaged, taken == Counts::default()) {
        (false, false) => (Owl::Reading, "progress.imported"),
        (false, true) => (Owl::Reading, "progress.nothing_new"),
        (true, false) => (Owl::Alarmed, "progress.imported_in_part"),
        (true, true) => (Owl::Alarmed, "progress.nothing_new_in_part"),
    };
    form.illustrated(owl.sprite(), &tr!(lang, verdict));
    for (heading, counts) in [("progress.taken", taken), ("progress.left", left)] {
        if counts != Counts::default() {
            form.section(&tr!(lang, heading));
        }
        let kinds = [
            ("progress.kind.results", counts.results),
            ("progress.kind.games", counts.games),
            ("progress.kind.levels", counts.levels),
            ("progress.kind.settings", counts.settings),
        ];
        for (kind, count) in kinds.into_iter().filter(|kind| kind.1 > 0) {
            form.pair(&tr!(lang, kind), &count.to_string());
        }
    }
    form.gap(GAP / 2.0);
    form.button(Button::new(tr!(lang, "common.ok"), Common::Back).primary());
}

/// One file, or several if one would be too large to import.
fn export(context: &mut Context) {
    for (index, text) in context.save.export_in_parts(None).into_iter().enumerate() {
        let part = if index == 0 { String::new() } else { format!("-part-{}", index + 1) };
        context.requests.push(Request::Export { name: format!("gridtales-progress{part}.txt"), text });
    }
}

/// The clipboard holds one part at a time, so the next is copied only when the player asks.
fn copy_part(index: usize, context: &mut Context) -> Next<Action> {
    let parts = context.save.export_in_parts(context.host.system.clipboard_room);
    let count = parts.len();
    context.requests.extend(parts.into_iter().nth(index).map(Request::Copy));
    if count == 1 {
        return Next::Stay;
    }
    Next::ask(move |actions| {
        Dialog::new(move |form| {
            let (lang, part) = (form.lang, index + 1);
            form.heading(&tr!(lang, "progress.part", part = part, count = count));
            form.illustrated(Owl::Reading.sprite(), &tr!(lang, "progress.part.note"));
            let next = if part < count {
                actions.button(tr!(lang, "progress.part.next"), Action::Copy(part)).icon("icon_copy")
            } else {
                Button::new(tr!(lang, "common.ok"), Common::Back)
            };
            form.button(next.primary());
        })
    })
}

impl Scene for ProgressPanel {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn place(&self) -> Option<Place> {
        Some(PROGRESS.place())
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
            let copy = button("progress.copy", "icon_copy", Action::Copy(0)).quiet();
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
            form.button(button("texts.title", "icon_book", Action::Texts).quiet());
            form.ends(
                back.clone().quiet(),
                button("progress.reset", "icon_trash", Action::AskToReset).danger(),
            );
        });
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<Action> {
        let Some((source, bytes)) = input.contents(context.lang) else { return Next::Pass };
        Next::push(import(&source, bytes, context))
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        match action {
            Action::Export if context.host.system.clipboard_room.is_some() => return copy_part(0, context),
            Action::Export => export(context),
            Action::Import => context.requests.push(Request::Open(None)),
            Action::Copy(index) => return copy_part(index, context),
            Action::Paste => context.requests.push(Request::Paste),
            Action::Texts => return Next::go(TEXTS.place()),
            Action::AskToReset => {
                let has_room = context.save.has_room_for_undo();
                let question = if has_room { "progress.reset.question" } else { "progress.reset.for_good" };
                return Next::ask(|actions| {
                    Dialog::confirm(question, "progress.reset", actions.bind(Action::Reset))
                });
            }
            Action::Reset => {
                context.save.reset();
                let news =
                    if context.save.can_undo_reset() { "progress.was_reset" } else { "progress.was_erased" };
                context.toast(tr!(context.lang, news));
                return Next::Then(Transition::Home);
            }
            Action::UndoReset => {
                context.save.undo_reset();
                context.toast(tr!(context.lang, "progress.restored"));
                return Next::Then(Transition::Home);
            }
        }
        Next::Stay
    }
}
