//! The cursor, with all that Vim remembers from one motion to the next.

use super::{
    landing::{self, Find, Landing, Mover, Place, Purpose},
    matches::Pattern,
    motion::{Command, Motion},
    text::Text,
    Editor,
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
    pub editor: Editor,
}

impl Cursor {
    pub fn at(&self) -> Cell {
        self.place.at
    }

    /// Runs a motion in Normal mode. Those that need a [`Window`](super::Window) go nowhere.
    pub fn run(&mut self, text: &Text, command: &Command) {
        let (Ok(place) | Err(place)) = self.land(text, command, Purpose::Moving);
        self.place = place;
    }

    pub(super) fn mover<'a>(&self, text: &'a Text, purpose: Purpose) -> Mover<'a> {
        Mover { text, editor: self.editor, purpose, from: self.place }
    }

    /// Remembers a find or a search, and says where the cursor is to go.
    pub(super) fn land(&mut self, text: &Text, command: &Command, purpose: Purpose) -> Landing {
        let (motion, times) = (command.motion, command.count.unwrap_or(1));
        let (forward, from) = (motion.is_forward(), text.offset(self.at()));
        match motion {
            Motion::Find | Motion::FindBack | Motion::Till | Motion::TillBack => {
                self.find = command.argument.chars().next().map(|letter| Find { motion, letter });
                self.land_on_letter(text, motion, times)
            }
            Motion::FindAgain | Motion::FindReversed => self.land_on_letter(text, motion, times),
            Motion::Search | Motion::SearchBack => {
                // With nothing typed, the last pattern is searched for in this direction.
                let last = self.search.take().map(|search| search.pattern);
                let pattern = Pattern::read(&command.argument, text.layout()).or(last);
                self.search = pattern.map(|pattern| Search { pattern, forward });
                self.land_on_match(text, from, false, times)
            }
            Motion::SearchAgain | Motion::SearchReversed => {
                self.land_on_match(text, from, motion == Motion::SearchReversed, times)
            }
            Motion::Star | Motion::StarBack | Motion::StarPart | Motion::StarPartBack => {
                let word = landing::star_word(text, self.at()).ok_or(self.place)?;
                let mut pattern = landing::star_pattern(text, word.clone());
                pattern.whole_word &= matches!(motion, Motion::Star | Motion::StarBack);
                self.search = Some(Search { pattern, forward });
                self.land_on_match(text, word.start as u32, false, times)
            }
            _ => self.mover(text, purpose).land(motion, command.count),
        }
    }

    fn land_on_letter(&self, text: &Text, by: Motion, times: u32) -> Landing {
        let land = |find: Find| find.land(text, &text.matches(&find.pattern()), self.at(), by, times);
        self.find.and_then(land).map(Place::from).ok_or(self.place)
    }

    /// Even a search that fails makes `j` and `k` forget their column.
    pub(super) fn land_on_match(&self, text: &Text, from: u32, reversed: bool, times: u32) -> Landing {
        let found = self.search.as_ref().and_then(|search| {
            landing::search(&text.matches(&search.pattern), from, search.forward != reversed, times)
        });
        found.map(|offset| text.cell(offset).into()).ok_or(self.at().into())
    }
}
