//! The colours and trees of each part of the woods. All are dim enough for Red to stand out.

use crate::{
    art::{atlas::Sprite, color::Color, motion::scatter},
    rules::{
        forest::{Mode, Setup, Trail, TALE_LEVELS},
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
const DAWN: [Color; 2] = [Color::PURPLE, Color::APRICOT];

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
    pub const NOON: Self = Self::day(
        [Color::MEADOW, Color::GRASS, Color::LIME, Color::WHITE, Color::AZURE, Color::LINEN],
        [OAK, BEECH, FIR],
    );
    const MARSH: Self = Self::day(
        [Color::OLIVE, Color::MEADOW, Color::CELERY, Color::PAPER, Color::FOG, Color::LINEN],
        [BEECH, OAK, BARE],
    );
    const ORCHARD: Self = Self::day(
        [Color::OLIVE, Color::MEADOW, Color::SAND, Color::VANILLA, Color::AZURE, Color::VANILLA],
        [OAK, OAK, BEECH],
    );
    pub const PINES: Self = Self::day(
        [Color::FERN, Color::JADE, Color::CELERY, Color::FROST, Color::CORNFLOWER, Color::PEACH],
        [FIR, FIR, OAK],
    );
    pub const DUSK: Self = Self::night(
        [Color::GREY, Color::IRIS, Color::STEEL, Color::SILVER, Color::PLUM, Color::CORAL],
        [BEECH, FIR, OAK],
    );
    const FROST: Self = Self::day(
        [Color::FOG, Color::POWDER, Color::SILVER, Color::FROST, Color::CORNFLOWER, Color::FROST],
        [FIR, FIR, FIR],
    );
    const THORNS: Self = Self::night(
        [Color::MOSS, Color::GREY, Color::SAGE, Color::LINEN, Color::CHARCOAL, Color::CRIMSON],
        [BARE, OAK, FIR],
    );
    pub const MOONLIT: Self = Self::night(
        [Color::STORM, Color::BLUE, Color::POWDER, Color::SILVER, Color::NIGHT, Color::DENIM],
        [FIR, OAK, BEECH],
    );

    const DEEP_WOODS: [Self; 5] = [Self::PINES, Self::ORCHARD, Self::DUSK, Self::FROST, Self::THORNS];
    /// By their names in a trail's file.
    const NAMED: [(&str, Self); 8] = [
        ("noon", Self::NOON),
        ("marsh", Self::MARSH),
        ("orchard", Self::ORCHARD),
        ("pines", Self::PINES),
        ("dusk", Self::DUSK),
        ("frost", Self::FROST),
        ("thorns", Self::THORNS),
        ("moonlit", Self::MOONLIT),
    ];

    const fn day(
        [ground, leaves, tall_grass, light, zenith, horizon]: [Color; 6],
        trees: [usize; 3],
    ) -> Self {
        Self {
            ground,
            leaves,
            tall_grass,
            light,
            sky: [zenith, horizon],
            trees,
            flower: None,
            is_night: false,
        }
    }

    const fn night(colors: [Color; 6], trees: [usize; 3]) -> Self {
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
        Color::WHEAT.mixed(self.ground, if self.is_night { 0.45 } else { 0.1 })
    }

    /// The ground in shade, from 0 for none to 1.
    pub fn shaded(self, depth: f32) -> Color {
        self.ground.mixed(self.leaves.mixed(Color::INK, 0.65), depth)
    }

    pub fn of_trail(number: u32) -> Self {
        let named = Self::NAMED.iter().find(|named| named.0 == Trail::scenery(number).look);
        let look = named.expect("the tests draw every trail").1;
        Self { flower: Some(NOT_PINK[number as usize % NOT_PINK.len()]), ..look }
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
