//! The numbers and switches that the editor's forms set.

use super::edits::reframe;
use crate::rules::{
    grid::Cell,
    ninja::{Draft, Guard, MAX_NUMBER, MAX_SIDE, MAX_STONES},
};

/// A number or a switch of the level, or of one of its guards.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Field {
    Width,
    Height,
    Stones,
    WarmTurns,
    Undo,
    Preview,
    Trigger,
    /// A radius or a range.
    Reach(usize),
    /// The turns until it regrows or forgets; 0 is never.
    Timer(usize),
    /// Whether a blinking guard begins with its lamps on.
    Lit(usize),
}

impl Field {
    pub fn bounds(self) -> (i32, i32) {
        match self {
            Self::Width | Self::Height => (1, MAX_SIDE),
            Self::Stones => (0, MAX_STONES.into()),
            Self::Undo | Self::Preview | Self::Lit(_) => (0, 1),
            Self::Timer(_) => (0, MAX_NUMBER.into()),
            _ => (1, MAX_NUMBER.into()),
        }
    }

    pub fn set(self, draft: &mut Draft, value: i32) {
        let value = value.min(self.bounds().1).max(self.bounds().0);
        let (number, still) = (value as u8, Cell::default());
        match self {
            Self::Width => reframe(draft, value, draft.tiles.height(), still),
            Self::Height => reframe(draft, draft.tiles.width(), value, still),
            Self::Stones => draft.stones = number,
            Self::WarmTurns => draft.warm_turns = number,
            Self::Undo => draft.undo = value == 1,
            Self::Preview => draft.preview = value == 1,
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
                    *on = value == 1;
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
