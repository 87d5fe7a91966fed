//! The twelve levels of the story. Their pars are constants, which the tests prove.

#[cfg(test)]
mod tests;

use super::Level;
use std::rc::Rc;

pub const ACTS: usize = 6;

#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    /// From 1, as in the locale keys `ninja.level.N.name` and `ninja.level.N.brief`.
    pub number: usize,
    /// The fewest turns that win; `None` for the princess's level.
    pub par: Option<usize>,
    /// The level file.
    pub text: &'static str,
}

macro_rules! stages {
    ($($number:literal $file:literal $par:expr;)*) => {
        [$(Stage {
            number: $number,
            par: $par,
            text: embedded!("levels/ninja/", $file, ".toml"),
        }),*]
    };
}

pub static STAGES: [Stage; 2 * ACTS] = stages! {
    1 "01-tomato-patch" Some(17);
    2 "02-firefly-beds" Some(21);
    3 "03-the-weave" Some(36);
    4 "04-no-way-back" Some(34);
    5 "05-the-pantry" Some(38);
    6 "06-mirrors-and-embers" Some(33);
    7 "07-a-stones-throw" Some(42);
    8 "08-the-long-watch" Some(26);
    9 "09-follow-me" Some(39);
    10 "10-three-locks" Some(52);
    11 "11-the-last-stair" Some(51);
    12 "12-her-light" None;
};

/// The level with this number, from 1.
pub fn stage(number: usize) -> Option<&'static Stage> {
    STAGES.get(number.checked_sub(1)?)
}

/// The level of the story that this is, if it is one.
pub fn find(level: &Level) -> Option<&'static Stage> {
    STAGES.iter().find(|stage| *stage.level() == *level)
}

impl Stage {
    /// From 1, as in the locale keys `ninja.act.N.name` and `ninja.act.N.story`.
    pub fn act(&self) -> usize {
        self.number.div_ceil(2)
    }

    pub fn level(&self) -> Rc<Level> {
        Level::read(self.text).unwrap_or_else(|_| panic!("a campaign level is invalid"))
    }
}
