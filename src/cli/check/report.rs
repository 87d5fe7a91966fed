//! The searches that judge one valid level, and what they come to.

use crate::{
    cli::{progress::Progress, solve, Exit},
    rules::ninja::{Audit, Challenge, ChallengeSearch, Change, Finding, Level, Outcome},
};
use std::{rc::Rc, time::Duration};

pub(super) struct Report {
    pub level: Rc<Level>,
    pub audit: Audit,
    /// The third badge that it offers, and the fewest turns that earn it.
    pub challenge: Option<(Challenge, usize)>,
    /// Whether the time ran out before the level itself had an answer.
    pub interrupted: bool,
}

impl Report {
    /// All the searches share `time_limit`: first the level itself, then its changes, then its challenge.
    pub fn new(level: Rc<Level>, max_states: usize, time_limit: Option<Duration>) -> Self {
        let changes = Change::all(&level);
        let searches = 1 + usize::from(level.princess.is_some()) + changes.len();
        let (mut audit, mut progress) = (Audit::new(&level, &changes, max_states), Progress::start());
        let is_late = |progress: &Progress| time_limit.is_some_and(|limit| progress.elapsed() >= limit);
        // Without a par to compare them with, the other searches would only take time.
        while !audit.advance(solve::SLICE) && !is_late(&progress) && audit.baseline() != Some(&Outcome::Limit)
        {
            progress.show(|| format!("search {} of {searches}", audit.findings().len() + 1));
        }
        let interrupted = audit.findings().is_empty();
        if interrupted {
            audit.give_up_search();
        }
        let mut challenge = None;
        if let Outcome::Solved(moves) = &audit.findings()[0].outcome {
            let mut search = ChallengeSearch::new(&level, moves);
            while !is_late(&progress) {
                if search.advance(solve::SLICE) {
                    challenge = search.finish().map(|(challenge, moves)| (challenge, moves.len()));
                    break;
                }
            }
        }
        Self { level, audit, challenge, interrupted }
    }

    pub fn whole(&self) -> &Finding {
        &self.audit.findings()[0]
    }

    /// Each change to report, and its outcome if there was time to try it.
    pub fn changes(&self) -> impl Iterator<Item = (Change, Option<&Outcome>)> {
        let compared = self.audit.baseline() != Some(&Outcome::Limit);
        let others = if compared { Change::all(&self.level) } else { Vec::new() };
        let princess = self.level.princess.map(|_| Change::NoPrincess);
        princess.into_iter().chain(others).map(|change| (change, self.audit.outcome(change)))
    }

    pub fn untried(&self) -> usize {
        self.changes().filter(|(_, outcome)| outcome.is_none()).count()
    }

    pub fn reached_state_limit(&self) -> bool {
        !self.interrupted && self.audit.findings().iter().any(|finding| finding.outcome == Outcome::Limit)
    }

    /// Whether a change alters par or solvability. The others are compared with the level without
    /// its princess; she is compared with the level as it is.
    pub fn matters(&self, change: Change) -> Option<bool> {
        if change != Change::NoPrincess {
            return self.audit.matters(change);
        }
        let (with, without) = (&self.whole().outcome, self.audit.baseline()?);
        solve::solvable(with).and(solve::solvable(without)).map(|_| with.par() != without.par())
    }

    /// Counted from 1.
    pub fn idle_guards(&self) -> Vec<usize> {
        let idle = |index: &usize| self.matters(Change::NoGuard(*index)) == Some(false);
        (0..self.level.guards.len()).filter(idle).map(|index| index + 1).collect()
    }

    pub fn exit(&self) -> Exit {
        if self.whole().outcome == Outcome::Unsolvable && self.level.princess.is_none() {
            Exit::Unsolvable
        } else if self.interrupted || self.reached_state_limit() || self.untried() > 0 {
            Exit::Limit
        } else {
            Exit::Done
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::ninja::MAX_STATES;

    #[test]
    fn the_time_limit_stops_the_levels_own_search_and_proves_nothing() {
        let plain = include_str!("../../../tests/examples/big.toml");
        for text in [plain, &format!("{plain}\n[princess]\n")] {
            let report = Report::new(Level::read(text).unwrap(), MAX_STATES, Some(Duration::ZERO));
            assert_eq!((report.exit(), report.reached_state_limit()), (Exit::Limit, false));
            let json = serde_json::to_value(report.json("big")).unwrap();
            assert!(json["solvable"].is_null() && json["par"].is_null(), "{json}");
            assert!((1..=solve::SLICE as usize).contains(&report.whole().states), "{json}");
            assert!(report.text("big").contains("no answer: the time ran out"));
        }
    }
}
