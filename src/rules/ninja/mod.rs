//! Night Ninja: a turn-based stealth puzzle.
//!
//! A [`Draft`] is a level as it is written or edited; checked, it becomes a [`Level`].
//! [`State::step`] is the one rule of play, and [`Ninja`] adds turns and events to it.
//! Shadow and Shelter is the same game, on levels that have companions and wolves.

mod action;
mod audit;
mod built_in;
pub mod campaign;
mod cell_set;
mod challenge;
pub mod code;
mod draft;
pub mod generator;
mod guard;
mod hint;
mod level;
mod pack;
mod party;
mod play;
mod read;
pub mod side;
mod solver;
mod space;
mod state;
#[cfg(test)]
pub mod tests;
mod tile;
pub mod together;
mod validate;

pub use action::{Action, Input, Refusal};
pub use audit::{Audit, Change, Finding};
pub use built_in::BuiltIn;
pub use cell_set::CellSet;
pub use challenge::Challenge;
pub use draft::{
    Draft, DEFAULT_TRIGGER, MAX_BYTES, MAX_GUARDS, MAX_NUMBER, MAX_SIDE, MAX_STONES, MAX_WOLVES, TILESETS,
};
pub use guard::{Guard, Kind, Slant};
pub use hint::{Advice, Hint};
pub use level::Level;
pub use pack::{Pack, PackLevel};
pub use party::Hero;
pub use play::{Capture, Cause, Event, Ninja};
pub use solver::{ChallengeSearch, Outcome, Search, MAX_STATES};
pub use state::{GuardState, State, Tier};
pub use tile::{Metal, Tile};
pub use validate::Flaw;

/// The level of a side path or of Shadow and Shelter that has this label.
pub fn labelled(label: &str) -> Option<std::rc::Rc<Level>> {
    let side = side::SideLevel::labelled(label).map(side::SideLevel::level);
    side.or_else(|| together::TogetherLevel::labelled(label).map(together::TogetherLevel::level))
}
