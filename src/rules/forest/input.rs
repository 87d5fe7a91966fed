//! What goes into the forest's rules, and what comes out.

use super::actors::WolfKind;
use crate::rules::{
    fault::Fault,
    game::{GameInput, InputKind},
    grid::{Cell, Dir},
    reading,
    time::{self, Micros},
};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Step(Dir),
    Bomb,
    Cloak,
    Wait(Micros),
}

impl GameInput for Input {
    fn kind(&self) -> InputKind {
        match *self {
            Self::Wait(time) => InputKind::Wait(time),
            _ => InputKind::Move,
        }
    }

    fn wait(time: Micros) -> Option<Self> {
        Some(Self::Wait(time))
    }

    fn parse(line: &str) -> Result<Self, Fault> {
        const VERBS: [&str; 7] = ["up", "right", "down", "left", "bomb", "cloak", "wait"];
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (index, rest) = (reading::one_of(verb, &VERBS)?, rest.trim());
        match VERBS[index] {
            "wait" => time::parse_millis(rest).map(Self::Wait),
            verb if !rest.is_empty() => {
                Err(Fault::new("fault.forest_extra").with("verb", verb).with("text", rest))
            }
            "bomb" => Ok(Self::Bomb),
            "cloak" => Ok(Self::Cloak),
            _ => Ok(Self::Step(Dir::ALL[index])),
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(dir) => out.write_str(dir.name()),
            Self::Bomb => out.write_str("bomb"),
            Self::Cloak => out.write_str("cloak"),
            Self::Wait(time) => write!(out, "wait {}", time::millis_text(*time)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Stepped,
    Refused(Input),
    FlowerPicked(Cell),
    HouseOpened,
    Won,
    Caught,
    BombAppeared(Cell),
    BombPicked(Cell),
    Blast {
        at: Cell,
        hit: bool,
    },
    WolfWoke(Cell),
    CloakAppeared(Cell),
    CloakPicked(Cell),
    Vanished,
    Reappeared,
    GoldenPicked(Cell),
    BerryPicked(Cell),
    CakePicked(Cell),
    /// The cake saved her from the wolf on this cell.
    CakeEaten(Cell),
    PlankFell(Cell),
    /// The fallen planks have left no way to finish.
    Stranded,
    /// A trail's time limit has run out.
    TimeUp,
    /// A pacer has seen her.
    Spotted(Cell),
    Crouched(Cell),
    /// A charge has ended on this cell.
    Crashed(Cell),
    Scored {
        at: Cell,
        points: u64,
        feat: Feat,
    },
    ChainBroken,
    GarlandOpened(Cell),
    WolfJoined(Cell),
    /// In Moonlight, a catch that is not the last. The wolf came from `from`.
    LifeLost {
        by: WolfKind,
        from: Cell,
    },
}

/// What earns points in Moonlight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// With the chain that multiplied it.
    Flower {
        chain: u64,
    },
    Garland,
    CloseShave,
    Blast {
        wolves: usize,
    },
}
