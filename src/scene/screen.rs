//! The screens that are neither a game's menu nor a board.

use super::{AnyScene, Context};
use crate::launch::Place;

/// Makes the scene that shows this subject, unless there is no such thing.
type Open = fn(&str, &mut Context) -> Option<Box<dyn AnyScene>>;

/// A kind of screen. Its game's card lists it, so that its [`Place`] can be opened from anywhere.
pub struct Screen {
    /// `None` for one of the hub's.
    pub game: Option<&'static str>,
    /// As in its address.
    pub name: &'static str,
    pub open: Open,
}

impl Screen {
    pub const fn new(game: &'static str, name: &'static str, open: Open) -> Self {
        Self { game: Some(game), name, open }
    }

    pub const fn of_hub(name: &'static str, open: Open) -> Self {
        Self { game: None, name, open }
    }

    pub fn place(&self) -> Place {
        self.of("")
    }

    pub fn of(&self, subject: impl ToString) -> Place {
        Place::Screen { game: self.game, name: self.name.into(), subject: subject.to_string() }
    }
}
