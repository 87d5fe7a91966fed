//! Advice from the present position, found a slice at a time.

use super::{
    action::Action,
    play::Ninja,
    solver::{Outcome, Search},
};
use crate::rules::{game::Game, history::History};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The next move of a shortest solution, and how many turns that has.
    Play(Action, usize),
    /// No solution is left, and this many undos are the fewest that bring one back.
    Undo(usize),
    /// No solution is left, and the level has no undo.
    Restart,
    /// The level has no solution at all.
    Hopeless,
    /// The princess is awake, and any move leads to the ending.
    Approach,
    /// The search reached its limit.
    Unknown,
}

pub struct Hint {
    /// At the turn that is being searched from.
    history: History<Ninja>,
    /// The turn that the player is on.
    now: usize,
    max_states: usize,
    search: Search,
    /// A solution from one turn is a solution from every earlier one, so the last turn that has any is
    /// found by halving: those before `good` have one, and those from `bad` on have none.
    good: usize,
    bad: usize,
}

impl Hint {
    pub fn new(history: &History<Ninja>, max_states: usize) -> Self {
        let game = history.game();
        let (search, now) = (Search::onward(game.level(), game.state(), max_states), game.turn());
        Self { history: history.clone(), now, max_states, search, good: 0, bad: now + 1 }
    }

    /// Does about `work` more, as [`Search::advance`] counts it.
    pub fn advance(&mut self, work: u32) -> Option<Advice> {
        let (now, turn, undo) = (self.now, self.history.game().turn(), self.history.game().level().undo);
        match self.search.advance(work)? {
            Outcome::Limit => return Some(Advice::Unknown),
            Outcome::Solved(moves) if turn == now => {
                return Some(
                    moves.first().map_or(Advice::Approach, |&action| Advice::Play(action, moves.len())),
                );
            }
            Outcome::Solved(_) if !undo => return Some(Advice::Restart),
            Outcome::Solved(_) => self.good = turn + 1,
            Outcome::Unsolvable => self.bad = turn,
        }
        if self.good == self.bad {
            return Some(if self.bad == 0 { Advice::Hopeless } else { Advice::Undo(now + 1 - self.bad) });
        }
        self.history.go_to(if undo { (self.good + self.bad) / 2 } else { 0 });
        let game = self.history.game();
        self.search = Search::onward(game.level(), game.state(), self.max_states);
        None
    }
}
