//! A pack under edit: its name and author, and its levels in order.

use super::{picker::LevelPicker, KIND};
use crate::{
    art::atlas::Sprite,
    games::ninja::{
        editor::{
            edits, export,
            properties::TextProperty,
            row,
            storage::{Destination, OpenPack, Record},
            verdicts::Verdicts,
            Editor, PACK,
        },
        packs, pictures, words,
    },
    launch::Place,
    rules::{fault::Fault, grid::Dir, ninja::Pack, time::Micros},
    scene::{prompt::Prompt, Actions, Context, Kind, Next, Scene, Transition},
    ui::{form::Form, input::Input, locale::tr, painter::Ui},
};
use std::{cell::RefCell, rc::Rc};

/// A `usize` is one of [`PackEditor::rows`].
#[derive(Clone, Hash)]
pub enum PackAction {
    AskName,
    Name(String),
    AskAuthor,
    Author(String),
    Play,
    Export,
    AddLevels,
    NewLevel,
    Edit(usize),
    /// Up or down the list.
    Move(usize, Dir),
    TakeOut(usize),
}

pub struct PackEditor {
    open: Rc<RefCell<OpenPack>>,
    /// An id for each level, which stays with it as it moves, so that the focus does too.
    rows: Vec<usize>,
    verdicts: Verdicts,
    /// Why the pack can't be played.
    fault: Option<Fault>,
}

impl PackEditor {
    pub fn new(open: OpenPack) -> Self {
        Self {
            open: Rc::new(RefCell::new(open)),
            rows: Vec::new(),
            verdicts: Verdicts::default(),
            fault: None,
        }
    }

    /// Call after anything that may have changed or added levels.
    fn check(&mut self) {
        let pack = &self.open.borrow().pack;
        let unused = self.rows.iter().map(|id| id + 1).max().unwrap_or(0);
        self.rows = self.rows.iter().copied().chain(unused..).take(pack.levels.len()).collect();
        self.verdicts.list(&pack.levels.iter().collect::<Vec<_>>());
        self.fault = pack.build().err().map(|mut faults| faults.swap_remove(0));
    }

    /// Returns whether the change was made.
    fn change(&self, context: &mut Context, change: impl FnOnce(&mut Pack)) -> bool {
        let changed = self.open.borrow_mut().change(context, change);
        if let Err(fault) = &changed {
            context.toast(words::sentence(&context.lang.explain(fault)));
        }
        changed.is_ok()
    }

    fn index_of(&self, id: usize) -> Option<usize> {
        self.rows.iter().position(|&row| row == id)
    }

    fn move_level(&mut self, from: usize, dir: Dir, context: &mut Context) {
        let to = if dir == Dir::Up { from.saturating_sub(1) } else { (from + 1).min(self.rows.len() - 1) };
        if self.change(context, |pack| pack.levels.swap(from, to)) {
            self.rows.swap(from, to);
            context.announce(tr!(context.lang, "editor.pack.moved", n = to + 1));
        }
    }

    fn take_out(&mut self, index: usize, context: &mut Context) {
        let level = self.open.borrow().pack.levels[index].clone();
        if self.change(context, |pack| _ = pack.levels.remove(index)) {
            Record::default().write_level(&level, context);
            self.rows.remove(index);
            context.toast(tr!(context.lang, "editor.pack.taken_out"));
        }
    }

    fn edit(&self, index: usize) -> Next<PackAction> {
        let draft = self.open.borrow().pack.levels.get(index).cloned().unwrap_or_else(edits::blank);
        Next::push(Editor::new(draft, Destination::InPack(self.open.clone(), index)))
    }

    fn fill_levels(&self, form: &mut Form, actions: &Actions<PackAction>, pack: &Pack) {
        let lang = form.lang;
        for (index, (level, &id)) in pack.levels.iter().zip(&self.rows).enumerate() {
            let mut summary = row::of_level(level, &self.verdicts, lang);
            summary.title = format!("{}. {}", index + 1, summary.title);
            let button =
                |label, action: PackAction| actions.button(tr!(lang, label, name = summary.title), action);
            let arrow = |label, dir: Dir, at_end: bool| {
                let button = button(label, PackAction::Move(id, dir));
                let reason = at_end.then(|| tr!(lang, "editor.pack.at_end"));
                button.sprite(Sprite::named("icon_arrow").turned(dir as usize)).off(reason)
            };
            let small = [
                arrow("editor.pack.earlier", Dir::Up, index == 0),
                arrow("editor.pack.later", Dir::Down, index + 1 == pack.levels.len()),
                button("editor.pack.take_out", PackAction::TakeOut(id)).icon("icon_close"),
            ];
            summary.fill(form, actions.button(summary.label(), PackAction::Edit(id)), &small);
        }
    }
}

