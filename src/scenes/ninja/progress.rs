//! What the save remembers of the story. `docs/ninja.md` lists the keys.

use crate::{
    rules::ninja::campaign::{Stage, STAGES},
    save::Save,
};

/// The game in progress.
pub const RUN: &str = "ninja.run";
pub const PREVIEW: &str = "settings.ninja_preview";
const FAILURES_TO_SKIP: u64 = 3;

/// The key of one fact about a level, an act or a card.
pub fn key(fact: &str, of: impl std::fmt::Display) -> String {
    format!("ninja.{fact}.{of}")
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
