//! The side paths: six built-in packs of six, each opened by a level of the story.

use super::{built_in::BuiltIn, Draft, Level, Pack};
use std::{rc::Rc, sync::OnceLock};

pub const LEVELS_IN_A_PATH: usize = 6;

pub struct SidePath {
    /// As in the locale key `ninja.side.NAME`.
    pub name: &'static str,
    /// The number of the story level that it branches from.
    pub opened_by: usize,
    /// The pack file.
    pub text: &'static str,
}

macro_rules! side_paths {
    ($($opened_by:literal $name:literal $file:literal)*) => {
        [$(SidePath { name: $name, opened_by: $opened_by, text: embedded!("levels/ninja/side/", $file, ".toml") }),*]
    };
}

pub static PATHS: [SidePath; 6] = side_paths! {
    4 "hedge_rounds" "4-hedge-rounds"
    5 "onion_cellar" "5-onion-cellar"
    6 "ember_hall" "6-ember-hall"
    7 "pebble_garden" "7-pebble-garden"
    8 "chili_walk" "8-chili-walk"
    9 "pumpkin_court" "9-pumpkin-court"
};

/// Each path's are read when one is first wanted, as reading them all takes more than a frame.
static DRAFTS: [OnceLock<Vec<Draft>>; PATHS.len()] = [const { OnceLock::new() }; _];
static BUILT_IN: [OnceLock<Vec<BuiltIn>>; PATHS.len()] = [const { OnceLock::new() }; _];

/// A level of a side path, by its place among all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SideLevel(usize);

impl SideLevel {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PATHS.len() * LEVELS_IN_A_PATH).map(Self)
    }

    /// The one with this [`SideLevel::label`].
    pub fn labelled(label: &str) -> Option<Self> {
        Self::all().find(|level| level.label().eq_ignore_ascii_case(label.trim()))
    }

    /// The side level that this is, if it is one, whoever its pack credits.
    pub fn find(level: &Level) -> Option<Self> {
        let draft = Draft { author: String::new(), ..level.draft().clone() };
        Self::all().find(|side| draft.may_be_in(side.path().text) && *side.draft() == draft)
    }

    pub fn path(self) -> &'static SidePath {
        &PATHS[self.0 / LEVELS_IN_A_PATH]
    }

    /// Along its path, from 1.
    pub fn number(self) -> usize {
        self.0 % LEVELS_IN_A_PATH + 1
    }

    /// From `4a` to `9f`: the story level that opens its path, and a letter. As in addresses, the
    /// save, and the locale keys `ninja.level.LABEL.name` and `ninja.level.LABEL.brief`.
    pub fn label(self) -> String {
        format!("{}{}", self.path().opened_by, char::from(b'a' + (self.0 % LEVELS_IN_A_PATH) as u8))
    }

    /// Every level of its path, in order.
    pub fn siblings(self) -> impl Iterator<Item = Self> {
        let first = self.0 + 1 - self.number();
        (first..first + LEVELS_IN_A_PATH).map(Self)
    }

    /// The one after it on its path.
    pub fn next(self) -> Option<Self> {
        self.siblings().nth(self.number())
    }

    pub fn built_in(self) -> &'static BuiltIn {
        &BUILT_IN[self.0 / LEVELS_IN_A_PATH].get_or_init(|| BuiltIn::of_file(self.path().text))
            [self.number() - 1]
    }

    pub fn level(self) -> Rc<Level> {
        Level::assemble(self.draft().clone())
    }

    fn draft(self) -> &'static Draft {
        let read = || Pack::read(self.path().text).expect("a side path is a valid pack").levels;
        &DRAFTS[self.0 / LEVELS_IN_A_PATH].get_or_init(read)[self.number() - 1]
    }
}
