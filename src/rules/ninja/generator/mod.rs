//! New levels from a seed, for the daily tale and the endless mode.
//!
//! It draws rooms, then tries guards across the best route, one at a time. A guard stays only if
//! par rises and every part of the level still matters, so the level is sound at each step.

mod difficulty;
mod guards;
mod rooms;
#[cfg(test)]
pub mod tests;

pub use difficulty::Difficulty;

use super::{campaign, Action, Change, Draft, Kind, Level, Outcome, Search, State};
use crate::rules::{
    daily::{self, Date},
    game::Status,
    grid::Cell,
    random::Random,
};
use difficulty::Recipe;
use std::rc::Rc;

/// A guess whose search keeps this many more states than the last one's seldom has a solution.
const MORE_STATES: usize = 120;
const MORE_STATES_WITH_A_STONE: usize = 1_500;
/// The limit of the searches that prove a good guess.
const PROOF_STATES: usize = 10_000;
/// The states that all searches together may keep. It is counted in states and not in work, whose
/// sum depends on how it is sliced.
const BUDGET: usize = 2_000_000;
/// What making a trial and setting up its search costs, in states and in the solver's work.
const SETUP_STATES: usize = 10;
const SETUP_WORK: u32 = 300;
/// A kind of guard gets this many tries in a row, or those that fit anywhere would be all there is.
const TRIES_PER_KIND: usize = 25;
/// After this many tries in a row have failed, the rooms are drawn anew.
const TRIES_PER_GUARD: usize = 6 * TRIES_PER_KIND;
const LONGEST_PAR: usize = 55;

#[derive(Clone, Debug, PartialEq)]
pub struct Generated {
    pub level: Rc<Level>,
    pub par: usize,
}

struct Solved {
    level: Rc<Level>,
    moves: Vec<Action>,
    states: usize,
}

/// A level that is being judged: first by its own solution, then by each of its changes.
struct Trial {
    level: Rc<Level>,
    search: Search,
    solved: Option<Solved>,
    /// The changes that are still to be tried.
    changes: Vec<Change>,
}

pub struct Generator {
    recipe: &'static Recipe,
    random: Random,
    budget: usize,
    /// The last trial that passed; `None` while there are no rooms.
    kept: Option<Solved>,
    par_without_guards: usize,
    /// The kind that is being tried, and the tries since a guard was kept.
    kind: Kind,
    tries: usize,
    /// Whether a guard that closes the way may stay, if a stone opens it again.
    may_need_stone: bool,
    trial: Option<Trial>,
    result: Option<Generated>,
}

impl Generator {
    pub fn new(seed: u64, difficulty: Difficulty) -> Self {
        Self {
            recipe: difficulty.recipe(),
            random: Random::new(seed, difficulty as u64),
            budget: BUDGET,
            kept: None,
            par_without_guards: 0,
            kind: Kind::Static,
            tries: 0,
            may_need_stone: false,
            trial: None,
            result: None,
        }
    }

    pub fn daily(date: Date) -> Self {
        Self::new(daily::seed(date, 2), Difficulty::of_day(date))
    }

    /// Does about `work` more, as [`Search::advance`] counts it, and gives the level once there is
    /// one. How the work is sliced changes nothing.
    pub fn advance(&mut self, mut work: u32) -> Option<&Generated> {
        while self.result.is_none() && work > 0 {
            let Some(mut trial) = self.trial.take() else {
                work = work.saturating_sub(SETUP_WORK);
                self.propose();
                continue;
            };
            match trial.search.spend(&mut work).cloned() {
                None => self.trial = Some(trial),
                Some(outcome) => {
                    work = work.saturating_sub(SETUP_WORK);
                    self.budget = self.budget.saturating_sub(SETUP_STATES + trial.search.states());
                    self.trial = self.judge(trial, outcome);
                }
            }
        }
        self.result.as_ref()
    }

    /// Runs to the end.
    pub fn finish(&mut self) -> Generated {
        loop {
            if let Some(generated) = self.advance(u32::MAX) {
                return generated.clone();
            }
        }
    }

