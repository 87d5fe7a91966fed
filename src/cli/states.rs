//! Each game's state as `sim` and `replay --json` print it.

use super::json::{Millis, Object};
use crate::rules::{
    forest::{self, Forest, Wolf},
    game::Game,
    maze::{self, Maze},
    ninja::Ninja,
    run::Run,
};
use nanoserde::SerJson;

pub trait Described: Game {
    fn fields(&self) -> Object;

    /// The state, with what never changes.
    fn first_fields(&self, _setup: &Self::Setup) -> Object {
        self.fields()
    }
}

/// The last line that `sim` printed as it recorded `run`.
pub fn last_line<G: Described>(run: &Run<G>) -> String {
    let game = run.game();
    if run.inputs().is_empty() { game.first_fields(run.setup()) } else { game.fields() }.serialize_json()
}

impl Described for Ninja {
    fn fields(&self) -> Object {
        let state = self.state();
        Object::default()
            .with("turn", self.turn())
            .with("status", self.status().name().to_owned())
            .with("refused", self.refused())
            .with("at", state.at)
            .with("stones", state.stones)
            .with("keys", state.keys().iter().map(|metal| metal.name().to_owned()).collect::<Vec<_>>())
            .with("guards", state.guards.iter().map(|guard| guard.at).collect::<Vec<_>>())
            .with("lit", state.lit.cells())
            .with("warm", state.warm_cells(self.level()))
    }
}

impl Described for Maze {
    fn fields(&self) -> Object {
        Object::default()
            .with("status", self.status().name().to_owned())
            .with("at", self.at())
            .with("ms", Millis(self.elapsed()))
            .with("has_key", self.has_key())
            .with("keystrokes", self.keystrokes())
            .with("pending", self.pending())
            .with("to_key", self.to_key())
            .with("to_exit", self.to_exit())
            .with("score", self.score().map(|score| score.points))
    }

    fn first_fields(&self, setup: &maze::Setup) -> Object {
        self.fields()
            .with("seed", setup.seed().map(|seed| seed.to_string()))
            .with("map", self.board().rows())
            .with("key", self.board().key)
            .with("exit", self.board().exit)
            .with("par", self.par().keystrokes)
            .with("solution", self.par().solution())
    }
}

impl Described for Forest {
    fn fields(&self) -> Object {
        let wolf = |wolf: &Wolf| {
            Object::default()
                .with("at", wolf.at())
                .with("delay_ms", Millis(wolf.delay))
                .with("stunned_ms", Millis(self.stun_left(wolf)))
        };
        Object::default()
            .with("status", self.status().name().to_owned())
            .with("at", self.red.at)
            .with("ms", Millis(self.now))
            .with("refused", self.refused)
            .with("wolves", self.wolves.iter().map(wolf).collect::<Vec<_>>())
            .with("flowers", self.flowers.clone())
            .with("bombs", self.bombs.clone())
            .with("cloak", self.cloak)
            .with("held_bombs", self.held_bombs)
            .with("has_cloak", self.has_cloak)
            .with("bomb_cooldown_ms", Millis(self.bomb_cooldown()))
            .with("cloak_cooldown_ms", Millis(self.cloak_cooldown()))
            .with("invisible_ms", Millis(self.invisible_left()))
    }

    fn first_fields(&self, setup: &forest::Setup) -> Object {
        self.fields().with("seed", setup.seed.to_string()).with("map", self.board.rows())
    }
}
