//! VIM Maze's screens.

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
mod play;
mod records;
mod review;
mod rulers;
mod runner;
#[cfg(test)]
pub mod tests;
mod tiles;
mod view;
mod words;

pub use play::MazeTale;

use crate::{
    playthrough,
    rules::{game::Game, maze::Maze},
    scene::{Kind, Screen},
    sound::Tune,
    ui::theme::Theme,
};

const MENU: Kind = Kind::Menu(Theme::MAZE, Tune::Maze);

const HELP: Screen = Screen::new(Maze::NAME, playthrough::HELP, |tab, _| Some(help::scene(tab).into()));
const LESSONS: Screen = Screen::new(Maze::NAME, "lessons", |_, _| Some(lessons::LIST.into()));
const OPTIONS: Screen =
    Screen::new(Maze::NAME, "options", |_, _| Some(options::MazeOptions::default().into()));
const SCREENS: &[Screen] = &[HELP, LESSONS, OPTIONS];
