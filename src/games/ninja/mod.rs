//! Night Ninja's screens.

mod badges;
mod board;
mod card;
mod editor;
mod endless;
mod generating;
mod guide;
mod map;
mod menu;
mod mode;
mod packs;
mod pictures;
mod play;
mod progress;
mod story;
mod story_card;
mod story_page;
#[cfg(test)]
pub mod tests;
pub mod together;
mod words;

pub use play::NinjaTale;

use crate::{
    launch,
    rules::{game::Game, ninja::Ninja},
    scene::Screen,
};

const MAP: Screen =
    Screen::new(Ninja::NAME, "map", |_, context| Some(map::LevelMap::new(&context.save).into()));
/// Of a page of the ending, of an act, or of the level that its act's card leads to.
const STORY: Screen =
    Screen::new(Ninja::NAME, "story", |card, _| Some(story_card::StoryCard::named(card)?.into()));
const EXTRAS: Screen = Screen::new(Ninja::NAME, "extras", |_, _| Some(menu::NinjaExtras.into()));
const GUIDE: Screen = Screen::new(Ninja::NAME, "guide", |_, _| Some(guide::Guide.into()));
const ENDLESS: Screen = Screen::new(Ninja::NAME, "endless", |_, _| Some(endless::Endless.into()));
const PACKS: Screen = Screen::new(Ninja::NAME, "packs", |_, _| Some(packs::PackList::default().into()));
const PACK: Screen = Screen::new(Ninja::NAME, "pack", packs::show);
const MY_LEVELS: Screen =
    Screen::new(Ninja::NAME, launch::EDITOR, |_, _| Some(editor::MyLevels::default().into()));
const SCREENS: &[Screen] = &[
    MAP,
    STORY,
    EXTRAS,
    GUIDE,
    ENDLESS,
    PACKS,
    PACK,
    MY_LEVELS,
    editor::LEVEL,
    editor::PACK,
    editor::PICKER,
];
