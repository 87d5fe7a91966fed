//! How commands and addresses start this game, and what `sim` prints of it.

use super::{Forest, Mode, Setup, Trail, Wolf, LAST_LEVEL, TRAILS};
use crate::rules::{
    fault::Fault,
    game::Game,
    json::Object,
    options::{OptionSpec, Options, Usage},
    time::Millis,
};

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

pub(super) fn sim_line(game: &Forest, first: Option<&Setup>) -> Object {
    let is_level = game.deadline.is_none();
    let wolf = |wolf: &Wolf| {
        let fields = Object::new()
            .with("at", &wolf.at())
            .with("delay_ms", &Millis(wolf.delay))
            .with("stunned_ms", &Millis(game.stun_left(wolf)));
        if is_level {
            return fields;
        }
        fields.with("kind", wolf.kind.name()).with("state", wolf.state.name())
    };
    let mut line = Object::new()
        .with("status", game.status().name())
        .with("at", &game.red.at)
        .with("ms", &Millis(game.now))
        .with("refused", &game.refused)
        .with("wolves", &Vec::from_iter(game.wolves.iter().map(wolf)))
        .with("flowers", &game.flowers)
        .with("bombs", &game.bombs)
        .with("cloak", &game.cloak)
        .with("held_bombs", &game.held_bombs)
        .with("has_cloak", &game.has_cloak)
        .with("bomb_cooldown_ms", &Millis(game.bomb_cooldown()))
        .with("cloak_cooldown_ms", &Millis(game.cloak_cooldown()))
        .with("invisible_ms", &Millis(game.invisible_left()));
    if let Some(night) = &game.night {
        line = line
            .with("score", &night.score)
            .with("chain", &night.chain)
            .with("lives", &night.lives)
            .with("chain_ms", &Millis(night.chain_left(game.now)))
            .with("garlands", &Vec::from_iter(night.garlands.iter().map(|garland| garland.cells.clone())));
    } else if !is_level {
        line = line
            .with("golden", &game.golden)
            .with("has_golden", &game.has_golden)
            .with("cake", &game.cake)
            .with("has_cake", &game.has_cake)
            .with("berries", &game.berries)
            .with("berry_ms", &Millis(game.berry_left()))
            .with("planks", &game.board.planks())
            .with("stranded", &game.stranded);
    }
    let Some(setup) = first else { return line };
    let map = game.board.rows();
    match &setup.mode {
        Mode::Trail(trail) => {
            line.with("map", &map).with("time_ms", &Millis(trail.time)).with("dark", &trail.dark)
        }
        _ => line.with("seed", &setup.seed.to_string()).with("map", &map),
    }
}

/// Refuses any of `others`, which mean nothing in this `mode`.
fn refuse_with(options: &Options, mode: &str, others: &[&str]) -> Result<(), Fault> {
    match options.names().find(|name| others.contains(name)) {
        Some(option) => Err(Fault::new("fault.forest_mode").with("option", option).with("mode", mode)),
        None => Ok(()),
    }
}
