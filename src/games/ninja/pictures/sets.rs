//! The places that several illustrations share: the night sky, the palace on its hill, and rooms.

use super::stage::{luck, Stage};
use crate::art::{atlas::Sprite, color::Color};

/// From the horizon up.
const SKY: [Color; 6] =
    [Color::DENIM, Color::COBALT, Color::NAVY, Color::INDIGO, Color::MIDNIGHT, Color::NIGHT];
const MOUNTAINS: Color = Color::NAVY;
/// The mountains' tint times the shade of their sprite.
const MOUNTAINS_SHADE: Color = Color::INDIGO;
const LAMPLIGHT: Color = Color::APRICOT;
pub const EARTH: Color = Color::ABYSS;

impl Stage<'_, '_> {
    pub(super) fn sky(&mut self, horizon: f32) {
        let depth = ((self.top - horizon) / SKY.len() as f32).ceil();
        for (index, color) in SKY.into_iter().enumerate() {
            let from = horizon + index as f32 * depth;
            self.band(from, from + depth, color);
            self.band(from - 2.0, from - 1.0, color);
        }
        for x in self.across(4.0) {
            let y = self.top - (luck(x, 0.0) % (self.top - horizon - 30.0).max(1.0) as usize) as f32;
            let star = Color::PAPER.faded(0.2 + (luck(x, 1.0) % 4) as f32 * 0.2);
            self.fill(x, y, 1.0, 1.0, star);
            if luck(x, 2.0).is_multiple_of(9) {
                self.fill(x - 1.0, y, 3.0, 1.0, star.faded(0.5));
                self.fill(x, y - 1.0, 1.0, 3.0, star.faded(0.5));
            }
        }
    }

    pub(super) fn moon(&mut self, x: f32, y: f32, radius: f32) {
        self.halo(x, y, radius * 1.7, Color::ICE.faded(0.06));
        self.oval(x, y, radius, radius, Color::PARCHMENT);
        self.oval(x - 1.0, y + 1.0, radius - 1.0, radius - 1.0, Color::VANILLA);
        for (dx, dy, size) in [(-0.5, 0.3, 0.2), (0.45, 0.45, 0.14), (-0.3, -0.45, 0.14), (0.5, -0.2, 0.22)] {
            self.oval(x + dx * radius, y + dy * radius, size * radius, size * radius, Color::PARCHMENT);
        }
        let mist = Sprite::named("mist");
        self.tinted(mist, x - radius - 8.0, y - 0.8 * radius, Color::DENIM);
        self.tinted(mist.flipped(true), x + radius + 22.0, y + 0.1 * radius, Color::DENIM);
    }

    pub(super) fn mountains(&mut self, y: f32) {
        self.row("ridge", y, MOUNTAINS);
        self.band(0.0, y, MOUNTAINS_SHADE);
    }

    /// With its gate at `x`, `y`, on a hill that reaches the ground.
    pub(super) fn palace(&mut self, x: f32, y: f32, glow: f32) {
        let half_width = 56.0 + y / 2.0;
        self.oval(x, 0.0, half_width, y + 6.0, Color::PETROL);
        self.oval(x + 3.0, 0.0, half_width, y + 4.0, Color::MIDNIGHT);
        self.halo(x, y + 48.0, glow, LAMPLIGHT.faded(0.16));
        self.put("palace", x, y);
        self.halo(x, y + 48.0, 9.0, Color::GOLD.faded(0.16));
        // Lanterns line the way up.
        for (index, step) in (4..y as i32).step_by(5).enumerate() {
            let side = if index % 2 == 0 { -1.0 } else { 1.0 };
            self.fill(x + side * (3 + step / 3) as f32, y - step as f32, 1.0, 1.0, LAMPLIGHT);
        }
    }

    pub(super) fn pines(&mut self, y: f32) {
        self.row("hills_near", y, Color::PEWTER);
    }

    /// A stand of bamboo at each side of the window.
    pub(super) fn bamboo(&mut self, y: f32) {
        let count = (((self.right - self.left - 120.0) / 20.0) as usize).min(4);
        for index in (0..count).rev() {
            let (inward, tint) = (1.0 + 7.0 * index as f32, [Color::WHITE, Color::HAZE][index % 2]);
            self.column("bamboo", self.left + inward, y - 5.0 * index as f32, tint);
            self.column("bamboo", self.right - inward, y - 3.0 * index as f32, tint);
        }
    }

    /// Ground from `y` down, darker toward the viewer. `marks` lie scattered on it.
    pub(super) fn ground(&mut self, y: f32, color: Color, marks: Color) {
        self.band(0.0, y, color);
        self.band(y - 3.0, y, Color::INK.faded(0.35));
        self.band(self.bottom, 0.0, color.mixed(Color::INK, 0.45));
        for x in self.across(3.0) {
            let depth = (luck(x, 3.0) % (y - self.bottom) as usize) as f32;
            self.fill(x, y - 4.0 - depth, (2 + luck(x, 4.0) % 3) as f32, 1.0, marks);
        }
    }

    /// A brick wall from `y` up, which the dark takes toward the ceiling.
    pub(super) fn brick_wall(&mut self, y: f32, tint: Color) {
        for course in (y as i32..self.top as i32).step_by(8) {
            let gloom = ((course as f32 - y) / (self.top - y) * 0.7).min(0.7);
            self.row("bricks", course as f32, tint.mixed(Color::INK, gloom));
        }
    }

    /// A timber across the ceiling, on a post at each side of the subject.
    pub(super) fn rafters(&mut self, floor: f32) {
        let (y, [dark, wood, light]) = (self.height - 12.0, [Color::COCOA, Color::UMBER, Color::BROWN]);
        for x in self.across(104.0) {
            self.fill(x + 48.0, floor, 8.0, self.top - floor, dark);
            self.fill(x + 49.0, floor, 5.0, self.top - floor, wood);
            self.fill(x + 49.0, floor, 1.0, self.top - floor, light);
        }
        self.band(y - 1.0, y + 8.0, dark);
        self.band(y + 1.0, y + 7.0, wood);
        self.band(y + 6.0, y + 7.0, light);
    }

    pub(super) fn torch(&mut self, x: f32, y: f32) {
        self.halo(x, y + 9.0, 17.0, LAMPLIGHT.faded(0.07));
        let flame = self.idling("torch");
        self.tinted(flame, x, y, Color::WHITE);
    }

    /// It hangs from the top of the window.
    pub(super) fn lantern(&mut self, x: f32, y: f32) {
        self.fill(x, y + 11.0, 1.0, self.top - y, Color::INK);
        self.halo(x, y + 6.0, 16.0, LAMPLIGHT.faded(0.08));
        self.put("paper_lantern", x, y);
    }
}
