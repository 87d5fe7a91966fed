//! Moonlight's numbers, and `levels/moonlight.toml`.

use crate::rules::{
    forest::{numbers::Slot, tuning, Numbers, Tuning},
    time::Micros,
};

/// `levels/moonlight.toml` explains each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NightNumbers {
    pub size: u64,
    pub trees: u64,
    pub length: Micros,
    pub lives: u64,
    pub wolf_every: Micros,
    /// Of each wolf, in the order that they join.
    pub wolf_steps: [Micros; 4],
    pub regroup: Micros,
    pub bomb_every: Micros,
    pub bombs_on_board: u64,
    pub garlands: u64,
    pub shortest_garland: u64,
    pub longest_garland: u64,
    pub garland_within: u64,
    pub flower_points: u64,
    pub longest_chain: u64,
    pub chain_lasts: Micros,
    pub garland_points: u64,
    pub shave_points: u64,
    pub shave_within: Micros,
    /// For one, two, three and four wolves.
    pub blast_points: [u64; 4],
}

impl NightNumbers {
    pub fn usual() -> (Self, Numbers, Tuning) {
        let (mut night, (mut numbers, mut tuning)) = (Self::default(), Tuning::usual());
        tuning::fill_from_file(
            &mut night.slots(&mut numbers, &mut tuning),
            embedded!("levels/moonlight.toml"),
        );
        (night, numbers, tuning)
    }

    /// All that Moonlight is played with. The limits keep a board possible and a game short.
    pub(in crate::rules::forest) fn slots<'a>(
        &'a mut self,
        numbers: &'a mut Numbers,
        tuning: &'a mut Tuning,
    ) -> Vec<Slot<'a>> {
        const MOST_POINTS: u64 = 100_000;
        let [first, second, third, fourth] = &mut self.wolf_steps;
        let [one, two, three, four] = &mut self.blast_points;
        let mut slots = tuning.slots(numbers);
        slots.extend([
            Slot::new("size", 13..=24, &mut self.size),
            Slot::new("trees", 0..=33, &mut self.trees),
            Slot::new("length_ms", 1000..=600_000, &mut self.length),
            Slot::new("lives", 1..=5, &mut self.lives),
            Slot::new("wolf_every_ms", 1000..=600_000, &mut self.wolf_every),
            Slot::new("first_wolf_step_ms", 100..=2000, first),
            Slot::new("second_wolf_step_ms", 100..=2000, second),
            Slot::new("third_wolf_step_ms", 100..=2000, third),
            Slot::new("fourth_wolf_step_ms", 100..=2000, fourth),
            Slot::new("regroup_ms", 100..=10_000, &mut self.regroup),
            Slot::new("bomb_every_ms", 1000..=600_000, &mut self.bomb_every),
            Slot::new("bombs_on_board", 0..=9, &mut self.bombs_on_board),
            Slot::new("garlands", 1..=4, &mut self.garlands),
            Slot::new("shortest_garland", 2..=8, &mut self.shortest_garland),
            Slot::new("longest_garland", 8..=12, &mut self.longest_garland),
            Slot::new("garland_within_steps", 3..=24, &mut self.garland_within),
            Slot::new("flower_points", 0..=MOST_POINTS, &mut self.flower_points),
            Slot::new("longest_chain", 1..=99, &mut self.longest_chain),
            Slot::new("chain_ms", 100..=60_000, &mut self.chain_lasts),
            Slot::new("garland_points", 0..=MOST_POINTS, &mut self.garland_points),
            Slot::new("shave_points", 0..=MOST_POINTS, &mut self.shave_points),
            Slot::new("shave_ms", 0..=2000, &mut self.shave_within),
            Slot::new("one_wolf_points", 0..=MOST_POINTS, one),
            Slot::new("two_wolves_points", 0..=MOST_POINTS, two),
            Slot::new("three_wolves_points", 0..=MOST_POINTS, three),
            Slot::new("four_wolves_points", 0..=MOST_POINTS, four),
        ]);
        slots
    }
}
