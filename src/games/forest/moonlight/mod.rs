//! Moonlight's screens: its menu, its outcome and its ten best.

pub mod menu;
pub mod result;
pub mod scores;

use crate::rules::forest::{Mode, Setup};

/// Each way to score: its sprite, its name in locale keys, and its points.
pub fn feats() -> Vec<(&'static str, &'static str, u64)> {
    let Mode::Moonlight(numbers) = Setup::of_moonlight(0).mode else { return Vec::new() };
    vec![
        ("flower", "chain", numbers.flower_points),
        ("golden_flower", "garland", numbers.garland_points),
        ("wolf_lunge", "shave", numbers.shave_points),
        ("bomb", "blast", numbers.blast_points()[3]),
    ]
}
