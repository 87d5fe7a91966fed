//! The day's board. It draws boards until one can be won, then varies that one, keeping each change
//! that brings its detour nearer to the day's. A board with that detour is given once it is proved to
//! need its ideas, and on a hard day to beat a greedy bot.

use super::{
    greedy::a_greedy_bot_wins,
    recipe::{self, Recipe},
    TogetherLevel,
};
use crate::rules::{
    daily::{self, Date},
    grid::Cell,
    ninja::{generator::Generated, Change, Draft, Kind, Level, Outcome, Search, State, Tile},
    paths::Distances,
    random::Random,
};
use std::rc::Rc;

/// Its number for [`daily::seed`].
const GAME: u64 = 4;
/// The states that all searches together may keep. It is counted in states and not in work, whose
/// sum depends on how it is sliced.
pub(super) const BUDGET: usize = 150_000;
/// What drawing a board or setting up a search costs, in states and in the solver's work.
const SETUP_STATES: usize = 2;
const SETUP_WORK: u32 = 50;
/// A proof may keep this many times the states that the board's own search may.
const PROOF_FACTOR: usize = 4;
/// After this many searched variations in a row have come no nearer, a new board is drawn.
const PATIENCE: usize = 25;
/// Each time that this many states are spent, a detour that is one turn shorter will do, up to
/// [`MOST_SLACK`]. It cuts short the few days that would take ten times as long as the rest.
const STATES_PER_SLACK: usize = 12_000;
const MOST_SLACK: usize = 4;
const LONGEST_PAR: usize = 30;

/// A board that is being judged: first by its own solution, then by each of its changes.
struct Trial {
    level: Rc<Level>,
    /// The steps of the rabbit's and Red's plain walks to the gate.
    walks: usize,
    search: Search,
    par: Option<usize>,
    /// Those still to be proved, the one under way last.
    changes: Vec<Change>,
}

pub struct Daily {
    recipe: &'static Recipe,
    random: Random,
    pub(super) budget: usize,
    /// The board to vary, and how far its detour is from the recipe's.
    kept: Option<(Rc<Level>, usize)>,
    tries: usize,
    trial: Option<Trial>,
    result: Option<Generated>,
}

impl Daily {
    pub fn new(date: Date) -> Self {
        Self {
            recipe: Recipe::of_day(date),
            random: Random::new(daily::seed(date, GAME), 0),
            budget: BUDGET,
            kept: None,
            tries: 0,
            trial: None,
            result: None,
        }
    }

