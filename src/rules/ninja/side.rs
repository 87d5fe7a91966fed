//! The side paths: six built-in packs of six, each opened by a level of the story. Their pars and
//! challenges are constants, which the tests prove.

use super::{Challenge, Draft, Level, Pack};
use std::{rc::Rc, sync::OnceLock};

pub const LEVELS_IN_A_PATH: usize = 6;

pub struct SidePath {
    /// As in the locale key `ninja.side.NAME`.
    pub name: &'static str,
    /// The number of the story level that it branches from.
    pub opened_by: usize,
    /// The pack file.
    pub text: &'static str,
    /// For each level, its par and its challenge.
    targets: [(usize, Option<Challenge>); LEVELS_IN_A_PATH],
}

pub static PATHS: [SidePath; 6] = [
    SidePath {
        name: "hedge_rounds",
        opened_by: 4,
        text: embedded!("levels/ninja/side/4-hedge-rounds.toml"),
        targets: [(11, None), (10, None), (11, None), (13, None), (16, None), (15, None)],
    },
    SidePath {
        name: "onion_cellar",
        opened_by: 5,
        text: embedded!("levels/ninja/side/5-onion-cellar.toml"),
        targets: [
            (9, None),
            (14, Some(Challenge::NoWaiting)),
            (14, None),
            (12, None),
            (20, None),
            (15, None),
        ],
    },
    SidePath {
        name: "ember_hall",
        opened_by: 6,
        text: embedded!("levels/ninja/side/6-ember-hall.toml"),
        targets: [(9, None), (10, None), (13, None), (15, None), (19, None), (17, None)],
    },
    SidePath {
        name: "pebble_garden",
        opened_by: 7,
        text: embedded!("levels/ninja/side/7-pebble-garden.toml"),
        targets: [(9, None), (10, None), (11, None), (13, None), (15, None), (15, None)],
    },
    SidePath {
        name: "chili_walk",
        opened_by: 8,
        text: embedded!("levels/ninja/side/8-chili-walk.toml"),
        targets: [(11, None), (14, None), (13, None), (13, None), (18, None), (18, None)],
    },
    SidePath {
        name: "pumpkin_court",
        opened_by: 9,
        text: embedded!("levels/ninja/side/9-pumpkin-court.toml"),
        targets: [(9, None), (15, None), (13, None), (11, None), (17, None), (21, None)],
    },
];

/// Each path's are read when one is first wanted, as reading them all takes more than a frame.
static DRAFTS: [OnceLock<Vec<Draft>>; PATHS.len()] = [const { OnceLock::new() }; _];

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

    pub fn par(self) -> usize {
        self.path().targets[self.number() - 1].0
    }

    pub fn challenge(self) -> Option<Challenge> {
        self.path().targets[self.number() - 1].1
    }

    pub fn level(self) -> Rc<Level> {
        Level::assemble(self.draft().clone())
    }

    fn draft(self) -> &'static Draft {
        let read = || Pack::read(self.path().text).expect("a side path is a valid pack").levels;
        &DRAFTS[self.0 / LEVELS_IN_A_PATH].get_or_init(read)[self.number() - 1]
    }
}
