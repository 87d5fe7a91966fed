//! A game's life, written once: starting, pausing, saving and resuming, the outcome, bests, ghosts,
//! recording, sharing and the daily. A game supplies a [`Tale`], and [`Playthrough`] does the rest.

mod action;
mod card;
pub mod daily;
mod entry;
mod ghost;
pub mod in_progress;
mod journal;
mod keys;
mod panels;
mod play;
pub mod records;
pub mod replay;
mod saved_games;
mod saving;
mod scene;
mod tale;
#[cfg(test)]
mod tests;
pub mod typing;

pub use action::{PlayAction, TaleAction};
pub use card::{Card, MinimapMaker, MinimapOf, Tally};
pub use entry::TaleEntry;
#[cfg(test)]
pub use ghost::Ghost;
pub use play::Play;
pub use saved_games::{SavedGame, SavedGames};
pub use scene::Playthrough;
pub use tale::{BoardView, PlayActions, PlayNext, PlayScreen, Setup, Tale, Timing};
