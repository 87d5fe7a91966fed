//! Easing and gliding. Cosmetic time is in seconds; the rules never see it.

use super::geometry::Vec2;
use crate::rules::{
    grid::Cell,
    time::{Micros, SECOND},
};
use std::f32::consts::TAU;

pub fn seconds(time: Micros) -> f32 {
    time as f32 / SECOND as f32
}

/// Fast at first and gentle at the end, from 0 to 1.
pub fn ease_out(part: f32) -> f32 {
    let left = 1.0 - part.clamp(0.0, 1.0);
    1.0 - left * left
}

/// From 0 up to 1 and back as `part` goes from 0 to 1: a hop, a bump or a squash.
pub fn arc(part: f32) -> f32 {
    let part = part.clamp(0.0, 1.0);
    4.0 * part * (1.0 - part)
}

/// A sine that swings between -1 and 1 once a cycle.
pub fn wave(cycles: f32) -> f32 {
    (cycles * TAU).sin()
}

/// A well-mixed number for a cell, to vary tiles and scatter scenery the same way on each frame.
pub fn scatter(cell: Cell, salt: u32) -> usize {
    let mut mixed =
        (cell.x as u32).wrapping_mul(0x9E37_79B1) ^ (cell.y as u32).wrapping_mul(0x85EB_CA6B) ^ salt;
    mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D);
    mixed = (mixed ^ mixed >> 13).wrapping_mul(0x297A_2D39);
    (mixed >> 12) as usize
}

/// How far the screen is thrown, `age` seconds into a shake that lasts `length`.
pub fn shake(age: f32, length: f32, strength: f32) -> Vec2 {
    Vec2::new(wave(age * 17.0), wave(age * 23.0 + 0.3)) * (strength * (1.0 - ease_out(age / length)))
}

/// How far an effect of fixed length has run.
#[derive(Clone, Copy)]
pub struct Tween {
    seconds_left: f32,
    length: f32,
}

impl Tween {
    pub const ENDED: Self = Self { seconds_left: 0.0, length: 1.0 };

    pub fn new(seconds: f32) -> Self {
        Self { seconds_left: seconds, length: seconds.max(f32::EPSILON) }
    }

    /// Returns whether it is still running.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
        self.is_running()
    }

    pub fn is_running(&self) -> bool {
        self.seconds_left > 0.0
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.seconds_left / self.length
    }
}

/// A position that catches up with the rules. Sending it on mid-way never makes it jump.
#[derive(Clone, Copy)]
pub struct Glide {
    from: Vec2,
    to: Vec2,
    tween: Tween,
}

impl Glide {
    pub fn resting(at: impl Into<Vec2>) -> Self {
        let at = at.into();
        Self { from: at, to: at, tween: Tween::ENDED }
    }

    pub fn go(&mut self, to: impl Into<Vec2>, seconds: f32) {
        *self = Self { from: self.at(), to: to.into(), tween: Tween::new(seconds) };
    }

    pub fn advance(&mut self, seconds: f32) {
        self.tween.advance(seconds);
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.tween.progress()
    }

    pub fn is_moving(&self) -> bool {
        self.tween.is_running()
    }

    pub fn at(&self) -> Vec2 {
        self.from.lerp(self.to, ease_out(self.progress()))
    }
}
