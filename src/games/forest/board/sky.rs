//! The night sky. In Moonlight the moon that crosses it is the clock.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Point, Rect},
        motion::{arc, scatter, seconds, wave},
    },
    rules::{
        forest::{Forest, Night, PACK},
        grid::Cell,
    },
    ui::painter::{Ui, GAP, PIXEL},
};

const BANDS: usize = 6;
/// The part of the night after which the sky begins to pale.
const FIRST_LIGHT: f32 = 0.85;

/// `dawn` is from 0 to 1.
pub fn sky(ui: &mut Ui, rect: Rect, dawn: f32, time: f32) {
    if ui.settings.high_contrast {
        return;
    }
    for band in 0..BANDS {
        let depth = band as f32 / (BANDS - 1) as f32;
        let night = Color::hex(0x10153a).mixed(Color::hex(0x2c3f86), depth);
        let morning = Color::hex(0x6b3596).mixed(Color::hex(0xffb865), depth);
        ui.fill(rect.row(band, BANDS, 0.0), night.mixed(morning, dawn));
    }
    for index in 0..(rect.w * rect.h / 2500.0) as i32 {
        let [x, y] = [6, 7].map(|salt| (scatter(Cell::new(index, 0), salt) % 1000) as f32 / 1000.0);
        let star = Rect::new(rect.x + x * rect.w, rect.y + y * rect.h, PIXEL, PIXEL);
        ui.fill(star, Color::WHITE.faded((0.45 + 0.25 * wave(time / 4.0 + 9.0 * x)) * (1.0 - dawn)));
    }
}

/// Moonlight's sky, down to just below `course`. It pales toward the end.
pub fn backdrop(ui: &mut Ui, course: Rect, game: &Forest, night: &Night, time: f32) {
    let dawn = (seconds(game.now) / seconds(night.numbers.length) - FIRST_LIGHT) / (1.0 - FIRST_LIGHT);
    sky(ui, Rect { h: course.bottom() + 8.0 * GAP, ..ui.view.window }, dawn.max(0.0), time);
}

/// The moon on its way across `course`, and eyes where a wolf will join.
pub fn clock(ui: &mut Ui, course: Rect, game: &Forest, night: &Night) {
    let part_at = |time| seconds(time) / seconds(night.numbers.length);
    let now = part_at(game.now);
    let side = if course.h >= 28.0 * PIXEL { 24.0 * PIXEL } else { course.h.min(12.0 * PIXEL) };
    let way = course.inset(side / 2.0 + GAP, side / 2.0);
    let place = |part: f32| Point::new(way.x + part * way.w, way.bottom() - arc(part) * way.h);
    let dots = (way.w / 14.0) as usize;
    for part in (0..=dots).map(|dot| dot as f32 / dots as f32).filter(|&part| part > now) {
        ui.fill(Rect::around(place(part), PIXEL, PIXEL), Color::hex(0x9fdcf7).faded(0.6));
    }
    for part in (game.wolves.len()..PACK.len()).map(|wolf| part_at(wolf as u64 * night.numbers.wolf_every)) {
        ui.standing(
            Sprite::named("eyes"),
            place(part.min(1.0)) + Point::new(0.0, 1.5 * PIXEL),
            PIXEL,
            Color::WHITE,
        );
    }
    let moon = Rect::around(place(now), side, side);
    ui.tinted(Sprite::named("disc"), moon.inset(-side / 6.0, -side / 6.0), Color::hex(0xfff3a6).faded(0.12));
    ui.sprite(Sprite::named("moon"), moon);
}
