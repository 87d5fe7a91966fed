//! What the command line may say. The comments on the fields are the text of `--help`.

use super::{files, output::Failure, scroll_file, sim::GameCommands};
use crate::{
    launch::{self, parse_lang, Place, TOGETHER},
    rules::{
        fault::Fault,
        game::Game as _,
        ninja::{Ninja, MAX_STATES},
        reading,
        registry::{self, RulesEntry},
        scroll::Scroll,
    },
    ui::locale::Lang,
};
use clap::{
    builder::{PathBufValueParser, TypedValueParser},
    Arg, ArgAction, ArgMatches, Args, Error, FromArgMatches, Parser, Subcommand,
};
use std::{
    env,
    ffi::{OsStr, OsString},
    path::PathBuf,
    sync::LazyLock,
};

const OVERVIEW: &str = "\
With no command, Gridtales opens its menu.

Examples:
  gridtales play forest --level 3
  gridtales play maze --size 24x32 --seed 7 --record best.run
  gridtales check my-level.toml
  printf 'right\\nwait\\n' | gridtales sim ninja 1

Exit status:
  0  done
  1  a level is unsolvable
  2  bad usage or bad input
  3  the solver reached its limit (--max-states, --max-seconds)";

static LANG_CODES: LazyLock<String> = LazyLock::new(|| Lang::CODES.join("|"));

fn sim_inputs() -> String {
    let games = registry::list::<GameCommands>();
    let games = games.iter().filter(|game| !game.is_mode);
    let lines: String = games.map(|game| format!("  {:<8}{}\n", game.name, game.inputs)).collect();
    format!("Inputs, one to a line:\n{lines}\nOne line of JSON is printed for the start, then one for each input.")
}

fn game_names() -> String {
    let names = registry::commands(&registry::list());
    format!("One of: {}. Or a file, which opens by what it holds; - is standard input", names.join(", "))
}

#[derive(Parser)]
#[command(name = "gridtales", version, about, after_help = OVERVIEW)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The language of the window, and of messages about bad input
    #[arg(long, global = true, value_name = LANG_CODES.as_str(), value_parser = lang, display_order = 100)]
    pub lang: Option<Lang>,
    /// Keep settings and progress in this folder
    #[arg(long, global = true, value_name = "DIR", display_order = 101)]
    pub data_dir: Option<PathBuf>,
}

impl Arguments {
    /// Exits if they are wrong, or ask for help.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // clap quotes arguments as they are, so its message comes from a copy that is safe to print.
            let safe = env::args_os().map(|argument| reading::visible(&argument.to_string_lossy()));
            Self::try_parse_from(safe).err().unwrap_or_else(|| Error::new(error.kind())).exit()
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a game
    Play(Game),
    /// Play a game with no window: inputs on stdin, states on stdout
    #[command(after_help = sim_inputs())]
    Sim(Game),
    /// Find a shortest solution of a Night Ninja level, or prove that there is none
    Solve {
        /// 1 to 12, a file, 1a, 4a to 9f, t1 to t24, PACK#N, or a share code
        #[arg(required_unless_present = "daily")]
        level: Option<OsString>,
        /// Solve the daily tale's level for a date such as 2026-12-25 [default: today, in UTC]
        #[arg(long, value_name = "DATE", num_args = 0..=1, default_missing_value = "", conflicts_with = "level")]
        daily: Option<String>,
        /// With --daily: the day's Shadow and Shelter puzzle
        #[arg(long, requires = "daily")]
        together: bool,
        #[command(flatten)]
        search: Search,
    },
    /// Say whether levels are valid and solvable, and which of their parts matter
    Check {
        /// Each 1 to 12, a file, a whole pack, 1a, 4a to 9f, t1 to t24, PACK#N, a share code, or a forest trail's file
        #[arg(required = true, value_name = "LEVEL")]
        levels: Vec<OsString>,
        #[command(flatten)]
        search: Search,
        /// Give up on a level after this long, with exit status 3; 0 means never
        #[arg(long, value_name = "SECONDS", default_value_t = 30, allow_negative_numbers = true)]
        max_seconds: u32,
    },
    /// Print a Night Ninja level's share code
    Share {
        /// 1 to 12, a file, 1a, 4a to 9f, t1 to t24, PACK#N, or a share code
        level: OsString,
    },
    /// Watch a recorded run
    Replay {
        /// A file made by --record
        file: OsString,
        /// Open no window, and print the last state as `sim` would
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct Search {
    /// Print a line of JSON for each level
    #[arg(long)]
    pub json: bool,
    /// Give up a search that passes this many states, with exit status 3
    #[arg(long, value_name = "N", default_value_t = MAX_STATES, value_parser = max_states, allow_negative_numbers = true)]
    pub max_states: usize,
}

#[derive(Args, Default)]
#[command(allow_negative_numbers = true)]
pub struct Game {
    #[arg(required_unless_present = "daily", help = game_names())]
    game: Option<String>,
    /// For ninja: 1 to 12, a file, 1a, 4a to 9f, t1 to t24, PACK#N, or a share code; `play` also takes a whole pack. For scroll: a text file, FILE:LINE or a folder
    #[arg(value_name = "LEVEL", conflicts_with_all = ["level", "daily"])]
    subject: Option<OsString>,
    #[command(flatten)]
    options: GameOptions,
    /// The daily tale's challenge for a date such as 2026-12-25 [default: today; for `sim`, in UTC]
    #[arg(long, value_name = "DATE", num_args = 0..=1, default_missing_value = "")]
    daily: Option<String>,
    /// For ninja, with --daily: the day's Shadow and Shelter puzzle
    #[arg(long, requires = "daily")]
    together: bool,
    /// Write the run to this file as play goes, for `replay`
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(record_path))]
    pub record: Option<PathBuf>,
}

