//! What the save remembers of the story, its side paths and packs. `docs/developing/save-keys.md` lists the keys.

use super::{badges::Badge, map::Stop};
use crate::{
    playthrough::records::best_key,
    rules::ninja::{
        campaign::{StoryLevel, LEVELS},
        generator::Difficulty,
        side::SideLevel,
        Ninja,
    },
    save::{Highest, Key, Latest, Save},
};

pub const PREVIEW: Key<Latest> = Key::new("settings.ninja_preview");
/// The label of the level that the map's rabbit is at.
pub const LAST_PLAYED: Key<Latest> = Key::new("ninja.map");
const STARS: Key<Highest> = Key::new("ninja.stars");
const BADGE: Key<Highest> = Key::new("ninja.badge");
const PASSED: Key<Highest> = Key::new("ninja.passed");
const FAILURES: Key<Highest> = Key::new("ninja.failures");
const ENDLESS: Key<Highest> = Key::new("ninja.endless");
const SEEN: Key<Highest> = Key::new("ninja.seen");
/// How many levels of a side path are open and not yet won, so that one hard level blocks nobody.
const OPEN_AHEAD: usize = 2;
const FAILURES_TO_SKIP: u64 = 3;

pub fn last_run_key(level: &StoryLevel) -> Key<Latest> {
    Key::new("ninja.last").of(level.number)
}

/// A level is known by its `id`: `4` in the story, `4a` on a side path, or `pack.N`.
pub fn best(save: &Save, id: &str) -> Option<u64> {
    save.number(&best_key::<Ninja>(&best_category(id)))
}

/// Stars and badges stay with a side level whose board is replaced, but each board has its own best.
pub fn best_category(id: &str) -> String {
    match SideLevel::labelled(id).map(|level| level.built_in().edition) {
        Some(edition @ 2..) => format!("{id}.{edition}"),
        _ => id.into(),
    }
}

pub fn keep_win(save: &mut Save, id: &str, stars: usize, badges: &[Badge]) {
    save.raise(STARS.of(id), stars as u64);
    for badge in badges {
        save.raise(BADGE.of(id).of(badge.name()), 1);
    }
}

pub fn has_badge(save: &Save, id: &str, badge: Badge) -> bool {
    save.number(&BADGE.of(id).of(badge.name())).is_some()
}

/// Those earned in the story and on its side paths, and all that there are.
pub fn total_badges(save: &Save) -> (usize, usize) {
    let all: Vec<_> =
        Stop::all().flat_map(|stop| stop.mode().badges(save, stop.mode().challenge())).collect();
    (all.iter().filter(|badge| badge.1).count(), all.len())
}

pub fn is_won(save: &Save, id: &str) -> bool {
    stars(save, id) > 0
}

pub fn is_side_open(save: &Save, level: SideLevel) -> bool {
    let unwon_before =
        level.siblings().take(level.number() - 1).filter(|other| !is_won(save, &other.label()));
    is_passed(save, level.path().opened_by) && unwon_before.count() < OPEN_AHEAD
}

/// The number of the last endless level that was won.
pub fn endless_won(save: &Save, difficulty: Difficulty) -> u64 {
    save.number(&ENDLESS.of(difficulty.name())).unwrap_or(0)
}

pub fn pass_endless(save: &mut Save, difficulty: Difficulty, number: u64) {
    save.raise(ENDLESS.of(difficulty.name()), number);
}

/// The most turns that earn two stars.
pub fn two_star_turns(par: usize) -> usize {
    par + par / 2
}

pub fn stars_for(turns: usize, par: usize, hinted: bool) -> usize {
    1 + (turns <= two_star_turns(par)) as usize + (turns <= par && !hinted) as usize
}

pub fn stars(save: &Save, id: &str) -> usize {
    save.number(&STARS.of(id)).map_or(0, |stars| stars.min(3) as usize)
}

/// Those earned in the story, and all that there are.
pub fn total_stars(save: &Save) -> (usize, usize) {
    let winnable = LEVELS.iter().filter(|entry| entry.built_in().par.is_some());
    winnable.fold((0, 0), |(earned, all), entry| (earned + stars(save, &entry.number.to_string()), all + 3))
}

/// Won, skipped or, for the last level, ended.
pub fn is_passed(save: &Save, number: usize) -> bool {
    save.number(&PASSED.of(number)).is_some()
}

pub fn pass(save: &mut Save, number: usize) {
    save.raise(PASSED.of(number), 1);
}

pub fn is_open(save: &Save, number: usize) -> bool {
    number == 1 || is_passed(save, number - 1) || is_passed(save, number)
}

pub fn is_finished(save: &Save) -> bool {
    is_passed(save, LEVELS.len())
}

/// The first level not passed, if the story has not ended.
pub fn next_story_level(save: &Save) -> Option<&'static StoryLevel> {
    LEVELS.iter().find(|entry| !is_passed(save, entry.number))
}

pub fn count_failure(save: &mut Save, entry: &StoryLevel) {
    let failures = save.number(&FAILURES.of(entry.number)).unwrap_or(0);
    save.raise(FAILURES.of(entry.number), failures.min(FAILURES_TO_SKIP - 1) + 1);
}

pub fn may_skip(save: &Save, entry: &StoryLevel) -> bool {
    let failures = save.number(&FAILURES.of(entry.number)).unwrap_or(0);
    failures >= FAILURES_TO_SKIP && entry.built_in().par.is_some() && !is_passed(save, entry.number)
}

/// Notes that a story or a Guide card has been shown, and says whether that is the first time.
pub fn first_sight(save: &mut Save, of: &str) -> bool {
    save.raise(SEEN.of(of), 1)
}
