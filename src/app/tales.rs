//! The window's one list of games.

use crate::{
    games::{
        forest::ForestTale,
        maze::MazeTale,
        ninja::{together, NinjaTale},
        scroll::{MendTale, ScrollTale},
    },
    playthrough::TaleEntry,
};

/// In the order of the title screen and of the daily tale, which both lead with the first.
pub const TALES: &[TaleEntry] = &[
    together::ENTRY,
    TaleEntry::of::<ForestTale>(),
    TaleEntry::of::<NinjaTale>(),
    TaleEntry::of::<MazeTale>(),
    TaleEntry::of::<ScrollTale>().within("maze"),
    TaleEntry::of::<MendTale>().within("maze"),
];
