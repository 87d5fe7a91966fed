//! What stands still: the wall of forest, the fence, the grass and the trees.

use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Point, Rect},
        motion::{scatter, wave},
    },
    rules::{forest::Board, grid::Cell},
    ui::painter::{Ui, PIXEL},
};

/// The sunlit forest of the tale, or the Deep Woods.
#[derive(Clone, Copy)]
pub struct Woods {
    pub deep: bool,
}

impl Woods {
    pub fn sprite(self, name: &str) -> Sprite {
        Sprite::named(&format!("{name}{}", if self.deep { "_deep" } else { "" }))
    }

    /// Treetops over the whole window but for `clearing`, with butterflies or fireflies above them.
    pub fn surround(self, ui: &mut Ui, clearing: Rect, scale: f32, time: f32) {
        if ui.settings.high_contrast {
            return;
        }
        let (window, canopy, scale) = (ui.view.window, self.sprite("canopy"), scale.max(PIXEL));
        let (across, down) = (26.0 * scale, 18.0 * scale);
        for y in 0..(window.h / down) as i32 + 2 {
            for x in 0..(window.w / across) as i32 + 2 {
                let luck = scatter(Cell::new(x, y), 3);
                let jitter = Point::new((luck % 7) as f32 - 3.0, (luck / 7 % 7) as f32 - 3.0) * scale;
                let center = Point::new((x as f32 - (y % 2) as f32 / 2.0) * across, y as f32 * down) + jitter;
                let rect = Rect::around(center, 32.0 * scale, 32.0 * scale);
                if clearing.inset(12.0 * scale, 12.0 * scale).contains(center) {
                    continue;
                }
                // Darker away from the clearing, so that the eye stays on the board.
                let off = center - window.center();
                let shade = 0.1 + Point::new(off.x / window.w, off.y / window.h).length() * 0.7;
                let tint = Color::WHITE.mixed(Color::hex(0x2c4a5a), shade + (luck / 49 % 3) as f32 * 0.06);
                ui.tinted(canopy.frame(luck / 147), rect, tint);
            }
        }
        let flier = Sprite::named(if self.deep { "sparkle" } else { "butterfly" });
        for index in 0..10 {
            let luck = [1, 2].map(|salt| (scatter(Cell::new(index, 0), salt) % 100) as f32 / 100.0);
            let drift = Point::new(wave(time / 11.0 + luck[1]), wave(time / 7.0 + luck[0])) * (14.0 * scale);
            let at = Point::new(window.w * luck[0], window.h * luck[1]) + drift;
            let tint = if self.deep {
                Color::GOLD.faded(0.6 + 0.4 * wave(time / 3.0 + luck[0]))
            } else {
                Color::WHITE
            };
            let frame = if self.deep { 0 } else { (time * 6.0) as usize + index as usize };
            ui.standing(flier.frame(frame), at, scale, tint);
        }
    }

    /// The chequered grass and the fence round it.
    pub fn ground(self, ui: &mut Ui, camera: &Camera, board: &Board) {
        let (grass, contrast) = (self.sprite("grass"), ui.settings.high_contrast);
        let (area, scale) = (camera.board, camera.scale);
        let (shadow, mut rim) = (Color::INK.faded(0.55), area.inset(-10.0 * scale, -11.0 * scale));
        // Round the board only: what lies under it would be drawn for nothing.
        for strip in [
            rim.cut_top(11.0 * scale),
            rim.cut_bottom(11.0 * scale),
            rim.cut_left(10.0 * scale),
            rim.cut_right(10.0 * scale),
        ] {
            ui.fill(strip, shadow);
        }
        for cell in board.cells() {
            let (rect, odd) = (camera.rect(cell), (cell.x + cell.y) % 2 == 1);
            if !contrast {
                ui.tinted(
                    grass.frame(scatter(cell, 0)),
                    rect,
                    if odd { Color::hex(0xf2f6ee) } else { Color::WHITE },
                );
            } else if board.is_tree(cell) {
                ui.fill(rect, Color::INK);
            } else {
                ui.fill(rect, if odd { Color::hex(0xe4e0d4) } else { Color::PAPER });
            }
        }
        let (fence, side) = (Sprite::named("fence"), Sprite::named("fence_side"));
        for index in 0..board.size() {
            let (column, row) = (camera.rect(Cell::new(index, 0)), camera.rect(Cell::new(0, index)));
            for (x, y) in [(area.x - 8.0 * scale, area.y - 12.0 * scale), (area.right(), area.bottom())] {
                ui.sprite(fence, Rect { y, h: 12.0 * scale, ..column });
                ui.sprite(side, Rect { x, w: 8.0 * scale, ..row });
            }
        }
    }

    pub fn trees(self, ui: &mut Ui, camera: &Camera, board: &Board) {
        let tree = self.sprite("tree");
        for cell in board.cells().filter(|&cell| board.is_tree(cell)) {
            ui.standing(tree.frame(scatter(cell, 1)), camera.feet(cell), camera.scale, Color::WHITE);
        }
    }
}
