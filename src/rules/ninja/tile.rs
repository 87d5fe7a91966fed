//! What a cell of the map can be.

use crate::rules::{grid::Dir, named::named_enum};

named_enum! {
    pub enum Metal {
        Gold = "gold",
        Silver = "silver",
        Copper = "copper",
    }
}

impl Metal {
    /// Its place in a set of keys.
    pub(super) fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Start,
    Goal,
    Key(Metal),
    Door(Metal),
    OneWay(Dir),
    Warm,
    /// Floor, on which Red, the knight or a wolf starts.
    Red,
    Knight,
    Wolf,
}

impl Tile {
    /// In the order of [`Tile::SYMBOLS`].
    pub const ALL: [Self; 18] = [
        Self::Floor,
        Self::Wall,
        Self::Start,
        Self::Goal,
        Self::Key(Metal::Gold),
        Self::Key(Metal::Silver),
        Self::Key(Metal::Copper),
        Self::Door(Metal::Gold),
        Self::Door(Metal::Silver),
        Self::Door(Metal::Copper),
        Self::OneWay(Dir::Up),
        Self::OneWay(Dir::Right),
        Self::OneWay(Dir::Down),
        Self::OneWay(Dir::Left),
        Self::Warm,
        Self::Red,
        Self::Knight,
        Self::Wolf,
    ];
    pub const SYMBOLS: &'static str = ".#@XgscGSC^>v<~RKW";

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::SYMBOLS.chars().position(|known| known == symbol).map(|index| Self::ALL[index])
    }

    pub fn symbol(self) -> char {
        let index = Self::ALL.iter().position(|&tile| tile == self).unwrap_or(0);
        Self::SYMBOLS.as_bytes()[index].into()
    }

    /// The first format of a level file that has it.
    pub fn format(self) -> u64 {
        1 + u64::from(matches!(self, Self::Red | Self::Knight | Self::Wolf))
    }

    /// Whether a guard may start here.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Floor | Self::Warm)
    }
}
