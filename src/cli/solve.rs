//! `solve`: a shortest solution, or proof that there is none.

use super::{
    arguments,
    output::{complain, print, print_json, Exit, Failure, Progress},
};
use crate::rules::{
    json::Object,
    ninja::{Level, Outcome, Search},
};
use std::rc::Rc;

/// The solver's work between looks at the clock: a few milliseconds.
pub const SLICE: u32 = 10_000;

fn search(level: &Rc<Level>, max_states: usize) -> (Outcome, usize) {
    let (mut search, mut progress) = (Search::new(level, max_states), Progress::start());
    while search.advance(SLICE).is_none() {
        progress.show(|| format!("searched {} of at most {max_states} states", search.states()));
    }
    (search.finish(), search.states())
}

pub fn run(level: &Rc<Level>, options: &arguments::Search) -> Result<Exit, Failure> {
    let (outcome, states) = search(level, options.max_states);
    if options.json {
        print_json(&with_answer(Object::new(), &outcome, states))?;
    } else if outcome != Outcome::Limit {
        print(&[vec![verdict(&outcome, states)], moves(&outcome)].concat().join("\n"))?;
    }
    Ok(match outcome {
        Outcome::Solved(_) => Exit::Done,
        Outcome::Unsolvable => Exit::Unsolvable,
        Outcome::Limit => {
            complain(&verdict(&outcome, states));
            Exit::Limit
        }
    })
}

pub fn with_answer(object: Object, outcome: &Outcome, states: usize) -> Object {
    object
        .with("solvable", &solvable(outcome))
        .with("par", &outcome.par())
        .with("moves", &moves(outcome))
        .with("states", &states)
}

/// `None` if the search gave up.
pub fn solvable(outcome: &Outcome) -> Option<bool> {
    (*outcome != Outcome::Limit).then_some(outcome.par().is_some())
}

pub fn verdict(outcome: &Outcome, states: usize) -> String {
    match outcome {
        Outcome::Solved(moves) => format!("solvable, par {} ({states} states searched)", moves.len()),
        Outcome::Unsolvable => format!("unsolvable, proved by a finished search of {states} states"),
        Outcome::Limit => {
            format!("no answer: the search reached its limit at {states} states; raise it with --max-states")
        }
    }
}

fn moves(outcome: &Outcome) -> Vec<String> {
    match outcome {
        Outcome::Solved(moves) => moves.iter().map(ToString::to_string).collect(),
        Outcome::Unsolvable | Outcome::Limit => Vec::new(),
    }
}
