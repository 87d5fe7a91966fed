//! Gridtales: three pixel-art grid games. `docs/architecture.md` shows how the parts fit.

mod app;
mod art;
mod cli;
mod launch;
#[cfg(test)]
mod mutations;
mod platform;
mod rules;
mod save;
mod scenes;
mod sound;
#[cfg(test)]
mod testing;
mod ui;

use std::{ops::ControlFlow, process::ExitCode};

fn main() -> ExitCode {
    match cli::run() {
        ControlFlow::Break(code) => code,
        ControlFlow::Continue(launch) => platform::start(launch),
    }
}
