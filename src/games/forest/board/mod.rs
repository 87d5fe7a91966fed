//! The board's picture, from the ground up.

pub mod backdrop;
pub mod cast;
pub mod dark;
pub mod effects;
mod items;
pub mod look;
pub mod moon;
pub mod pops;
pub mod scenery;
pub mod terrain;
mod warnings;
pub mod wolves;
