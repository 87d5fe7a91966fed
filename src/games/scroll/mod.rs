//! Scrolls' screens.

mod briefing;
mod card;
mod help;
mod hud;
mod keypad;
mod knight;
mod lessons;
pub mod mending;
mod menu;
mod own_text;
mod parchment;
mod play;
mod practice;
mod records;
mod review;
mod runes;
mod sample;
mod skills;
#[cfg(test)]
pub mod tests;
mod view;
mod viewport;
mod words;

pub use mending::MendTale;
pub use play::ScrollTale;

use crate::{
    playthrough,
    rules::{game::Game, scroll::Scroll},
    scene::{Kind, Screen},
    sound::Tune,
    ui::theme::Theme,
};

const MENU: Kind = Kind::Menu(Theme::SCROLL, Tune::Scroll);

const HELP: Screen = Screen::new(Scroll::NAME, playthrough::HELP, |tab, _| Some(help::scene(tab).into()));
const LESSONS: Screen = Screen::new(Scroll::NAME, "lessons", |_, _| Some(lessons::LIST.into()));
const PRACTICE: Screen =
    Screen::new(Scroll::NAME, "practice", |_, _| Some(practice::ScrollPractice::default().into()));
const SKILLS: Screen = Screen::new(Scroll::NAME, "motions", |_, _| Some(skills::ScrollSkills.into()));
const OWN_TEXT: Screen =
    Screen::new(Scroll::NAME, "own-text", |purpose, _| Some(own_text::ScrollOwnText::new(purpose).into()));
const SCREENS: &[Screen] = &[HELP, LESSONS, PRACTICE, SKILLS, OWN_TEXT];
