//! How commands and addresses start this game, and what `sim` prints of it.

use super::{parse_time_limit, Maze, Motions, Setup, Size, DEFAULT_TIME_LIMIT};
use crate::rules::{
    fault::Fault,
    game::Game,
    json::Object,
    options::{OptionSpec, Options, Usage},
    time::Millis,
};

pub(super) const USAGE: Usage = Usage {
    options: &[
        OptionSpec::SEED,
        OptionSpec {
            name: "size",
            value: Some("SIZE"),
            help: "small, medium, large or ROWSxCOLS, both even, from 8 to 100 [default: small]",
        },
        OptionSpec { name: "time-limit", value: Some("SECONDS"), help: "0 means none [default: 600]" },
        OptionSpec {
            name: "motions",
            value: Some("WHICH"),
            help: "all, or counts for only h j k l and their counts [default: all]",
        },
    ],
    inputs: "keys TEXT (each character is a key, <Esc> is Esc), wait MS",
};

impl Setup {
    pub(super) fn from_options(options: &Options, fresh_seed: u64) -> Result<Setup, Fault> {
        Ok(Setup::Random {
            seed: options.seed(fresh_seed)?,
            size: options.get("size").map_or(Ok(Size::SMALL), Size::parse)?,
            time_limit: options.get("time-limit").map_or(Ok(DEFAULT_TIME_LIMIT), parse_time_limit)?,
            motions: options.get("motions").map_or(Ok(Motions::All), Motions::parse)?,
        })
    }

    pub(super) fn options(&self) -> Option<Options> {
        let Setup::Random { size, seed, time_limit, motions } = *self else { return None };
        let options = Options::default().with("seed", seed).with("size", size);
        let options = if motions == Motions::All { options } else { options.with("motions", motions.name()) };
        Some(if time_limit == DEFAULT_TIME_LIMIT { options } else { options.with("time-limit", time_limit) })
    }
}

pub(super) fn sim_line(game: &Maze, first: Option<&Setup>) -> Object {
    let line = Object::new()
        .with("status", game.status().name())
        .with("at", &game.at())
        .with("ms", &Millis(game.elapsed()))
        .with("has_key", &game.has_key())
        .with("keystrokes", &game.keystrokes())
        .with("pending", &game.pending())
        .with("to_key", &game.to_key())
        .with("to_exit", &game.to_exit())
        .with("score", &game.score().map(|score| score.points));
    let Some(setup) = first else { return line };
    line.with("seed", &setup.seed().map(|seed| seed.to_string()))
        .with("map", &game.board().rows())
        .with("key", &game.board().key)
        .with("exit", &game.board().exit)
        .with("par", &game.par().keystrokes)
        .with("solution", &game.par().solution())
}
