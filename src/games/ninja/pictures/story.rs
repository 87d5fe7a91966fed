//! The story's pictures: one for each act, and the pages of the ending.

use super::{
    stage::{luck, Stage},
    Mood,
};
use crate::{
    art::{atlas::Sprite, color::Color},
    games::ninja::board::Skin,
    rules::{grid::Dir, ninja::Kind},
};

/// Where the ground ends and the walls begin.
const FLOOR: f32 = 24.0;
const STONE_FLOOR: [Color; 2] = [Color::IRON, Color::CHARCOAL];
const GRASS: [Color; 2] = [Color::PETROL, Color::TEAL];

/// Acts count from 1.
pub fn act(stage: &mut Stage, act: usize) {
    [garden, hedges, cellar, ramparts, hall, last_door][act - 1](stage);
}

/// Pages count from 1.
pub fn ending(stage: &mut Stage, page: usize) {
    [meeting, stairs, counting_stars, farewell][page - 1](stage);
}

fn ninja(stage: &mut Stage) {
    stage.stand(Mood::Resolute.portrait(), -28.0, 2.0);
}

/// What an act's card tells of, by its frame of `story_prop`.
fn prop(stage: &mut Stage, frame: usize, x: f32, y: f32) {
    stage.halo(x, y + 6.0, 16.0, Color::GOLD.faded(0.07));
    stage.stand(Sprite::named("story_prop").frame(frame), x, y);
}

/// The act's scenery, to each side of the subject.
fn furnish(stage: &mut Stage, act: usize) {
    let scenery = Skin::of_act(act).scenery;
    for (index, x) in stage.across(27.0).filter(|x| x.abs() > 50.0).enumerate() {
        stage.stand(scenery.frame(index), x, FLOOR - 6.0 - (index % 2 * 7) as f32);
    }
}

/// The sky, with the palace as high as the room allows.
fn outdoors(stage: &mut Stage, glow: f32) {
    let gate = (stage.height - 72.0).clamp(16.0, 58.0);
    stage.sky(FLOOR);
    stage.moon(-0.55 * stage.half, stage.height - 20.0, 12.0);
    stage.mountains(gate);
    stage.palace(0.3 * stage.half, gate, glow);
}

fn garden(stage: &mut Stage) {
    let scenery = Skin::of_act(1).scenery;
    outdoors(stage, 18.0);
    stage.pines(FLOOR - 12.0);
    stage.ground(FLOOR, GRASS[0], GRASS[1]);
    for x in stage.across(16.0) {
        stage.tinted(scenery.frame(2), x, FLOOR - 4.0, Color::WHITE);
    }
    stage.band(3.0, 11.0, Color::TAUPE);
    stage.band(2.0, 4.0, Color::UMBER);
    for x in stage.across(18.0).filter(|&x| x != 0.0) {
        stage.stand(scenery.frame(luck(x, 0.0) % 2), x + 4.0, 5.0);
    }
    stage.guard(Kind::Static, Dir::Left, 36.0, 12.0);
    prop(stage, 0, 4.0, 3.0);
    ninja(stage);
}

fn hedges(stage: &mut Stage) {
    outdoors(stage, 24.0);
    stage.row("hedge", FLOOR - 8.0, Color::WHITE);
    stage.ground(FLOOR - 2.0, Color::TAUPE, Color::BROWN);
    furnish(stage, 2);
    // Her trail of golden dust.
    for x in stage.across(3.0).filter(|&x| x > -12.0) {
        stage.fill(x, 4.0 + (x / 9.0).min(9.0) + (luck(x, 5.0) % 4) as f32, 1.0, 1.0, Color::GOLD);
    }
    stage.guard(Kind::Patrolling, Dir::Right, 36.0, 16.0);
    prop(stage, 1, 8.0, 5.0);
    ninja(stage);
}

fn cellar(stage: &mut Stage) {
    stage.brick_wall(FLOOR, Color::PEWTER);
    stage.rafters(FLOOR);
    stage.ground(FLOOR, STONE_FLOOR[0], STONE_FLOOR[1]);
    for x in stage.across(104.0) {
        for y in (44..stage.height as i32 - 34).step_by(26) {
            stage.put("pantry_shelf", x - 24.0, y as f32);
            stage.put("pantry_shelf", x + 28.0, y as f32 - 3.0);
        }
        stage.lantern(x + 2.0, 46.0);
    }
    furnish(stage, 3);
    stage.stand(Skin::of_act(3).scenery, 38.0, 18.0);
    stage.guard(Kind::Suspicion, Dir::Left, 38.0, 29.0);
    prop(stage, 2, 8.0, 6.0);
    ninja(stage);
}

fn ramparts(stage: &mut Stage) {
    outdoors(stage, 34.0);
    stage.row("battlement", FLOOR - 10.0, Color::WHITE);
    stage.ground(FLOOR - 6.0, Color::INDIGO, Color::MIDNIGHT);
    for x in stage.across(72.0).filter(|&x| x != 0.0) {
        stage.torch(x - 5.0, FLOOR + 11.0);
        stage.stand(Skin::of_act(4).scenery.frame(2), x + 14.0, 10.0);
    }
    stage.guard(Kind::Sniper, Dir::Down, 10.0, 11.0);
    stage.guard(Kind::Rotating, Dir::Down, 34.0, 9.0);
    ninja(stage);
}

