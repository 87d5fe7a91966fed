//! VIM Maze's screens.

mod advice;
mod dungeon;
mod ghost;
mod help;
pub mod hud;
mod keypad;
mod lessons;
mod menu;
mod outcome;
mod panels;
mod plan;
mod play;
mod records;
mod reel;
mod routes;
mod rulers;
mod runner;
pub mod stage;
#[cfg(test)]
pub mod tests;
mod words;

pub use menu::MazeMenu;
pub use play::MazePlay;
pub use reel::film;

use super::{Context, Kind, Scene};
use crate::{
    launch::Target,
    rules::maze::{Setup, Size},
    sound::Tune,
    ui::theme::Theme,
};

const MENU: Kind = Kind::Menu(Theme::MAZE, Tune::Maze);

/// A maze waiting for Space, over the menu that `q` leads to.
pub fn open(size: Size, seed: Option<u64>, time_limit: u32, context: &mut Context) -> Vec<Box<dyn Scene>> {
    let seed = seed.unwrap_or_else(|| context.fresh_seed());
    vec![
        Box::new(MazeMenu::default()),
        Box::new(MazePlay::new(Setup::Random { size, seed, time_limit }, context)),
    ]
}

/// Copies the address of a maze that has a seed.
fn share(setup: &Setup, context: &mut Context) {
    if let Setup::Random { size, seed, time_limit } = *setup {
        context.share(&Target::Maze { size, seed: Some(seed), time_limit });
    }
}
