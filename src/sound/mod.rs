//! The synthesiser, and what plays when. `docs/making/art-and-sound.md` describes the notation.

mod arrangement;
mod catalogue;
mod echo;
mod jukebox;
mod performance;
mod score;
pub mod speaker;
#[cfg(test)]
mod tests;
mod voice;

pub use arrangement::Mood;
pub use catalogue::{Effect, Tune};
pub use jukebox::Jukebox;
