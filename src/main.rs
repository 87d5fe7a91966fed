//! Gridtales: three pixel-art grid games. `docs/architecture.md` shows how the parts fit.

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
mod ui;

fn main() -> std::process::ExitCode {
    cli::run().break_value().unwrap_or_default()
}
