//! Stride: walk to the end of a path, and don't overshoot. In a real game this is `src/rules/stride/`.

use crate::rules::{
    daily::{self, Date},
    fault::Fault,
    fields,
    game::{Game, GameInput, InputKind, Status},
    grid::Cell,
    json::Object,
    options::{OptionSpec, Options, Usage},
    reading,
    time::{self, Micros, Millis},
};
use std::{cmp::Ordering, fmt};

#[derive(Clone)]
pub struct Stride {
    pub at: u64,
    pub goal: u64,
    pub clock: Micros,
}

#[derive(Clone)]
pub enum Input {
    Step(u64),
    Wait(Micros),
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(length) => write!(out, "step {length}"),
            Self::Wait(time) => write!(out, "wait {}", time::millis_text(*time)),
        }
    }
}

impl GameInput for Input {
    fn parse(line: &str) -> Result<Input, Fault> {
        let (verb, value) = line.split_once(' ').unwrap_or((line, ""));
        match reading::one_of(verb, &["step", "wait"])? {
            0 => reading::number("step", value, 1, 9).map(Input::Step),
            _ => time::parse_millis(value).map(Input::Wait),
        }
    }

    fn kind(&self) -> InputKind {
        match *self {
            Self::Wait(time) => InputKind::Wait(time),
            Self::Step(_) => InputKind::Move,
        }
    }

    fn wait(time: Micros) -> Option<Self> {
        Some(Self::Wait(time))
    }
}

impl Game for Stride {
    const NAME: &'static str = "stride";
    const USAGE: Usage = Usage { options: &[OptionSpec::SEED], inputs: "step N, wait MS" };
    /// The seed.
    type Setup = u64;
    type Input = Input;
    /// A step was taken.
    type Event = ();

    fn start(seed: &u64) -> Self {
        Self { at: 0, goal: 4 + seed % 5, clock: 0 }
    }

    fn apply(&mut self, input: &Input) -> Vec<()> {
        match *input {
            _ if self.status() != Status::Playing => {}
            Input::Wait(time) => self.clock = self.clock.saturating_add(time),
            Input::Step(length) => {
                self.at += length;
                return vec![()];
            }
        }
        Vec::new()
    }

    fn status(&self) -> Status {
        match self.at.cmp(&self.goal) {
            Ordering::Less => Status::Playing,
            Ordering::Equal => Status::Won,
            Ordering::Greater => Status::Caught,
        }
    }

    fn write_setup(seed: &u64) -> String {
        format!("seed = \"{seed}\"")
    }

    fn read_setup(toml: &str, _: Option<&str>) -> Result<u64, Fault> {
        fields::Document::parse(toml)?.root().only(&["seed"])?.need("seed")?.number(0, u64::MAX)
    }

    fn clock(&self) -> Micros {
        self.clock
    }

    fn setup(options: &Options, fresh_seed: u64) -> Result<u64, Fault> {
        options.seed(fresh_seed)
    }

    fn options(seed: &u64) -> Option<Options> {
        Some(Options::default().with("seed", seed))
    }

    fn daily(date: Date) -> u64 {
        daily::seed(date, 99)
    }

    fn sim_line(&self, first: Option<&u64>) -> Object {
        let at = Cell::new(self.at as i32, 0);
        let line = Object::new()
            .with("status", self.status().name())
            .with("at", &at)
            .with("ms", &Millis(self.clock));
        let Some(seed) = first else { return line };
        line.with("seed", &seed.to_string()).with("goal", &self.goal)
    }
}