    fn propose(&mut self) {
        if self.budget == 0 {
            let entry = &campaign::LEVELS[self.recipe.fallback - 1];
            self.result =
                Some(Generated { level: entry.level(), par: entry.built_in().par.unwrap_or_default() });
            return;
        }
        self.budget = self.budget.saturating_sub(SETUP_STATES);
        if self.tries == TRIES_PER_GUARD {
            (self.kept, self.tries) = (None, 0);
        }
        let (random, recipe) = (&mut self.random, self.recipe);
        let draft = match &self.kept {
            None => {
                let locked = random.below(100) < recipe.key_percent;
                rooms::draw(recipe, locked, random)
            }
            Some(kept) => {
                // Chasers and stones multiply the states of every later search, so they come last.
                let is_last = kept.level.guards.len() + 1 >= recipe.guards
                    && (!recipe.needs_stone_or_chaser
                        || kept.moves.len() + 1 >= self.par_without_guards + recipe.turns_added);
                if self.tries.is_multiple_of(TRIES_PER_KIND) {
                    let kinds = recipe.kinds.min(guards::KINDS.len() - usize::from(!is_last));
                    self.kind = if is_last && recipe.needs_stone_or_chaser {
                        guards::STONE_OR_CHASER[random.below(guards::STONE_OR_CHASER.len())]
                    } else {
                        guards::choose_kind(&kept.level, kinds, random)
                    };
                    self.may_need_stone = is_last && recipe.stones && self.kind.hears_stones();
                }
                self.tries += 1;
                guards::add(&kept.level, &trail(&kept.level, &kept.moves), self.kind, random)
            }
        };
        let level = draft.and_then(|draft| draft.build().ok());
        // Most guesses leave the best route open, which takes no search to see.
        let level = level.filter(|level| self.kept.as_ref().is_none_or(|kept| !wins(level, &kept.moves)));
        self.trial = level.map(|level| self.trial_of(level));
    }

    fn trial_of(&self, level: Rc<Level>) -> Trial {
        let more = if level.stones > 0 { MORE_STATES_WITH_A_STONE } else { MORE_STATES };
        let limit = self.kept.as_ref().map_or(PROOF_STATES, |kept| kept.states + more);
        Trial { search: Search::new(&level, limit), solved: None, changes: Change::all(&level), level }
    }

    /// Gives the trial back if it has more to prove.
    fn judge(&mut self, mut trial: Trial, outcome: Outcome) -> Option<Trial> {
        match (&trial.solved, outcome) {
            (None, Outcome::Solved(moves)) if self.is_progress(&trial.level, &moves) => {
                trial.solved =
                    Some(Solved { level: trial.level.clone(), moves, states: trial.search.states() })
            }
            (None, Outcome::Unsolvable) if self.may_need_stone && trial.level.stones == 0 => {
                let with_stone = Draft { stones: 1, ..trial.level.draft().clone() };
                return Some(self.trial_of(with_stone.build().ok()?));
            }
            (None, _) | (_, Outcome::Limit) => return None,
            (Some(solved), changed) if changed.par() == Some(solved.moves.len()) => return None,
            _ => {}
        }
        let Some(change) = trial.changes.pop() else {
            self.keep(trial.solved?);
            return None;
        };
        trial.search = Search::new(&change.apply(&trial.level), PROOF_STATES);
        Some(trial)
    }

    fn is_progress(&self, level: &Level, moves: &[Action]) -> bool {
        let before = self.kept.as_ref().map_or(0, |kept| kept.moves.len());
        // Stepping there and back is waiting too.
        let cells = trail(level, moves);
        let waits = moves.iter().filter(|&&action| action == Action::Wait).count();
        let back_steps = cells.windows(3).filter(|three| three[0] == three[2] && three[0] != three[1]);
        let back_steps = back_steps.filter(|three| level.tiles[three[1]].is_plain()).count();
        let is_last_guard = self.may_need_stone && !level.guards.is_empty();
        let too_easy = self.recipe.needs_stone_or_chaser && is_last_guard && !has_stone_or_chaser(level);
        !too_easy
            && (before + 1..=LONGEST_PAR).contains(&moves.len())
            && waits + 2 * back_steps <= level.guards.len() + 1
    }

    fn keep(&mut self, solved: Solved) {
        let (guards, par) = (solved.level.guards.len(), solved.moves.len());
        if guards == 0 {
            self.par_without_guards = par;
        }
        if guards >= self.recipe.guards
            && par >= self.par_without_guards + self.recipe.turns_added
            && (!self.recipe.needs_stone_or_chaser || has_stone_or_chaser(&solved.level))
        {
            self.result = Some(Generated { level: solved.level.clone(), par });
        }
        (self.kept, self.tries) = (Some(solved), 0);
    }
}

fn has_stone_or_chaser(level: &Level) -> bool {
    level.stones > 0 || level.guards.iter().any(|guard| guard.kind() == Kind::Chaser)
}

/// Where the ninja stands at the start and after each move.
fn trail(level: &Level, moves: &[Action]) -> Vec<Cell> {
    let mut cells = vec![level.start()];
    for (turn, action) in moves.iter().enumerate() {
        cells.push(if let Action::Step(dir) = *action { cells[turn].step(dir) } else { cells[turn] });
    }
    cells
}

fn wins(level: &Level, moves: &[Action]) -> bool {
    let mut state = State::start(level);
    moves.iter().all(|&action| state.step(level, action).is_ok()) && state.status == Status::Won
}
