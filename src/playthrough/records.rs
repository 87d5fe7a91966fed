//! What the save holds of ended runs: the last one, the best of each category, and ghosts.

use super::{Play, Setup, Tale, Timing};
use crate::{
    rules::{checksum::checksum, game::Game, run::Run},
    save::Save,
    scene::{Actions, Route},
    ui::{button::Button, locale::tr, painter::Ui},
};

/// Whole runs are long, so only the newest ghosts of a game are kept.
const MOST_GHOSTS: usize = 12;

pub fn last_key<G: Game>() -> String {
    format!("{}.last", G::NAME)
}

/// With an empty `category`, this is how all of a game's bests begin.
pub fn best_key<G: Game>(category: &str) -> String {
    format!("{}.best.{category}", G::NAME)
}

fn ghost_key<G: Game>(name: &str) -> String {
    format!("{}.ghost.{name}", G::NAME)
}

/// The same for two setups that one link opens.
pub fn board_id<G: Game>(setup: &G::Setup) -> String {
    let options = G::options(setup).map(|options| options.query() + options.own_text().unwrap_or_default());
    checksum(&options.unwrap_or_else(|| G::write_setup(setup))).to_string()
}

pub fn load<G: Game>(save: &Save, key: &str) -> Option<Run<G>> {
    Run::from_text(save.text(key)?).ok()
}

/// The best win on this very board, and its rank. A category's best outlives the few ghosts that are kept.
pub fn best_on_board<T: Tale>(save: &Save, tale: &T, setup: &Setup<T>) -> Option<(Run<T::Game>, u64)> {
    let name = T::ghost_name(setup);
    let keys = [best_key::<T::Game>(&tale.category(setup)?), ghost_key::<T::Game>(&name)];
    keys.iter().find_map(|key| {
        let run = load::<T::Game>(save, key).filter(|run| T::ghost_name(run.setup()) == name)?;
        Some((run, save.number(key)?))
    })
}

/// Files a run that has been won or lost, and says whether it beat an earlier best.
pub(super) fn finish<T: Tale>(save: &mut Save, tale: &T, play: &Play<T>) -> bool {
    save.put(&tale.last_run_key(), &play.run().to_text());
    let Some((category, rank)) = tale.category(play.setup()).zip(tale.rank(play)) else { return false };
    let (key, text) = (best_key::<T::Game>(&category), T::tidy(play.run()).to_text());
    if T::TIMING != Timing::Turns {
        save.lower_with(&ghost_key::<T::Game>(&T::ghost_name(play.setup())), rank, &text);
        save.keep_newest(&ghost_key::<T::Game>(""), MOST_GHOSTS);
    }
    let had_best = save.number(&key).is_some();
    save.lower_with(&key, rank, &text) && had_best
}

/// A button to watch the last run, if the save has one under `key`.
pub fn watch_last<A>(ui: &Ui, actions: &Actions<A>, key: String) -> Option<Button> {
    watch(ui, actions, key, "common.watch_last").map(|button| button.icon("icon_film"))
}

pub fn watch_best<A>(ui: &Ui, actions: &Actions<A>, key: String) -> Option<Button> {
    watch(ui, actions, key, "common.watch_best").map(|button| button.icon("icon_trophy"))
}

fn watch<A>(ui: &Ui, actions: &Actions<A>, key: String, label: &str) -> Option<Button> {
    let has_run = ui.save.text(&key).is_some_and(|run| !run.is_empty());
    has_run.then(|| actions.link(tr!(ui.lang, label), Route::Watch(key)))
}
