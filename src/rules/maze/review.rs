//! Looking back at a run: where it went, and where it spent more keys than par.

use super::{Event, Input, Maze, Spot};
use crate::rules::{game::Game, grid::Cell, run::Run};
use std::ops::Range;

const WORST_KEPT: usize = 3;

/// A part of a run between two spots where the par run stops too.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub typed: String,
    pub better: String,
    /// The part of [`Review::route`] that it covers.
    pub stops: Range<usize>,
}

impl Stretch {
    pub fn wasted(&self) -> usize {
        self.typed.chars().count().saturating_sub(self.better.len())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Every stop of the player's, from the entrance on.
    pub route: Vec<Cell>,
    /// Every stop of the par run's.
    pub best_route: Vec<Cell>,
    /// Up to three stretches that wasted keys, the worst first.
    pub worst: Vec<Stretch>,
}

/// A motion, with the keys that came to nothing before it and the dots after it.
struct Stroke {
    keys: String,
    to: Spot,
    /// The index of `to` in the route.
    stop: usize,
}

impl Review {
    pub fn of(run: &Run<Maze>) -> Self {
        let (route, stretches) = stretches(run);
        let mut worst: Vec<Stretch> = stretches.into_iter().filter(|stretch| stretch.wasted() > 0).collect();
        worst.sort_by_cached_key(|stretch| std::cmp::Reverse(stretch.wasted() as u64));
        worst.truncate(WORST_KEPT);
        let mut best_route = vec![run.game().board.entrance];
        best_route.extend(run.game().par.legs.iter().map(|leg| leg.to.at));
        Self { route, best_route, worst }
    }
}

/// The route, and the run cut wherever it gets further along the par run. Any part of a par run is
/// the shortest between its ends, so the waste of a won run's stretches adds up to all of its waste.
pub(super) fn stretches(run: &Run<Maze>) -> (Vec<Cell>, Vec<Stretch>) {
    let (route, strokes) = retrace(run);
    let mut ahead = &run.game().par.legs[..];
    let (mut stretches, mut typed, mut first) = (Vec::new(), String::new(), 0);
    for stroke in strokes {
        typed += &stroke.keys;
        if let Some(reached) = ahead.iter().position(|leg| leg.to == stroke.to) {
            let better = ahead[..=reached].iter().map(|leg| leg.keys.as_str()).collect();
            stretches.push(Stretch {
                typed: std::mem::take(&mut typed),
                better,
                stops: first..stroke.stop + 1,
            });
            (ahead, first) = (&ahead[reached + 1..], stroke.stop);
        }
    }
    (route, stretches)
}

fn retrace(run: &Run<Maze>) -> (Vec<Cell>, Vec<Stroke>) {
    let mut maze = Maze::start(run.setup());
    let (mut route, mut strokes, mut keys) = (vec![maze.at()], Vec::<Stroke>::new(), String::new());
    let mut events = Vec::new();
    for input in run.inputs() {
        let Input::Keys(typed) = input else {
            maze.apply(input);
            continue;
        };
        for key in typed.chars() {
            events.clear();
            maze.press(key, &mut events);
            keys.extend(events.first().map(|_| key));
            if let Some(&Event::Walked { walk, repeated }) = events.first() {
                route.extend((walk.to != walk.from).then_some(walk.to.at));
                let earlier = strokes.pop_if(|_| repeated).map(|stroke| stroke.keys).unwrap_or_default();
                strokes.push(Stroke { keys: earlier + &keys, to: walk.to, stop: route.len() - 1 });
                keys.clear();
            }
        }
    }
    (route, strokes)
}
