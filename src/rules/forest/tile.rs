//! What a cell of the board is made of.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Grass,
    Tree,
    House,
    Stream,
    Bridge,
    /// A bridge that becomes a stream once Red has left it.
    Plank,
    /// The step out of it takes twice as long.
    Mud,
    /// Red crawls through it, and wolves cannot.
    Log,
    /// Hides Red from all but the nearest wolves.
    TallGrass,
}

impl Tile {
    pub const ALL: [Self; 9] = [
        Self::Grass,
        Self::Tree,
        Self::House,
        Self::Stream,
        Self::Bridge,
        Self::Plank,
        Self::Mud,
        Self::Log,
        Self::TallGrass,
    ];

    /// As in a trail's map and in `sim`.
    pub fn symbol(self) -> char {
        ['.', '#', 'H', '~', '=', '-', 'm', 'o', ','][self as usize]
    }

    pub fn carries_red(self) -> bool {
        !matches!(self, Self::Tree | Self::House | Self::Stream)
    }

    pub fn carries_wolves(self) -> bool {
        self.carries_red() && self != Self::Log
    }

    pub fn blocks_sight(self) -> bool {
        matches!(self, Self::Tree | Self::House | Self::Log)
    }

    /// How many times longer than usual the step out of it takes.
    pub fn drag(self) -> u64 {
        if self == Self::Mud {
            2
        } else {
            1
        }
    }
}
