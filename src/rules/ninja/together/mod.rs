//! Shadow and Shelter's own levels: the twenty-four of its story, and the daily.

mod daily;
mod greedy;
mod recipe;
#[cfg(test)]
mod tests;

pub use daily::Daily;

use super::{built_in::BuiltIn, Draft, Level, Pack};
use std::{rc::Rc, sync::OnceLock};

/// The option of [`Ninja::setup`](super::Ninja) whose value is the date of a daily.
pub const DAILY_OPTION: &str = "together";
pub const ACTS: usize = 4;
pub const LEVELS_IN_AN_ACT: usize = 6;
/// The pack file.
const TEXT: &str = embedded!("levels/ninja/together.toml");

static DRAFTS: OnceLock<Vec<Draft>> = OnceLock::new();
static BUILT_IN: OnceLock<Vec<BuiltIn>> = OnceLock::new();

/// A level of the story, by its place in the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TogetherLevel(usize);

impl TogetherLevel {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ACTS * LEVELS_IN_AN_ACT).map(Self)
    }

    /// The one with this [`TogetherLevel::label`].
    pub fn labelled(label: &str) -> Option<Self> {
        Self::all().find(|level| level.label().eq_ignore_ascii_case(label.trim()))
    }

    /// The level of the story that this is, if it is one, whoever its pack credits.
    pub fn find(level: &Level) -> Option<Self> {
        let draft = Draft { author: String::new(), ..level.draft().clone() };
        (level.has_companions() && draft.may_be_in(TEXT)).then_some(())?;
        Self::all().find(|entry| *entry.draft() == draft)
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// From 1.
    pub fn act(self) -> usize {
        self.0 / LEVELS_IN_AN_ACT + 1
    }

    /// From `t1` to `t24`. As in commands, addresses, and the locale keys `ninja.level.LABEL.name` and
    /// `ninja.level.LABEL.brief`.
    pub fn label(self) -> String {
        format!("t{}", self.number())
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
    }

    pub fn built_in(self) -> &'static BuiltIn {
        &BUILT_IN.get_or_init(|| BuiltIn::of_file(TEXT))[self.0]
    }

    pub fn level(self) -> Rc<Level> {
        Level::assemble(self.draft().clone())
    }

    fn draft(self) -> &'static Draft {
        &DRAFTS.get_or_init(|| Pack::read(TEXT).expect("the tests read the pack").levels)[self.0]
    }
}
