//! How commands and addresses start this game, and what `sim` prints of it.

use super::{campaign, code, Level, Ninja};
use crate::rules::{
    daily::{self, Date},
    fault::Fault,
    game::Game,
    grid::Cell,
    options::{OptionSpec, Options},
    reading,
    registry::Playable,
};
use serde::Serialize;
use std::rc::Rc;

#[derive(Serialize)]
struct NinjaState {
    turn: usize,
    status: &'static str,
    refused: bool,
    at: Cell,
    stones: u8,
    keys: Vec<&'static str>,
    guards: Vec<Cell>,
    lit: Vec<Cell>,
    warm: Vec<Cell>,
}

impl Playable for Ninja {
    const OPTIONS: &'static [OptionSpec] =
        &[OptionSpec { name: "level", value: Some("N"), help: "1 to 12, or a share code" }];
    const INPUTS: &'static str = "up, right, down, left, wait, throw X Y, undo, redo";

    fn setup(options: &Options, _: u64) -> Result<Rc<Level>, Fault> {
        match (&options.file, options.get("level").unwrap_or("1")) {
            (Some(file), _) => Self::read_setup(file),
            (None, level) if code::is_code(level) => code::read(level),
            (None, level) => {
                let number = reading::number("level", level, 1, campaign::STAGES.len() as u64)?;
                Ok(campaign::STAGES[number as usize - 1].level())
            }
        }
    }

    fn options(level: &Rc<Level>) -> Option<Options> {
        let name = campaign::find(level).map_or_else(|| code::write(level), |stage| stage.number.to_string());
        Some(Options::default().with("level", name))
    }

    fn daily(date: Date) -> Rc<Level> {
        daily::ninja(date).finish().level
    }

    fn fields(&self) -> impl Serialize {
        let state = self.state();
        NinjaState {
            turn: self.turn(),
            status: self.status().name(),
            refused: self.refused(),
            at: state.at,
            stones: state.stones,
            keys: state.keys().iter().map(|metal| metal.name()).collect(),
            guards: state.guards.iter().map(|guard| guard.at).collect(),
            lit: state.lit.cells(),
            warm: state.warm_cells(self.level()),
        }
    }
}
