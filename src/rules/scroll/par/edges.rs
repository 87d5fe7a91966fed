//! The commands that par tries at the end of a route.

use super::{reach::PatternId, Route, Search, State, Step, LARGEST_COUNT, LONGEST_SEARCH};
use crate::rules::scroll::{
    landing::{self, Find, Place},
    motion::{Family, Motion},
};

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

impl Step {
    fn new(motion: Motion, times: u32) -> Self {
        Self { motion, count: (times > 1).then_some(times), argument: None }
    }
}

impl Search<'_> {
    pub(super) fn extend(&mut self, index: usize) {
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
