//! The colours and trees of each part of the woods. All are dim enough for Red to stand out.

use crate::{
    art::{atlas::Sprite, color::Color, motion::scatter},
    rules::{
        forest::{Mode, Setup, TALE_LEVELS},
        grid::Cell,
    },
};

/// The Deep Woods take on the next look after so many levels.
const LEVELS_A_LOOK: u32 = 3;

/// The frames of the `tree` sprite.
const OAK: usize = 0;
const BEECH: usize = 1;
const FIR: usize = 2;
const BARE: usize = 3;
/// The frames of the `flower` sprite that are least like Red.
const NOT_PINK: [usize; 3] = [0, 2, 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub ground: Color,
    pub leaves: Color,
    pub tall_grass: Color,
    /// Multiplies what has colours of its own, such as the fence and the water.
    pub light: Color,
    trees: [usize; 3],
    /// The one kind of flower that grows on a trail, where there are too many for a mixture to be quiet.
    flower: Option<usize>,
    /// Whether fireflies are out, in place of butterflies.
    pub is_night: bool,
}

impl Look {
    pub const NOON: Self = Self::day([0x649a58, 0x37744a, 0xc2d070, 0xffffff], [OAK, BEECH, FIR]);
    const MARSH: Self = Self::day([0x74905a, 0x40664a, 0xa9bb6c, 0xf2f0e0], [BEECH, OAK, BARE]);
    const ORCHARD: Self = Self::day([0x8a9450, 0x56652e, 0xd0c870, 0xfff0dc], [OAK, OAK, BEECH]);
    const PINES: Self = Self::night([0x4d8068, 0x24584f, 0xa4c48a, 0xdcecec], [FIR, FIR, OAK]);
    const DUSK: Self = Self::night([0x6d6890, 0x453a6c, 0x9c98bc, 0xddd2f0], [BEECH, FIR, OAK]);
    const FROST: Self = Self::night([0x7c9aac, 0x3d6580, 0xb4d0dc, 0xdcecff], [FIR, FIR, FIR]);
    const ASH: Self = Self::night([0x66606a, 0x342c3c, 0x8e8890, 0xc8bcc4], [BARE, BARE, FIR]);
    pub const MOONLIT: Self = Self::night([0x44648a, 0x213a62, 0x74a0b4, 0xb4c4ec], [FIR, OAK, BEECH]);

    const DEEP_WOODS: [Self; 5] = [Self::PINES, Self::ORCHARD, Self::DUSK, Self::FROST, Self::ASH];
    const TRAILS: [Self; 12] = {
        let (noon, marsh, orchard, night) = (Self::NOON, Self::MARSH, Self::ORCHARD, Self::MOONLIT);
        [noon, noon, marsh, marsh, Self::PINES, noon, orchard, orchard, night, night, Self::PINES, Self::DUSK]
    };

    const fn day([ground, leaves, tall_grass, light]: [u32; 4], trees: [usize; 3]) -> Self {
        Self {
            ground: Color::hex(ground),
            leaves: Color::hex(leaves),
            tall_grass: Color::hex(tall_grass),
            light: Color::hex(light),
            trees,
            flower: None,
            is_night: false,
        }
    }

    const fn night(colors: [u32; 4], trees: [usize; 3]) -> Self {
        Self { is_night: true, ..Self::day(colors, trees) }
    }

    pub fn of(setup: &Setup) -> Self {
        match &setup.mode {
            Mode::Level(..=TALE_LEVELS) => Self::NOON,
            Mode::Level(level) => {
                let depth = (level - TALE_LEVELS - 1) / LEVELS_A_LOOK;
                Self::DEEP_WOODS[(depth as usize).min(Self::DEEP_WOODS.len() - 1)]
            }
            Mode::Trail(trail) => match trail.number() {
                Some(number) => Self::of_trail(number),
                None if trail.dark => Self::MOONLIT,
                None => Self::NOON,
            },
            Mode::Moonlight(_) => Self::MOONLIT,
        }
    }

    pub fn of_trail(number: u32) -> Self {
        Self { flower: Some(NOT_PINK[number as usize % NOT_PINK.len()]), ..Self::TRAILS[number as usize - 1] }
    }

    /// Which of the four flowers grows on a cell.
    pub fn flower_kind(self, cell: Cell) -> usize {
        self.flower.unwrap_or(scatter(cell, 2)) % 4
    }

    /// One of its trees, to be tinted with `leaves`.
    pub fn tree(self, luck: usize) -> Sprite {
        Sprite::named("tree").frame(self.trees[luck % self.trees.len()])
    }
}
