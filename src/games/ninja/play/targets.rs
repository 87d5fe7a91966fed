//! A level's par and its challenge. For a level that came without them, they are found while it is played.

use crate::rules::ninja::{Challenge, ChallengeSearch, Level, Outcome, Search, MAX_STATES};
use std::rc::Rc;

#[derive(Default)]
pub struct Targets {
    pub par: Option<usize>,
    pub challenge: Option<Challenge>,
    pending: Option<Pending>,
}

enum Pending {
    /// With the level, if its challenge is wanted next.
    Par(Box<Search>, Option<Rc<Level>>),
    Challenge(Box<ChallengeSearch>),
}

impl Targets {
    pub fn known(par: Option<usize>, challenge: Option<Challenge>) -> Self {
        Self { par, challenge, pending: None }
    }

    /// Begins the search, unless par is known, is being looked for, or there can be none.
    pub fn look_for(&mut self, level: &Rc<Level>, with_challenge: bool) {
        if self.par.is_none() && self.pending.is_none() && !level.ends_in_light() {
            let search = Box::new(Search::new(level, MAX_STATES));
            self.pending = Some(Pending::Par(search, with_challenge.then(|| level.clone())));
        }
    }

    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    /// Does about `work` more, as [`Search::advance`] counts it. Returns whether all is known.
    pub fn advance(&mut self, work: u32) -> bool {
        match &mut self.pending {
            Some(Pending::Par(search, level)) => {
                let Some(outcome) = search.advance(work) else { return false };
                self.par = outcome.par();
                self.pending = match (outcome, level) {
                    (Outcome::Solved(moves), Some(level)) => {
                        Some(Pending::Challenge(Box::new(ChallengeSearch::new(level, moves))))
                    }
                    _ => None,
                };
            }
            Some(Pending::Challenge(search)) => {
                if !search.advance(work) {
                    return false;
                }
                self.challenge = search.finish().map(|(challenge, _)| challenge);
                self.pending = None;
            }
            None => {}
        }
        !self.is_pending()
    }

    pub fn finish(&mut self) {
        while !self.advance(u32::MAX) {}
    }
}
