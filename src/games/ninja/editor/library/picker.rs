//! Chooses which of the player's levels move into a pack.

use super::{
    list::{DraftList, ListAction, Saved},
    KIND,
};
use crate::{
    art::geometry::Rect,
    games::ninja::{
        editor::{storage::OpenPack, PICKER},
        pictures, words,
    },
    launch::Place,
    rules::{ninja::Draft, time::Micros},
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP},
        picture_page::PicturePage,
    },
};
use std::{cell::RefCell, rc::Rc};

#[derive(Clone, Hash)]
pub enum PickerAction {
    /// The level with this key.
    Toggle(String),
    Add,
    List(ListAction),
}

impl From<ListAction> for PickerAction {
    fn from(action: ListAction) -> Self {
        Self::List(action)
    }
}

pub struct LevelPicker {
    open: Rc<RefCell<OpenPack>>,
    list: DraftList,
    /// With their keys, in the order that they were chosen.
    chosen: Vec<(String, Draft)>,
}

impl LevelPicker {
    pub fn new(open: Rc<RefCell<OpenPack>>) -> Self {
        Self { open, list: DraftList::of_levels(), chosen: Vec::new() }
    }

    fn place_of(&self, key: &str) -> Option<usize> {
        self.chosen.iter().position(|chosen| chosen.0 == key)
    }

    fn add(&self, context: &mut Context) -> Next<PickerAction> {
        let drafts = self.chosen.iter().map(|(_, draft)| draft.clone());
        if let Err(fault) = self.open.borrow_mut().change(context, |pack| pack.levels.extend(drafts)) {
            context.toast(words::sentence(&context.lang.explain(&fault)));
            return Next::Stay;
        }
        for (key, draft) in &self.chosen {
            // Another window may have edited it since it was chosen.
            if context.save.text(key).is_some_and(|text| Draft::read(text).is_ok_and(|now| now == *draft)) {
                context.save.remove(key);
            }
        }
        Next::POP
    }
}

impl Scene for LevelPicker {
    type Action = PickerAction;

    fn kind(&self) -> Kind {
        KIND
    }

    fn place(&self) -> Option<Place> {
        Some(PICKER.of(self.open.borrow().record.key()))
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<PickerAction>) {
        let (lang, count) = (ui.lang, self.chosen.len());
        let mut area = ui.below_header();
        // The button stays in view however far the list is scrolled.
        area.cut_bottom(ui.view.target + 1.5 * GAP);
        let fill = |form: &mut Form| {
            form.note(&tr!(lang, "editor.pack.choose"));
            self.list.fill(form, actions, "editor.pack.nothing_to_add", |form, entry, mut summary| {
                let place = self.place_of(&entry.key);
                if let Some(place) = place {
                    summary.ticked = true;
                    summary.title =
                        format!("{}. {}", self.open.borrow().pack.levels.len() + place + 1, summary.title);
                }
                let toggle = actions.button(summary.label(), PickerAction::Toggle(entry.key.clone()));
                summary.fill(form, toggle.selected(place.is_some()), &[]);
            });
        };
        let page = PicturePage::beside(ui, area, pictures::LIST_WIDTH, &fill);
        let sheet = page.draw(ui, &tr!(lang, "editor.pack.add"), "library".into());
        let add = actions.button(tr!(lang, "editor.pack.add_chosen", n = count), PickerAction::Add);
        let add = if count == 0 { add.off(Some(tr!(lang, "editor.pack.choose"))) } else { add.primary() };
        ui.button(Rect { y: sheet.bottom() + GAP, h: ui.view.target, ..sheet }, add.icon("icon_check"));
    }

    fn shown(&mut self, context: &mut Context) -> Next<PickerAction> {
        self.list.refresh(&context.save);
        self.list.verdicts.work(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<PickerAction> {
        self.shown(context)
    }

    fn choose(&mut self, action: PickerAction, context: &mut Context) -> Next<PickerAction> {
        match action {
            PickerAction::List(action) => return self.list.choose(action, context),
            PickerAction::Add => return self.add(context),
            PickerAction::Toggle(key) => match (self.place_of(&key), self.list.entry(&key).map(|e| &e.saved))
            {
                (Some(place), _) => _ = self.chosen.remove(place),
                (None, Some(Saved::Level(draft))) => self.chosen.push((key, draft.clone())),
                (None, _) => context.toast(tr!(context.lang, "common.cannot_open")),
            },
        }
        Next::Stay
    }
}
