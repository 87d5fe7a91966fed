//! What each difficulty asks of a level.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

pub(super) struct Recipe {
    pub side: i32,
    /// The least number of guards, and of turns that they add to par.
    pub guards: usize,
    pub turns_added: usize,
    /// How many of `guards::KINDS` it may use.
    pub kinds: usize,
    pub key_percent: usize,
    pub stones: bool,
    /// The campaign level that stands in if the budget runs out.
    pub stand_in: usize,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
    pub const NAMES: [&'static str; 3] = ["easy", "medium", "hard"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(super) fn recipe(self) -> &'static Recipe {
        #[rustfmt::skip]
        const RECIPES: [Recipe; 3] = [
            Recipe { side: 8, guards: 3, turns_added: 4, kinds: 4, key_percent: 0, stones: false, stand_in: 2 },
            Recipe { side: 9, guards: 4, turns_added: 6, kinds: 6, key_percent: 60, stones: false, stand_in: 3 },
            Recipe { side: 10, guards: 5, turns_added: 9, kinds: 8, key_percent: 80, stones: true, stand_in: 6 },
        ];
        &RECIPES[self as usize]
    }
}
