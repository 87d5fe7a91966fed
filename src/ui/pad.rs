//! A gamepad's buttons, and what is printed on them.

use super::locale::{tr, Lang};
use crate::rules::grid::Dir;

/// Face buttons go by where they are, since makers letter them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    /// The D-pad, or the left stick.
    Direction(Dir),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PadMaker {
    /// And all those that copy its lettering.
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadButton {
    pub fn label(self, maker: PadMaker, lang: Lang) -> String {
        let shape = |key| tr!(lang, key);
        let [xbox, playstation, nintendo] = match self {
            Self::South => ["A", &shape("pad.cross"), "B"].map(str::to_owned),
            Self::East => ["B", &shape("pad.circle"), "A"].map(str::to_owned),
            Self::West => ["X", &shape("pad.square"), "Y"].map(str::to_owned),
            Self::North => ["Y", &shape("pad.triangle"), "X"].map(str::to_owned),
            Self::LeftBumper => ["LB", "L1", "L"].map(str::to_owned),
            Self::RightBumper => ["RB", "R1", "R"].map(str::to_owned),
            Self::LeftTrigger => ["LT", "L2", "ZL"].map(str::to_owned),
            Self::RightTrigger => ["RT", "R2", "ZR"].map(str::to_owned),
            Self::Select => ["View", "Share", "-"].map(str::to_owned),
            Self::Start => ["Menu", "Options", "+"].map(str::to_owned),
            Self::Direction(_) => return tr!(lang, "pad.direction"),
        };
        match maker {
            PadMaker::Xbox => xbox,
            PadMaker::PlayStation => playstation,
            PadMaker::Nintendo => nintendo,
        }
    }
}
