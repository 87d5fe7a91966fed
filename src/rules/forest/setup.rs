//! All that one game is played with, and its text in a run.

use super::{
    numbers::{self, NightNumbers, Numbers, Tuning},
    trail::{Trail, TRAILS},
};
use crate::rules::{
    fault::Fault,
    fields::{Document, Table, Writer},
    options::{OptionSpec, Options, Usage},
    random::Random,
    reading,
    time::MILLISECOND,
};
use std::rc::Rc;

pub const LAST_LEVEL: u32 = 999_999;
/// The level that ends the tale; the Deep Woods come after it.
pub const TALE_LEVELS: u32 = 3;
pub const FULL_SPEED: u32 = 100;
const SLOWEST_SPEED: u32 = 50;

pub const USAGE: Usage = Usage {
    options: &[
        OptionSpec {
            name: "level",
            value: Some("N"),
            help: "1 to 3 are the tale, and the Deep Woods follow [default: 1]",
        },
        OptionSpec::SEED,
        OptionSpec { name: "compact", value: None, help: "a 15x15 board in place of 20x20" },
        OptionSpec { name: "trail", value: Some("N|FILE"), help: "a drawn board: 1 to 12, or a trail file" },
        OptionSpec { name: "moonlight", value: None, help: "the three-minute score attack" },
        OptionSpec { name: "score", value: Some("N"), help: "with --moonlight, a score to beat" },
    ],
    inputs: "up, right, down, left, bomb, cloak, wait MS",
};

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
    /// Whether Red sets off on a trail with Granny's cake.
    pub cake: bool,
    pub(super) numbers: Numbers,
    pub(super) tuning: Tuning,
}

impl Setup {
    pub fn new(seed: u64, level: u32, compact: bool) -> Self {
        let level = level.clamp(1, LAST_LEVEL);
        let numbers = Numbers::of_level(level, compact);
        Self {
            mode: Mode::Level(level),
            seed,
            speed: FULL_SPEED,
            cake: false,
            numbers,
            tuning: Tuning::default(),
        }
    }

    pub fn of_trail(trail: Rc<Trail>) -> Self {
        let (numbers, tuning) = (trail.numbers.clone(), trail.tuning.clone());
        Self { mode: Mode::Trail(trail), seed: 0, speed: FULL_SPEED, cake: false, numbers, tuning }
    }

