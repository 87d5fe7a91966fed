//! `solve`: a shortest solution, or proof that there is none.

use super::{arguments, complain, failure::Failure, json::Object, print, Exit};
use crate::rules::ninja::{Level, Outcome, Search};
use nanoserde::SerJson;
use std::rc::Rc;

pub fn run(level: &Rc<Level>, options: &arguments::Search) -> Result<Exit, Failure> {
    let mut search = Search::new(level, options.max_states);
    let (outcome, states) = (search.finish(), search.states());
    if options.json {
        print(&fields(Object::default(), &outcome, states).serialize_json())?;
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

/// `None` if the search gave up.
pub fn solvable(outcome: &Outcome) -> Option<bool> {
    (*outcome != Outcome::Limit).then_some(outcome.par().is_some())
}

pub fn fields(object: Object, outcome: &Outcome, states: usize) -> Object {
    object
        .with("solvable", solvable(outcome))
        .with("par", outcome.par())
        .with("moves", moves(outcome))
        .with("states", states)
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
