//! What the save holds of the forest.

use crate::{
    rules::{
        forest::{Forest, Setup, LAST_LEVEL},
        game::{Game, Status},
        run::Run,
        time::Micros,
    },
    save::Save,
};

pub const PAUSED: &str = "forest.game";
pub const PAUSED_DAILY: &str = "forest.game.daily";
pub const LAST: &str = "forest.last";
pub const BESTS: &str = "forest.best.";
const REACHED: &str = "forest.level";
const GHOSTS: &str = "forest.ghost.";
const GHOSTS_KEPT: usize = 12;

pub fn reached(save: &Save) -> u32 {
    save.number(REACHED).unwrap_or(1).clamp(1, LAST_LEVEL.into()) as u32
}

pub fn run(save: &Save, key: &str) -> Option<Run<Forest>> {
    Run::from_text(save.text(key)?).ok()
}

/// Times compare only within a level, a size of board, and assisted or not. Keys sort by level.
pub fn best_key(setup: &Setup) -> String {
    let mark = if setup.is_assisted() { ".assisted" } else { "" };
    format!("{BESTS}{:06}.{}{mark}", setup.level, setup.numbers().size)
}

pub fn best(save: &Save, setup: &Setup) -> Option<Micros> {
    save.number(&best_key(setup))
}

fn ghost_key(setup: &Setup) -> String {
    format!("{GHOSTS}{}.{}", setup.seed, &best_key(setup)[BESTS.len()..])
}

/// The quickest win on this very board. A level's best outlives the few ghosts that are kept.
pub fn best_on_board(save: &Save, setup: &Setup) -> Option<Run<Forest>> {
    let same_board =
        |run: &Run<Forest>| run.setup().seed == setup.seed && run.setup().numbers() == setup.numbers();
    [best_key(setup), ghost_key(setup)].iter().find_map(|key| run(save, key).filter(same_board))
}

/// Keeps a run that has ended, and says whether it beat an earlier best.
pub fn finish(save: &mut Save, run: &Run<Forest>, is_daily: bool) -> bool {
    let (setup, time, text) = (run.setup(), run.game().now, run.to_text());
    save.put(LAST, &text);
    if run.game().status() != Status::Won {
        return false;
    }
    if !is_daily {
        save.raise(REACHED, u64::from(setup.level) + 1);
    }
    save.lower_with(&ghost_key(setup), time, &text);
    save.keep_newest(GHOSTS, GHOSTS_KEPT);
    let had_best = best(save, setup).is_some();
    save.lower_with(&best_key(setup), time, &text) && had_best
}

/// `control` is `move` or an item's name.
pub fn knows(save: &Save, control: &str) -> bool {
    save.number(&format!("forest.knows.{control}")).is_some()
}

pub fn learn(save: &mut Save, control: &str) {
    save.raise(&format!("forest.knows.{control}"), 1);
}