    pub fn of_moonlight(seed: u64) -> Self {
        let (night, numbers, tuning) = NightNumbers::usual();
        Self { mode: Mode::Moonlight(night.into()), seed, speed: FULL_SPEED, cake: false, numbers, tuning }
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

    pub fn with_cake(self, cake: bool) -> Self {
        Self { cake, ..self }
    }

    /// Tells boards of one category apart: the seed, or which form of a trail it is.
    pub fn edition(&self) -> u64 {
        match &self.mode {
            Mode::Trail(trail) => trail.checksum().into(),
            _ => self.seed,
        }
    }

    pub fn numbers(&self) -> &Numbers {
        &self.numbers
    }

    pub fn is_assisted(&self) -> bool {
        self.speed < FULL_SPEED || self.cake
    }

    pub fn is_compact(&self) -> bool {
        self.level().is_some_and(|level| self.numbers.size < Numbers::of_level(level, false).size)
    }

    /// Two streams, so that neither the board's retries nor the items' draws disturb the other.
    pub(super) fn board_and_item_streams(&self) -> (Random, Random) {
        let stream = u64::from(self.level().unwrap_or(0)) << 16 | self.numbers.size << 1;
        (Random::new(self.seed, stream), Random::new(self.seed, stream | 1))
    }

    pub(super) fn from_options(options: &Options, fresh_seed: u64) -> Result<Setup, Fault> {
        let seed = options.seed(fresh_seed)?;
        let is_moonlight = options.switch("moonlight")? == Some(true);
        if options.number("score", 0, u64::MAX)?.is_some() && !is_moonlight {
            return Err(Fault::new("fault.forest_score"));
        }
        if is_moonlight {
            refuse_with(options, "moonlight", &["level", "compact", "trail"])?;
            return Ok(Setup::of_moonlight(seed));
        }
        if options.get("trail").is_some() {
            refuse_with(options, "trail", &["level", "compact", "seed"])?;
            return Ok(Setup::of_trail(match &options.file {
                Some(text) => Trail::read(text)?.into(),
                None => Trail::of_story(options.number("trail", 1, TRAILS.into())?.unwrap_or(1) as u32),
            }));
        }
        let level = options.number("level", 1, LAST_LEVEL.into())?.unwrap_or(1);
        Ok(Setup::new(seed, level as u32, options.switch("compact")? == Some(true)))
    }

    pub(super) fn options(&self) -> Option<Options> {
        let options = Options::default();
        Some(match self.mode {
            Mode::Level(level) => options
                .with("seed", self.seed)
                .with("level", level)
                .with("compact", u8::from(self.is_compact())),
            Mode::Trail(_) => options.with("trail", self.trail_number()?),
            Mode::Moonlight(_) => options.with("moonlight", 1).with("seed", self.seed),
        })
    }

    pub(super) fn write(&self) -> String {
        let Self { mode, seed, speed, cake, mut numbers, mut tuning } = self.clone();
        let mut file = Writer::default();
        if !matches!(mode, Mode::Trail(_)) {
            file.text("seed", &seed.to_string());
        }
        if let Mode::Level(level) = mode {
            file.value("level", level);
        }
        file.value("speed", speed);
        if cake {
            file.value("cake", cake);
        }
        match mode {
            Mode::Level(_) => numbers::write(numbers.slots(), &mut file),
            Mode::Trail(trail) => trail.write(&mut file),
            Mode::Moonlight(night) => {
                file.heading("[moonlight]");
                numbers::write(Rc::unwrap_or_clone(night).slots_with(&mut numbers, &mut tuning), &mut file);
            }
        }
        file.finish()
    }

    /// A table named `trail` or `moonlight` tells the mode; with neither, it is a level.
    pub(super) fn read(text: &str) -> Result<Self, Fault> {
        let document = Document::parse(text)?;
        let file = document.root();
        let setup = if let Some(trail) = file.get("trail") {
            file.only(&["speed", "cake", "trail"])?;
            Self::of_trail(Trail::of_run(trail.table()?)?.into()).with_cake(file.switch("cake")?)
        } else if let Some(moonlight) = file.get("moonlight") {
            let seed = file.only(&["seed", "speed", "moonlight"])?.need("seed")?.number(0, u64::MAX)?;
            let (mut night, mut numbers, mut tuning) = NightNumbers::usual();
            numbers::fill(night.slots_with(&mut numbers, &mut tuning), moonlight.table()?, &[])?;
            Self {
                mode: Mode::Moonlight(night.into()),
                seed,
                speed: FULL_SPEED,
                cake: false,
                numbers,
                tuning,
            }
        } else {
            Self::read_level(file)?
        };
        Ok(Self {
            speed: file.need("speed")?.number(SLOWEST_SPEED.into(), FULL_SPEED.into())? as u32,
            ..setup
        })
    }

    fn read_level(file: Table) -> Result<Self, Fault> {
        let mut numbers = Numbers::default();
        numbers::fill(numbers.slots(), file, &["seed", "level", "speed"])?;
        for slot in numbers.slots() {
            file.need(slot.key)?;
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
        let seed = file.need("seed")?.number(0, u64::MAX)?;
        let level = file.need("level")?.number(1, LAST_LEVEL.into())?;
        Ok(Self { numbers, ..Self::new(seed, level as u32, false) })
    }
}

/// Refuses any of `others`, which mean nothing in this `mode`.
fn refuse_with(options: &Options, mode: &str, others: &[&str]) -> Result<(), Fault> {
    match options.names().find(|name| others.contains(name)) {
        Some(option) => Err(Fault::new("fault.forest_mode").with("option", option).with("mode", mode)),
        None => Ok(()),
    }
}
