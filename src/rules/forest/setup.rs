//! All that one game is played with, and its text in a run.

use super::{
    moonlight::NightNumbers,
    numbers::{self, Entries, Numbers, Slot},
    trail::{Trail, TrailFile},
    tuning::Tuning,
};
use crate::rules::{
    fault::Fault,
    fields::{self, Field},
    random::Random,
    reading,
    time::MILLISECOND,
};
use serde::{de::IgnoredAny, Deserialize};
use std::rc::Rc;

pub const LAST_LEVEL: u32 = 999_999;
/// The level that ends the tale; the Deep Woods come after it.
pub const TALE_LEVELS: u32 = 3;
pub const FULL_SPEED: u32 = 100;
const SLOWEST_SPEED: u32 = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// A seeded level of the tale or the Deep Woods, from 1.
    Level(u32),
    Trail(Rc<Trail>),
    Moonlight(Rc<NightNumbers>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub mode: Mode,
    /// 0 on a trail, where nothing is left to chance.
    pub seed: u64,
    /// The percentage of real time that the window fed the rules. It only marks a run as assisted.
    pub speed: u32,
    pub(super) numbers: Numbers,
    pub(super) tuning: Tuning,
}

impl Setup {
    pub fn new(seed: u64, level: u32, compact: bool) -> Self {
        let level = level.clamp(1, LAST_LEVEL);
        let numbers = Numbers::of_level(level, compact);
        Self { mode: Mode::Level(level), seed, speed: FULL_SPEED, numbers, tuning: Tuning::default() }
    }

    pub fn of_trail(trail: Rc<Trail>) -> Self {
        let (numbers, tuning) = (trail.numbers.clone(), trail.tuning.clone());
        Self { mode: Mode::Trail(trail), seed: 0, speed: FULL_SPEED, numbers, tuning }
    }

    pub fn of_moonlight(seed: u64) -> Self {
        let (night, numbers, tuning) = NightNumbers::usual();
        Self { mode: Mode::Moonlight(night.into()), seed, speed: FULL_SPEED, numbers, tuning }
    }

    pub fn level(&self) -> Option<u32> {
        match self.mode {
            Mode::Level(level) => Some(level),
            _ => None,
        }
    }

    /// Of a trail of the story, from 1.
    pub fn trail_number(&self) -> Option<u32> {
        match &self.mode {
            Mode::Trail(trail) => trail.number(),
            _ => None,
        }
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
        self.level().is_some_and(|level| self.numbers.size < Numbers::of_level(level, false).size)
    }

    /// Two streams, so that neither the board's retries nor the items' draws disturb the other.
    pub(super) fn board_and_item_streams(&self) -> (Random, Random) {
        let stream = u64::from(self.level().unwrap_or(0)) << 16 | self.numbers.size << 1;
        (Random::new(self.seed, stream), Random::new(self.seed, stream | 1))
    }

    pub(super) fn write(&self) -> String {
        let Self { mode, seed, speed, mut numbers, mut tuning } = self.clone();
        match mode {
            Mode::Level(level) => {
                format!(
                    "seed = \"{seed}\"\nlevel = {level}\nspeed = {speed}\n{}",
                    numbers::write(&numbers.slots())
                )
            }
            Mode::Trail(trail) => format!("speed = {speed}\n{}", trail.write()),
            Mode::Moonlight(night) => {
                let table = numbers::write(&Rc::unwrap_or_clone(night).slots(&mut numbers, &mut tuning));
                format!("seed = \"{seed}\"\nspeed = {speed}\n[moonlight]\n{table}")
            }
        }
    }

    /// A table named `trail` or `moonlight` tells the mode; with neither, it is a level.
    pub(super) fn read(text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Tables {
            trail: Option<IgnoredAny>,
            moonlight: Option<IgnoredAny>,
        }
        match fields::from_toml(text)? {
            Tables { trail: Some(_), .. } => Self::read_trail(text),
            Tables { moonlight: Some(_), .. } => Self::read_moonlight(text),
            _ => Self::read_level(text),
        }
    }

    fn read_trail(text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct File {
            speed: Field<String>,
            trail: TrailFile,
        }
        let File { speed, trail } = fields::from_toml(text)?;
        Ok(Self { speed: read_speed(&speed, text)?, ..Self::of_trail(trail.build(text)?.into()) })
    }

    fn read_moonlight(text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct File {
            seed: Field<String>,
            speed: Field<String>,
            moonlight: Entries,
        }
        let File { seed, speed, moonlight } = fields::from_toml(text)?;
        let seed = numbers::in_range("seed", &seed, 0, u64::MAX, text)?;
        let (mut night, mut numbers, mut tuning) = NightNumbers::usual();
        numbers::fill(&mut night.slots(&mut numbers, &mut tuning), &moonlight, text)?;
        Ok(Self {
            mode: Mode::Moonlight(night.into()),
            seed,
            speed: read_speed(&speed, text)?,
            numbers,
            tuning,
        })
    }

    fn read_level(text: &str) -> Result<Self, Fault> {
        let (mut seed, mut level, mut speed, mut numbers) = (0, 0, 0, Numbers::default());
        let mut slots = numbers.slots();
        slots.extend([
            Slot::new("seed", 0..=u64::MAX, &mut seed),
            Slot::new("level", 1..=LAST_LEVEL.into(), &mut level),
            Slot::new("speed", SLOWEST_SPEED.into()..=FULL_SPEED.into(), &mut speed),
        ]);
        let found = numbers::fill(&mut slots, &fields::from_toml(text)?, text)?;
        if let Some(slot) = slots.iter().find(|slot| !found.contains(&slot.key)) {
            return Err(Fault::new("fault.forest_missing").with("key", slot.key));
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
        Ok(Self { speed: speed as u32, numbers, ..Self::new(seed, level as u32, false) })
    }
}

fn read_speed(speed: &Field<String>, text: &str) -> Result<u32, Fault> {
    Ok(numbers::in_range("speed", speed, SLOWEST_SPEED.into(), FULL_SPEED.into(), text)? as u32)
}
