//! The twelve levels of the story. Their pars and challenges are constants, which the tests prove.

#[cfg(test)]
mod tests;

use super::{Challenge, Draft, Level};
use std::{rc::Rc, sync::OnceLock};

pub const ACTS: usize = 6;

#[derive(Debug, PartialEq, Eq)]
pub struct StoryLevel {
    /// From 1, as in the locale keys `ninja.level.N.name` and `ninja.level.N.brief`.
    pub number: usize,
    /// The fewest turns that win; `None` for the princess's level.
    pub par: Option<usize>,
    pub challenge: Option<Challenge>,
    /// The level file.
    pub text: &'static str,
}

macro_rules! story_levels {
    ($($number:literal $file:literal $par:expr, $challenge:expr;)*) => {
        [$(StoryLevel {
            number: $number,
            par: $par,
            challenge: $challenge,
            text: embedded!("levels/ninja/", $file, ".toml"),
        }),*]
    };
}

pub static LEVELS: [StoryLevel; 2 * ACTS] = story_levels! {
    1 "01-tomato-patch" Some(17), Some(Challenge::NoWaiting);
    2 "02-firefly-beds" Some(21), None;
    3 "03-the-weave" Some(36), Some(Challenge::NoWaiting);
    4 "04-no-way-back" Some(34), None;
    5 "05-the-pantry" Some(38), Some(Challenge::NoWaiting);
    6 "06-mirrors-and-embers" Some(33), None;
    7 "07-a-stones-throw" Some(42), None;
    8 "08-the-long-watch" Some(26), Some(Challenge::NoWaiting);
    9 "09-follow-me" Some(39), None;
    10 "10-three-locks" Some(52), Some(Challenge::NoWaiting);
    11 "11-the-last-stair" Some(51), None;
    12 "12-her-light" None, None;
};

/// Each is read when it is first wanted, as reading them all takes more than a frame.
static DRAFTS: [OnceLock<Draft>; 2 * ACTS] = [const { OnceLock::new() }; _];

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

    pub fn level(&self) -> Rc<Level> {
        Level::assemble(self.draft().clone())
    }

    fn draft(&self) -> &'static Draft {
        let read = || Level::read(self.text).expect("a story level is valid").draft().clone();
        DRAFTS[self.number - 1].get_or_init(read)
    }
}
