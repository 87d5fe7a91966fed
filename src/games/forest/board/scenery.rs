//! What stands still: the wall of forest, the fence, the ground and the trees.

use super::look::Look;
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Point, Rect},
        motion::{scatter, wave},
    },
    rules::{
        forest::{Board, Tile},
        grid::Cell,
    },
    ui::painter::{Ui, PIXEL},
};

/// Treetops from `top` to the foot of the window but for `clearing`, with butterflies or fireflies.
pub fn surround(ui: &mut Ui, look: Look, top: f32, clearing: Rect, time: f32) {
    if ui.settings.high_contrast {
        return;
    }
    let (window, canopy, scale) = (ui.view.window, Sprite::named("canopy"), 1.5 * PIXEL);
    let (across, down, scale) = (26.0 * scale, 18.0 * scale, ui.whole(scale));
    let shade = look.leaves.mixed(Color::INK, 0.7);
    if top > 0.0 {
        ui.fill(Rect { y: top + down / 4.0, ..window }, shade);
    } else {
        // With no sky to keep, clearing saves painting every pixel of the window once more.
        ui.canvas.clear(window, shade);
    }
    for y in 0..((window.h - top) / down) as i32 + 2 {
        for x in 0..(window.w / across) as i32 + 2 {
            let luck = scatter(Cell::new(x, y), 3);
            let jitter = Point::new((luck % 7) as f32 - 3.0, (luck / 7 % 7) as f32 - 3.0) * scale;
            let center =
                Point::new((x as f32 - (y % 2) as f32 / 2.0) * across, top + y as f32 * down) + jitter;
            if !clearing.inset(16.0 * scale, 16.0 * scale).contains(center) {
                let tint = look.leaves.mixed(Color::INK, 0.48 + (luck / 49 % 3) as f32 * 0.04);
                ui.tinted(canopy.frame(luck / 147), Rect::around(center, 32.0 * scale, 32.0 * scale), tint);
            }
        }
    }
    for index in 0..8 {
        let luck = [1, 2].map(|salt| (scatter(Cell::new(index, 0), salt) % 100) as f32 / 100.0);
        let drift = Point::new(wave(time / 11.0 + luck[1]), wave(time / 7.0 + luck[0])) * (14.0 * scale);
        let at = Point::new(window.w * luck[0], top + (window.h - top) * luck[1]) + drift;
        let (flier, tint) = if look.is_night {
            (Sprite::named("sparkle"), Color::GOLD.faded(0.45 + 0.3 * wave(time / 3.0 + luck[0])))
        } else {
            (
                Sprite::named("butterfly").frame((time * 6.0) as usize + index as usize),
                Color::WHITE.faded(0.7),
            )
        };
        ui.standing(flier, at, PIXEL, tint);
    }
}

/// One cell of ground. A faint chequer helps to count steps.
pub fn turf(ui: &mut Ui, look: Look, rect: Rect, cell: Cell) {
    let (odd, luck) = ((cell.x + cell.y) % 2 != 0, scatter(cell, 0));
    if ui.settings.high_contrast {
        return ui.fill(rect, if odd { Color::hex(0xe4e0d4) } else { Color::PAPER });
    }
    ui.fill(rect, look.ground.mixed(look.leaves, if odd { 0.09 } else { 0.0 }));
    if luck.is_multiple_of(4) {
        ui.tinted(Sprite::named("tuft").frame(luck / 4), rect, look.ground.mixed(look.leaves, 0.35));
    }
}

/// The ground and the fence round it.
pub fn ground(ui: &mut Ui, look: Look, camera: &Camera, board: &Board) {
    let (area, scale) = (camera.board, camera.scale);
    ui.border(area.inset(-10.0 * scale, -11.0 * scale), 12.0 * scale, Color::INK.faded(0.55));
    for cell in board.cells() {
        turf(ui, look, camera.rect(cell), cell);
    }
    let (fence, side, tint) =
        (Sprite::named("fence"), Sprite::named("fence_side"), look.light.mixed(look.leaves, 0.45));
    for (x, y) in [(area.x - 8.0 * scale, area.y - 12.0 * scale), (area.right(), area.bottom())] {
        for column in 0..board.width() {
            ui.tinted(fence, Rect { y, h: 12.0 * scale, ..camera.rect(Cell::new(column, 0)) }, tint);
        }
        for row in 0..board.height() {
            ui.tinted(side, Rect { x, w: 8.0 * scale, ..camera.rect(Cell::new(0, row)) }, tint);
        }
    }
}

pub fn trees(ui: &mut Ui, look: Look, camera: &Camera, board: &Board) {
    for cell in board.cells().filter(|&cell| board.tile(cell) == Tile::Tree) {
        if ui.settings.high_contrast {
            ui.fill(camera.rect(cell), Color::INK);
        }
        ui.standing(look.tree(scatter(cell, 1)), camera.feet(cell), camera.scale, look.leaves);
    }
}
