//! Each game's screens and pictures. No game imports another.

pub mod forest;
pub mod maze;
pub mod ninja;
pub mod scroll;
