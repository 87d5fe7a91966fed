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
/// Frames of the `flower` sprite, and those that are least like Red.
const DAISY: usize = 0;
const TULIP: usize = 1;
const NOT_PINK: [usize; 3] = [3, 2, DAISY];
const DAWN: [Color; 2] = [Color::hex(0x6b3596), Color::hex(0xffb865)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub ground: Color,
    /// Multiplies the greys of trees and bushes.
    pub leaves: Color,
    pub tall_grass: Color,
    /// Multiplies what has colours of its own, such as the fence and the water.
    pub light: Color,
    /// Overhead, and at the horizon.
    pub sky: [Color; 2],
    trees: [usize; 3],
    /// The one kind of flower that grows on a trail, where there are too many for a mixture to be quiet.
    flower: Option<usize>,
    /// Whether its sky has stars, in place of clouds.
    pub is_night: bool,
}

impl Look {
    pub const NOON: Self =
        Self::day([0x6aa257, 0x58b050, 0xb4d46c, 0xffffff, 0x4f9be8, 0xd4f0e8], [OAK, BEECH, FIR]);
    const MARSH: Self =
        Self::day([0x709462, 0x5c9c68, 0xa9c47c, 0xf2f0e0, 0x6c98b4, 0xdce8cc], [BEECH, OAK, BARE]);
    const ORCHARD: Self =
        Self::day([0x749550, 0x84a440, 0xd0c870, 0xfff0dc, 0x50a8d8, 0xf4f4c0], [OAK, OAK, BEECH]);
    pub const PINES: Self =
        Self::day([0x4d8068, 0x3c9478, 0x8cbc88, 0xdcecec, 0x6478d0, 0xffc8a8], [FIR, FIR, OAK]);
    pub const DUSK: Self =
        Self::night([0x646c94, 0x5c58a8, 0x9ca4c8, 0xe0d8f4, 0x3d2060, 0xf08878], [BEECH, FIR, OAK]);
    const FROST: Self =
        Self::day([0x7c9aac, 0x7cb4d4, 0xb4d0dc, 0xdcecff, 0x6484bc, 0xe4ecf8], [FIR, FIR, FIR]);
    const THORNS: Self =
        Self::night([0x507054, 0x84687c, 0x88a47c, 0xe8dcdc, 0x241c35, 0xa04450], [BARE, OAK, FIR]);
    pub const MOONLIT: Self =
        Self::night([0x48748c, 0x3870a0, 0x80b0c0, 0xd4dcf8, 0x10153a, 0x3c54a0], [FIR, OAK, BEECH]);

    const DEEP_WOODS: [Self; 5] = [Self::PINES, Self::ORCHARD, Self::DUSK, Self::FROST, Self::THORNS];
    const TRAILS: [Self; 12] = {
        let (noon, marsh, orchard, night) = (Self::NOON, Self::MARSH, Self::ORCHARD, Self::MOONLIT);
        [noon, noon, marsh, marsh, Self::PINES, noon, orchard, orchard, night, night, Self::PINES, Self::DUSK]
    };

    const fn day([ground, leaves, tall_grass, light, zenith, horizon]: [u32; 6], trees: [usize; 3]) -> Self {
        Self {
            ground: Color::hex(ground),
            leaves: Color::hex(leaves),
            tall_grass: Color::hex(tall_grass),
            light: Color::hex(light),
            sky: [Color::hex(zenith), Color::hex(horizon)],
            trees,
            flower: None,
            is_night: false,
        }
    }

    const fn night(colors: [u32; 6], trees: [usize; 3]) -> Self {
        Self { is_night: true, ..Self::day(colors, trees) }
    }

    pub fn of(setup: &Setup) -> Self {
        match &setup.mode {
            Mode::Level(level) => Self::of_level(*level),
            Mode::Trail(trail) => match trail.number() {
                Some(number) => Self::of_trail(number),
                None if trail.dark => Self::MOONLIT,
                None => Self::NOON,
            },
            Mode::Moonlight(_) => Self::MOONLIT,
        }
    }

    pub fn of_level(level: u32) -> Self {
        let Some(depth) = level.checked_sub(TALE_LEVELS + 1) else { return Self::NOON };
        Self::DEEP_WOODS[((depth / LEVELS_A_LOOK) as usize).min(Self::DEEP_WOODS.len() - 1)]
    }

    /// With its sky `part` of the way to morning.
    pub fn dawning(self, part: f32) -> Self {
        Self { sky: [0, 1].map(|index| self.sky[index].mixed(DAWN[index], part)), ..self }
    }

    /// Of a path.
    pub fn earth(self) -> Color {
        Color::hex(0xd8b074).mixed(self.ground, if self.is_night { 0.45 } else { 0.1 })
    }

    /// The ground in shade, from 0 for none to 1.
    pub fn shaded(self, depth: f32) -> Color {
        self.ground.mixed(self.leaves.mixed(Color::INK, 0.65), depth)
    }

    pub fn of_trail(number: u32) -> Self {
        Self { flower: Some(NOT_PINK[number as usize % NOT_PINK.len()]), ..Self::TRAILS[number as usize - 1] }
    }

    /// Which of the four flowers grows on a cell.
    pub fn flower_kind(self, cell: Cell) -> usize {
        match (self.flower, self.is_night) {
            // Blue and violet ones would be lost in the night.
            (Some(_), true) => DAISY,
            (None, true) => [DAISY, TULIP][scatter(cell, 2) % 2],
            (flower, false) => flower.unwrap_or(scatter(cell, 2) % 4),
        }
    }

    /// One of its trees, to be tinted with `leaves`.
    pub fn tree(self, luck: usize) -> Sprite {
        Sprite::named("tree").frame(self.trees[luck % self.trees.len()])
    }
}
