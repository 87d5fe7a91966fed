//! All that one level is played with, and its text in a run.

use super::numbers::{self, Numbers, Slot};
use crate::rules::{fault::Fault, fields, random::Random, reading, time::MILLISECOND};

pub const LAST_LEVEL: u32 = 999_999;
/// The level that ends the tale; the Deep Woods come after it.
pub const TALE_LEVELS: u32 = 3;
pub const FULL_SPEED: u32 = 100;
const SLOWEST_SPEED: u32 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub seed: u64,
    pub level: u32,
    /// The percentage of real time that the window fed the rules. It only marks a run as assisted.
    pub speed: u32,
    pub(super) numbers: Numbers,
}

impl Setup {
    pub fn new(seed: u64, level: u32, compact: bool) -> Self {
        let level = level.clamp(1, LAST_LEVEL);
        Self { seed, level, speed: FULL_SPEED, numbers: Numbers::of_level(level, compact) }
    }

    pub fn at_speed(self, percent: u32) -> Self {
        Self { speed: percent.clamp(SLOWEST_SPEED, FULL_SPEED), ..self }
    }

    pub fn numbers(&self) -> &Numbers {
        &self.numbers
    }

    pub fn is_assisted(&self) -> bool {
        self.speed < FULL_SPEED
    }

    pub fn is_compact(&self) -> bool {
        self.numbers.size < Numbers::of_level(self.level, false).size
    }

    /// Two streams, so that neither the board's retries nor the items' draws disturb the other.
    pub(super) fn board_and_item_streams(&self) -> (Random, Random) {
        let stream = u64::from(self.level) << 16 | self.numbers.size << 1;
        (Random::new(self.seed, stream), Random::new(self.seed, stream | 1))
    }

    pub(super) fn write(&self) -> String {
        let mut text = format!("seed = \"{}\"\nlevel = {}\nspeed = {}\n", self.seed, self.level, self.speed);
        for slot in self.numbers.clone().slots() {
            text += &format!("{} = {}\n", slot.0, *slot.3 / slot.unit());
        }
        text
    }

    pub(super) fn read(text: &str) -> Result<Self, Fault> {
        let (mut seed, mut level, mut speed, mut numbers) = (0, 0, 0, Numbers::default());
        let mut slots = numbers.slots();
        slots.extend([
            Slot("seed", 0, u64::MAX, &mut seed),
            Slot("level", 1, LAST_LEVEL.into(), &mut level),
            Slot("speed", SLOWEST_SPEED.into(), FULL_SPEED.into(), &mut speed),
        ]);
        let found = numbers::fill(&mut slots, &fields::from_toml(text)?, text)?;
        if let Some(slot) = slots.iter().find(|slot| !found.contains(&slot.0)) {
            return Err(Fault::new("fault.forest_missing").with("key", slot.0));
        }
        // Any denser, and generation might never find a board.
        let cells = numbers.size * numbers.size;
        let earliest = numbers.cloak_earliest / MILLISECOND;
        for (key, value, low, high) in [
            ("trees", numbers.trees, 0, cells / 5),
            ("flowers", numbers.flowers, 1, cells / 4),
            ("cloak_earliest_ms", earliest, 1, numbers.cloak_latest / MILLISECOND),
        ] {
            reading::number(key, &value.to_string(), low, high)?;
        }
        Ok(Self { seed, level: level as u32, speed: speed as u32, numbers })
    }
}
