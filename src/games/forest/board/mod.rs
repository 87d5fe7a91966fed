//! The board's picture, from the ground up.

pub mod backdrop;
pub mod cast;
pub mod dark;
pub mod effects;
pub mod ground;
pub mod look;
pub mod wolves;
