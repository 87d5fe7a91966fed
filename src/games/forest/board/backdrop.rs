//! All that lies round the board: treetops, a view of the sky where there is room, and Moonlight's moon.

use super::{ground, look::Look};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{arc, seconds},
    },
    games::forest::{decor::pictures, layout::Layout},
    rules::forest::{Forest, Night, PACK},
    ui::{
        painter::{Ui, GAP, PIXEL},
        scenery::{Scenery, Stage},
    },
};

/// With less room over the board, a day has only treetops there.
const LEAST_VIEW: f32 = 44.0;
/// With this much, the garland hangs there and fills as she picks.
const ROOM_FOR_GARLAND: f32 = 84.0;
/// The moon keeps below the clock where there is this much sky.
const ROOM_UNDER_CLOCK: f32 = 80.0;
/// The part of the night after which the sky begins to pale.
const FIRST_LIGHT: f32 = 0.85;
/// It pales by steps, since each one repaints the whole sky.
const DAWN_STEPS: f32 = 12.0;

pub fn draw(ui: &mut Ui, layout: &Layout, look: Look, game: &Forest) {
    let (board, above, mut woods) = (layout.camera.board, layout.above, ui.view.window);
    let scale = layout.camera.scale;
    if game.night.is_some() || (layout.is_tall && above.h >= LEAST_VIEW) {
        let look = game.night.as_ref().map_or(look, |night| look.dawning(dawn(game, night)));
        let frame = woods.cut_top(board.y);
        let stage = Stage::with_horizon(frame, scale, if game.night.is_some() { 0.0 } else { 10.0 });
        view(ui, look, layout, game).draw_on(ui, stage);
    }
    // A shaken board must not uncover what lies beneath it.
    let hidden = board.inset(layout.camera.cell / 2.0, layout.camera.cell / 2.0);
    for part in ground::around(woods, hidden) {
        ground::canopy(ui, look, part, scale);
    }
}

fn view(ui: &Ui, look: Look, layout: &Layout, game: &Forest) -> Scenery {
    if game.night.is_none() && layout.above.h >= ROOM_FOR_GARLAND && ui.view.is_portrait() {
        return pictures::garland(look, game.picked(), game.numbers.flowers).with("hung", 27.0);
    }
    // At night the trees are sunk, to leave the moon its sky.
    let depth = match game.night {
        Some(_) if layout.above.h < LEAST_VIEW => 26.0,
        Some(_) => 16.0,
        None => 0.0,
    };
    look.scenery("view_over_board").with("sunk", depth)
}

/// Moonlight's clock, which in a low sky passes before the fence.
pub fn draw_moon(ui: &mut Ui, layout: &Layout, game: &Forest) {
    let (Some(night), above) = (&game.night, layout.above) else { return };
    let mut course = Rect { h: layout.camera.board.y - above.y, ..above };
    course.cut_top(if layout.is_tall && above.h >= ROOM_UNDER_CLOCK { 14.0 * PIXEL } else { 0.0 });
    moon_clock(ui, course, game, night);
}

/// From 0 to 1.
fn dawn(game: &Forest, night: &Night) -> f32 {
    let part = (seconds(game.now) / seconds(night.numbers.length) - FIRST_LIGHT) / (1.0 - FIRST_LIGHT);
    (part.max(0.0) * DAWN_STEPS).floor() / DAWN_STEPS
}

/// The moon on its way across `course`, and eyes where a wolf will join.
fn moon_clock(ui: &mut Ui, course: Rect, game: &Forest, night: &Night) {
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
