//! What the player can ask for, and why it may be refused.

use super::tile::Metal;
use crate::rules::{
    fault::Fault,
    game::{GameInput, InputKind},
    grid::{Cell, Dir},
    reading,
};
use std::fmt;

/// What takes a turn. Displays as its `sim` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Dir),
    Wait,
    Throw(Cell),
}

impl Action {
    /// All but the throws.
    pub const MOVES: [Self; 5] = [
        Self::Step(Dir::Up),
        Self::Step(Dir::Right),
        Self::Step(Dir::Down),
        Self::Step(Dir::Left),
        Self::Wait,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Act(Action),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// Or the edge of the board.
    Wall,
    Guard,
    Locked(Metal),
    OneWay,
    NoStones,
    OutOfReach,
    OutOfSight,
    /// No guard would hear the stone.
    Unheard,
    UndoOff,
    NothingToUndo,
    NothingToRedo,
}

impl GameInput for Input {
    fn kind(&self) -> InputKind {
        if *self == Self::Redo {
            InputKind::Redo
        } else {
            InputKind::Move
        }
    }

    fn parse(line: &str) -> Result<Self, Fault> {
        const VERBS: [&str; 8] = ["up", "right", "down", "left", "wait", "undo", "redo", "throw"];
        let words: Vec<&str> = line.split_whitespace().take(4).collect();
        let verb = reading::one_of(words.first().unwrap_or(&""), &VERBS)?;
        let bad_throw = || Fault::new("fault.ninja.throw").with("text", line);
        match (VERBS[verb], &words[1..]) {
            ("throw", [x, y]) => match (x.parse(), y.parse()) {
                (Ok(x), Ok(y)) => Ok(Self::Act(Action::Throw(Cell::new(x, y)))),
                _ => Err(bad_throw()),
            },
            ("throw", _) => Err(bad_throw()),
            ("undo", []) => Ok(Self::Undo),
            ("redo", []) => Ok(Self::Redo),
            (_, []) => Ok(Self::Act(Action::MOVES[verb])),
            (word, _) => Err(Fault::new("fault.ninja.extra_words").with("word", word).with("text", line)),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(dir) => out.write_str(dir.name()),
            Self::Wait => out.write_str("wait"),
            Self::Throw(cell) => write!(out, "throw {} {}", cell.x, cell.y),
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Act(action) => action.fmt(out),
            Self::Undo => out.write_str("undo"),
            Self::Redo => out.write_str("redo"),
        }
    }
}
