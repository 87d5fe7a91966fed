//! For each motion, how often it was the best answer, and how often the player then used it.

use super::{
    hop::Hop,
    motion::{Family, Motion},
};
use std::collections::HashMap;

/// A drill works on this many motions.
const DRILLED: usize = 4;
/// What is drilled before anything has been missed: the motions that save the most keys.
const USUAL_DRILL: [Motion; DRILLED] = [Motion::Find, Motion::FindBack, Motion::End, Motion::Search];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub best: u32,
    pub used: u32,
}

impl Tally {
    pub fn missed(self) -> u32 {
        self.best.saturating_sub(self.used)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skills(pub HashMap<Motion, Tally>);

impl Skills {
    pub fn of(&self, motion: Motion) -> Tally {
        self.0.get(&motion).copied().unwrap_or_default()
    }

    /// A hop at par is itself a best answer, even if the game would have shown another.
    pub fn add(&mut self, hop: &Hop) {
        for &motion in Motion::ALL {
            let was_best = if hop.over_par() == 0 { hop.uses(motion) } else { hop.fluent.uses(motion) };
            if was_best {
                let tally = self.0.entry(motion).or_default();
                tally.best = tally.best.saturating_add(1);
                tally.used = tally.used.saturating_add(hop.uses(motion).into());
            }
        }
    }

    /// The motions missed most, worst first. One that is now used more often than not drops down the list.
    pub fn most_missed(&self) -> Vec<Motion> {
        let missed = |motion: &Motion| motion.family() != Family::Steps && self.of(*motion).missed() > 0;
        let mut motions: Vec<Motion> = Motion::ALL.iter().copied().filter(missed).collect();
        motions.sort_by_cached_key(|&motion| {
            let tally = self.of(motion);
            std::cmp::Reverse(u64::from(tally.missed()) * 1000 / (u64::from(tally.best) + 2))
        });
        motions.truncate(DRILLED);
        motions
    }

    pub fn drill(&self) -> Vec<Motion> {
        Some(self.most_missed()).filter(|motions| !motions.is_empty()).unwrap_or(USUAL_DRILL.to_vec())
    }
}
