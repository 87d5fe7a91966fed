//! Sparks, petals and dust. They have their own generator, so the rules' is never touched.

use super::{
    atlas::Sprite,
    camera::Camera,
    canvas::Canvas,
    color::Color,
    geometry::{Rect, Vec2},
    motion::{wave, Tween},
};
use crate::rules::random::Random;

const MOST: usize = 400;

/// Lengths are in cells, and times in seconds.
#[derive(Clone, Copy)]
pub struct Burst {
    pub count: usize,
    pub color: Color,
    /// Plays through this many frames of a sprite, instead of being a speck.
    pub sprite: Option<(Sprite, usize)>,
    pub speed: f32,
    pub gravity: f32,
    pub life: f32,
}

impl Burst {
    pub fn specks(count: usize, color: Color) -> Self {
        Self { count, color, sprite: None, speed: 3.0, gravity: 5.0, life: 0.5 }
    }
}

#[derive(Clone)]
struct Particle {
    at: Vec2,
    velocity: Vec2,
    life: Tween,
    burst: Burst,
}

#[derive(Clone)]
pub struct Particles {
    live: Vec<Particle>,
    random: Random,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::new(), random: Random::new(0, 0) }
    }
}

impl Particles {
    /// Throws particles out from the middle of a cell.
    pub fn burst(&mut self, at: impl Into<Vec2>, burst: Burst) {
        let at = at.into();
        for _ in 0..burst.count.min(MOST - self.live.len()) {
            let [turn, force, life] = [(); 3].map(|()| self.random.below(1000) as f32 / 1000.0);
            let velocity = Vec2::new(wave(turn), wave(turn + 0.25)) * (burst.speed * (0.4 + 0.6 * force));

            self.live.push(Particle {
                at,
                velocity,
                life: Tween::new(burst.life * (0.6 + 0.4 * life)),
                burst,
            });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.live.retain_mut(|particle| {
            particle.velocity.y += particle.burst.gravity * seconds;
            particle.at += particle.velocity * seconds;
            particle.life.advance(seconds)
        });
    }

    pub fn is_moving(&self) -> bool {
        !self.live.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        for Particle { at, life, burst, .. } in &self.live {
            let (center, part) = (camera.rect(*at).center(), life.progress());
            let color = burst.color.faded(3.0 * (1.0 - part));
            if let Some((sprite, frames)) = burst.sprite {
                let rect =
                    Rect::around(center, sprite.width() * camera.scale, sprite.height() * camera.scale);
                canvas.tinted(sprite.frame((part * frames as f32) as usize), rect, color);
            } else {
                let side = camera.scale * if part < 0.5 { 2.0 } else { 1.0 };
                canvas.fill(Rect::around(center, side, side), color);
            }
        }
    }
}
