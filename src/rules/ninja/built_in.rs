//! The `built_in` table of a level file: what the story and the side paths know of a level without a search.
//!
//! It is no part of a [`Draft`](super::Draft), so runs, share codes and the editor never hold it.

use super::{challenge::Challenge, draft::TILESETS};
use crate::rules::{
    fault::Fault,
    fields::{Document, Field, Table},
};

pub struct BuiltIn {
    /// The fewest turns that win; `None` for the princess's level. The tests prove it, and the challenge.
    pub par: Option<usize>,
    pub challenge: Option<Challenge>,
    /// A story level's place in [`TILESETS`]. As a field of the level itself, it would change its share code.
    pub tileset: usize,
    /// The sprite on a story level's plinth on the map.
    pub emblem: String,
    /// From 1. It rises when a side level gets another board.
    pub edition: usize,
}

impl BuiltIn {
    /// One for a level file, or one for each level of a pack.
    pub fn of_file(text: &str) -> Vec<Self> {
        let read = |document: Document| match document.root().list("level")? {
            levels if levels.is_empty() => Ok(vec![Self::read(document.root())?]),
            levels => levels.into_iter().map(|level| Self::read(level.table()?)).collect(),
        };
        Document::parse(text).and_then(read).expect("the tests read every built-in level")
    }

    fn read(level: Table) -> Result<Self, Fault> {
        let table =
            level.need("built_in")?.table()?.only(&["par", "challenge", "tileset", "emblem", "edition"])?;
        let word = |name, words| table.get(name).map(|field| field.one_of(words)).transpose();
        Ok(Self {
            par: table.get("par").map(Field::count).transpose()?.map(|par| par as usize),
            edition: table.get("edition").map_or(Ok(1), Field::count)? as usize,
            challenge: word("challenge", &Challenge::NAMES)?.map(|index| Challenge::ALL[index]),
            tileset: word("tileset", &TILESETS)?.unwrap_or(0),
            emblem: table.get("emblem").map_or(Ok(""), Field::text)?.into(),
        })
    }
}
