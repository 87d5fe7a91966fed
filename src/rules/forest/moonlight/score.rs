//! What earns points in Moonlight. In the other modes these do nothing.

use super::Night;
use crate::rules::{
    forest::{Event, Forest},
    grid::Cell,
    time::Micros,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// With the chain that multiplied it.
    Flower {
        chain: u64,
    },
    Garland,
    CloseShave,
    Blast {
        wolves: usize,
    },
}

impl Night {
    fn earn(&mut self, at: Cell, points: u64, feat: Feat, events: &mut Vec<Event>) {
        self.score += points;
        events.push(Event::Scored { at, points, feat });
    }

    pub(in crate::rules::forest) fn note_footprint(&mut self, cell: Cell, now: Micros) {
        self.footprints.retain(|&(_, left)| now - left <= self.numbers.shave_within);
        self.footprints.push((cell, now));
    }
}

impl Forest {
    pub(in crate::rules::forest) fn score_flower(&mut self, at: Cell, events: &mut Vec<Event>) {
        let Some(night) = &mut self.night else { return };
        let (numbers, chain) = (night.numbers.clone(), night.chain);
        night.earn(at, numbers.flower_points * chain, Feat::Flower { chain }, events);
        night.chain = (chain + 1).min(numbers.longest_chain);
        night.chain_ends = Some(self.now + numbers.chain_lasts);
        night.flowers_picked += 1;
        night.may_shave = true;
        night.garlands.iter_mut().for_each(|garland| garland.pick(at));
        if let Some(index) = night.garlands.iter().position(|garland| garland.is_finished()) {
            if night.garlands.remove(index).is_in_order() {
                night.whole_garlands += 1;
                night.earn(at, numbers.garland_points, Feat::Garland, events);
            }
            self.open_garlands(events);
        }
    }

    /// A wolf has just stepped onto `at`.
    pub(in crate::rules::forest) fn score_close_shave(&mut self, at: Cell, events: &mut Vec<Event>) {
        let Some(night) = self.night.as_mut().filter(|night| night.may_shave) else { return };
        let is_fresh = |left: Micros| self.now - left <= night.numbers.shave_within;
        if night.footprints.iter().any(|&(cell, left)| cell == at && is_fresh(left)) {
            night.may_shave = false;
            night.close_shaves += 1;
            night.earn(at, night.numbers.shave_points * night.chain, Feat::CloseShave, events);
        }
    }

    pub(in crate::rules::forest) fn score_blast(&mut self, wolves: usize, events: &mut Vec<Event>) {
        if let Some(night) = self.night.as_mut().filter(|_| wolves > 0) {
            night.earn(self.red.at, night.numbers.blast_points()[wolves - 1], Feat::Blast { wolves }, events);
        }
    }
}
