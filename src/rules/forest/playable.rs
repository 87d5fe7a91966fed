//! How commands and addresses start this game, and what `sim` prints of it.

use super::{Forest, Setup, Wolf, LAST_LEVEL};
use crate::rules::{
    daily::{self, Date},
    fault::Fault,
    game::Game,
    grid::Cell,
    options::{OptionSpec, Options},
    registry::Playable,
    time::Millis,
};
use serde::Serialize;

#[derive(Serialize)]
struct ForestState<'a> {
    status: &'static str,
    at: Cell,
    ms: Millis,
    refused: bool,
    wolves: Vec<WolfState>,
    flowers: &'a [Cell],
    bombs: &'a [Cell],
    cloak: Option<Cell>,
    held_bombs: u32,
    has_cloak: bool,
    bomb_cooldown_ms: Millis,
    cloak_cooldown_ms: Millis,
    invisible_ms: Millis,
}

#[derive(Serialize)]
struct WolfState {
    at: Cell,
    delay_ms: Millis,
    stunned_ms: Millis,
}

#[derive(Serialize)]
struct ForestBoard {
    seed: String,
    map: Vec<String>,
}

impl Playable for Forest {
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec {
            name: "level",
            value: Some("N"),
            help: "1 to 3 are the tale, and the Deep Woods follow [default: 1]",
        },
        OptionSpec::SEED,
        OptionSpec { name: "compact", value: None, help: "a 15x15 board in place of 20x20" },
    ];
    const INPUTS: &'static str = "up, right, down, left, bomb, cloak, wait MS";

    fn setup(options: &Options, fresh_seed: u64) -> Result<Setup, Fault> {
        let seed = options.seed(fresh_seed)?;
        let level = options.number("level", 1, LAST_LEVEL.into())?.unwrap_or(1);
        Ok(Setup::new(seed, level as u32, options.switch("compact")? == Some(true)))
    }

    fn options(setup: &Setup) -> Option<Options> {
        let options = Options::default().with("seed", setup.seed).with("level", setup.level);
        Some(options.with("compact", u8::from(setup.is_compact())))
    }

    fn daily(date: Date) -> Setup {
        daily::forest(date)
    }

    fn fields(&self) -> impl Serialize {
        let wolf = |wolf: &Wolf| WolfState {
            at: wolf.at(),
            delay_ms: Millis(wolf.delay),
            stunned_ms: Millis(self.stun_left(wolf)),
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
        }
    }

    fn first_fields(&self, setup: &Setup) -> impl Serialize {
        ForestBoard { seed: setup.seed.to_string(), map: self.board.rows() }
    }
}
