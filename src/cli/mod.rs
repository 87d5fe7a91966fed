//! The command line, and the commands that need no window. `docs/making/commands.md` is their manual.

mod arguments;
mod check;
mod files;
mod output;
mod scroll_file;
mod sim;
mod solve;

use crate::{
    launch::{Launch, Place},
    platform::recorder::Recorder,
    rules::ninja::{code, Ninja},
};
use arguments::{Arguments, Command};
use check::Check;
use output::{print, Exit, Failure};
use sim::GameCommands;
use std::{ops::ControlFlow, process::ExitCode};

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
    let window = |place, record| Ok(ControlFlow::Continue(Launch { lang, data_dir, record, place }));
    let exit = match command {
        None => return window(Place::Title, None),
        Some(Command::Play(game)) => {
            let place = game.window_place()?;
            if let Some(path) = &game.record {
                // Fail before the game is played, not after.
                Recorder::check(path).map_err(|fault| Failure::of(path.display(), fault))?;
            }
            return window(place, game.record);
        }
        Some(Command::Replay { file, json }) => {
            let text = files::run(&file)?;
            let game = GameCommands::of_run(&text).map_err(|fault| files::refusal(&file, fault))?;
            (game.replay)(&text, &files::short_name(&file), json, lang.unwrap_or_default())?;
            if !json {
                return window(Place::Replay(text), None);
            }
            Exit::Done
        }
        Some(Command::Share { level }) => {
            print(&code::write(&*files::level(&level)?)).map(|()| Exit::Done)?
        }
        Some(Command::Sim(game)) => {
            let place = game.place()?;
            (GameCommands::of_place(&place)?.sim)(&place, game.record.as_deref())?
        }
        Some(Command::Solve { level, daily, together, search }) => {
            solve::run(&sim::setup::<Ninja>(&arguments::to_solve(level, daily, together)?)?, &search)?
        }
        Some(Command::Check { levels, search, max_seconds }) => {
            let check = Check { search, max_seconds, lang: lang.unwrap_or_default() };
            levels.iter().try_fold(Exit::Done, |worst, name| check.run(name).map(|exit| worst.max(exit)))?
        }
    };
    Ok(ControlFlow::Break(exit))
}
