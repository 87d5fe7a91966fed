//! The screens that belong to no game. They know the games only from the list that the app hands them.

mod cards;
pub mod daily;
pub mod files;
pub mod in_progress;
pub mod open;
pub mod replay;
pub mod settings;
pub mod title;

use crate::{course, scene::Screen};

pub const SCREENS: &[Screen] = &[
    open::OPEN,
    settings::SETTINGS,
    settings::KEYS,
    settings::PROGRESS,
    settings::TEXTS,
    course::TODAY,
    course::CARD,
    course::REHEARSAL,
    course::PLACEMENT,
];
