//! The numbers, switches and texts that the editor's forms set.

use super::document::Document;
use crate::rules::{
    grid::Cell,
    ninja::{Draft, Guard, MAX_NUMBER, MAX_SIDE, MAX_STONES, TILESETS},
};

/// A number or a switch of the level, or of one of its guards.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Property {
    Width,
    Height,
    Stones,
    WarmTurns,
    Undo,
    Preview,
    Trigger,
    /// By its place in [`TILESETS`].
    Tileset,
    /// A radius or a range.
    Reach(usize),
    /// The turns until it regrows or forgets; 0 is never.
    Timer(usize),
    /// Whether a blinking guard begins with its lamps on.
    Lit(usize),
}

impl Property {
    pub fn bounds(self) -> (i32, i32) {
        match self {
            Self::Width | Self::Height => (1, MAX_SIDE),
            Self::Tileset => (0, TILESETS.len() as i32 - 1),
            Self::Stones => (0, MAX_STONES.into()),
            Self::Undo | Self::Preview | Self::Lit(_) => (0, 1),
            Self::Timer(_) => (0, MAX_NUMBER.into()),
            _ => (1, MAX_NUMBER.into()),
        }
    }

    pub fn set(self, document: &mut Document, value: i32) {
        let (low, high) = self.bounds();
        let (value, tiles) = (value.clamp(low, high), &document.draft.tiles);
        match self {
            Self::Width => document.resize(value, tiles.height(), Cell::default()),
            Self::Height => document.resize(tiles.width(), value, Cell::default()),
            _ => document.edit(|draft| self.set_number(draft, value as u8)),
        }
    }

    fn set_number(self, draft: &mut Draft, number: u8) {
        match self {
            Self::Width | Self::Height => {}
            Self::Tileset => draft.tileset = TILESETS[usize::from(number)].into(),
            Self::Stones => draft.stones = number,
            Self::WarmTurns => draft.warm_turns = number,
            Self::Undo => draft.undo = number == 1,
            Self::Preview => draft.preview = number == 1,
            Self::Trigger => draft.princess = Some(number),
            Self::Reach(guard) => {
                if let Some(
                    Guard::Static { radius: reach, .. }
                    | Guard::Chaser { radius: reach, .. }
                    | Guard::Rotating { range: reach, .. }
                    | Guard::Suspicion { range: reach, .. },
                ) = draft.guards.get_mut(guard)
                {
                    *reach = number;
                }
            }
            Self::Lit(guard) => {
                if let Some(Guard::Blinking { on, .. }) = draft.guards.get_mut(guard) {
                    *on = number == 1;
                }
            }
            Self::Timer(guard) => {
                if let Some(Guard::Static { regrow: timer, .. } | Guard::Suspicion { forgets: timer, .. }) =
                    draft.guards.get_mut(guard)
                {
                    *timer = (number > 0).then_some(number);
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum TextProperty {
    Name,
    Author,
    Briefing,
}

impl TextProperty {
    /// A locale key.
    pub fn label(self) -> &'static str {
        match self {
            Self::Name => "editor.name",
            Self::Author => "editor.author",
            Self::Briefing => "editor.briefing",
        }
    }

    /// In characters.
    pub fn longest(self) -> usize {
        match self {
            Self::Name | Self::Author => 40,
            Self::Briefing => 200,
        }
    }

    pub fn get(self, draft: &Draft) -> &str {
        match self {
            Self::Name => &draft.name,
            Self::Author => &draft.author,
            Self::Briefing => &draft.briefing,
        }
    }

    pub fn set(self, draft: &mut Draft, text: &str) {
        match self {
            Self::Name => draft.name = text.into(),
            Self::Author => draft.author = text.into(),
            Self::Briefing => draft.briefing = text.into(),
        }
    }
}
