//! Scrolls' screens.

mod briefing;
mod card;
mod help;
mod hud;
mod keypad;
mod knight;
mod lessons;
mod menu;
mod own_text;
mod parchment;
mod play;
mod records;
mod review;

mod runes;
mod sample;
mod skills;
mod tale;
#[cfg(test)]
pub mod tests;
mod view;
mod words;

pub use play::ScrollTale;

use crate::{scene::Kind, sound::Tune, ui::theme::Theme};

const MENU: Kind = Kind::Menu(Theme::SCROLL, Tune::Scroll);
