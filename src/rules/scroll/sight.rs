//! Which cells of a text can hold a rune, and how far apart two may be.

use crate::rules::{
    fault::Fault,
    grid::Cell,
    vim::{letters::Class, text::Text, Editor},
};

const FEWEST_LETTERS: usize = 20;

/// How far a rune may lie from the one before.
pub const SIGHT_LINES: i32 = 8;
pub const SIGHT_COLUMNS: i32 = 30;

impl Text {
    /// Reads a text as Vim does, and says why if it can't be played.
    pub fn open(source: &str) -> Result<Self, Fault> {
        Self::new(source, Editor::Vim)?.for_runes()
    }

    pub(super) fn for_runes(self) -> Result<Self, Fault> {
        let mut written = (0..self.letters().len()).filter(|&offset| self.class(offset) != Class::Blank);
        if written.nth(FEWEST_LETTERS - 1).is_none() {
            return Err(Fault::new("fault.scroll_short").with("fewest", FEWEST_LETTERS));
        }
        self.first_rune_cell().ok_or_else(|| Fault::new("fault.scroll_letters"))?;
        Ok(self)
    }

    pub(super) fn first_rune_cell(&self) -> Option<Cell> {
        self.cells_from(0).find(|&cell| self.can_hold_rune(cell))
    }

    /// The other cells in sight of `from` whose characters may hold a rune, in reading order.
    pub(super) fn rune_cells_in_sight(&self, from: Cell) -> impl Iterator<Item = Cell> + '_ {
        (from.y - SIGHT_LINES..=from.y + SIGHT_LINES)
            .flat_map(move |y| {
                (from.x - SIGHT_COLUMNS..=from.x + SIGHT_COLUMNS).map(move |x| Cell::new(x, y))
            })
            .filter(move |&cell| cell != from && self.get(cell).is_some_and(may_hold_rune))
    }

    /// Whether a rune may lie here, with somewhere in sight for the next.
    pub(super) fn can_hold_rune(&self, cell: Cell) -> bool {
        self.get(cell).is_some_and(may_hold_rune) && self.rune_cells_in_sight(cell).next().is_some()
    }
}

/// The characters that are not blank and that the font draws.
pub fn may_hold_rune(letter: char) -> bool {
    matches!(letter,
        '!'..='~' | '¡'..='¬' | '®'..='ſ' | 'Ơ' | 'ơ' | 'Ư' | 'ư' | 'Ș'..='ț' | 'Ạ'..='ỹ'
        | 'Ѐ'..='џ' | 'Ґ' | 'ґ' | '–' | '—' | '‘' | '’' | '“' | '”' | '…')
}

/// Whether a shortest answer may type this after `f` or `t`.
pub fn is_findable(letter: char) -> bool {
    matches!(letter, ' '..='~')
}

/// Whether a shortest answer may type this in a search, where Vim reads some characters as patterns.
pub fn is_searchable(letter: char) -> bool {
    is_findable(letter) && !r"\/?.*[^$~".contains(letter)
}
