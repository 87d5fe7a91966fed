//! Little Red Riding Hood Adventures on screen.

mod captions;
mod cast;
mod controls;
mod dialogs;
mod ghost;
mod hud;
mod layout;
mod menu;
mod play;
mod records;
mod reel;
mod scenery;
mod stage;
#[cfg(test)]
pub mod tests;
mod voice;
mod words;

pub use {menu::ForestMenu, play::ForestPlay, reel::film, words::clock};

use super::{Context, Scene};
use crate::{
    rules::forest::{Forest, Input, Numbers},
    ui::keymap::Command,
};

/// A level, over the menu that leaving it leads to.
pub fn open(
    level: u32,
    seed: Option<u64>,
    compact: Option<bool>,
    context: &mut Context,
) -> Vec<Box<dyn Scene>> {
    vec![Box::<ForestMenu>::default(), Box::new(ForestPlay::new(level, seed, compact, context))]
}

/// What the buttons of a level, and of the panels over it, ask for.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Action {
    /// A slot in the header, and the same item's button under a thumb.
    Slot(Item),
    Thumb(Item),
    Pause,
    Resume,
    /// A new board of this level.
    NewBoard,
    SameBoard,
    NextLevel,
    Restart,
    Share,
    Menu,
}

impl Action {
    /// What Try Again and its key do. The daily tale has only the one board.
    fn retry(is_daily: bool) -> Self {
        if is_daily {
            Self::SameBoard
        } else {
            Self::NewBoard
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Item {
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
