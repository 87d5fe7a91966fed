//! Every tune and effect, and where its score is.

use super::notation::section;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tune {
    Title,
    Forest,
    Ninja,
    Maze,
    Ending,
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
            Self::Win | Self::Caught | Self::Complete | Self::Princess | Self::Victory | Self::Timeout
        )
    }
}

impl Tune {
    pub(super) fn score(self) -> &'static str {
        match self {
            Self::Title => embedded!("assets/tunes/title.txt"),
            Self::Forest => embedded!("assets/tunes/forest.txt"),
            Self::Ninja => embedded!("assets/tunes/ninja.txt"),
            Self::Maze => embedded!("assets/tunes/maze.txt"),
            Self::Ending => embedded!("assets/tunes/ending.txt"),
        }
    }
}

/// The score of the effect whose discriminant is `number`.
pub fn effect_score(number: usize) -> &'static str {
    section(EFFECTS, number)
}
