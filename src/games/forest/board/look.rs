//! The colours and trees of each part of the woods. All are dim enough for Red to stand out.

use crate::{
    art::{atlas::Sprite, color::Color, motion::scatter},
    rules::{
        forest::{Mode, Setup, Trail, TALE_LEVELS},
        grid::Cell,
    },
    ui::scenery::Scenery,
};

/// The Deep Woods take on the next look after so many levels.
const LEVELS_A_LOOK: u32 = 3;

const DEEP_WOODS: [&str; 5] = ["pines", "orchard", "dusk", "frost", "thorns"];

/// Frames of the `flower` sprite, and those that are least like Red.
const DAISY: usize = 0;
const TULIP: usize = 1;
const NOT_PINK: [usize; 3] = [3, 2, DAISY];
const COLORS: [&str; 6] = ["ground", "leaves", "tall_grass", "light", "zenith", "horizon"];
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
    /// As `assets/scenes/forest_looks.ron` has it.
    pub fn named(name: &str) -> Self {
        let look = Scenery::named(&format!("look_{name}")).with_defaults();
        let [ground, leaves, tall_grass, light, zenith, horizon] = COLORS.map(|name| look.color(name));
        let trees = ["tree_1", "tree_2", "tree_3"].map(|name| look.value(name) as usize);
        let is_night = look.value("night") > 0.0;
        Self { ground, leaves, tall_grass, light, sky: [zenith, horizon], trees, flower: None, is_night }
    }

    /// A scene of the woods, in this look.
    pub fn scenery(self, name: &str) -> Scenery {
        let colors = [self.ground, self.leaves, self.tall_grass, self.light, self.sky[0], self.sky[1]];
        let scenery = Scenery::named(name).with("night", self.is_night.into()).colored("earth", self.earth());
        COLORS.into_iter().zip(colors).fold(scenery, |scenery, (name, color)| scenery.colored(name, color))
    }

    pub fn of(setup: &Setup) -> Self {
        match &setup.mode {
            Mode::Level(level) => Self::of_level(*level),
            Mode::Trail(trail) => match trail.number() {
                Some(number) => Self::of_trail(number),
                None if trail.dark => Self::named("moonlit"),
                None => Self::named("noon"),
            },
            Mode::Moonlight(_) => Self::named("moonlit"),
        }
    }

    pub fn of_level(level: u32) -> Self {
        let Some(depth) = level.checked_sub(TALE_LEVELS + 1) else { return Self::named("noon") };
        Self::named(DEEP_WOODS[((depth / LEVELS_A_LOOK) as usize).min(DEEP_WOODS.len() - 1)])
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
        let look = Self::named(&Trail::built_in(number).look);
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
