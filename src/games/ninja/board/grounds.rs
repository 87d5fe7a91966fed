//! The grounds round the board: woods, walls or the open sky, by act. They are kept dim and never move.

use super::terrain::Skin;
use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Rect, motion::scatter},
    rules::grid::Cell,
    ui::painter::Ui,
};

/// Units to a pixel of art, whatever the board's own size.
const SCALES: (f32, f32) = (2.0, 4.0);
const DIM: Color = Color::HAZE;

#[derive(Clone, Copy)]
pub(super) enum Grounds {
    Woods,
    Hedges,
    /// Bricks of this tint.
    Walls(Color),
    Sky,
}

impl Skin {
    /// Fills the whole window, on which the board then casts its shadow.
    pub fn draw_grounds(&self, ui: &mut Ui, camera: &Camera) {
        let window = ui.view.window;
        if ui.settings.high_contrast {
            return;
        }
        ui.canvas.clear(window, self.ground);
        let pixel = ui.whole(camera.scale.clamp(SCALES.0, SCALES.1));
        let (side, board) = (16.0 * pixel, camera.board.overlap(camera.area).unwrap_or_default());
        let sprites = ["map_tree", "bricks", "mist"].map(Sprite::named);
        for y in 0..=(window.h / side) as i32 {
            for x in 0..=(window.w / side) as i32 {
                let rect = Rect::new(x as f32 * side, y as f32 * side, side, side);
                if rect.kept_in(board) != rect || side > board.w.min(board.h) {
                    self.draw_patch(ui, Cell::new(x, y), rect, sprites);
                }
            }
        }
        for reach in [9.0, 6.0] {
            ui.border(board.inset(-reach * pixel, -reach * pixel), reach * pixel, Color::INK.faded(0.25));
        }
    }

    fn draw_patch(&self, ui: &mut Ui, cell: Cell, mut rect: Rect, [tree, bricks, mist]: [Sprite; 3]) {
        let (luck, pixel) = (scatter(cell, 3), rect.w / 16.0);
        let jostled = rect.moved((luck / 7 % 7) as f32 * pixel, (luck / 49 % 5) as f32 * pixel);
        let prop = self.scenery.frame(luck / 7);
        match self.grounds {
            Grounds::Woods if luck % 7 < 5 => ui.tinted(tree.frame(luck / 7), jostled, DIM),
            Grounds::Woods => ui.tinted(prop, jostled, DIM),
            Grounds::Hedges if cell.y % 2 == 0 && luck % 7 < 5 => {
                ui.tinted(self.wall(cell, true), rect, Color::SLATE)
            }
            Grounds::Hedges if luck % 7 > 3 => ui.tinted(prop, rect, DIM),
            Grounds::Hedges => {}
            Grounds::Walls(tint) => {
                let whole = rect;
                ui.tinted(bricks, rect.cut_top(8.0 * pixel), tint);
                ui.tinted(bricks, rect, tint);
                // Props stand on ledges.
                if cell.y % 3 == 0 {
                    ui.fill(rect.cut_bottom(2.0 * pixel), tint.mixed(Color::INK, 0.45));
                    if luck % 7 < 3 {
                        ui.tinted(prop, whole.moved(0.0, -pixel), DIM);
                    }
                }
            }
            Grounds::Sky if luck % 7 == 0 => {
                let cloud = jostled.centered(mist.width() * pixel, mist.height() * pixel);
                ui.tinted(mist.flipped(luck % 2 == 0), cloud, Color::INDIGO);
            }
            Grounds::Sky => {
                ui.fill(jostled.centered(pixel, pixel), Color::PAPER.faded((luck % 7) as f32 * 0.05))
            }
        }
    }
}
