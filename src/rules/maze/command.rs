//! How commands and addresses start this game, and what `sim` prints of it.

use super::{parse_time_limit, Maze, Motions, Setup, Size, DEFAULT_TIME_LIMIT};
use crate::rules::{
    fault::Fault,
    game::Game,
    grid::Cell,
    options::{OptionSpec, Options, Usage},
    time::Millis,
};
use serde::Serialize;

#[derive(Serialize)]
struct MazeState {
    status: &'static str,
    at: Cell,
    ms: Millis,
    has_key: bool,
    keystrokes: u32,
    pending: String,
    to_key: Option<u32>,
    to_exit: u32,
    score: Option<u32>,
}

#[derive(Serialize)]
struct MazeBoard {
    seed: Option<String>,
    map: Vec<String>,
    key: Cell,
    exit: Cell,
    par: u32,
    solution: String,
}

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

impl Maze {
    pub(super) fn sim_fields(&self) -> impl Serialize {
        MazeState {
            status: self.status().name(),
            at: self.at(),
            ms: Millis(self.elapsed()),
            has_key: self.has_key(),
            keystrokes: self.keystrokes(),
            pending: self.pending(),
            to_key: self.to_key(),
            to_exit: self.to_exit(),
            score: self.score().map(|score| score.points),
        }
    }

    pub(super) fn first_sim_fields(&self, setup: &Setup) -> impl Serialize {
        MazeBoard {
            seed: setup.seed().map(|seed| seed.to_string()),
            map: self.board().rows(),
            key: self.board().key,
            exit: self.board().exit,
            par: self.par().keystrokes,
            solution: self.par().solution(),
        }
    }
}
