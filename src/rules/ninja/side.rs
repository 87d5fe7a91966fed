//! The side paths: built-in packs, each opened by a level of the story.

use super::{built_in::BuiltIn, Draft, Level, Pack};
use std::{rc::Rc, sync::OnceLock};

pub struct SidePath {
    /// As in the locale key `ninja.side.NAME`.
    pub name: &'static str,
    /// The number of the story level that it branches from.
    pub opened_by: usize,
    levels: usize,
    /// The pack file.
    pub text: &'static str,
}

macro_rules! side_paths {
    ($($opened_by:literal $levels:literal $name:literal $file:literal)*) => {
        [$(SidePath { name: $name, opened_by: $opened_by, levels: $levels, text: embedded!("levels/ninja/side/", $file, ".toml") }),*]
    };
}

pub static PATHS: [SidePath; 7] = side_paths! {
    1 1 "garden_gate" "1-garden-gate"
    4 6 "hedge_rounds" "4-hedge-rounds"
    5 6 "onion_cellar" "5-onion-cellar"
    6 6 "ember_hall" "6-ember-hall"
    7 6 "pebble_garden" "7-pebble-garden"
    8 6 "chili_walk" "8-chili-walk"
    9 6 "pumpkin_court" "9-pumpkin-court"
};

/// Each path's are read when one is first wanted, as reading them all takes more than a frame.
static DRAFTS: [OnceLock<Vec<Draft>>; PATHS.len()] = [const { OnceLock::new() }; _];
static BUILT_IN: [OnceLock<Vec<BuiltIn>>; PATHS.len()] = [const { OnceLock::new() }; _];

/// A level of a side path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SideLevel {
    path: usize,
    index: usize,
}

impl SideLevel {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PATHS.len()).flat_map(|path| Self { path, index: 0 }.siblings())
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
        &PATHS[self.path]
    }

    /// Along its path, from 1.
    pub fn number(self) -> usize {
        self.index + 1
    }

    /// From `1a` to `9f`: the story level that opens its path, and a letter. As in addresses, the
    /// save, and the locale keys `ninja.level.LABEL.name` and `ninja.level.LABEL.brief`.
    pub fn label(self) -> String {
        format!("{}{}", self.path().opened_by, char::from(b'a' + self.index as u8))
    }

    /// Every level of its path, in order.
    pub fn siblings(self) -> impl Iterator<Item = Self> {
        (0..self.path().levels).map(move |index| Self { index, ..self })
    }

    /// The one after it on its path.
    pub fn next(self) -> Option<Self> {
        self.siblings().nth(self.number())
    }

    /// The level that is offered as soon as this one of the story is won: that of a path with no other.
    pub fn detour_after(story_level: usize) -> Option<Self> {
        Self::all().find(|level| level.path().opened_by == story_level && level.path().levels == 1)
    }

    /// Whether that is this level's board, and not one that it has replaced.
    pub fn is(self, level: &Level) -> bool {
        Self::find(level) == Some(self)
    }

    pub fn built_in(self) -> &'static BuiltIn {
        &BUILT_IN[self.path].get_or_init(|| BuiltIn::of_file(self.path().text))[self.number() - 1]
    }

    pub fn level(self) -> Rc<Level> {
        Level::assemble(self.draft().clone())
    }

    fn draft(self) -> &'static Draft {
        let read = || Pack::read(self.path().text).expect("a side path is a valid pack").levels;
        &DRAFTS[self.path].get_or_init(read)[self.number() - 1]
    }
}
