//! The command line, and the commands that need no window. `docs/commands.md` is their manual.

mod arguments;
mod check;
mod failure;
mod files;
mod game_options;
mod games;
mod json;
mod progress;
mod sim;
mod solve;

use crate::{
    launch::{Launch, Target},
    platform::recorder::Recorder,
    rules::{
        daily::Date,
        ninja::{code, Ninja},
        reading,
    },
};
use arguments::{Arguments, Command};
use failure::Failure;
use std::{
    io::{self, Write},
    ops::ControlFlow,
    process::ExitCode,
    time::UNIX_EPOCH,
};

/// Exit statuses, from the least to the most serious.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done,
    Limit,
    Unsolvable,
    Refused,
}

impl Exit {
    fn code(self) -> ExitCode {
        ExitCode::from(match self {
            Self::Done => 0,
            Self::Unsolvable => 1,
            Self::Refused => 2,
            Self::Limit => 3,
        })
    }
}

/// Does what the command line asks, unless that takes a window: then it says what to open there.
pub fn run() -> ControlFlow<ExitCode, Launch> {
    let arguments = Arguments::read();
    let lang = arguments.lang;
    match run_command(arguments) {
        Ok(next) => next.map_break(Exit::code),
        Err(failure) => ControlFlow::Break(failure.report(lang.unwrap_or_default()).code()),
    }
}

fn run_command(
    Arguments { command, lang, data_dir }: Arguments,
) -> Result<ControlFlow<Exit, Launch>, Failure> {
    let window = |target, record| Ok(ControlFlow::Continue(Launch { lang, data_dir, record, target }));
    let exit = match command {
        None => return window(Target::Title, None),
        Some(Command::Play(game)) => {
            let target = game.window_target()?;
            if let Some(path) = &game.record {
                // Fail before the game is played, not after.
                Recorder::check(path).map_err(|fault| Failure::of(path.display(), fault))?;
            }
            return window(target, game.record);
        }
        Some(Command::Replay { file, json }) => {
            let text = files::run(&file)?;
            let game = games::of_run(&text).map_err(|fault| files::refusal(&file, fault))?;
            (game.replay)(&text, &files::short_name(&file), json, lang.unwrap_or_default())?;
            if !json {
                return window(Target::Replay(text), None);
            }
            Exit::Done
        }
        Some(Command::Share { level }) => {
            print(&code::write(&*files::level(&level)?)).map(|()| Exit::Done)?
        }
        Some(Command::Sim(game)) => {
            let target = game.target()?;
            (games::of_target(&target)?.sim)(&target, game.record.as_deref())?
        }
        Some(Command::Solve { level, daily, search }) => {
            solve::run(&sim::setup::<Ninja>(&arguments::to_solve(level, daily)?)?, &search)?
        }
        Some(Command::Check { levels, search, max_seconds }) => {
            check::run(&levels, &search, max_seconds, lang.unwrap_or_default())?
        }
    };
    Ok(ControlFlow::Break(exit))
}

fn or_today(date: Option<Date>) -> Date {
    date.unwrap_or_else(|| Date::from_unix_time(UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())))
}

/// Writes a line and flushes it.
fn print(line: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(format!("{line}\n").as_bytes()).and_then(|()| out.flush()).map_err(Failure::Output)
}

/// Writes a line to stderr, ignoring a failure to do so.
fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "gridtales: {}", reading::visible(message));
}
