//! What the illustrations are painted with.

use super::glow;
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::scatter,
    },
    games::ninja::board::{guard_sprite, IDLE_RATE},
    rules::{
        grid::{Cell, Dir},
        ninja::{Guard, Kind},
    },
    ui::painter::Ui,
};

/// The pixels of art that a picture's subject needs, across and up.
const SUBJECT: (f32, f32) = (96.0, 88.0);
/// The fewest pixels of art that the window is high.
const FEWEST_ROWS: f32 = 130.0;

/// Measures in pixels of art: x from the middle of the subject's room, and y up from its bottom.
pub struct Stage<'u, 'a> {
    pub(super) ui: &'u mut Ui<'a>,
    origin: Vec2,
    scale: f32,
    /// Half the room's width, and its height.
    pub(super) half: f32,
    pub(super) height: f32,
    /// The picture's edges.
    pub(super) left: f32,
    pub(super) right: f32,
    pub(super) top: f32,
    pub(super) bottom: f32,
}

impl<'u, 'a> Stage<'u, 'a> {
    /// A picture that fills `frame`, with its subject in `room`.
    pub fn new(ui: &'u mut Ui<'a>, frame: Rect, room: Rect, scale: f32) -> Self {
        let origin = Vec2::new(ui.whole(room.center().x), ui.whole(room.bottom()));
        let pixels = |units: f32| (units / scale).ceil();
        Self {
            ui,
            origin,
            scale,
            half: pixels(room.w / 2.0),
            height: pixels(room.h),
            left: -pixels(origin.x - frame.x),
            right: pixels(frame.right() - origin.x),
            top: pixels(origin.y - frame.y),
            bottom: -pixels(frame.bottom() - origin.y),
        }
    }

    /// Fills the window with a picture whose subject stands in `room`.
    pub fn paint(ui: &mut Ui, room: Rect, picture: &dyn Fn(&mut Stage)) {
        let window = ui.view.window;
        // A form may leave a small window no room, and then only its edges show the picture.
        let cramped = room.w.min(room.h) < 64.0;
        if cramped && ui.settings.high_contrast {
            return;
        }
        let room = if cramped { window } else { room };
        let fitting = (room.w / SUBJECT.0).min(room.h / SUBJECT.1).min(window.h / FEWEST_ROWS);
        let scale = ui.whole(fitting.max(2.0));
        let clip = if ui.settings.high_contrast { room } else { window };
        ui.clipped(clip, &mut |ui| picture(&mut Stage::new(ui, window, room, scale)));
    }

    fn point(&self, x: f32, y: f32) -> Vec2 {
        self.origin + Vec2::new(x.floor(), -y.floor()) * self.scale
    }

    fn rect(&self, x: f32, y: f32, w: f32, h: f32) -> Rect {
        let corner = self.point(x, y.floor() + h.floor());
        Rect::new(corner.x, corner.y, w.floor() * self.scale, h.floor() * self.scale)
    }

    /// From its bottom left corner.
    pub(super) fn fill(&mut self, x: f32, y: f32, w: f32, h: f32, color: Color) {
        self.ui.fill(self.rect(x, y, w, h), color);
    }

    /// Right across the picture.
    pub(super) fn band(&mut self, from: f32, to: f32, color: Color) {
        self.fill(self.left, from, self.right - self.left, to.floor() - from.floor(), color);
    }

    /// Round `x`, `y`.
    pub(super) fn oval(&mut self, x: f32, y: f32, half_width: f32, half_height: f32, color: Color) {
        let (w, h) = (half_width.floor(), half_height.floor());
        glow::oval(self.ui, self.rect(x - w, y - h, 2.0 * w, 2.0 * h), self.scale, color);
    }

    pub(super) fn halo(&mut self, x: f32, y: f32, radius: f32, color: Color) {
        glow::halo(self.ui, self.point(x, y), radius * self.scale, self.scale, color);
    }

    pub(super) fn radiance(&mut self, x: f32, y: f32, radius: f32, opacity: f32) {
        glow::radiance(self.ui, self.point(x, y), radius * self.scale, self.scale, opacity);
    }

    /// With the middle of its bottom edge at `x`, `y`.
    pub(super) fn tinted(&mut self, sprite: Sprite, x: f32, y: f32, color: Color) {
        let (w, h) = (sprite.width(), sprite.height());
        self.ui.tinted(sprite, self.rect(x - (w / 2.0).floor(), y, w, h), color);
    }

    pub(super) fn put(&mut self, name: &str, x: f32, y: f32) {
        self.tinted(Sprite::named(name), x, y, Color::WHITE);
    }

    /// On its own shadow.
    pub(super) fn stand(&mut self, sprite: Sprite, x: f32, y: f32) {
        self.oval(x, y + 1.0, sprite.width() * 0.42, 2.0, Color::INK.faded(0.4));
        self.tinted(sprite, x, y, Color::WHITE);
    }

    pub(super) fn guard(&mut self, kind: Kind, facing: Dir, x: f32, y: f32) {
        self.stand(guard_sprite(&Guard::new(kind, Cell::default()), facing), x, y);
    }

    /// Each multiple of `pitch` that is in the picture, or just outside it.
    pub(super) fn across(&self, pitch: f32) -> impl Iterator<Item = f32> {
        let (first, last) = ((self.left / pitch) as i32 - 1, (self.right / pitch) as i32 + 1);
        (first..=last).map(move |index| index as f32 * pitch)
    }

    /// A sprite tiled across the picture, in any of its frames.
    pub(super) fn row(&mut self, name: &str, y: f32, color: Color) {
        let sprite = Sprite::named(name);
        for x in self.across(sprite.width()) {
            self.tinted(sprite.frame(luck(x, y)), x, y, color);
        }
    }

    /// A sprite tiled from `y` to the top of the picture, in any of its frames.
    pub(super) fn column(&mut self, name: &str, x: f32, y: f32, color: Color) {
        let sprite = Sprite::named(name);
        for y in (y as i32..self.top as i32).step_by(sprite.height() as usize) {
            self.tinted(sprite.frame(luck(x, y as f32)), x, y as f32, color);
        }
    }

    /// A sprite's first two frames by turns.
    pub(super) fn idling(&mut self, name: &str) -> Sprite {
        Sprite::named(name).frame(self.ui.beat(IDLE_RATE) % 2)
    }

    /// How high a hop has lifted the `index`th of a crowd.
    pub(super) fn hop(&mut self, index: usize) -> f32 {
        [0.0, 2.0, 3.0, 2.0, 0.0, 0.0][(self.ui.beat(4.0 * IDLE_RATE) + index) % 6]
    }
}

/// Any number, but always the same one for a place.
pub(super) fn luck(x: f32, y: f32) -> usize {
    scatter(Cell::new(x as i32, y as i32), 11)
}