impl Game {
    /// For a command that takes one board.
    pub fn place(&self) -> Result<Place, Failure> {
        self.target_with(|level| Ok(files::level(level)?.to_toml()))
    }

    /// For the window, which also takes a whole pack.
    pub fn window_place(&self) -> Result<Place, Failure> {
        self.target_with(files::level_or_pack)
    }

    fn target_with(&self, read_level: fn(&OsStr) -> Result<String, Failure>) -> Result<Place, Failure> {
        let games = registry::list::<RulesEntry>();
        let is_game = |word: &str| games.iter().any(|game| game.command().eq_ignore_ascii_case(word.trim()));
        let (game, daily) = match (self.game.as_deref(), self.daily.as_deref()) {
            // In `play --daily maze` the word after the option is no date.
            (None, Some(word)) if is_game(word) => (Some(word), Some("")),
            given => given,
        };
        let (game, subject) = match (game, self.subject.as_deref()) {
            (Some(word), None) if !is_game(word) && scroll_file::is_line_or_folder(word.as_ref()) => {
                (Some(Scroll::NAME), Some(word.as_ref()))
            }
            given => given,
        };
        if let Some(file) = game.filter(|word| !is_game(word) && files::exists(word.as_ref())) {
            let extra = self.options.0.first().map(|option| option.0).or(daily.map(|_| "daily"));
            return match (extra, subject) {
                (Some(option), _) => Err(registry::no_game(option).into()),
                (_, Some(extra)) => Err(Fault::new("fault.extra_level").with("text", extra.display()).into()),
                (None, None) => files::place(file.as_ref()),
            };
        }
        let mut arguments = launch::Arguments::new(&games);
        let options = self.options.0.iter().map(|(name, value)| (*name, Some(value.as_str())));
        for (name, value) in [("game", game), ("daily", daily), (TOGETHER, self.together.then_some(""))]
            .into_iter()
            .chain(options)
        {
            value.map_or(Ok(()), |value| arguments.add(name, value))?;
        }
        match (arguments.game()?.map(RulesEntry::command), subject) {
            (Some(Ninja::NAME), Some(level)) => arguments.options.file = Some(read_level(level)?),
            (Some(Ninja::NAME), None) if arguments.options.get("level").is_none() && daily.is_none() => {
                return Err(Fault::new("fault.no_level").into())
            }
            (Some(Scroll::NAME), Some(path)) => {
                arguments.options = scroll_file::read(path, std::mem::take(&mut arguments.options))?
            }
            (_, Some(extra)) => {
                return Err(Fault::new("fault.extra_level").with("text", extra.display()).into())
            }
            (_, None) => {}
        }
        // A trail that is no number is a file.
        if let Some(path) = arguments.options.get("trail").filter(|name| name.trim().parse::<i64>().is_err())
        {
            arguments.options.file = Some(files::trail(path.as_ref())?);
        }
        Ok(arguments.place()?)
    }
}

/// What `solve` was given: one of the two.
pub fn to_solve(level: Option<OsString>, daily: Option<String>, together: bool) -> Result<Place, Failure> {
    Game { game: Some(Ninja::NAME.into()), subject: level, daily, together, ..Game::default() }.place()
}

fn lang(tag: &str) -> Result<Lang, String> {
    parse_lang(tag).map_err(|fault| Lang::English.explain(&fault))
}

fn record_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    (path.as_os_str() != files::STDIN).then_some(path).ok_or("that is standard input; name a file")
}

fn max_states(text: &str) -> Result<usize, String> {
    let limit = reading::number("it", text, 1, u64::MAX).map_err(|fault| Lang::English.explain(&fault))?;
    Ok(limit.try_into().unwrap_or(usize::MAX))
}

/// The options that the games declare, as flags of `play` and `sim`: those given, by name.
/// The values stay text, since a page's address shares the code that reads them.
#[derive(Default)]
struct GameOptions(Vec<(&'static str, String)>);

/// A flag for each name, however many games take it.
fn flags() -> Vec<(&'static str, Arg)> {
    let (games, mut flags) = (registry::list::<RulesEntry>(), Vec::<(&str, Arg)>::new());
    for spec in games.iter().flat_map(|game| game.options) {
        if flags.iter().any(|flag| flag.0 == spec.name) {
            continue;
        }
        let mut helps: Vec<(Vec<&str>, &str)> = Vec::new();
        for game in &games {
            for own in game.options.iter().filter(|own| own.name == spec.name) {
                match helps.iter_mut().find(|help| help.1 == own.help) {
                    Some(help) if help.0.contains(&game.command()) => {}
                    Some(help) => help.0.push(game.command()),
                    None => helps.push((vec![game.command()], own.help)),
                }
            }
        }
        let help: Vec<_> =
            helps.iter().map(|(games, help)| format!("For {}: {help}", games.join(", "))).collect();
        let flag = Arg::new(spec.name).long(spec.name).help(help.join("\n"));
        flags.push(match spec.value {
            Some(value) => (spec.name, flag.value_name(value)),
            None => (spec.name, flag.action(ArgAction::Set).num_args(0).default_missing_value("")),
        });
    }
    flags
}

impl Args for GameOptions {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(flags().into_iter().map(|flag| flag.1))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let given = |(name, _)| Some((name, matches.get_one::<String>(name)?.clone()));
        Ok(Self(flags().into_iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}
