//! Games in progress in the save: one record for each board, which holds a line of notes and the run.

use super::{records, Setup, Tale};
use crate::{
    rules::{
        daily::Date,
        fault::Fault,
        game::{Game, GameInput},
        run::Run,
    },
    save::Save,
};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// How many are kept of one level, size or mode, and of one game. The oldest go first.
const MOST_IN_A_CATEGORY: usize = 5;
const MOST_IN_A_GAME: usize = 60;

/// A record's first line, written like an address's query.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// In milliseconds since 1970; 0 for a game in which the player has not moved, which so sorts last.
    pub saved: u64,
    pub category: String,
    pub daily: Option<String>,
    pub helped: bool,
    /// What [`super::PlayScreen::remember`] gave.
    pub screen: String,
}

impl Notes {
    pub fn date(&self) -> Option<Date> {
        Date::parse(self.daily.as_ref()?).ok()
    }
}

pub(super) fn prefix(game: &str) -> String {
    format!("{game}.playing.")
}

pub fn key<G: Game>(setup: &G::Setup) -> String {
    prefix(G::NAME) + &records::board_id::<G>(setup)
}

fn split(record: &str) -> (Notes, &str) {
    let (notes, run) = record.split_once('\n').unwrap_or((record, ""));
    (serde_urlencoded::from_str(notes).unwrap_or_default(), run)
}

/// A game's keys with their notes, the last played first.
pub fn list(save: &Save, game: &str) -> Vec<(String, Notes)> {
    let notes = |key: &str| (key.to_owned(), split(save.text(key).unwrap_or_default()).0);
    let mut games: Vec<_> = save.keys(&prefix(game)).map(notes).collect();
    games.sort_by_cached_key(|game| Reverse(game.1.saved));
    games
}

pub fn load<G: Game>(save: &Save, key: &str) -> Result<(Notes, Run<G>), Fault> {
    let (notes, run) = split(save.text(key).unwrap_or_default());
    Ok((notes, Run::from_text(run)?))
}

/// The text of the run under `key`.
pub fn run_text<'s>(save: &'s Save, key: &str) -> &'s str {
    split(save.text(key).unwrap_or_default()).1
}

pub fn has_moves<G: Game>(run: &Run<G>) -> bool {
    run.inputs().iter().any(|input| input.kind().as_wait().is_none())
}

/// Whether a game in which the player has not moved can be kept without replacing or crowding out another.
pub(super) fn has_room(save: &Save, game: &str, key: &str, category: &str) -> bool {
    let games = list(save, game);
    games.len() < MOST_IN_A_GAME && games.iter().all(|game| game.0 != key && game.1.category != category)
}

pub(super) fn store(save: &mut Save, game: &str, key: &str, notes: &Notes, run: &str) {
    let is_new = save.text(key).is_none();
    let line = serde_urlencoded::to_string(notes).expect("the notes are plain values");
    save.put(key, &format!("{line}\n{run}"));
    if is_new {
        let mut alike = 0;
        for (index, (old, theirs)) in list(save, game).into_iter().filter(|game| game.0 != key).enumerate() {
            let is_alike = theirs.category == notes.category;
            alike += usize::from(is_alike);
            if index + 1 >= MOST_IN_A_GAME || is_alike && alike >= MOST_IN_A_CATEGORY {
                save.remove(&old);
            }
        }
    }
}

/// Takes over a game that the first release kept under `old_key`. One that has since been played further stays.
pub fn adopt<T: Tale>(save: &mut Save, old_key: &str, tale: &T, run: &Run<T::Game>, notes: Notes) {
    let key = key::<T::Game>(run.setup());
    if save.text(&key).is_none() {
        let category = category(tale, run.setup(), notes.date()).unwrap_or_default();
        let notes = Notes { saved: has_moves(run).into(), category, screen: tale.remember(), ..notes };
        store(save, T::Game::NAME, &key, &notes, &run.to_text());
    }
    save.remove(old_key);
}

/// As [`adopt`], for a record that is only a run. A daily board is looked for in the year before the day
/// that was last opened.
pub fn adopt_run<T: Tale>(save: &mut Save, old_key: &str) {
    let Some(run) = records::load::<T::Game>(save, old_key) else { return };
    let opened = super::daily::last_opened(save, T::Game::NAME).map_or(0, Date::days);
    let mut days = (opened.saturating_sub(366)..=opened).rev().map(Date::from_days);
    let daily = days.find(|&date| T::is_daily_board(run.setup(), date)).map(|date| date.to_string());
    adopt(save, old_key, &T::new(run.setup()), &run, Notes { daily, ..Notes::default() });
}

/// Daily challenges are kept apart, so that no number of other games crowds one out.
pub(super) fn category<T: Tale>(tale: &T, setup: &Setup<T>, daily: Option<Date>) -> Option<String> {
    daily.map(|date| date.to_string()).or_else(|| tale.category(setup))
}
