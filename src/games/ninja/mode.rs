//! Why a level is being played, and all that follows from that: its name, its look and what a win earns.

use super::{progress, story, words};
use crate::{
    playthrough::{daily, records},
    rules::{
        daily::Date,
        ninja::{
            campaign::{self, Stage},
            generator::Difficulty,
            Level, Ninja,
        },
    },
    save::Save,
    ui::locale::{tr, Lang},
};
use std::rc::Rc;

/// Categories of which there is no end, so that only the newest bests are kept.
const GENERATED: &str = "generated.";
const SHARED: &str = "shared.";
const BESTS_KEPT: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Story(&'static Stage),
    /// A level of the story that an address opened before the story had reached it. It unlocks nothing.
    Preview(&'static Stage),
    Daily(Date),
    /// The level's number, from 1, is its seed: everyone meets the same levels in the same order.
    Endless(Difficulty, u64),
    /// From a file or a link.
    Shared,
    /// The editor's test, of which nothing is kept.
    Test,
}

impl Mode {
    /// As far as the level itself tells.
    pub fn of(level: &Rc<Level>) -> Self {
        campaign::find(level).map_or(Self::Shared, Self::Story)
    }

    /// The first endless level not yet won.
    pub fn endless(save: &Save, difficulty: Difficulty) -> Self {
        Self::Endless(difficulty, progress::endless_won(save, difficulty).saturating_add(1))
    }

    /// A level of the story counts only once the story has reached it.
    pub fn given(self, save: &Save) -> Self {
        match self.story_level() {
            Some(level) if progress::is_open(save, level.number) => Self::Story(level),
            Some(level) => Self::Preview(level),
            None => self,
        }
    }

    pub fn story_level(self) -> Option<&'static Stage> {
        match self {
            Self::Story(level) | Self::Preview(level) => Some(level),
            _ => None,
        }
    }

    /// For a game in progress, where the level itself doesn't tell.
    pub fn name(self) -> String {
        match self {
            Self::Daily(date) => date.to_string(),
            Self::Endless(difficulty, number) => format!("{}.{number}", difficulty.name()),
            _ => String::new(),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let Some((difficulty, number)) = name.split_once('.') else {
            return Date::parse(name).ok().map(Self::Daily);
        };
        let difficulty = Difficulty::ALL.into_iter().find(|known| known.name() == difficulty)?;
        Some(Self::Endless(difficulty, number.parse().ok()?))
    }

    pub fn title(self, lang: Lang, level: &Level) -> String {
        match self {
            Self::Story(level) | Self::Preview(level) => story::level_title(lang, level),
            Self::Shared | Self::Test if level.name.trim().is_empty() => tr!(lang, "ninja.custom"),
            Self::Shared | Self::Test => words::short_name(&level.name),
            Self::Daily(_) | Self::Endless(..) => self.generated_title(lang),
        }
    }

    /// A generated level has its title before it has been made.
    pub fn generated_title(self, lang: Lang) -> String {
        match self {
            Self::Daily(date) => daily::title(lang, date),
            Self::Endless(difficulty, number) => {
                tr!(lang, "daily.endless.level", name = words::difficulty(lang, difficulty), n = number)
            }
            _ => String::new(),
        }
    }

    /// The act of the story whose look it has.
    pub fn act(self) -> usize {
        match self {
            Self::Story(level) | Self::Preview(level) => level.act(),
            Self::Daily(date) => date.days() as usize % campaign::ACTS + 1,
            Self::Endless(difficulty, number) => 2 * difficulty as usize + 2 - (number % 2) as usize,
            Self::Shared | Self::Test => 1,
        }
    }

    pub fn category(self, level: &Rc<Level>) -> Option<String> {
        match self {
            Self::Story(level) => Some(level.number.to_string()),
            Self::Preview(level) => Some(format!("{SHARED}{}", level.number)),
            Self::Daily(_) | Self::Endless(..) => Some(format!("{GENERATED}{}", self.name())),
            Self::Shared => Some(format!("{SHARED}{}", records::board_id::<Ninja>(level))),
            Self::Test => None,
        }
    }

    pub fn last_run_key(self) -> String {
        progress::last_run_key(self.story_level())
    }

    pub fn keep_win(self, save: &mut Save, stars: usize) {
        match self {
            Self::Story(level) => progress::keep_win(save, level, stars),
            Self::Endless(difficulty, number) => progress::pass_endless(save, difficulty, number),
            _ => {}
        }
        for category in [GENERATED, SHARED] {
            save.keep_newest(&records::best_key::<Ninja>(category), BESTS_KEPT);
        }
    }

    /// The level of the story that may be given up for the next.
    pub fn skippable(self, save: &Save) -> Option<&'static Stage> {
        match self {
            Self::Story(level) if progress::may_skip(save, level) => Some(level),
            _ => None,
        }
    }

    pub fn count_failure(self, save: &mut Save) {
        if let Self::Story(level) = self {
            progress::count_failure(save, level);
        }
    }
}
