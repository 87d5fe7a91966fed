//! The board's picture, from the ground up.

pub mod backdrop;
pub mod cast;
pub mod dark;
pub mod effects;
pub mod look;
pub mod pops;
pub mod scenery;
pub mod terrain;
pub mod wolves;
