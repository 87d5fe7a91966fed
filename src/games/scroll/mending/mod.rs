//! Mending's screens, and free editing's.

mod help;
mod hud;
mod keypad;
mod marks;
mod menu;
mod motes;
mod play;
pub(super) mod records;
mod review;
mod sheet;
#[cfg(test)]
pub mod tests;
mod view;
pub(super) mod words;

pub use play::MendTale;

use crate::{
    playthrough::{self, Card},
    rules::{game::Game, scroll::mending::Mending},
    scene::Screen,
};

const HELP: Screen = Screen::new(Mending::NAME, playthrough::HELP, |tab, _| Some(help::scene(tab).into()));

const CARD: Card = Card {
    name: "mend.name",
    pitch: "mend.pitch",
    picture: help::draw_cover,
    menu: || menu::MendMenu::new().into(),
    screens: &[HELP],
    tallies: |_| Vec::new(),
    next_level: |_, _| None,
    ..super::card::CARD
};
