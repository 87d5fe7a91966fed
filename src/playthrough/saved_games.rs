//! The Continue buttons of a menu.

use super::{
    in_progress::{self, Notes},
    TaleEntry,
};
use crate::{
    save::Save,
    scene::{Actions, Route},
    ui::{
        button::Button,
        form::Form,
        input::Key,
        locale::{tr, Lang},
    },
};

/// How many a game's menu shows. A list of their own has the rest.
const IN_A_MENU: usize = 3;

pub struct SavedGame {
    pub key: String,
    /// In milliseconds since 1970.
    pub played_at: u64,
    progress: [String; Lang::ALL.len()],
}

impl SavedGame {
    pub fn progress(&self, lang: Lang) -> String {
        self.progress[lang as usize].clone()
    }

    pub fn button<A>(&self, lang: Lang, actions: &Actions<A>) -> Button {
        let button = actions.link(tr!(lang, "common.continue"), Route::Continue(self.key.clone()));
        button.detail(self.progress(lang)).icon("icon_play")
    }
}

/// One game's games in progress, the last played first. Labelling one means playing its run, so the
/// labels are kept until the save changes.
pub struct SavedGames {
    tale: TaleEntry,
    most: usize,
    listed: Vec<(String, Notes)>,
    games: Vec<SavedGame>,
}

impl SavedGames {
    pub fn for_menu(tale: TaleEntry) -> Self {
        Self::new(tale, IN_A_MENU)
    }

    pub fn new(tale: TaleEntry, most: usize) -> Self {
        Self { tale, most, listed: Vec::new(), games: Vec::new() }
    }

    /// Call when the menu is shown and on each tick, since another window may change the save.
    pub fn refresh(&mut self, save: &Save) {
        let listed = in_progress::list(save, self.tale.name());
        if listed != self.listed {
            let label = |(key, notes): (String, Notes)| {
                Some(SavedGame { progress: (self.tale.progress)(save, &key)?, key, played_at: notes.saved })
            };
            self.games = listed.iter().cloned().filter_map(label).take(self.most).collect();
            self.listed = listed;
        }
    }

    pub fn games(&self) -> &[SavedGame] {
        &self.games
    }

    /// Adds the buttons, the first as the menu's main one. Returns whether there were any.
    pub fn fill<A>(&self, form: &mut Form, actions: &Actions<A>) -> bool {
        let Some((latest, others)) = self.games.split_first() else { return false };
        form.button(latest.button(form.lang, actions).key(Key::Letter('c')).primary());
        form.buttons(others.iter().map(|game| game.button(form.lang, actions)).collect());
        if self.listed.len() > self.most {
            let all = tr!(form.lang, "play.all_in_progress", n = self.listed.len());
            form.button(actions.link(all, Route::InProgress(self.tale.name())).icon("icon_menu"));
        }
        true
    }
}
