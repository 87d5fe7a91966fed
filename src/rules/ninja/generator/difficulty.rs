//! What each difficulty asks of a level.

use crate::rules::{daily::Date, named::named_enum};

named_enum! {
    pub enum Difficulty {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Expert = "expert",
    }
}

pub struct Recipe {
    pub side: i32,
    /// The least number of guards, and of turns that they add to par.
    pub guards: usize,
    pub turns_added: usize,
    /// How many of `guards::KINDS` it may use.
    pub kinds: usize,
    pub key_percent: usize,
    pub stones: bool,
    /// Whether the start and the goal may be anywhere, and not in opposite corners.
    pub free_ends: bool,
    /// Whether the last guard must be a chaser, or one that only a stone gets past.
    pub needs_stone_or_chaser: bool,
    /// The story level that is given if the budget runs out.
    pub fallback: usize,
}

impl Difficulty {
    /// The daily level's climbs from Monday to the weekend.
    pub fn of_day(date: Date) -> Self {
        match date.weekday() {
            0 | 1 => Self::Easy,
            2..=4 => Self::Medium,
            _ => Self::Hard,
        }
    }

    pub(super) fn recipe(self) -> &'static Recipe {
        const EASY: Recipe = Recipe {
            side: 8,
            guards: 3,
            turns_added: 4,
            kinds: 4,
            key_percent: 0,
            stones: false,
            free_ends: false,
            needs_stone_or_chaser: false,
            fallback: 2,
        };
        const MEDIUM: Recipe =
            Recipe { side: 9, guards: 4, turns_added: 6, kinds: 6, key_percent: 60, fallback: 3, ..EASY };
        const HARD: Recipe = Recipe {
            side: 10,
            guards: 5,
            turns_added: 9,
            kinds: 8,
            key_percent: 80,
            stones: true,
            fallback: 6,
            ..EASY
        };
        const EXPERT: Recipe = Recipe {
            side: 11,
            guards: 4,
            turns_added: 11,
            key_percent: 60,
            free_ends: true,
            needs_stone_or_chaser: true,
            fallback: 7,
            ..HARD
        };
        [&EASY, &MEDIUM, &HARD, &EXPERT][self as usize]
    }
}
