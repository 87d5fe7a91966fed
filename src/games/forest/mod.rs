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
mod tale;
#[cfg(test)]
pub mod tests;
mod trails;
mod view;
mod words;

pub use play::ForestTale;

use crate::{
    rules::forest::{Forest, Input, Numbers},
    ui::keymap::Command,
};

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
