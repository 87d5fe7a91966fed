//! The numbers that trails and Moonlight add to a level's.

use super::numbers::{fill, Numbers, Slot};
use crate::rules::{fields, time::Micros};

/// `levels/trails.toml` explains each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tuning {
    pub berry: Micros,
    pub berry_step: Micros,
    pub cake_stun: Micros,
    pub grass_cells: u64,
    pub sight_cells: u64,
    pub hearing_cells: u64,
    pub bomb_hearing_cells: u64,
    pub waking: Micros,
    pub pacer_hunt_percent: u64,
    pub crouch: Micros,
    pub charge_step: Micros,
    pub daze: Micros,
}

impl Tuning {
    /// The numbers of `levels/trails.toml`, which Moonlight starts from too.
    pub(super) fn usual() -> (Numbers, Self) {
        let (mut numbers, mut tuning) = (Numbers::default(), Self::default());
        fill_from_file(&mut tuning.slots(&mut numbers), embedded!("levels/trails.toml"));
        (numbers, tuning)
    }

    /// Its own numbers, and those of a level's that mean the same on any board.
    pub(super) fn slots<'a>(&'a mut self, numbers: &'a mut Numbers) -> Vec<Slot<'a>> {
        const OF_SEEDED_BOARDS: [&str; 10] = [
            "size",
            "trees",
            "flowers",
            "wolves",
            "wolf_step_ms",
            "ambusher_step_ms",
            "bomb_every_ms",
            "bombs_on_board",
            "cloak_earliest_ms",
            "cloak_latest_ms",
        ];
        let mut slots = numbers.slots();
        slots.retain(|slot| !OF_SEEDED_BOARDS.contains(&slot.key));
        slots.extend([
            Slot::new("berry_ms", 0..=60_000, &mut self.berry),
            Slot::new("berry_step_ms", 20..=2000, &mut self.berry_step),
            Slot::new("cake_stun_ms", 100..=60_000, &mut self.cake_stun),
            Slot::new("grass_cells", 1..=17, &mut self.grass_cells),
            Slot::new("sight_cells", 1..=17, &mut self.sight_cells),
            Slot::new("hearing_cells", 1..=17, &mut self.hearing_cells),
            Slot::new("bomb_hearing_cells", 0..=17, &mut self.bomb_hearing_cells),
            Slot::new("waking_ms", 100..=5000, &mut self.waking),
            Slot::new("pacer_hunt_percent", 30..=100, &mut self.pacer_hunt_percent),
            Slot::new("crouch_ms", 100..=5000, &mut self.crouch),
            Slot::new("charge_step_ms", 40..=2000, &mut self.charge_step),
            Slot::new("daze_ms", 100..=60_000, &mut self.daze),
        ]);
        slots
    }
}

/// For a file that is built into the program.
pub(super) fn fill_from_file(slots: &mut [Slot], text: &str) {
    fields::from_toml(text)
        .and_then(|entries| fill(slots, &entries, text))
        .expect("the tests read this file");
}
