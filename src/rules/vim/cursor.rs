//! The cursor, with all that Vim remembers from one motion to the next.

use super::{
    landing::{self, Find, Place},
    matches::Pattern,
    motion::{Command, Motion},
    text::Text,
};
use crate::rules::grid::Cell;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Search {
    pub pattern: Pattern,
    pub forward: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    pub place: Place,
    /// What `;` repeats.
    pub find: Option<Find>,
    /// What `n` repeats.
    pub search: Option<Search>,
}

impl Cursor {
    pub fn at(&self) -> Cell {
        self.place.at
    }

    pub fn run(&mut self, text: &Text, command: &Command) {
        let (motion, times) = (command.motion, command.count.unwrap_or(1));
        let forward = motion.is_forward();
        match motion {
            Motion::Find | Motion::FindBack | Motion::Till | Motion::TillBack => {
                self.find = command.argument.chars().next().map(|letter| Find { motion, letter });
                self.go_to_letter(text, motion, times);
            }
            Motion::FindAgain | Motion::FindReversed => self.go_to_letter(text, motion, times),
            Motion::Search | Motion::SearchBack => {
                // With nothing typed, the last pattern is searched for in this direction.
                let letters: Vec<char> = command.argument.chars().collect();
                let last = self.search.take().map(|search| search.pattern);
                let pattern = if letters.is_empty() { last } else { Some(Pattern::literal(&letters)) };
                self.search = pattern.map(|pattern| Search { pattern, forward });
                self.go_to_match(text, text.offset(self.at()), false, times);
            }
            Motion::SearchAgain | Motion::SearchReversed => {
                self.go_to_match(text, text.offset(self.at()), motion == Motion::SearchReversed, times);
            }
            Motion::Star | Motion::StarBack => {
                if let Some(word) = landing::star_word(text, self.at()) {
                    self.search =
                        Some(Search { pattern: landing::star_pattern(text, word.clone()), forward });
                    self.go_to_match(text, word.start as u32, false, times);
                }
            }
            _ => self.place = landing::plain(text, self.place, motion, command.count),
        }
    }

    fn go_to_letter(&mut self, text: &Text, by: Motion, times: u32) {
        let Some(find) = self.find else { return };
        if let Some(cell) = find.land(text, &text.matches(&find.pattern()), self.at(), by, times) {
            self.place = cell.into();
        }
    }

    /// Even a search that fails makes `j` and `k` forget their column.
    fn go_to_match(&mut self, text: &Text, from: u32, reversed: bool, times: u32) {
        let found = self.search.as_ref().and_then(|search| {
            landing::search(&text.matches(&search.pattern), from, search.forward != reversed, times)
        });
        self.place = found.map_or(self.at(), |offset| text.cell(offset)).into();
    }
}
