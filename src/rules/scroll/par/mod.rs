//! The shortest answer: the fewest keystrokes that take the cursor to a rune.
//!
//! The search is Dijkstra's, run with a budget that grows by one key until a route fits. A state is a
//! place and what `;` and `n` would repeat. What keeps the states few is that a route either forgets its
//! last find or search, or promises to repeat it. A promise costs at least a key, so most are never tried.

mod reach;

use super::{
    cursor::Cursor,
    landing::{self, Find, Place},
    motion::{Command, Family, Motion},
    text::Text,
    Answer,
};
use crate::rules::{grid::Cell, vim::Editor};
use reach::{PatternId, Reach};
use std::collections::HashMap;

/// The largest count that can be read off the screen without the margin.
pub const LARGEST_COUNT: u32 = 4;
pub const LONGEST_SEARCH: usize = 3;
/// The search gives up after trying this many motions, which takes a line thousands of characters long.
const MOST_WORK: usize = 1_500_000;

/// The motions that need nothing but a place. All but the first three gain from a small count.
const PLAIN: [Motion; 18] = {
    use Motion::*;
    [
        LineStart,
        FirstNonBlank,
        Top,
        Left,
        Right,
        Word,
        Back,
        End,
        BackEnd,
        BigWord,
        BigBack,
        BigEnd,
        BigBackEnd,
        LineEnd,
        Paragraph,
        ParagraphBack,
        Down,
        Up,
    ]
};
const FINDS: [Motion; 4] = [Motion::Find, Motion::FindBack, Motion::Till, Motion::TillBack];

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

impl Step {
    fn new(motion: Motion, times: u32) -> Self {
        Self { motion, count: (times > 1).then_some(times), argument: None }
    }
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

    /// Tries every command at the end of a route.
    fn extend(&mut self, index: usize) {
        let Route { state, keys, .. } = self.routes[index];
        // The keys left for a command, given the promises that it leaves unkept.
        let spare =
            |search: &Self, kept: State| (search.budget - keys).saturating_sub(search.promised_keys(kept));
        self.try_plain(index, spare(self, state));
        let find_keys = spare(self, State { find: None, ..state });
        match state.find {
            Some(find) => self.try_find_again(index, find, find_keys),
            None => self.try_finds(index, find_keys),
        }
        let search_keys = spare(self, State { search: None, ..state });
        match state.search {
            Some(search) => self.try_search_again(index, search, search_keys),
            None => self.try_searches(index, search_keys),
        }
    }

    /// 1 and then each count that fits in `spare` keys, for a command of `keys` keys without one.
    fn times(&self, motion: Motion, keys: u32, spare: u32) -> std::ops::Range<u32> {
        let most = match spare.checked_sub(keys) {
            _ if motion.family() > self.taught => 0,
            None => 0,
            Some(1..) if self.taught >= Family::Counts => LARGEST_COUNT,
            Some(_) => 1,
        };
        1..most + 1
    }

    fn try_plain(&mut self, index: usize, spare: u32) {
        let Route { state, keys, .. } = self.routes[index];
        let (text, at, rune, left) = (self.reach.text, state.place.at, self.reach.rune, self.budget - keys);
        // A command that uses up the budget must land on the rune.
        let spare_if = |can_finish: bool| if can_finish { spare } else { spare.min(left - 1) };
        let go = |search: &mut Self, step: Step| {
            let place = landing::plain_in(search.editor, text, state.place, step.motion, step.count);
            search.take(index, step, State { place, ..state });
        };
        for (order, motion) in PLAIN.into_iter().enumerate() {
            let spare = spare_if(self.reach.plain_can_finish(motion, at));
            for times in
                self.times(motion, motion.keys().len() as u32, spare).take(if order < 3 { 1 } else { 4 })
            {
                go(self, Step::new(motion, times));
            }
        }
        if spare >= 1 && self.taught >= Family::Rows {
            go(self, Step::new(Motion::Bottom, 1));
        }
        if spare >= 2 && self.taught >= Family::Counts {
            for y in self.reach.lines.clone().filter(|&y| spare_if(y == rune.y) >= 2) {
                if y.abs_diff(at.y) > LARGEST_COUNT {
                    go(self, Step::new(if y > at.y { Motion::Down } else { Motion::Up }, y.abs_diff(at.y)));
                }
                if self.taught >= Family::Rows {
                    go(self, Step { count: Some(y as u32 + 1), ..Step::new(Motion::Bottom, 1) });
                }
            }
        }
        if spare >= 1 && self.taught >= Family::Brackets {
            if let Some(cell) = self.reach.partner(at) {
                self.take(index, Step::new(Motion::Bracket, 1), State { place: cell.into(), ..state });
            }
            for percent in (1..=LARGEST_COUNT).filter(|_| spare >= 2) {
                go(self, Step { count: Some(percent), ..Step::new(Motion::Bracket, 1) });
            }
        }
    }

