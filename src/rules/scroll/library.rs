//! The built-in texts: the lessons' story in each language, and the texts for practice.

use super::{
    motion::Family,
    setup::{Mode, Setup},
};
use crate::rules::{fault::Fault, random::Random, reading};

macro_rules! texts {
    ($($name:literal)*) => {
        [$(($name, embedded!("levels/scroll/", $name, ".txt"))),*]
    };
}

/// Seeds and dailies choose among the first `SEEDED`, so new texts go after them.
const TEXTS: [(&str, &str); 15] = texts!(
    "ferry" "clock" "lost" "recipe" "lighthouse" "snail" "rust" "python" "javascript" "c" "sql" "shell"
    "json" "lantern" "rain"
);
const SEEDED: usize = 12;

macro_rules! stories {
    ($($code:literal)*) => {
        pub const LANGUAGES: [&str; [$($code),*].len()] = [$($code),*];
        /// Each file holds every lesson, after a line such as `=== 17` that gives its seed.
        const STORIES: [&str; LANGUAGES.len()] = [$(embedded!("levels/scroll/lessons-", $code, ".txt")),*];
    };
}

stories!("en" "vi");

pub fn names() -> [&'static str; TEXTS.len()] {
    TEXTS.map(|text| text.0)
}

pub(super) fn source(name: &str) -> Option<&'static str> {
    TEXTS.iter().find(|text| text.0 == name).map(|text| text.1)
}

/// A built-in text by its name, or else the one that the seed chooses.
pub fn open(name: Option<&str>, seed: u64, mode: Mode) -> Result<Setup, Fault> {
    let index = match name {
        Some(name) => reading::one_of(name, &names())?,
        None => Random::new(seed, 1).below(SEEDED),
    };
    Ok(Setup { mode, ..Setup::own(TEXTS[index].0, TEXTS[index].1, seed)? })
}

pub fn by_seed(seed: u64, mode: Mode) -> Setup {
    open(None, seed, mode).expect("the built-in texts are tested")
}

/// A lesson in the language with this code, or else in English.
pub fn lesson(family: Family, language: &str) -> Setup {
    let index = LANGUAGES.iter().position(|&code| code == language).unwrap_or(0);
    let (name, story) = (format!("lessons-{}", LANGUAGES[index]), STORIES[index]);
    let chapter = story.split("=== ").nth(family as usize + 1).and_then(|chapter| chapter.split_once('\n'));
    let setup = chapter.and_then(|(seed, text)| Setup::own(&name, text, seed.parse().ok()?).ok());
    let setup = setup.expect("the lessons are tested");
    Setup { mode: Mode::Lesson(family), ..setup }
}
