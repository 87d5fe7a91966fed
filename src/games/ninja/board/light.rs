//! Lamplight on the floor.

use super::{terrain::Skin, IDLE_RATE};
use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Rect, motion::scatter},
    rules::{grid::Dir, ninja::CellSet},
    ui::painter::Ui,
};

/// How much of the lit floor covers the dark one, at the rim of a cell and in its middle.
const RIM_OPACITY: f32 = 0.68;
const CORE_OPACITY: f32 = 0.22;
/// How far light spills past its edge, in pixels of art, and how strongly.
const SPILL: [(f32, f32); 2] = [(2.0, 0.14), (4.0, 0.08)];
/// Yellow over a blue floor would be khaki without this tint.
const WARM: Color = Color::hex(0xffbc88);
const CORE: Color = Color::hex(0xffe878);

/// A glow with a bright rim and glittering dust: it reads by its edge and its texture, without colour.
pub(super) fn draw(ui: &mut Ui, camera: &Camera, skin: &Skin, lit: &CellSet) {
    let (edge, pixel) = (Sprite::named("light_edge"), camera.scale);
    let (motes, beat) = (Sprite::named("light_motes"), ui.beat(IDLE_RATE));
    let opacity = if ui.settings.high_contrast { 1.0 } else { RIM_OPACITY };
    for cell in camera.visible().filter(|&cell| lit.contains(cell)) {
        let rect = camera.rect(cell);
        let dark_sides = || Dir::ALL.into_iter().filter(|&dir| !lit.contains(cell.step(dir)));
        ui.tinted(skin.lit_floor(cell), rect, WARM.faded(opacity));
        // The middle of a lit area is brighter, in two steps, and runs on from cell to cell.
        let mut core = rect;
        for _ in 0..2 {
            for dir in dark_sides() {
                cut(&mut core, dir, 2.0 * pixel);
            }
            ui.fill(core, CORE.faded(CORE_OPACITY));
        }
        ui.sprite(motes.frame(beat + scatter(cell, 4) % 4), rect);
        for dir in dark_sides() {
            ui.sprite(edge.turned(dir as usize), rect);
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

/// Cuts a strip from one side of `rect`, and returns it.
fn cut(rect: &mut Rect, side: Dir, depth: f32) -> Rect {
    match side {
        Dir::Up => rect.cut_top(depth),
        Dir::Right => rect.cut_right(depth),
        Dir::Down => rect.cut_bottom(depth),
        Dir::Left => rect.cut_left(depth),
    }
}
