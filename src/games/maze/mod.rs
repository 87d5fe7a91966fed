//! VIM Maze's screens.

mod advice;
mod briefing;
mod card;
mod diagram;
mod hall;
mod help;
mod hud;
mod keypad;
mod layout;
mod lessons;
mod map;
mod menu;
mod options;
mod options_page;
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
mod tiles;
mod view;
mod words;

pub use play::MazeTale;

use crate::{scene::Kind, sound::Tune, ui::theme::Theme};

const MENU: Kind = Kind::Menu(Theme::MAZE, Tune::Maze);
