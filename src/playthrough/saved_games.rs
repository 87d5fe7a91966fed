//! The Continue buttons of a menu.

use super::{
    daily,
    in_progress::{self, Notes},
    Tale, TaleEntry,
};
use crate::{
    art::minimap::Minimap,
    save::Save,
    scene::{Actions, Route},
    ui::{
        button::Button,
        form::Form,
        input::Key,
        locale::{tr, Lang},
    },
};

pub struct SavedGame {
    pub key: String,
    /// In milliseconds since 1970.
    pub played_at: u64,
    pub minimap: Option<Minimap>,
    progress: [String; Lang::ALL.len()],
}

impl SavedGame {
    pub(super) fn load<T: Tale>(save: &Save, key: &str) -> Option<Self> {
        let (notes, run) = in_progress::load::<T::Game>(save, key).ok()?;
        let mut tale = T::new(run.setup());
        tale.recall(&notes.screen, run.setup());
        let progress = Lang::ALL.map(|lang| {
            let (progress, day) =
                (tale.progress(lang, &run), notes.date().map(|date| daily::title(lang, date)));
            match day {
                Some(day) if !progress.starts_with(&day) => format!("{day} · {progress}"),
                _ => progress,
            }
        });
        Some(Self {
            key: key.into(),
            played_at: notes.saved,
            minimap: T::MINIMAP.map(|of| of(&run)),
            progress,
        })
    }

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
    /// A menu shows the last one played. A list of their own has the rest.
    pub fn for_menu(tale: TaleEntry) -> Self {
        Self::new(tale, 1)
    }

    pub fn new(tale: TaleEntry, most: usize) -> Self {
        Self { tale, most, listed: Vec::new(), games: Vec::new() }
    }

    /// Call when the menu is shown. It costs little unless the save has changed.
    pub fn refresh(&mut self, save: &Save) {
        let listed = in_progress::list(save, self.tale.name());
        if listed != self.listed {
            let games = listed.iter().filter_map(|(key, _)| (self.tale.saved_game)(save, key));
            self.games = games.take(self.most).collect();
            self.listed = listed;
        }
    }

    pub fn games(&self) -> &[SavedGame] {
        &self.games
    }

    /// Adds Continue as the menu's main button, and a link to any others. Returns whether there was one.
    pub fn fill<A>(&self, form: &mut Form, actions: &Actions<A>) -> bool {
        let Some(latest) = self.games.first() else { return false };
        form.button(latest.button(form.lang, actions).key(Key::Letter('c')).primary());
        if self.listed.len() > self.most {
            let all = tr!(form.lang, "play.all_in_progress", n = self.listed.len());
            form.button(actions.link(all, Route::InProgress(self.tale.name())).icon("icon_menu").quiet());
        }
        true
    }
}
