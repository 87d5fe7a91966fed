//! Every tune and effect, and where its score is.

use super::notation::section;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tune {
    Title,
    Forest,
    Ninja,
    Maze,
    Scroll,
    Ending,
    /// By the number of wolves, each of which adds parts.
    Moonlight1,
    Moonlight2,
    Moonlight3,
    Moonlight4,
}

/// In the order of the sections of `effects.txt`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Effect {
    // Menus
    MenuMove,
    MenuChoose,
    MenuBack,
    Refused,
    Star,
    // Forest
    Count,
    Go,
    Footstep,
    Flower,
    Item,
    ItemAppears,
    Explosion1,
    Explosion2,
    Explosion3,
    Howl,
    Cloak,
    HouseOpens,
    Win,
    Caught,
    Chain1,
    Chain2,
    Chain3,
    Chain4,
    Chain5,
    Chain6,
    Chain7,
    Chain8,
    Chain9,
    Chain10,
    Garland,
    CloseShave,
    ChainBreaks,
    Golden,
    Splash,
    Growl,
    Crash,
    // Ninja
    Step,
    Wait,
    Undo,
    Throw,
    Impact,
    Key,
    Door,
    Alert,
    Fire,
    Spotted,
    Complete,
    Hint,
    Princess,
    // Maze
    Type,
    Glide,
    Bump,
    MazeKey,
    Locked,
    Victory,
    Timeout,
    // Scrolls
    Leap,
    Rune,
    RuneAtPar,
    RuneStreak,
    UnderPar,
    ScrollDone,
    // Editor
    Paint,
    Erase,
}

pub const EFFECTS: &str = embedded!("assets/tunes/effects.txt");
pub const EFFECT_COUNT: usize = Effect::Erase as usize + 1;

impl Effect {
    pub(super) fn is_fanfare(self) -> bool {
        matches!(
            self,
            Self::Win
                | Self::Caught
                | Self::Complete
                | Self::Princess
                | Self::Victory
                | Self::Timeout
                | Self::ScrollDone
        )
    }
}

/// A score at a `level`, of the parts in some of Moonlight's files.
macro_rules! moonlight {
    ($level:literal: $($file:literal)+) => {
        concat!("step=117 bar=16 room=175 level=", $level, "\n", $(embedded!("assets/tunes/moonlight/", $file, ".txt")),+)
    };
}

impl Tune {
    pub(super) fn score(self) -> &'static str {
        match self {
            Self::Title => embedded!("assets/tunes/title.txt"),
            Self::Forest => embedded!("assets/tunes/forest.txt"),
            Self::Ninja => embedded!("assets/tunes/ninja.txt"),
            Self::Maze => embedded!("assets/tunes/maze.txt"),
            Self::Scroll => embedded!("assets/tunes/scroll.txt"),
            Self::Ending => embedded!("assets/tunes/ending.txt"),
            Self::Moonlight1 => moonlight!(90: 1),
            Self::Moonlight2 => moonlight!(82: 1 2),
            Self::Moonlight3 => moonlight!(80: 1 2 3),
            Self::Moonlight4 => moonlight!(80: 1 2 3 4),
        }
    }
}

/// The score of the effect whose discriminant is `number`.
pub fn effect_score(number: usize) -> &'static str {
    section(EFFECTS, number)
}
