//! How commands and addresses start this game, and what `sim` prints of it.

use super::{Forest, Mode, Setup, Trail, Wolf, LAST_LEVEL, TRAILS};
use crate::rules::{
    fault::Fault,
    game::Game,
    grid::Cell,
    options::{OptionSpec, Options, Usage},
    time::Millis,
};
use serde::Serialize;

#[derive(Serialize)]
struct ForestState<'a> {
    status: &'static str,
    at: Cell,
    ms: Millis,
    refused: bool,
    wolves: Vec<WolfFields>,
    flowers: &'a [Cell],
    bombs: &'a [Cell],
    cloak: Option<Cell>,
    held_bombs: u32,
    has_cloak: bool,
    bomb_cooldown_ms: Millis,
    cloak_cooldown_ms: Millis,
    invisible_ms: Millis,
    #[serde(flatten)]
    trail: Option<TrailState<'a>>,
    #[serde(flatten)]
    moonlight: Option<MoonlightState>,
}

#[derive(Serialize)]
struct TrailState<'a> {
    golden: Option<Cell>,
    has_golden: bool,
    cake: Option<Cell>,
    has_cake: bool,
    berries: &'a [Cell],
    berry_ms: Millis,
    planks: Vec<Cell>,
    stranded: bool,
}

#[derive(Serialize)]
struct MoonlightState {
    score: u64,
    chain: u64,
    lives: u64,
    chain_ms: Millis,
    garlands: Vec<Vec<Cell>>,
}

#[derive(Serialize)]
struct WolfFields {
    at: Cell,
    delay_ms: Millis,
    stunned_ms: Millis,
    #[serde(flatten)]
    habits: Option<WolfHabits>,
}

/// A level's wolves do without these.
#[derive(Serialize)]
struct WolfHabits {
    kind: &'static str,
    state: &'static str,
}

#[derive(Serialize)]
struct ForestBoard {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    map: Vec<String>,
    #[serde(flatten)]
    trail: Option<TrailTerms>,
}

#[derive(Serialize)]
struct TrailTerms {
    time_ms: Millis,
    dark: bool,
}

pub(super) const USAGE: Usage = Usage {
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

impl Setup {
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
}

impl Forest {
    pub(super) fn sim_fields(&self) -> impl Serialize + '_ {
        let is_level = self.deadline.is_none();
        let wolf = |wolf: &Wolf| WolfFields {
            at: wolf.at(),
            delay_ms: Millis(wolf.delay),
            stunned_ms: Millis(self.stun_left(wolf)),
            habits: (!is_level).then(|| WolfHabits { kind: wolf.kind.name(), state: wolf.state.name() }),
        };
        ForestState {
            status: self.status().name(),
            at: self.red.at,
            ms: Millis(self.now),
            refused: self.refused,
            wolves: self.wolves.iter().map(wolf).collect(),
            flowers: &self.flowers,
            bombs: &self.bombs,
            cloak: self.cloak,
            held_bombs: self.held_bombs,
            has_cloak: self.has_cloak,
            bomb_cooldown_ms: Millis(self.bomb_cooldown()),
            cloak_cooldown_ms: Millis(self.cloak_cooldown()),
            invisible_ms: Millis(self.invisible_left()),
            trail: (!is_level && self.night.is_none()).then(|| TrailState {
                golden: self.golden,
                has_golden: self.has_golden,
                cake: self.cake,
                has_cake: self.has_cake,
                berries: &self.berries,
                berry_ms: Millis(self.berry_left()),
                planks: self.board.planks(),
                stranded: self.stranded,
            }),
            moonlight: self.night.as_ref().map(|night| MoonlightState {
                score: night.score,
                chain: night.chain,
                lives: night.lives,
                chain_ms: Millis(night.chain_left(self.now)),
                garlands: night.garlands.iter().map(|garland| garland.cells.clone()).collect(),
            }),
        }
    }

    pub(super) fn first_sim_fields(&self, setup: &Setup) -> impl Serialize {
        let trail = match &setup.mode {
            Mode::Trail(trail) => Some(TrailTerms { time_ms: Millis(trail.time), dark: trail.dark }),
            _ => None,
        };
        ForestBoard { seed: trail.is_none().then(|| setup.seed.to_string()), map: self.board.rows(), trail }
    }
}

/// Refuses any of `others`, which mean nothing in this `mode`.
fn refuse_with(options: &Options, mode: &str, others: &[&str]) -> Result<(), Fault> {
    match options.names().find(|name| others.contains(name)) {
        Some(option) => Err(Fault::new("fault.forest_mode").with("option", option).with("mode", mode)),
        None => Ok(()),
    }
}
