//! The commands that work on any game, for each game in the list of rules.

use super::{complain, failure::Failure, json, sim, Exit};
use crate::{
    launch::Target,
    rules::{
        fault::Fault,
        game::{Game, Status},
        registry::{self, PerGame},
        run::{self, Run},
    },
    ui::locale::Lang,
};
use serde::Serialize;
use std::path::Path;

pub struct GameCommands {
    pub name: &'static str,
    pub inputs: &'static str,
    pub sim: fn(&Target, Option<&Path>) -> Result<Exit, Failure>,
    /// Reads the run with this text from this file, and prints its last state if asked to.
    pub replay: fn(&str, &str, bool, Lang) -> Result<(), Failure>,
}

impl PerGame for GameCommands {
    fn of<G: Game>() -> Self {
        Self { name: G::NAME, inputs: G::USAGE.inputs, sim: sim::run::<G>, replay: replay::<G> }
    }
}

pub fn of_target(target: &Target) -> Result<GameCommands, Fault> {
    let name = match *target {
        Target::Game { game, .. } | Target::Daily { game: Some(game), .. } => game,
        Target::Replay(_) => return Err(Fault::new("fault.is_run")),
        _ => "",
    };
    let found = registry::list::<GameCommands>().into_iter().find(|game| game.name == name);
    found.ok_or_else(|| registry::no_game("daily"))
}

pub fn of_run(text: &str) -> Result<GameCommands, Fault> {
    let mut games = registry::list::<GameCommands>();
    let index = run::game_of(text, &games.iter().map(|game| game.name).collect::<Vec<_>>())?;
    Ok(games.swap_remove(index))
}

#[derive(Serialize)]
struct FirstLine<S, F> {
    #[serde(flatten)]
    state: S,
    #[serde(flatten)]
    fixed: F,
}

pub fn print_first_line<G: Game>(game: &G, setup: &G::Setup) -> Result<(), Failure> {
    json::print(&FirstLine { state: game.fields(), fixed: game.first_fields(setup) })
}

/// What it prints is the last line that `sim` printed as it recorded the run.
fn replay<G: Game>(text: &str, source: &str, print: bool, lang: Lang) -> Result<(), Failure> {
    let run = Run::<G>::from_text(text).map_err(|fault| Failure::of(source, fault))?;
    if run.game().status() == Status::Playing && !run.inputs().is_empty() {
        complain(&format!("{source}: {}", lang.explain(&Fault::new("fault.run_unfinished"))));
    }
    match (print, run.inputs()) {
        (false, _) => Ok(()),
        (true, []) => print_first_line(run.game(), run.setup()),
        (true, _) => json::print(&run.game().fields()),
    }
}
