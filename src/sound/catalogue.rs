//! Every tune and effect, and where its score is.

use super::score::section;

macro_rules! effects {
    ($($name:ident,)+) => {
        /// Each plays the section of `effects.txt` that has its name.
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub enum Effect {
            $($name),+
        }

        pub const EFFECT_NAMES: &[&str] = &[$(stringify!($name)),+];
    };
}

// They are synthesised in this order.
effects! {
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
    Home,
    Dazzle,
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
    Unsheathe,
    Cut,
    Quill,
    Patch,
    Rip,
    Again,
    Swarm,
    Seal,
    // Editor
    Paint,
    Erase,
}

pub const EFFECTS: &str = embedded!("assets/tunes/effects.txt");
pub const EFFECT_COUNT: usize = EFFECT_NAMES.len();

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
        concat!("step=117 bar=16 section=8 room=175 level=", $level, "\n", $(embedded!("assets/tunes/moonlight/", $file, ".txt")),+)
    };
}

macro_rules! tunes {
    ($($name:ident => $score:expr,)+) => {
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub enum Tune {
            $($name),+
        }

        impl Tune {
            pub(super) const ALL: &[Self] = &[$(Self::$name),+];

            pub(super) fn score(self) -> &'static str {
                match self {
                    $(Self::$name => $score),+
                }
            }
        }
    };
}

tunes! {
    Title => embedded!("assets/tunes/title.txt"),
    Forest => embedded!("assets/tunes/forest.txt"),
    Ninja => embedded!("assets/tunes/ninja.txt"),
    Together => embedded!("assets/tunes/together.txt"),
    Maze => embedded!("assets/tunes/maze.txt"),
    Scroll => embedded!("assets/tunes/scroll.txt"),
    Ending => embedded!("assets/tunes/ending.txt"),
    // By the number of wolves, each of which adds parts.
    Moonlight1 => moonlight!(84: 1),
    Moonlight2 => moonlight!(76: 1 2),
    Moonlight3 => moonlight!(72: 1 2 3),
    Moonlight4 => moonlight!(70: 1 2 3 4),
}

/// The score of the effect whose discriminant is `number`.
pub fn effect_score(number: usize) -> &'static str {
    section(EFFECTS, EFFECT_NAMES[number])
}
