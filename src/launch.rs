//! What to open. The command line and a page's address both come down to the same named options.

mod address;
#[cfg(test)]
mod tests;

use crate::{
    rules::{
        daily::Date,
        fault::Fault,
        forest, maze,
        ninja::{campaign, code, Level},
        reading,
        run::{AnyRun, GameKind},
    },
    ui::locale::Lang,
};
use std::{path::PathBuf, rc::Rc};

/// Every option, with the games that take it.
const OPTIONS: [(&str, &[GameKind]); 8] = [
    ("game", &GameKind::ALL),
    ("lang", &GameKind::ALL),
    ("daily", &GameKind::ALL),
    ("level", &[GameKind::Forest, GameKind::Ninja]),
    ("seed", &[GameKind::Forest, GameKind::Maze]),
    ("compact", &[GameKind::Forest]),
    ("size", &[GameKind::Maze]),
    ("time-limit", &[GameKind::Maze]),
];

#[derive(Clone, Default)]
pub struct Launch {
    /// `None` leaves it to the settings, then the system.
    pub lang: Option<Lang>,
    pub data_dir: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub target: Target,
}

/// A seed of `None` is to be chosen at random.
#[derive(Clone, Default)]
pub enum Target {
    #[default]
    Menu,
    /// A `compact` of `None` leaves the board's size to the window's.
    Forest {
        level: u32,
        seed: Option<u64>,
        compact: Option<bool>,
    },
    /// A level of Night Ninja's story, counted from 1.
    Campaign(usize),
    /// A Night Ninja level from a file or a share code.
    Level(Rc<Level>),
    /// `time_limit` is in seconds; 0 means none.
    Maze {
        size: maze::Size,
        seed: Option<u64>,
        time_limit: u32,
    },
    /// The daily tale's screen, or one of its challenges. A `date` of `None` is today.
    Daily {
        game: Option<GameKind>,
        date: Option<Date>,
    },
    Replay(AnyRun),
    /// The menu, with a message about what was asked for.
    Refused(Fault),
}

/// Options by name, each known and given once.
#[derive(Default)]
pub struct Options(Vec<(usize, String)>);

impl Options {
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let index = reading::one_of(&name.replace('_', "-"), &OPTIONS.map(|option| option.0))?;
        if self.0.iter().any(|given| given.0 == index) {
            return Err(Fault::new("fault.given_twice").with("option", name));
        }
        self.0.push((index, value.trim().into()));
        Ok(())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|given| OPTIONS[given.0].0 == name).map(|given| given.1.as_str())
    }

    /// The game asked for, once every option is seen to suit it.
    pub fn game(&self) -> Result<Option<GameKind>, Fault> {
        let game = self.get("game").map(GameKind::parse).transpose()?;
        for (name, games) in self.0.iter().map(|given| OPTIONS[given.0]) {
            let fault = match game {
                _ if games == GameKind::ALL => continue,
                _ if self.get("daily").is_some() => Fault::new("fault.not_with_daily"),
                None => Fault::new("fault.no_game"),
                Some(game) if !games.contains(&game) => {
                    Fault::new("fault.wrong_game").with("game", game.name())
                }
                _ => continue,
            };
            return Err(fault.with("option", name));
        }
        Ok(game)
    }

    pub fn target(&self) -> Result<Target, Fault> {
        let game = self.game()?;
        if let Some(date) = self.get("daily") {
            let today = ["", "1", "true", "today"].iter().any(|word| date.eq_ignore_ascii_case(word));
            return Ok(Target::Daily { game, date: (!today).then(|| Date::parse(date)).transpose()? });
        }
        let Some(game) = game else { return Ok(Target::Menu) };
        let seed = self.get("seed").map(|seed| reading::number("seed", seed, 0, u64::MAX)).transpose()?;
        let level = self.get("level").unwrap_or("1");
        Ok(match game {
            GameKind::Forest => Target::Forest {
                level: reading::number("level", level, 1, forest::LAST_LEVEL.into())? as u32,
                seed,
                compact: self.get("compact").map(switch).transpose()?,
            },
            GameKind::Ninja => Target::ninja(level)?,
            GameKind::Maze => Target::Maze {
                size: self.get("size").map_or(Ok(maze::Size::SMALL), maze::Size::parse)?,
                seed,
                time_limit: self
                    .get("time-limit")
                    .map_or(Ok(maze::DEFAULT_TIME_LIMIT), maze::parse_time_limit)?,
            },
        })
    }
}

impl Target {
    /// The Night Ninja level with this number or share code.
    pub fn ninja(level: &str) -> Result<Self, Fault> {
        if code::is_code(level) {
            return code::read(level).map(Self::Level);
        }
        reading::number("level", level, 1, campaign::STAGES.len() as u64).map(|n| Self::Campaign(n as usize))
    }
}

/// A language's code, or a tag that begins with it.
pub fn parse_lang(tag: &str) -> Result<Lang, Fault> {
    Lang::from_tag(tag).map_or_else(|| reading::one_of(tag, &Lang::CODES).map(|index| Lang::ALL[index]), Ok)
}

/// A switch that is given with no value is on.
fn switch(value: &str) -> Result<bool, Fault> {
    Ok(value.is_empty() || reading::one_of(value, &["1", "0", "true", "false", "yes", "no"])? % 2 == 0)
}
