//! The rabbit on the map. It catches up with the chosen level, and never delays an input.

use super::{camera::MapCamera, layout::KINGDOM};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Vec2, motion::arc},
    games::ninja::board::IDLE_RATE,
    rules::grid::Cell,
    ui::painter::Ui,
};
use std::collections::VecDeque;

/// In cells a second. It hurries on a long walk, so that none takes more than about a second.
const SLOWEST: f32 = 9.0;

pub struct Rabbit {
    /// The cell that it last stood on, and those still to walk.
    from: Cell,
    ahead: VecDeque<Cell>,
    /// Of the way to the next cell, from 0 to 1.
    part: f32,
    speed: f32,
}

impl Rabbit {
    pub fn standing(at: Cell) -> Self {
        Self { from: at, ahead: VecDeque::new(), part: 0.0, speed: SLOWEST }
    }

    /// It finishes its step first, so that it never jumps.
    pub fn walk_to(&mut self, cell: Cell) {
        self.ahead.truncate(1);
        self.ahead.extend(KINGDOM.walk(*self.ahead.front().unwrap_or(&self.from), cell));
        self.speed = SLOWEST.max(self.ahead.len() as f32);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.part += seconds * self.speed;
        while self.part >= 1.0 && self.is_walking() {
            self.from = self.ahead.pop_front().unwrap_or(self.from);
            self.part -= 1.0;
        }
        if !self.is_walking() {
            self.part = 0.0;
        }
    }

    pub fn is_walking(&self) -> bool {
        !self.ahead.is_empty()
    }

    pub fn at(&self) -> Vec2 {
        Vec2::from(self.from).lerp((*self.ahead.front().unwrap_or(&self.from)).into(), self.part)
    }

    pub fn draw(&self, ui: &mut Ui, map: &MapCamera) {
        let pixel = map.camera.scale;
        let sprite = match self.ahead.front() {
            None => Sprite::named("ninja_down").frame(ui.beat(IDLE_RATE) % 2),
            Some(&next) => {
                ui.animate();
                let way = map.rect(next).center() - map.rect(self.from).center();
                let name = match way.x.abs() > way.y.abs() {
                    true => "ninja_right",
                    false if way.y < 0.0 => "ninja_up",
                    false => "ninja_down",
                };
                Sprite::named(name).frame(2 + usize::from(self.part > 0.5)).flipped(way.x < -pixel)
            }
        };
        let feet = map.rect(self.at()).center() + Vec2::new(0.0, (2.0 - 3.0 * arc(self.part)) * pixel);
        ui.standing(sprite, feet, pixel, Color::WHITE);
    }
}