/// A room of the palace: red pillars, and a window between each two.
fn palace_room(stage: &mut Stage, tint: Color, floor: Color) {
    stage.brick_wall(FLOOR, tint);
    let (sill, curtain) = (FLOOR + ((stage.height - 76.0) / 2.0).clamp(4.0, 28.0), Sprite::named("curtain"));
    for x in stage.across(80.0) {
        stage.put("arch_window", x, sill);
        stage.tinted(curtain, x - 12.0, sill - 2.0, Color::WHITE);
        stage.tinted(curtain.flipped(true), x + 11.0, sill - 2.0, Color::WHITE);
        stage.fill(x - 21.0, sill + 44.0, 42.0, 2.0, Color::OCHRE);
        stage.column("pillar", x + 40.0, FLOOR, Color::PEWTER);
        stage.torch(x + 40.0, sill + 16.0);
    }
    stage.ground(FLOOR, floor, floor.mixed(Color::INK, 0.4));
}

fn hall(stage: &mut Stage) {
    palace_room(stage, Color::BLUSH, Color::WINE);
    furnish(stage, 5);
    stage.guard(Kind::Chaser, Dir::Left, 34.0, 16.0);
    prop(stage, 3, 6.0, 4.0);
    ninja(stage);
}

/// Her door at `x`, `y`, in the tower's wall.
fn tower_door(stage: &mut Stage, x: f32, y: f32) {
    stage.brick_wall(FLOOR, Color::LILAC);
    stage.ground(FLOOR, STONE_FLOOR[0], STONE_FLOOR[1]);
    for side in stage.across(76.0).filter(|&side| side != 0.0) {
        stage.put("arch_window", x + side, FLOOR + 14.0);
    }
    if stage.height > y + 100.0 {
        stage.put("arch_window", x, y + 56.0);
    }
    stage.halo(x, y + 20.0, 44.0, Color::APRICOT.faded(0.1));
    stage.put("last_door", x, y);
}

fn last_door(stage: &mut Stage) {
    tower_door(stage, 16.0, FLOOR - 1.0);
    stage.torch(-16.0, FLOOR + 26.0);
    // The light spreads from under it.
    for row in 1..FLOOR as i32 {
        let (row, spread) = (row as f32, 14.0 + row as f32);
        let light = Color::GOLD.faded(0.8 - (row / 4.0).floor() * 0.13);
        stage.fill(16.0 - spread, FLOOR - 1.0 - row, 2.0 * spread, 1.0, light);
    }
    stage.stand(Skin::of_act(6).scenery.frame(1), -62.0, 16.0);
    stage.stand(Skin::of_act(6).scenery.frame(2), 70.0, 14.0);
    ninja(stage);
}

fn meeting(stage: &mut Stage) {
    palace_room(stage, Color::LILAC, Color::PLUM);
    stage.radiance(24.0, 28.0, 88.0, 0.42);
    stage.stand(Sprite::named("princess_large"), 24.0, 3.0);
    stage.stand(Mood::Glad.portrait(), -28.0, 2.0);
}

fn stairs(stage: &mut Stage) {
    const STEPS: usize = 5;
    const RISE: f32 = 6.0;
    let landing = 4.0 + STEPS as f32 * RISE;
    tower_door(stage, 28.0, landing);
    for step in 0..STEPS {
        let (x, y) = (-18.0 + 6.0 * step as f32, 4.0 + step as f32 * RISE);
        let stone = Color::SLATE.mixed(Color::SAND, step as f32 * 0.14);
        stage.fill(x - 1.0, y, stage.right - x + 1.0, RISE, Color::INK);
        stage.fill(x, y + 1.0, stage.right - x, RISE - 1.0, stone.mixed(Color::INK, 0.3));
        stage.fill(x, y + RISE - 2.0, stage.right - x, 2.0, stone);
    }
    stage.radiance(28.0, landing + 16.0, 44.0, 0.24);
    stage.stand(Sprite::named("princess_large"), 28.0, landing - 1.0);
    stage.stand(Mood::Dismayed.portrait(), -30.0, 2.0);
}

fn counting_stars(stage: &mut Stage) {
    stage.sky(8.0);
    stage.moon(-14.0, (stage.height - 34.0).min(84.0), 24.0);
    stage.mountains(10.0);
    stage.radiance(26.0, 30.0, 34.0, 0.26);
    stage.band(stage.bottom, 0.0, Color::INK);
    stage.row("roof", 0.0, Color::WHITE);
    stage.stand(Sprite::named("princess_large"), 26.0, 14.0);
    stage.stand(Mood::Glad.portrait(), -26.0, 14.0);
}

fn farewell(stage: &mut Stage) {
    let gate = (stage.height - 74.0).clamp(16.0, 50.0);
    stage.sky(FLOOR);
    stage.radiance(0.0, gate + 48.0, 52.0, 0.22);
    stage.mountains(gate);
    stage.palace(0.0, gate, 16.0);
    stage.pines(FLOOR - 14.0);
    stage.ground(FLOOR - 2.0, GRASS[0], GRASS[1]);
    // Two staggered rows, the far one first.
    let pitch = (stage.half / 4.4).min(18.0);
    for index in [0, 2, 4, 6, 1, 3, 5, 7] {
        let y = if index % 2 == 0 { 13.0 } else { 2.0 } + stage.hop(index);
        stage.guard(Kind::ALL[index], Dir::Down, (index as f32 - 3.5) * pitch, y);
    }
}
