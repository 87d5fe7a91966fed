//! What stands still: the wall of forest, the fence, the ground and the trees.

use super::look::Look;
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
        motion::scatter,
    },
    rules::{
        forest::{Board, Tile},
        grid::Cell,
    },
    ui::{
        painter::{Ui, PIXEL},
        scenery::Stage,
    },
};

/// Grass, flowers and water all move on this one slow beat, so that most frames leave them alone.
pub fn wind_beat(time: f32) -> usize {
    (time * 1.5) as usize
}

/// Whether the gust that crosses the board is bending what grows on `cell`.
pub fn is_gusty(cell: Cell, time: f32) -> bool {
    ((cell.x + cell.y) / 4 - wind_beat(time) as i32).rem_euclid(6) == 0
}

/// The four parts of `outer` that lie round `inner`.
pub fn around(mut outer: Rect, inner: Rect) -> [Rect; 4] {
    [
        outer.cut_top((inner.y - outer.y).max(0.0)),
        outer.cut_bottom((outer.bottom() - inner.bottom()).max(0.0)),
        outer.cut_left((inner.x - outer.x).max(0.0)),
        outer.cut_right((outer.right() - inner.right()).max(0.0)),
    ]
}

/// Treetops over all of `area`, each pixel painted once.
pub fn canopy(ui: &mut Ui, look: Look, area: Rect) {
    let scale = ui.whole(if ui.view.window.w > 700.0 { 1.5 * PIXEL } else { PIXEL });
    look.scenery("canopy").draw_on(ui, Stage::new(area, Vec2::ZERO, scale));
}

/// One cell of ground. A faint chequer helps to count steps.
fn turf(ui: &mut Ui, look: Look, rect: Rect, cell: Cell) {
    let is_odd = (cell.x + cell.y) % 2 != 0;
    ui.fill(
        rect,
        if is_odd {
            Color::TURF_ODD.recolored(look.shaded(0.06))
        } else {
            Color::TURF.recolored(look.ground)
        },
    );
}

/// Sunny and mossy patches, tufts, and the shade of the fence.
fn dapple(ui: &mut Ui, look: Look, camera: &Camera, board: &Board) {
    let (moss, tuft) = (Sprite::named("moss"), Sprite::named("tuft"));
    for cell in board.cells() {
        let luck = scatter(cell, 0);
        if luck.is_multiple_of(13) {
            let color = if luck.is_multiple_of(3) { look.shaded(1.0) } else { look.tall_grass };
            ui.standing(
                moss.frame(luck / 13).flipped(luck % 5 < 2),
                camera.feet(cell),
                camera.scale,
                color.faded(0.13),
            );
        } else if luck.is_multiple_of(3) {
            let color = if luck.is_multiple_of(2) {
                look.shaded(0.28)
            } else {
                look.ground.mixed(look.tall_grass, 0.4)
            };
            ui.tinted(tuft.frame(luck / 6), camera.rect(cell), color);
        }
    }
    ui.fill(Rect { h: 3.0 * camera.scale, ..camera.board }, Color::INK.faded(0.2));
}

/// The ground and the fence round it.
pub fn ground(ui: &mut Ui, look: Look, camera: &Camera, board: &Board) {
    let (area, scale) = (camera.board, camera.scale);
    for cell in board.cells() {
        turf(ui, look, camera.rect(cell), cell);
    }
    ui.scenery(&mut |ui| {
        ui.clipped(area, &mut |ui| dapple(ui, look, camera, board));
        for verge in around(area.inset(-7.0 * scale, -7.0 * scale), area) {
            ui.fill(verge, look.shaded(0.8));
        }
    });
    let (fence, side, tint) =
        (Sprite::named("fence"), Sprite::named("fence_side"), look.light.mixed(look.ground, 0.25));
    for (x, y) in [(area.x - 8.0 * scale, area.y - 12.0 * scale), (area.right(), area.bottom())] {
        for column in 0..board.width() {
            ui.tinted(fence, Rect { y, h: 12.0 * scale, ..camera.rect(Cell::new(column, 0)) }, tint);
        }
        for row in -1..=board.height() {
            let post = Rect { x, w: 8.0 * scale, ..camera.rect(Cell::new(0, row)) };
            ui.clipped(area.inset(-8.0 * scale, -10.0 * scale), &mut |ui| ui.tinted(side, post, tint));
        }
    }
}

pub fn trees(ui: &mut Ui, look: Look, camera: &Camera, board: &Board) {
    for cell in board.cells().filter(|&cell| board.tile(cell) == Tile::Tree) {
        ui.fill(camera.rect(cell), Color::UNDER_TREE);
        ui.standing(look.tree(scatter(cell, 1)), camera.feet(cell), camera.scale, look.leaves);
    }
}
