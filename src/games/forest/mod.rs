//! Little Red Riding Hood Adventures on screen.

mod bests;
mod board;
mod captions;
mod card;
mod decor;
mod help;
mod layout;
mod menu;
mod moonlight;
mod panels;
mod play;
mod records;
mod signs;
mod sounds;
#[cfg(test)]
pub mod tests;
mod trails;
mod view;
mod words;

pub use play::ForestTale;

use crate::{
    playthrough,
    rules::{
        forest::{Forest, Input, Numbers},
        game::Game,
    },
    scene::Screen,
    ui::keymap::Command,
};
use help::ForestHelp;
use trails::{ending::Ending, map::TrailMap, start::TrailStart};

const HELP: Screen =
    Screen::new(Forest::NAME, playthrough::HELP, |page, _| Some(ForestHelp::named(page).into()));
const BESTS: Screen =
    Screen::new(Forest::NAME, "bests", |_, context| Some(bests::Bests::new(&context.save).into()));
/// Of the seed that was chosen, if one was.
const MOONLIGHT: Screen = Screen::new(Forest::NAME, "moonlight", |seed, _| {
    Some(moonlight::menu::MoonlightMenu::new(seed.parse().ok()).into())
});
/// Of the seed that was typed, if one was.
const LEVELS: Screen =
    Screen::new(Forest::NAME, "levels", |seed, _| Some(menu::levels::Levels::new(seed.parse().ok()).into()));
const TRAIL_MAP: Screen = Screen::new(Forest::NAME, "trails", |_, _| Some(TrailMap.into()));
/// Each is of a trail's number. The second is for a new game, whatever is in progress there.
const TRAIL: Screen =
    Screen::new(Forest::NAME, "trail", |number, _| Some(TrailStart::new(number, false)?.into()));
const NEW_TRAIL: Screen =
    Screen::new(Forest::NAME, "new-trail", |number, _| Some(TrailStart::new(number, true)?.into()));
const ENDING: Screen = Screen::new(Forest::NAME, "ending", |page, _| Some(Ending::at(page).into()));
const SCREENS: &[Screen] = &[HELP, LEVELS, BESTS, MOONLIGHT, TRAIL_MAP, TRAIL, NEW_TRAIL, ENDING];

/// What the buttons of a level, and of the panels over it, ask for.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Action {
    /// A slot in the header, and the same item's button under a thumb.
    Slot(Item),
    Thumb(Item),
    /// A new board of this level, or of Moonlight.
    NewBoard,
    /// The next level, the next trail, or the ending.
    NextLevel,
    /// Shares Moonlight's board and score.
    Challenge,
    /// The same trail again, with Granny's cake or without.
    RetryWithCake(bool),
    AskToRestart,
    /// Back to level 1.
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Item {
    Bomb,
    Cloak,
}

impl Item {
    const ALL: [Self; 2] = [Self::Bomb, Self::Cloak];

    /// Of its sprite, and in locale and save keys.
    fn name(self) -> &'static str {
        ["bomb", "cloak"][self as usize]
    }

    fn input(self) -> Input {
        [Input::Bomb, Input::Cloak][self as usize]
    }

    fn command(self) -> Command {
        [Command::Bomb, Command::Cloak][self as usize]
    }

    fn is_in(self, numbers: &Numbers) -> bool {
        [numbers.has_bombs(), numbers.has_cloak()][self as usize]
    }

    fn is_held(self, game: &Forest) -> bool {
        [game.held_bombs > 0, game.has_cloak][self as usize]
    }
}
