//! Night Ninja's screens.

pub mod board;
mod endless;
pub mod generated;
mod guide;
mod map;
mod menu;
mod pictures;
pub mod play;
mod progress;
mod reel;
pub mod story;
mod tale;
#[cfg(test)]
pub mod tests;
pub mod words;

pub use menu::NinjaMenu;
pub use play::NinjaPlay;
pub use reel::film;

use super::Scene;
use crate::rules::ninja::{campaign, Level};
use std::rc::Rc;

/// For a command or a link: straight into a level of the story, with the menu beneath it.
pub fn open_stage(number: usize) -> Vec<Box<dyn Scene>> {
    over_menu(campaign::stage(number).map(NinjaPlay::story))
}

pub fn open_level(level: &Rc<Level>) -> Vec<Box<dyn Scene>> {
    over_menu(Some(NinjaPlay::custom(level)))
}

fn over_menu(play: Option<NinjaPlay>) -> Vec<Box<dyn Scene>> {
    let mut scenes: Vec<Box<dyn Scene>> = vec![Box::new(NinjaMenu::default())];
    scenes.extend(play.map(|play| Box::new(play) as Box<dyn Scene>));
    scenes
}