fn ask(heading: &'static str, text: &str, action: fn(String) -> PackAction) -> Next<PackAction> {
    let text = text.to_owned();
    Next::ask(move |actions| {
        Prompt::text(heading, &text, TextProperty::Name.longest(), move |text| actions.bind(action(text)))
    })
}

impl Scene for PackEditor {
    type Action = PackAction;

    fn kind(&self) -> Kind {
        KIND
    }

    fn place(&self) -> Option<Place> {
        Some(PACK.of(self.open.borrow().record.key()))
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<PackAction>) {
        let (lang, pack) = (ui.lang, &self.open.borrow().pack);
        let button = |label, icon, action: PackAction| actions.button(tr!(lang, label), action).icon(icon);
        let fault = self.fault.as_ref().map(|fault| words::sentence(&lang.explain(fault)));
        ui.picture_page(&tr!(lang, "editor.pack"), pictures::LIST_WIDTH, "library", &|form| {
            let name = row::title(&pack.name, "editor.pack.untitled", lang);
            let author = row::title(&pack.author, "editor.not_set", lang);
            let titles = [
                button("editor.pack.name", "icon_pencil", PackAction::AskName).detail(name),
                button("editor.author", "icon_pencil", PackAction::AskAuthor).detail(author),
            ];
            form.buttons(titles.into());
            let add = button("editor.pack.add", "icon_import", PackAction::AddLevels);
            let new = button("editor.new", "icon_plus", PackAction::NewLevel);
            if pack.levels.is_empty() {
                row::empty_slots(form);
                form.note(&tr!(lang, "editor.pack.empty"));
                form.button(add.primary());
                form.links(vec![new]);
            } else {
                form.button(
                    button("editor.pack.play", "icon_play", PackAction::Play).off(fault.clone()).primary(),
                );
                form.section(&tr!(lang, "editor.pack.about", n = pack.levels.len()));
                self.fill_levels(form, actions, pack);
                let export = button("editor.export", "icon_export", PackAction::Export);
                form.icon_row(vec![add, new]);
                form.links(vec![export]);
            }
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<PackAction> {
        self.open.borrow_mut().follow_move(&context.save);
        self.check();
        self.tick(0, context)
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<PackAction> {
        self.verdicts.work(context);
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<PackAction> {
        if export::is_save_key(input) {
            return Next::Choose(PackAction::Export);
        }
        super::import(input, context, Transition::Replace)
    }

    fn choose(&mut self, action: PackAction, context: &mut Context) -> Next<PackAction> {
        let pack = self.open.borrow().pack.clone();
        match action {
            PackAction::AskName => return ask("editor.pack.name", &pack.name, PackAction::Name),
            PackAction::AskAuthor => return ask("editor.author", &pack.author, PackAction::Author),
            PackAction::Name(name) => _ = self.change(context, |pack| pack.name = name),
            PackAction::Author(author) => _ = self.change(context, |pack| pack.author = author),
            PackAction::Play => return Next::push(packs::open(&pack, context)),
            PackAction::Export => export::as_file(&pack.name, "pack", pack.to_toml(), context),
            PackAction::AddLevels => return Next::push(LevelPicker::new(self.open.clone())),
            PackAction::NewLevel => return self.edit(pack.levels.len()),
            PackAction::Edit(id) | PackAction::Move(id, _) | PackAction::TakeOut(id) => {
                let Some(index) = self.index_of(id) else { return Next::Stay };
                match action {
                    PackAction::Move(_, dir) => self.move_level(index, dir, context),
                    PackAction::TakeOut(_) => self.take_out(index, context),
                    _ => return self.edit(index),
                }
            }
        }
        self.shown(context)
    }
}
