//! "My levels": the player's levels and packs, and the way into the editor.

mod list;
mod pack;
mod picker;

pub use pack::PackEditor;
pub use picker::LevelPicker;
#[cfg(test)]
pub use {
    list::{ListAction, PAGE},
    pack::PackAction,
    picker::PickerAction,
};

use super::{
    edits,
    storage::{Destination, OpenPack, Record, PREFIX},
    transfer, Editor,
};
use crate::{
    games::ninja::pictures,
    rules::{
        ninja::{Draft, Pack},
        time::Micros,
    },
    scene::{dialog::Dialog, Actions, Context, Kind, Next, Scene, Transition},
    sound::Tune,
    ui::{
        button::Button,
        input::{Input, Key},
        locale::tr,
        painter::Ui,
        sheets::Common,
        theme::Theme,
    },
};
use list::{DraftList, Entry, Saved};
use std::collections::HashSet;

const KIND: Kind = Kind::Menu(Theme::NINJA, Tune::Ninja);

/// A `String` is the key of a level or pack.
#[derive(Clone, Hash)]
pub enum LibraryAction {
    NewLevel,
    NewPack,
    Edit(String),
    Duplicate(String),
    AskToDelete(String),
    Delete(String),
    List(list::ListAction),
}

impl From<list::ListAction> for LibraryAction {
    fn from(action: list::ListAction) -> Self {
        Self::List(action)
    }
}

#[derive(Default)]
pub struct MyLevels {
    list: DraftList,
}

fn edit(entry: &Entry, context: &Context) -> Next<LibraryAction> {
    let record = Record::opened(&entry.key, &entry.text);
    match &entry.saved {
        Saved::Level(draft) => Next::push(Editor::new(draft.clone(), Destination::Alone(record))),
        Saved::Pack(pack) => Next::push(PackEditor::new(OpenPack { pack: pack.clone(), record })),
        Saved::Unreadable(fault) => {
            Next::push(Dialog::refusal(&tr!(context.lang, "editor.level"), fault, context))
        }
    }
}

/// The copy of "Pond" is "Pond (2)", or the next such name that is free.
fn duplicate(entry: &Entry, context: &mut Context) {
    let original = if entry.name().is_empty() {
        entry.summary(&Default::default(), context.lang).title
    } else {
        entry.name().into()
    };
    let numbered = original.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let stem =
        numbered.filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(&original[..], |(stem, _)| stem);
    let texts = context.save.keys(PREFIX).filter_map(|key| context.save.text(key));
    let taken: HashSet<_> = texts.filter_map(|text| list::names(text).next()).collect();
    let name =
        (2..).map(|n| format!("{stem} ({n})")).find(|name| !taken.contains(&name[..])).unwrap_or_default();
    match &entry.saved {
        Saved::Level(draft) => Record::default().write_level(&Draft { name, ..draft.clone() }, context),
        Saved::Pack(pack) => Record::default().write_pack(&Pack { name, ..pack.copy() }, context),
        Saved::Unreadable(_) => return,
    }
    context.toast(tr!(context.lang, "editor.added"));
}

impl Scene for MyLevels {
    type Action = LibraryAction;

    fn kind(&self) -> Kind {
        KIND
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<LibraryAction>) {
        let lang = ui.lang;
        ui.picture_page(&tr!(lang, "editor.my_levels"), pictures::LIST_WIDTH, "workshop", &|form| {
            let new = actions.button(tr!(lang, "editor.new"), LibraryAction::NewLevel).icon("icon_plus");
            form.button(new.key(Key::Letter('n')).primary());
            form.icon_row(vec![
                actions.button(tr!(lang, "editor.pack.new"), LibraryAction::NewPack).icon("icon_book"),
                Button::new(tr!(lang, "editor.paste"), Common::Paste).icon("icon_paste"),
                Button::new(tr!(lang, "editor.open"), Common::PickFile).icon("icon_import"),
            ]);
            self.list.fill(form, actions, "editor.empty", |form, entry, summary| {
                let button = |label, action: fn(String) -> LibraryAction| {
                    actions.button(tr!(lang, label, name = summary.label()), action(entry.key.clone()))
                };
                let small = [
                    button("editor.duplicate", LibraryAction::Duplicate).icon("icon_copy"),
                    button("editor.delete_level", LibraryAction::AskToDelete).icon("icon_trash"),
                ];
                summary.fill(
                    form,
                    actions.button(summary.label(), LibraryAction::Edit(entry.key.clone())),
                    &small,
                );
            });
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<LibraryAction> {
        self.list.refresh(&context.save);
        self.list.verdicts.work(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<LibraryAction> {
        self.shown(context)
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<LibraryAction> {
        transfer::import(input, context, Transition::Push)
    }

    fn choose(&mut self, action: LibraryAction, context: &mut Context) -> Next<LibraryAction> {
        match action {
            LibraryAction::NewLevel => {
                return Next::push(Editor::new(edits::blank(), Destination::default()))
            }
            LibraryAction::NewPack => return Next::push(PackEditor::new(OpenPack::default())),
            LibraryAction::List(action) => return self.list.choose(action, context),
            LibraryAction::Edit(key) => {
                return self.list.entry(&key).map_or(Next::Stay, |entry| edit(entry, context))
            }
            LibraryAction::Duplicate(key) => {
                if let Some(entry) = self.list.entry(&key) {
                    duplicate(entry, context);
                }
            }
            LibraryAction::AskToDelete(key) => {
                let Some(entry) = self.list.entry(&key) else { return Next::Stay };
                let is_pack = matches!(entry.saved, Saved::Pack(_));
                let question = if is_pack { "editor.pack.delete_question" } else { "editor.delete_question" };
                let subject = self.list.summary(entry, context.lang, context.clock).into_caption();
                return Next::ask(move |actions| {
                    Dialog::confirm(question, "editor.delete", actions.bind(LibraryAction::Delete(key)))
                        .about(subject)
                });
            }
            LibraryAction::Delete(key) => context.save.remove(&key),
        }
        self.shown(context)
    }
}