    fn try_finds(&mut self, index: usize, spare: u32) {
        let Route { state, keys, .. } = self.routes[index];
        let (at, left) = (state.place.at, self.budget - keys);
        if spare < 2 || !self.reach.lines.contains(&at.y) || (left == 2 && at.y != self.reach.rune.y) {
            return;
        }
        for &pattern in self.reach.findable(at.y).iter() {
            for motion in FINDS {
                let find = Find { motion, letter: self.reach.letters(pattern)[0] };
                let spare = if self.reach.find_can_finish(find) { spare } else { spare.min(left - 1) };
                self.try_find(index, find, pattern, motion, self.times(motion, 2, spare));
            }
        }
    }

    fn try_find_again(&mut self, index: usize, find: Find, spare: u32) {
        let pattern = self.reach.letter_id(find.letter);
        for motion in [Motion::FindAgain, Motion::FindReversed] {
            self.try_find(index, find, pattern, motion, self.times(motion, 1, spare));
        }
    }

    fn try_find(
        &mut self,
        index: usize,
        find: Find,
        pattern: PatternId,
        by: Motion,
        times: std::ops::Range<u32>,
    ) {
        let state = self.routes[index].state;
        for times in times {
            let matches = self.reach.matches(pattern);
            // A repeated `t` goes farther with no count than with one, so a failure ends nothing.
            let Some(cell) = find.land(self.reach.text, matches, state.place.at, by, times) else { continue };
            let step = Step { argument: by.takes_letter().then_some(pattern), ..Step::new(by, times) };
            self.take(index, step, State { place: cell.into(), find: None, ..state });
            if self.taught >= Family::Repeat {
                self.take(index, step, State { place: cell.into(), find: Some(find), ..state });
            }
        }
    }

    fn try_searches(&mut self, index: usize, spare: u32) {
        let Route { state, keys, .. } = self.routes[index];
        if spare == 0 || self.taught < Family::Search {
            return;
        }
        let left = self.budget - keys;
        if let Some((pattern, from)) = self.reach.star(state.place.at, left == 1) {
            for motion in [Motion::Star, Motion::StarBack] {
                let times = self.times(motion, 1, spare);
                self.try_search(index, (pattern, motion.is_forward()), from, motion, times);
            }
        }
        let from = self.reach.text.offset(state.place.at);
        for length in (1..=LONGEST_SEARCH).filter(|&length| length as u32 + 2 <= spare) {
            let keys = length as u32 + 2;
            let patterns = if keys < left {
                self.reach.searchable(length)
            } else {
                self.reach.searchable_at_rune(length).into_iter().collect()
            };
            for &pattern in patterns.iter() {
                let spare = if self.reach.search_can_finish(pattern) { spare } else { spare.min(left - 1) };
                for motion in [Motion::Search, Motion::SearchBack] {
                    let times = self.times(motion, keys, spare);
                    self.try_search(index, (pattern, motion.is_forward()), from, motion, times);
                }
            }
        }
    }

    fn try_search_again(&mut self, index: usize, search: (PatternId, bool), spare: u32) {
        let from = self.reach.text.offset(self.routes[index].state.place.at);
        for motion in [Motion::SearchAgain, Motion::SearchReversed] {
            self.try_search(index, search, from, motion, self.times(motion, 1, spare));
        }
    }

    fn try_search(
        &mut self,
        index: usize,
        (pattern, forward): (PatternId, bool),
        from: u32,
        by: Motion,
        times: std::ops::Range<u32>,
    ) {
        let state = self.routes[index].state;
        for times in times {
            let ahead = forward != (by == Motion::SearchReversed);
            let found = landing::search(self.reach.matches(pattern), from, ahead, times);
            let Some(offset) = found.filter(|&offset| self.reach.offsets.contains(&(offset as usize))) else {
                continue;
            };
            let place = Place::from(self.reach.text.cell(offset));
            let step = Step { argument: by.takes_pattern().then_some(pattern), ..Step::new(by, times) };
            for search in [None, Some((pattern, forward))] {
                self.take(index, step, State { place, search, ..state });
            }
        }
    }

    /// Offers the route that `step` makes of an earlier one.
    fn take(&mut self, index: usize, step: Step, state: State) {
        self.work += 1;
        let before = &self.routes[index];
        if state == before.state || !self.reach.contains(state.place.at) {
            return;
        }
        let argument = step.argument.map_or(&[][..], |pattern| self.reach.letters(pattern));
        let digits = step.count.map_or(0, |count| count.ilog10() + 1);
        let typed = step.motion.keys().len() + argument.len() + usize::from(step.motion.takes_pattern());
        let keys = before.keys + digits + typed as u32;
        if keys >= self.budget && state.place.at != self.reach.rune {
            return;
        }
        let oddness = before.oddness + oddness(step, argument);
        self.offer(Route { state, keys, oddness, from: Some((index, step)) });
    }
}

/// A count is ordinary where the margin shows it, and odd where matches must be counted. Spaces are hard to see.
fn oddness(step: Step, argument: &[char]) -> u32 {
    let counting = match (step.count, step.motion.family()) {
        (None, _) => 0,
        (Some(_), _) if matches!(step.motion, Motion::Down | Motion::Up) => 1,
        (Some(_), Family::Rows) => 6,
        (Some(_), Family::Brackets) => 40,
        (Some(count), Family::Steps | Family::Words | Family::WordEnds | Family::BigWords) => count,
        (Some(count), _) => 7 + count,
    };
    step.motion.oddness() + counting + if argument.contains(&' ') { 8 } else { 0 }
}
