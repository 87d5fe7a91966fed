//! The twelve levels of the story.

#[cfg(test)]
mod tests;

use super::{built_in::BuiltIn, Draft, Level};
use std::{rc::Rc, sync::OnceLock};

pub const ACTS: usize = 6;

#[derive(Debug, PartialEq, Eq)]
pub struct StoryLevel {
    /// From 1, as in the locale keys `ninja.level.N.name` and `ninja.level.N.brief`.
    pub number: usize,
    /// The level file.
    pub text: &'static str,
}

macro_rules! story_levels {
    ($($number:literal $file:literal)*) => {
        [$(StoryLevel { number: $number, text: embedded!("levels/ninja/", $file, ".toml") }),*]
    };
}

pub static LEVELS: [StoryLevel; 2 * ACTS] = story_levels! {
    1 "01-tomato-patch"
    2 "02-firefly-beds"
    3 "03-the-weave"
    4 "04-no-way-back"
    5 "05-the-pantry"
    6 "06-mirrors-and-embers"
    7 "07-a-stones-throw"
    8 "08-the-long-watch"
    9 "09-follow-me"
    10 "10-three-locks"
    11 "11-the-last-stair"
    12 "12-her-light"
};

/// Each is read when it is first wanted, as reading them all takes more than a frame.
static DRAFTS: [OnceLock<Draft>; 2 * ACTS] = [const { OnceLock::new() }; _];
static BUILT_IN: [OnceLock<BuiltIn>; 2 * ACTS] = [const { OnceLock::new() }; _];

/// The level with this number, from 1.
pub fn level(number: usize) -> Option<&'static StoryLevel> {
    LEVELS.get(number.checked_sub(1)?)
}

/// The level of the story that this is, if it is one.
pub fn find(level: &Level) -> Option<&'static StoryLevel> {
    LEVELS.iter().find(|entry| level.draft().may_be_in(entry.text) && entry.draft() == level.draft())
}

impl StoryLevel {
    /// From 1, as in the locale keys `ninja.act.N.name` and `ninja.act.N.story`.
    pub fn act(&self) -> usize {
        self.number.div_ceil(2)
    }

    pub fn built_in(&self) -> &'static BuiltIn {
        BUILT_IN[self.number - 1].get_or_init(|| BuiltIn::of_file(self.text).remove(0))
    }

    pub fn level(&self) -> Rc<Level> {
        Level::assemble(self.draft().clone())
    }

    fn draft(&self) -> &'static Draft {
        DRAFTS[self.number - 1].get_or_init(|| Draft::read(self.text).expect("a story level is valid"))
    }
}
