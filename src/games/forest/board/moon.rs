//! Moonlight's clock: the moon that crosses the sky, and the dawn.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{arc, seconds},
    },
    rules::forest::{Forest, Night, PACK},
    ui::painter::{Ui, GAP, PIXEL},
};

/// The part of the night after which the sky begins to pale.
const FIRST_LIGHT: f32 = 0.85;
/// It pales by steps, since each one repaints the whole sky.
const DAWN_STEPS: f32 = 12.0;

/// From 0 to 1.
pub fn dawn(game: &Forest, night: &Night) -> f32 {
    let part = (seconds(game.now) / seconds(night.numbers.length) - FIRST_LIGHT) / (1.0 - FIRST_LIGHT);
    (part.max(0.0) * DAWN_STEPS).floor() / DAWN_STEPS
}

/// The moon on its way across `course`, and eyes where a wolf will join.
pub fn clock(ui: &mut Ui, course: Rect, game: &Forest, night: &Night) {
    let part_at = |time| seconds(time) / seconds(night.numbers.length);
    let now = part_at(game.now);
    let side = if course.h >= 28.0 * PIXEL { 24.0 * PIXEL } else { course.h.min(12.0 * PIXEL) };
    let way = course.inset(side / 2.0 + GAP, side / 2.0);
    let place = |part: f32| Vec2::new(way.x + part * way.w, way.bottom() - arc(part) * way.h);
    let dots = (way.w / 14.0) as usize;
    for part in (0..=dots).map(|dot| dot as f32 / dots as f32).filter(|&part| part > now) {
        ui.fill(Rect::around(place(part), PIXEL, PIXEL), Color::ICE.faded(0.6));
    }
    for part in (game.wolves.len()..PACK.len()).map(|wolf| part_at(wolf as u64 * night.numbers.wolf_every)) {
        ui.standing(
            Sprite::named("eyes"),
            place(part.min(1.0)) + Vec2::new(0.0, 1.5 * PIXEL),
            PIXEL,
            Color::WHITE,
        );
    }
    let moon = Rect::around(place(now), side, side);
    ui.sprite(Sprite::named("moon"), moon);
}
