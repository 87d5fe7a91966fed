//! Challenges: the third badge that a level may offer, beside par and winning unaided.

use super::{
    action::Action,
    guard::Guard,
    level::Level,
    state::{State, Tier},
    tile::Tile,
};
use crate::rules::named::named_enum;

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
