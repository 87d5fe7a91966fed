//! Seeded randomness that is the same on every platform.

use rand::{rngs::Xoshiro256PlusPlus, Rng, SeedableRng};

/// Only the raw generator comes from `rand`: its range and shuffle algorithms may change between
/// versions, and would change what a seed gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// `stream` tells apart the uses of one seed, such as the levels of a game.
    pub fn new(seed: u64, stream: u64) -> Self {
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ stream))
    }

    #[cfg(test)]
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to but not including `limit`, which fits 32 bits; 0 if that is 0.
    pub fn below(&mut self, limit: usize) -> usize {
        (((self.0.next_u64() >> 32) * limit as u64) >> 32) as usize
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as usize) as i32
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
