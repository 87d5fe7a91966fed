//! The daily tale: the challenges that a date gives to everyone.

mod date;
#[cfg(test)]
mod tests;

pub use date::Date;

use super::{
    forest, maze,
    ninja::generator::{Difficulty, Generator},
    random::Random,
};

/// Nine digits are short enough to read out.
const SEEDS: usize = 1_000_000_000;

/// Each game takes a number of its own for `game`: the forest, the maze, the ninja and scrolls have 0 to 3.
pub fn seed(date: Date, game: u64) -> u64 {
    Random::new(date.days().into(), game).below(SEEDS) as u64
}

/// The tale's last level, which has both items, on the full board whatever the screen.
pub fn forest(date: Date) -> forest::Setup {
    forest::Setup::new(seed(date, 0), forest::TALE_LEVELS, false)
}

pub fn maze(date: Date) -> maze::Setup {
    maze::Setup::Random {
        size: maze::Size::MEDIUM,
        seed: seed(date, 1),
        time_limit: maze::DEFAULT_TIME_LIMIT,
        motions: maze::Motions::All,
    }
}

/// Advance it a little each frame, or finish it.
pub fn ninja(date: Date) -> Generator {
    Generator::new(seed(date, 2), ninja_difficulty(date))
}

/// It climbs from Monday to the weekend.
pub fn ninja_difficulty(date: Date) -> Difficulty {
    match date.weekday() {
        0 | 1 => Difficulty::Easy,
        2..=4 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
