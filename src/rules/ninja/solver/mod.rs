//! The exact solver: A* over [`State::step`], in slices of bounded work.
//!
//! It skips only what cannot be shorter: states that the map alone rules out or puts too far
//! (`bound`), and states no better than one already found (`packing`).

mod bound;
mod packing;
mod table;

use super::{
    action::Action,
    challenge::Challenge,
    guard::{Guard, Kind},
    level::Level,
    state::State,
};
use crate::rules::game::Status;
use bound::Bound;
use packing::Packing;
use std::rc::Rc;
use table::{Table, DEPTH, NONE, PARENT, QUEUED, STATE};

/// The usual state limit.
pub const MAX_STATES: usize = 2_000_000;
/// A challenge that takes a larger search than this to prove is not offered.
const CHALLENGE_STATES: usize = 200_000;
/// A search also stops once its table takes this much for each state of its limit, within
/// [`MEMORY`], since the states of a crowded level are larger.
const BYTES_PER_STATE: usize = 44;
const MEMORY: (usize, usize) = (16 << 20, 1 << 30);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A shortest solution.
    Solved(Vec<Action>),
    /// The search finished and found none.
    Unsolvable,
    /// The search gave up, which proves nothing.
    Limit,
}

impl Outcome {
    pub fn par(&self) -> Option<usize> {
        match self {
            Self::Solved(moves) => Some(moves.len()),
            _ => None,
        }
    }
}

pub struct Search {
    level: Rc<Level>,
    /// Waking the princess counts as a solution.
    to_princess: bool,
    /// Only the turns that it allows are tried.
    challenge: Option<Challenge>,
    packing: Packing,
    bound: Bound,
    table: Table,
    limit: usize,
    /// For each lowest possible total of turns, the last node queued with it.
    queues: Vec<u32>,
    /// No queue before this one holds anything.
    total: usize,
    step_cost: u32,
    outcome: Option<Outcome>,
    // Scratch, so that a step allocates nothing.
    here: State,
    next: State,
    words: Vec<u32>,
    actions: Vec<Action>,
}

impl Search {
    /// From the level's start.
    pub fn new(level: &Rc<Level>, max_states: usize) -> Self {
        Self::begin(level, &State::start(level), max_states, false)
    }

    /// From the level's start, for the shortest solution that meets `challenge`.
    pub fn with_challenge(level: &Rc<Level>, challenge: Challenge, max_states: usize) -> Self {
        Self { challenge: Some(challenge), ..Self::new(level, max_states) }
    }

    /// From any state. On a level that [ends in light](Level::ends_in_light), it leads to the princess.
    pub fn onward(level: &Rc<Level>, from: &State, max_states: usize) -> Self {
        Self::begin(level, from, max_states, level.ends_in_light())
    }

    fn begin(level: &Rc<Level>, from: &State, max_states: usize, to_princess: bool) -> Self {
        let packing = Packing::new(level);
        let table = Table::new(&packing);
        let memory = max_states.saturating_mul(BYTES_PER_STATE).clamp(MEMORY.0, MEMORY.1);
        let mut search = Self {
            level: level.clone(),
            to_princess,
            challenge: None,
            bound: Bound::new(level, level.princess.filter(|_| to_princess)),
            limit: max_states.min(memory / table.node_bytes()),
            packing,
            table,
            queues: Vec::new(),
            total: 0,
            step_cost: step_cost(level),
            outcome: None,
            here: from.clone(),
            next: from.clone(),
            words: Vec::new(),
            actions: Vec::new(),
        };
        if search.arrived() {
            search.outcome = Some(Outcome::Solved(Vec::new()));
        } else {
            search.queue_next(0, NONE);
        }
        search
    }

    /// How many states it has kept so far.
    pub fn states(&self) -> usize {
        self.table.len()
    }

    /// Does about `work` more, and gives the outcome once there is one. A unit of work is one turn
    /// played on a small level, about 0.2 µs. How the work is sliced
    /// changes nothing.
    pub fn advance(&mut self, mut work: u32) -> Option<&Outcome> {
        self.spend(&mut work);
        self.outcome.as_ref()
    }

