//! Gridtales: three pixel-art grid games. `docs/architecture.md` shows how the parts fit.

mod art;
mod cli;
mod platform;
mod rules;
mod save;
mod scenes;
mod sound;
mod ui;

fn main() {}
