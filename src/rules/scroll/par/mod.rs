//! Par: the fewest keystrokes that take the cursor to a rune.
//!
//! The search is Dijkstra's, run with a budget that grows by one key until a route fits. A state is a
//! place and what `;` and `n` would repeat. What keeps the states few is that a route either forgets its
//! last find or search, or promises to repeat it. A promise costs at least a key, so most are never tried.

mod edges;
mod reach;

use super::{
    cursor::Cursor,
    landing::{Find, Place},
    motion::{Command, Family, Motion},
    text::Text,
};
use crate::rules::{grid::Cell, vim::Editor};
use reach::{PatternId, Reach};
use std::collections::HashMap;

/// The largest count that can be read off the screen without the margin.
pub const LARGEST_COUNT: u32 = 4;
pub const LONGEST_SEARCH: usize = 3;
/// The search gives up after trying this many motions, which takes a line thousands of characters long.
const MOST_WORK: usize = 1_500_000;

/// The commands of one route.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer(pub Vec<Command>);

impl Answer {
    pub fn keys(&self) -> String {
        self.0.iter().map(Command::to_string).collect()
    }

    pub fn keystrokes(&self) -> u32 {
        self.keys().chars().count() as u32
    }

    pub fn uses(&self, motion: Motion) -> bool {
        self.0.iter().any(|command| command.motion == motion)
    }

    /// The cursor after each command.
    pub fn follow<'a>(&'a self, text: &'a Text, from: &Cursor) -> impl Iterator<Item = Cursor> + 'a {
        self.0.iter().scan(from.clone(), |cursor, command| {
            cursor.run(text, command);
            Some(cursor.clone())
        })
    }
}

/// The most ordinary of the shortest answers that use nothing after `taught`.
pub fn best(text: &Text, from: &Cursor, rune: Cell, taught: Family) -> Answer {
    best_within(text, from, rune, taught, u32::MAX).unwrap_or_else(|| by_coordinates(text, from, rune))
}

/// The same, if it is at most `most_keys` long.
pub fn best_within(text: &Text, from: &Cursor, rune: Cell, taught: Family, most_keys: u32) -> Option<Answer> {
    if from.at() == rune {
        return Some(Answer::default());
    }
    let mut search = Search {
        reach: Reach::new(text, rune),
        editor: from.editor,
        taught,
        budget: 0,
        work: 0,
        routes: Vec::new(),
        cheapest: HashMap::new(),
        due: Vec::new(),
        arrival: None,
    };
    while search.budget < most_keys && search.work < MOST_WORK {
        search.budget += 1;
        search.run(from);
        if let Some(last) = search.arrival {
            return Some(search.answer(last));
        }
    }
    None
}

/// The line by its number and then the column by a count, which reaches any cell.
fn by_coordinates(text: &Text, from: &Cursor, rune: Cell) -> Answer {
    let (line, mut cursor) = (Command::new(Motion::Bottom, Some(rune.y as u32 + 1)), from.clone());
    cursor.run(text, &line);
    let right = rune.x - cursor.at().x;
    let sideways =
        Command::new(if right > 0 { Motion::Right } else { Motion::Left }, Some(right.unsigned_abs()));
    Answer([line].into_iter().chain((right != 0).then_some(sideways)).collect())
}

/// `find` and `search` are set only if the route will repeat them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    place: Place,
    find: Option<Find>,
    /// With whether it looks forward.
    search: Option<(PatternId, bool)>,
}

/// A command that is cheap to copy.
#[derive(Clone, Copy)]
struct Step {
    motion: Motion,
    count: Option<u32>,
    argument: Option<PatternId>,
}

#[derive(Clone, Copy)]
struct Route {
    state: State,
    keys: u32,
    oddness: u32,
    /// The index of the route that this extends, and the step that does it.
    from: Option<(usize, Step)>,
}

struct Search<'a> {
    reach: Reach<'a>,
    editor: Editor,
    taught: Family,
    /// No route may be longer than this.
    budget: u32,
    work: usize,
    routes: Vec<Route>,
    /// The best route to each state. It is only looked up, so its order never matters.
    cheapest: HashMap<State, usize>,
    /// The routes of each length.
    due: Vec<Vec<usize>>,
    arrival: Option<Route>,
}

impl Search<'_> {
    fn run(&mut self, from: &Cursor) {
        self.routes.clear();
        self.cheapest.clear();
        self.due = vec![Vec::new(); self.budget as usize];
        let search = from.search.as_ref().map(|search| (self.reach.intern(&search.pattern), search.forward));
        for find in [None, from.find] {
            for search in [None, search] {
                let state = State { place: from.place, find, search };
                self.offer(Route { state, keys: 0, oddness: 0, from: None });
            }
        }
        for keys in 0..self.budget as usize {
            for index in std::mem::take(&mut self.due[keys]) {
                if self.work >= MOST_WORK {
                    return;
                } else if self.cheapest[&self.routes[index].state] == index {
                    self.extend(index);
                }
            }
        }
    }

    /// Keeps a route if it is the best yet to its state and may still fit the budget.
    fn offer(&mut self, route: Route) {
        let cost = |route: &Route| (route.keys, route.oddness);
        if route.state.place.at == self.reach.rune {
            if route.keys <= self.budget && self.arrival.is_none_or(|best| cost(&route) < cost(&best)) {
                self.arrival = Some(route);
            }
        } else if route.keys + self.promised_keys(route.state).max(1) <= self.budget {
            let index = self.routes.len();
            let best = self.cheapest.entry(route.state).or_insert(index);
            if *best == index || cost(&route) < cost(&self.routes[*best]) {
                *best = index;
                self.routes.push(route);
                self.due[route.keys as usize].push(index);
            }
        }
    }

    /// The keys that a state's promises will cost: one each, and one more if neither can land on the rune.
    fn promised_keys(&self, state: State) -> u32 {
        let promises = u32::from(state.find.is_some()) + u32::from(state.search.is_some());
        let can_finish = state.find.is_some_and(|find| self.reach.find_can_finish(find))
            || state.search.is_some_and(|(pattern, _)| self.reach.search_can_finish(pattern));
        promises + u32::from(promises > 0 && !can_finish)
    }

    fn answer(&self, last: Route) -> Answer {
        let steps = std::iter::successors(last.from, |&(index, _)| self.routes[index].from);
        let mut commands: Vec<Command> = steps
            .map(|(_, Step { motion, count, argument })| {
                let letters = argument.map_or(&[][..], |pattern| self.reach.letters(pattern));
                Command { motion, count, argument: letters.iter().collect() }
            })
            .collect();
        commands.reverse();
        Answer(commands)
    }
}
