//! Moonlight's screens: its menu, its outcome and its ten best.

pub mod menu;
pub mod result;
pub mod scores;
