//! A place to go to, and why.

use crate::rules::{grid::Cell, named::named_enum};

named_enum! {
    /// A reason that people have for moving far.
    pub enum Errand {
        /// From a name to where it is defined.
        Definition = "definition",
        /// From a name to its next use.
        NextUse = "next_use",
        /// From the start of a block to its end.
        BlockEnd = "block_end",
        /// To where the last errand began.
        Back = "back",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rune {
    pub cell: Cell,
    pub errand: Option<Errand>,
}

impl From<Cell> for Rune {
    fn from(cell: Cell) -> Self {
        Self { cell, errand: None }
    }
}
