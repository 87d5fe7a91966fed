//! The pictures of the menus.

use super::{sets::EARTH, stage::Stage, Mood};
use crate::{
    art::{atlas::Sprite, color::Color},
    games::ninja::board::Skin,
    rules::{grid::Dir, ninja::Kind},
};

/// Where feet rest on the garden wall.
const WALL_TOP: f32 = 15.0;

/// The palace against the moon, seen over the garden wall.
fn skyline(stage: &mut Stage, palace_x: f32) {
    let gate = (stage.height - 80.0).clamp(12.0, 44.0);
    stage.sky(20.0);
    stage.moon(palace_x - 4.0, gate + 48.0, 27.0);
    stage.mountains(gate + 2.0);
    stage.palace(palace_x, gate, 13.0);
    stage.pines(4.0);
    stage.bamboo(0.0);
    stage.band(stage.bottom, 0.0, EARTH);
    stage.row("roof", 0.0, Color::WHITE);
}

/// The ninja on the wall, and the guards between her and the palace.
pub fn rooftop(stage: &mut Stage) {
    skyline(stage, 12.0);
    stage.stand(Mood::Resolute.portrait(), 12.0 - 0.7 * stage.half.min(64.0), WALL_TOP);
    for (index, kind) in [Kind::Static, Kind::Patrolling, Kind::Blinking].into_iter().enumerate() {
        let x = stage.half.min(64.0) - 11.0 - 16.0 * index as f32;
        if x > 8.0 {
            stage.guard(kind, Dir::Left, x, WALL_TOP);
        }
    }
}

/// The rooftop for a small frame, or the ninja alone against the moon where the palace has no room.
pub fn cover(stage: &mut Stage) {
    let feet = ((stage.height - 36.0) / 2.0).min(9.0);
    stage.sky(0.0);
    if stage.height < 72.0 || stage.half < 44.0 {
        stage.moon(6.0, feet + 24.0, 18.0);
        stage.pines(feet - 10.0);
        stage.row("roof", feet - WALL_TOP, Color::WHITE);
        return stage.stand(Mood::Resolute.portrait(), 0.0, feet);
    }
    let palace = stage.half - 40.0;
    stage.moon(palace - 8.0, 58.0, 25.0);
    stage.mountains(14.0);
    stage.palace(palace, 12.0, 13.0);
    stage.pines(-2.0);
    stage.row("roof", feet - WALL_TOP, Color::WHITE);
    stage.stand(Mood::Resolute.portrait(), 24.0 - stage.half, feet);
    stage.guard(Kind::Static, Dir::Left, stage.half - 12.0, feet);
    stage.guard(Kind::Patrolling, Dir::Left, stage.half - 29.0, feet);
}

/// While a level is made, the guards file along the wall.
pub fn guards_marching(stage: &mut Stage) {
    const PITCH: f32 = 22.0;
    skyline(stage, 0.0);
    // Under a panel, a scene's age is as great as can be.
    let still = stage.ui.settings.reduced_motion || stage.ui.state.covered;
    let walked = if still { 0.0 } else { stage.ui.state.age * 24.0 };
    for x in stage.across(PITCH) {
        let index = ((x / PITCH) as i32 - (walked / PITCH) as i32).rem_euclid(Kind::ALL.len() as i32);
        let step = ((walked / 4.0) as i32 + index) % 2;
        stage.guard(Kind::ALL[index as usize], Dir::Right, x + walked % PITCH, WALL_TOP + step as f32);
    }
}

/// The rabbit's room, with a window on the night.
fn den(stage: &mut Stage) {
    const FLOOR: f32 = 18.0;
    stage.brick_wall(FLOOR, Color::WHEAT);
    stage.rafters(FLOOR);
    stage.ground(FLOOR, Color::BROWN, Color::UMBER);
    let sill = FLOOR + ((stage.height - 80.0) / 2.0).clamp(8.0, 30.0);
    for x in stage.across(104.0) {
        stage.put("arch_window", x - 24.0, sill);
        stage.lantern(x + 24.0, sill + 28.0);
    }
    stage.oval(0.0, 7.0, 44.0, 6.0, Color::OCHRE);
    stage.oval(0.0, 7.0, 42.0, 5.0, Color::CRIMSON);
}

/// The rabbit plans a level.
pub fn workshop(stage: &mut Stage) {
    den(stage);
    stage.put("drawing_board", 18.0, 7.0);
    stage.stand(Mood::Resolute.portrait(), -22.0, 4.0);
}

/// The rabbit with a chest of other people's levels.
pub fn library(stage: &mut Stage) {
    den(stage);
    stage.stand(Skin::of_act(6).scenery.frame(1), 38.0, 12.0);
    stage.stand(Sprite::named("scroll_chest"), 16.0, 5.0);
    stage.stand(Mood::Glad.portrait(), -22.0, 4.0);
}
