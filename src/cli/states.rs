//! Each game's state as `sim` and `replay --json` print it.

use super::{
    failure::Failure,
    json::{self, Millis},
};
use crate::rules::{
    forest::{self, Forest, Wolf},
    game::Game,
    grid::Cell,
    maze::{self, Maze},
    ninja::Ninja,
    run::Run,
};
use serde::Serialize;

pub trait Described: Game {
    /// What every line has.
    fn fields(&self) -> impl Serialize;

    /// What never changes, and is only on the first line.
    fn first_fields(&self, _setup: &Self::Setup) -> impl Serialize {}
}

#[derive(Serialize)]
struct FirstLine<S, F> {
    #[serde(flatten)]
    state: S,
    #[serde(flatten)]
    fixed: F,
}

pub fn first_line<'a, G: Described>(game: &'a G, setup: &'a G::Setup) -> impl Serialize + 'a {
    FirstLine { state: game.fields(), fixed: game.first_fields(setup) }
}

/// Prints the last line that `sim` printed as it recorded `run`.
pub fn print_last<G: Described>(run: &Run<G>) -> Result<(), Failure> {
    if run.inputs().is_empty() {
        json::print(&first_line(run.game(), run.setup()))
    } else {
        json::print(&run.game().fields())
    }
}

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

impl Described for Ninja {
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

impl Described for Maze {
    fn fields(&self) -> impl Serialize {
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

    fn first_fields(&self, setup: &maze::Setup) -> impl Serialize {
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

impl Described for Forest {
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

    fn first_fields(&self, setup: &forest::Setup) -> impl Serialize {
        ForestBoard { seed: setup.seed.to_string(), map: self.board.rows() }
    }
}
