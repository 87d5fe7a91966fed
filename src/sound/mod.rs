//! The synthesiser, and what plays when.

mod catalogue;
mod jukebox;

pub use catalogue::{Effect, Tune};
pub use jukebox::Jukebox;