    /// Does about `work` more, as [`Search::advance`] counts it, and gives the level once there is
    /// one. How the work is sliced changes nothing.
    pub fn advance(&mut self, mut work: u32) -> Option<&Generated> {
        while self.result.is_none() && work > 0 {
            self.trial = match self.trial.take() {
                None => self.propose(),
                Some(mut trial) => match trial
                    .search
                    .spend(&mut work)
                    .map(|outcome| (outcome.par(), *outcome == Outcome::Limit))
                {
                    None => {
                        self.trial = Some(trial);
                        break;
                    }
                    Some((par, gave_up)) => {
                        self.budget = self.budget.saturating_sub(trial.search.states());
                        if gave_up {
                            None
                        } else {
                            self.judge(trial, par)
                        }
                    }
                },
            };
            self.budget = self.budget.saturating_sub(SETUP_STATES);
            work = work.saturating_sub(SETUP_WORK);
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

    fn propose(&mut self) -> Option<Trial> {
        if self.budget == 0 {
            let entry = TogetherLevel::labelled(self.recipe.fallback).expect("it is a level of the story");
            self.result =
                Some(Generated { level: entry.level(), par: entry.built_in().par.unwrap_or_default() });
            return None;
        } else if self.tries >= PATIENCE {
            (self.kept, self.tries) = (None, 0);
        }
        let draft = match &self.kept {
            None => self.recipe.draw(&mut self.random),
            Some((kept, _)) => {
                Some(recipe::vary(kept, &mut self.random)).filter(|draft| draft != kept.draft())?
            }
        };
        let walks = walks_if_promising(&draft)?;
        let level = Level::assemble(draft);
        if State::start(&level).lit.contains(level.start()) {
            return None;
        }
        self.tries += usize::from(self.kept.is_some());
        Some(Trial {
            search: Search::new(&level, self.recipe.states),
            walks,
            par: None,
            changes: Vec::new(),
            level,
        })
    }

    /// Takes the result of a finished search. Gives the trial back if it has more to prove.
    fn judge(&mut self, mut trial: Trial, found: Option<usize>) -> Option<Trial> {
        match trial.changes.pop() {
            None => {
                let par = found.filter(|&par| par <= LONGEST_PAR)?;
                self.keep_if_nearer(&trial.level, par - trial.walks).then_some(())?;
                (trial.par, trial.changes) = (Some(par), proofs(&trial.level));
            }
            Some(Change::NoShadows | Change::NoShelter) if found.is_some() => return None,
            Some(_) if found == trial.par => return None,
            Some(_) => {}
        }
        let Some(change) = trial.changes.last() else {
            if self.recipe.is_hard && a_greedy_bot_wins(&trial.level) {
                return None;
            }
            self.result = Some(Generated { level: trial.level, par: trial.par? });
            return None;
        };
        trial.search = Search::new(&change.apply(&trial.level), PROOF_FACTOR * self.recipe.states);
        Some(trial)
    }

    /// Returns whether `detour` is the recipe's.
    fn keep_if_nearer(&mut self, level: &Rc<Level>, detour: usize) -> bool {
        let (least, most) = (*self.recipe.detour.start(), *self.recipe.detour.end());
        let slack = ((BUDGET - self.budget) / STATES_PER_SLACK).min(MOST_SLACK).min(least / 2);
        let miss = detour.abs_diff(detour.clamp(least - slack, most));
        let before = self.kept.as_ref().map_or(usize::MAX, |kept| kept.1);
        if miss < before {
            self.tries = 0;
        }
        if miss <= before {
            self.kept = Some((level.clone(), miss));
        }
        miss == 0
    }
}

/// The changes that must all matter, with the likeliest to fail last.
fn proofs(level: &Level) -> Vec<Change> {
    let mut changes = Change::all(level);
    changes.retain(|change| matches!(change, Change::NoGuard(_) | Change::NoWolf(_) | Change::NoWolves));
    [&[Change::NoShadows], &changes[..], &[Change::NoShelter]].concat()
}

/// The steps of the rabbit's and Red's plain walks to the gate, on a board that is worth a search: all
/// of its floor is joined up, and snipers bar the rabbit's way but leave the gate dark.
fn walks_if_promising(draft: &Draft) -> Option<usize> {
    let (tiles, room) = (&draft.tiles, Level::standing_room(draft));
    let place = |wanted| tiles.cells().find(|&cell| tiles[cell] == wanted);
    let (gate, rabbit, red) = (place(Tile::Goal)?, place(Tile::Start)?, place(Tile::Red)?);
    let mut dark = room;
    for sniper in draft.guards.iter().filter(|guard| guard.kind() == Kind::Sniper) {
        let facing = sniper.facing()?;
        let beam = std::iter::successors(Some(sniper.at()), |cell| Some(cell.step(facing))).skip(1);
        beam.take_while(|&cell| room.contains(cell)).for_each(|cell| dark.remove(cell));
    }
    let flood = |open: &dyn Fn(Cell) -> bool| Distances::flood(tiles.width(), tiles.height(), gate, open);
    if !dark.contains(gate)
        || !dark.contains(rabbit)
        || flood(&|cell| dark.contains(cell)).at(rabbit).is_some()
    {
        return None;
    }
    let steps = flood(&|cell| room.contains(cell));
    room.cells().into_iter().all(|cell| steps.at(cell).is_some()).then_some(())?;
    Some((steps.at(rabbit)? + steps.at(red)?) as usize)
}
