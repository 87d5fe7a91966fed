//! Challenges: the third badge that a level may offer, beside par and winning unaided.

use super::{
    action::Action,
    guard::Guard,
    level::Level,
    solver::{Outcome, Search},
    state::{State, Tier},
    tile::Tile,
};
use crate::rules::named::named_enum;
use std::rc::Rc;

/// A challenge that takes a larger search than this to prove is not offered.
const MAX_STATES: usize = 200_000;

named_enum! {
    /// Something to avoid on the whole way to the goal.
    /// A level offers the first of these that it can, so the more interesting come first.
    pub enum Challenge {
        StoneLeft = "stone_left",
        /// No suspicion guard is ever alerted.
        NeverSeen = "never_seen",
        NoDoors = "no_doors",
        /// No chaser ever leaves its starting cell.
        NeverChased = "never_chased",
        NoDucking = "no_ducking",
        NoWarmTiles = "no_warm_tiles",
        NoWaiting = "no_waiting",
    }
}

impl Challenge {
    /// Whether a turn of `action` that led to `after` is allowed.
    pub(super) fn allows(self, level: &Level, action: Action, after: &State) -> bool {
        let mut guards = 0..level.guards.len();
        match self {
            Self::StoneLeft => level.stones == 0 || after.stones > 0,
            Self::NeverSeen => guards.all(|guard| after.tier(level, guard) == Tier::Calm),
            Self::NoDoors => after.opened == 0,
            Self::NeverChased => guards.all(|guard| match level.guards[guard] {
                Guard::Chaser { at: home, .. } => after.guards[guard].at == home,
                _ => true,
            }),
            Self::NoDucking => !after.is_ducking(),
            Self::NoWarmTiles => level.tiles[after.at] != Tile::Warm,
            Self::NoWaiting => action != Action::Wait,
        }
    }

    /// Whether `moves`, played from the level's start, keep to the challenge.
    pub fn is_met_by(self, level: &Level, moves: &[Action]) -> bool {
        let mut state = State::start(level);
        moves.iter().all(|&action| state.step(level, action).is_ok() && self.allows(level, action, &state))
    }
}

/// Finds the challenge that a level offers: the first that can be met, but by no solution as short as par.
pub struct ChallengeSearch {
    level: Rc<Level>,
    par: usize,
    /// Those still to be tried, last first.
    candidates: Vec<Challenge>,
    search: Option<Search>,
}

impl ChallengeSearch {
    /// `solution` is a shortest one.
    pub fn new(level: &Rc<Level>, solution: &[Action]) -> Self {
        let candidates = Challenge::ALL
            .into_iter()
            .rev()
            .filter(|challenge| !challenge.is_met_by(level, solution))
            .collect();
        Self { level: level.clone(), par: solution.len(), candidates, search: None }
    }

    /// Does about `work` more, as [`Search::advance`] counts it. Returns whether it has finished.
    pub fn advance(&mut self, mut work: u32) -> bool {
        while let Some(&challenge) = self.candidates.last() {
            let search =
                self.search.get_or_insert_with(|| Search::with_challenge(&self.level, challenge, MAX_STATES));
            match search.spend(&mut work) {
                None => return false,
                Some(Outcome::Solved(moves)) if moves.len() > self.par => break,
                Some(_) => {
                    self.candidates.pop();
                    self.search = None;
                }
            }
        }
        true
    }

    /// Runs to the end. Gives the challenge, and a shortest solution that meets it.
    pub fn finish(&mut self) -> Option<(Challenge, Vec<Action>)> {
        while !self.advance(u32::MAX) {}
        match self.search.as_mut()?.finish() {
            Outcome::Solved(moves) => Some((*self.candidates.last()?, moves)),
            _ => None,
        }
    }
}
