//! What to open. The command line and a page's address both come down to the same named options.

mod address;
mod arguments;
mod content;
#[cfg(test)]
mod tests;

pub use arguments::Arguments;
pub use content::{scroll_target, Around, Content};

use crate::{
    rules::{
        daily::Date,
        fault::Fault,
        game::Game,
        ninja::{code, Level, Ninja},
        options::Options,
        reading,
    },
    ui::locale::Lang,
};
use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct Launch {
    /// `None` leaves it to the settings, then the system.
    pub lang: Option<Lang>,
    pub data_dir: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub target: Target,
}

/// Games are named as in commands.
#[derive(Clone, Default)]
pub enum Target {
    #[default]
    Title,
    Menu(&'static str),
    Editor(&'static str),
    /// The game's menu, and over it the game in progress that the save holds under `key`, if it does.
    Continue {
        game: &'static str,
        key: String,
    },
    /// The options are known to suit the game.
    Game {
        game: &'static str,
        options: Options,
    },
    /// The daily tale's screen, or one of its challenges. A `date` of `None` is today.
    Daily {
        game: Option<&'static str>,
        date: Option<Date>,
    },
    /// The text of a run.
    Replay(String),
    /// The title screen, with a message about what was asked for.
    Refused(Fault),
}

impl Target {
    pub fn of_level(level: &Level) -> Self {
        Self::Game { game: Ninja::NAME, options: Options::default().with("level", code::write(level)) }
    }
}

/// A language's code, or a tag that begins with it.
pub fn parse_lang(tag: &str) -> Result<Lang, Fault> {
    Lang::from_tag(tag).map_or_else(|| reading::one_of(tag, &Lang::CODES).map(|index| Lang::ALL[index]), Ok)
}