    /// Runs to the end.
    pub fn finish(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.advance(u32::MAX) {
                return outcome.clone();
            }
        }
    }

    /// Like [`Search::advance`], leaving in `work` what it did not need.
    pub fn spend(&mut self, work: &mut u32) -> Option<&Outcome> {
        while self.outcome.is_none() && *work > 0 {
            let mut cost = 1;
            match self.queues.get(self.total) {
                None => self.outcome = Some(Outcome::Unsolvable),
                Some(&NONE) => self.total += 1,
                Some(&id) => {
                    let node = self.table.node(id);
                    self.queues[self.total] = node[QUEUED];
                    let depth = node[DEPTH];
                    if depth != NONE {
                        self.expand(id, depth);
                        cost = self.actions.len() as u32 * self.step_cost;
                    }
                }
            }
            *work = work.saturating_sub(cost);
        }
        self.outcome.as_ref()
    }

    fn expand(&mut self, id: u32, depth: u32) {
        self.visit(id);
        for index in 0..self.actions.len() {
            if !self.try_action(index) {
                continue;
            } else if self.arrived() {
                // The bound here was one turn at most, so nothing still queued can be shorter.
                self.outcome = Some(Outcome::Solved(self.moves_to(id, self.actions[index])));
                return;
            }
            self.queue_next(depth + 1, id);
        }
    }

    /// Makes node `id` the state `here`, and lists its actions.
    fn visit(&mut self, id: u32) {
        self.packing.unpack(&self.level, &self.table.node(id)[STATE..], &mut self.here);
        self.actions.clear();
        self.here.list_actions(&self.level, &mut self.actions);
    }

    /// Makes `next` the state after one of the actions from `here`, unless that is refused or
    /// fails the challenge.
    fn try_action(&mut self, index: usize) -> bool {
        self.next.copy_from(&self.here);
        let action = self.actions[index];
        self.next.step(&self.level, action).is_ok()
            && self.challenge.is_none_or(|challenge| challenge.allows(&self.level, action, &self.next))
    }

    fn arrived(&self) -> bool {
        self.next.status == Status::Won || (self.to_princess && self.next.ring > 0)
    }

    fn pack_next(&mut self) {
        self.words.clear();
        self.packing.pack(&self.level, &self.next, &mut self.words);
    }

    fn queue_next(&mut self, depth: u32, parent: u32) {
        let (Status::Playing, Some(left)) = (self.next.status, self.bound.of(&self.next)) else { return };
        self.pack_next();
        let Some(id) = self.table.insert(&self.words, depth, parent) else { return };
        let total = (depth + left) as usize;
        if self.queues.len() <= total {
            self.queues.resize(total + 1, NONE);
        }
        self.table.node(id)[QUEUED] = std::mem::replace(&mut self.queues[total], id);
        if self.table.len() > self.limit {
            self.outcome = Some(Outcome::Limit);
        }
    }

    /// Nodes do not keep their action: it is found again by trying each from the parent.
    fn moves_to(&mut self, mut id: u32, last: Action) -> Vec<Action> {
        let mut moves = vec![last];
        while self.table.node(id)[PARENT] != NONE {
            let parent = self.table.node(id)[PARENT];
            self.visit(parent);
            let found = (0..self.actions.len()).find(|&index| {
                self.try_action(index) && self.next.status == Status::Playing && {
                    self.pack_next();
                    self.words == self.table.node(id)[STATE..]
                }
            });
            moves.push(self.actions[found.expect("a node comes from its parent by one action")]);
            id = parent;
        }
        moves.reverse();
        moves
    }
}

/// What a turn of this level costs, in turns of a small one.
fn step_cost(level: &Level) -> u32 {
    let (width, height) = (level.tiles.width() as usize, level.tiles.height() as usize);
    let of_guard = |guard: &Guard| match guard {
        Guard::Blinking { cells, .. } => cells.len(),
        // It may have to flood the board, which is rare unless there are doors to open.
        _ if guard.kind() == Kind::Chaser => width * height * (1 + level.doors.len() / 2) / 16,
        _ => width.max(height),
    };
    let effort = level.guards.iter().map(of_guard).sum::<usize>() + 4 * level.warm_tiles.len();
    1 + (effort / 160) as u32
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
            let search = self
                .search
                .get_or_insert_with(|| Search::with_challenge(&self.level, challenge, CHALLENGE_STATES));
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
