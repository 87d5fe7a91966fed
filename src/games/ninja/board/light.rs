//! Lamplight on the floor.

use super::{terrain::Skin, IDLE_RATE};
use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Rect, motion::scatter},
    rules::{
        grid::{Cell, Dir},
        ninja::{CellSet, State},
    },
    ui::{
        painter::Ui,
        scenery::{Scenery, Stage},
    },
};

/// The middle of a lit area is brighter, in steps of this many pixels of art.
const CORE_STEPS: [f32; 3] = [2.0, 2.0, 2.0];
/// The opacity of each step, from beside the nearest guard to far from it.
const FALLOFF: [f32; 5] = [0.3, 0.2, 0.14, 0.11, 0.09];
/// How far light spills past its edge, in pixels of art, and how strongly.
const SPILL: [(f32, f32); 2] = [(2.0, 0.14), (4.0, 0.08)];

const CORE: Color = Color::GOLD;

/// A glow with a bright rim and glittering dust: it reads by its edge and its texture, without colour.
pub(super) fn draw(ui: &mut Ui, camera: &Camera, skin: &Skin, state: &State) {
    let (lit, edge, pixel) = (&state.lit, Sprite::named("light_edge"), camera.scale);
    let (motes, beat) = (Sprite::named("light_motes"), ui.beat(IDLE_RATE));

    for cell in camera.visible().filter(|&cell| lit.contains(cell)) {
        let rect = camera.rect(cell);
        let dark_sides = || Dir::ALL.into_iter().filter(|&dir| !lit.contains(cell.step(dir)));
        ui.tinted(skin.lit_floor(cell), rect, Color::LIT_FLOOR);
        let distance = state.guards.iter().map(|guard| guard.at.distance(cell)).min().unwrap_or(1);
        let glow = CORE.faded(FALLOFF[(distance as usize).clamp(1, FALLOFF.len()) - 1]);
        // Only dark sides are cut away, so the core runs on from cell to cell.
        let mut core = rect;
        for step in CORE_STEPS {
            for dir in dark_sides() {
                cut(&mut core, dir, step * pixel);
            }
            ui.fill(core, glow);
        }
        ui.sprite(motes.frame(beat + scatter(cell, 4) % 4), rect);
        for dir in dark_sides() {
            ui.tinted(edge.turned(dir as usize), rect, Color::WHITE.faded(0.8));
            for (depth, opacity) in SPILL {
                let spill = cut(&mut camera.rect(cell.step(dir)), dir.opposite(), depth * pixel);
                ui.fill(spill, Color::GOLD.faded(opacity));
            }
        }
    }
}

/// Light that has just left, `left` of it from 1 down to 0. New light shows at once, as it is already deadly.
pub(super) fn draw_fading(ui: &mut Ui, camera: &Camera, skin: &Skin, was_lit: &CellSet, left: f32) {
    for cell in camera.visible().filter(|&cell| was_lit.contains(cell)) {
        ui.tinted(skin.lit_floor(cell), camera.rect(cell), Color::WHITE.faded(0.5 * left));
    }
}

/// The princess's light swallows the window as `part` goes from 0 to 1.
pub fn dazzle(ui: &mut Ui, camera: &Camera, goal: Cell, part: f32) {
    let window = ui.view.window;
    if !ui.settings.reduced_motion {
        let stage = Stage::new(window, camera.rect(goal).center(), camera.cell / 2.0);
        let reach = part * part * 1.5 * (window.w + window.h) / stage.scale;
        Scenery::named("radiance").with("reach", reach).with("glare", 14.0).draw_on(ui, stage);
        ui.fill(window, Color::LEMON.faded((part - 0.6).max(0.0) / 0.4));
    }
}

/// Cuts a strip from one side of `rect`, and returns it.
fn cut(rect: &mut Rect, side: Dir, depth: f32) -> Rect {
    match side {
        Dir::Up => rect.cut_top(depth),
        Dir::Right => rect.cut_right(depth),
        Dir::Down => rect.cut_bottom(depth),
        Dir::Left => rect.cut_left(depth),
    }
}
