//! What the save remembers of the story. `docs/save-keys.md` lists the keys.

use crate::{
    playthrough::records::best_key,
    rules::ninja::{
        campaign::{Stage, STAGES},
        generator::Difficulty,
        Ninja,
    },
    save::Save,
};

pub const PREVIEW: &str = "settings.ninja_preview";
const FAILURES_TO_SKIP: u64 = 3;

/// The key of one fact about a level, an act or a card.
pub fn key(fact: &str, of: impl std::fmt::Display) -> String {
    format!("ninja.{fact}.{of}")
}

pub fn last_run_key(level: Option<&Stage>) -> String {
    level.map_or_else(|| key("last", "other"), |level| key("last", level.number))
}

/// Where the first release kept the story's game in progress, or the one of this mode.
pub fn first_release_game(mode: Option<&str>) -> String {
    mode.map_or("ninja.run".into(), |mode| key("run", mode))
}

pub fn best(save: &Save, level: &Stage) -> Option<u64> {
    save.number(&best_key::<Ninja>(&level.number.to_string()))
}

pub fn keep_win(save: &mut Save, level: &Stage, stars: usize) {
    pass(save, level.number);
    save.raise(&key("stars", level.number), stars as u64);
}

/// The number of the last endless level that was won.
pub fn endless_won(save: &Save, difficulty: Difficulty) -> u64 {
    save.number(&key("endless", difficulty.name())).unwrap_or(0)
}

pub fn pass_endless(save: &mut Save, difficulty: Difficulty, number: u64) {
    save.raise(&key("endless", difficulty.name()), number);
}

/// The most turns that earn two stars.
pub fn two_star_turns(par: usize) -> usize {
    par + par / 2
}

pub fn stars_for(turns: usize, par: usize, hinted: bool) -> usize {
    1 + (turns <= two_star_turns(par)) as usize + (turns <= par && !hinted) as usize
}

pub fn stars(save: &Save, stage: &Stage) -> usize {
    save.number(&key("stars", stage.number)).map_or(0, |stars| stars.min(3) as usize)
}

/// Those earned, and all that there are.
pub fn total_stars(save: &Save) -> (usize, usize) {
    let winnable = STAGES.iter().filter(|stage| stage.par.is_some());
    winnable.fold((0, 0), |(earned, all), stage| (earned + stars(save, stage), all + 3))
}

/// Won, skipped or, for the last level, ended.
pub fn is_passed(save: &Save, number: usize) -> bool {
    save.number(&key("passed", number)).is_some()
}

pub fn pass(save: &mut Save, number: usize) {
    save.raise(&key("passed", number), 1);
}

pub fn is_open(save: &Save, number: usize) -> bool {
    number == 1 || is_passed(save, number - 1) || is_passed(save, number)
}

pub fn is_finished(save: &Save) -> bool {
    is_passed(save, STAGES.len())
}

/// The first level not passed, if the story has not ended.
pub fn next_stage(save: &Save) -> Option<&'static Stage> {
    STAGES.iter().find(|stage| !is_passed(save, stage.number))
}

pub fn count_failure(save: &mut Save, stage: &Stage) {
    let key = key("failures", stage.number);
    save.raise(&key, save.number(&key).unwrap_or(0).min(FAILURES_TO_SKIP - 1) + 1);
}

pub fn may_skip(save: &Save, stage: &Stage) -> bool {
    let failures = save.number(&key("failures", stage.number)).unwrap_or(0);
    failures >= FAILURES_TO_SKIP && stage.par.is_some() && !is_passed(save, stage.number)
}

/// Notes that a story or a Guide card has been shown, and says whether that is the first time.
pub fn first_sight(save: &mut Save, of: &str) -> bool {
    save.raise(&key("seen", of), 1)
}
