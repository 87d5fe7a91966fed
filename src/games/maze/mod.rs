//! VIM Maze's screens.

mod advice;
mod card;
mod dungeon;
mod help;
mod hud;
mod keypad;
mod lessons;
mod menu;
mod outcome;
mod plan;
mod play;
mod records;
mod routes;
mod rulers;
mod runner;
mod tale;
mod tape;
#[cfg(test)]
pub mod tests;
mod view;
mod words;

pub use play::MazeTale;

use crate::{scene::Kind, sound::Tune, ui::theme::Theme};

const MENU: Kind = Kind::Menu(Theme::MAZE, Tune::Maze);
