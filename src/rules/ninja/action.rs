//! What the player can ask for, and why it may be refused.

use super::{party::Hero, tile::Metal};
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
    /// The rabbit's.
    Step(Dir),
    Wait,
    Throw(Cell),
    Red(Dir),
    /// A slide, as far as he can go.
    Knight(Dir),
}

impl Action {
    /// The rabbit's, but for the throws.
    pub const MOVES: [Self; 5] = [
        Self::Step(Dir::Up),
        Self::Step(Dir::Right),
        Self::Step(Dir::Down),
        Self::Step(Dir::Left),
        Self::Wait,
    ];

    /// Whom it moves, and which way: the reverse of [`Hero::go`].
    pub fn movement(self) -> Option<(Hero, Dir)> {
        match self {
            Self::Step(dir) => Some((Hero::Rabbit, dir)),
            Self::Red(dir) => Some((Hero::Red, dir)),
            Self::Knight(dir) => Some((Hero::Knight, dir)),
            Self::Wait | Self::Throw(_) => None,
        }
    }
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
    /// This other hero is in the way.
    Hero(Hero),
    Wolf,
    /// This hero is home, or not in the level.
    Absent(Hero),
    /// The knight opens no door.
    KnightAtDoor,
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
        const VERBS: [&str; 10] =
            ["up", "right", "down", "left", "wait", "undo", "redo", "throw", "red", "knight"];
        let words: Vec<&str> = line.split_whitespace().take(4).collect();
        let verb = reading::one_of(words.first().unwrap_or(&""), &VERBS)?;
        let bad_throw = || Fault::new("fault.ninja.throw").with("text", line);
        let way = |word| reading::one_of(word, &Dir::NAMES).map(|index| Dir::ALL[index]);
        match (VERBS[verb], &words[1..]) {
            ("throw", [x, y]) => match (x.parse(), y.parse()) {
                (Ok(x), Ok(y)) => Ok(Self::Act(Action::Throw(Cell::new(x, y)))),
                _ => Err(bad_throw()),
            },
            ("throw", _) => Err(bad_throw()),
            ("red", [word]) => Ok(Self::Act(Action::Red(way(word)?))),
            ("knight", [word]) => Ok(Self::Act(Action::Knight(way(word)?))),
            (hero @ ("red" | "knight"), _) => {
                Err(Fault::new("fault.ninja.way").with("word", hero).with("text", line))
            }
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
            Self::Red(dir) => write!(out, "red {}", dir.name()),
            Self::Knight(dir) => write!(out, "knight {}", dir.name()),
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
