//! The darkness of a dark trail, and the spotlight on a catch.

use super::ground::around;
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
        motion::scatter,
    },
    rules::{
        forest::Forest,
        grid::{Cell, Dir, Grid},
    },
    ui::painter::Ui,
};

const NIGHT: Color = Color::MIDNIGHT;
const MIST: Color = Color::INDIGO;

/// A pool of light fades out in rings: the radius of each, as a part of the whole, and of the darkness on it.
const RINGS: [(f32, f32); 3] = [(1.0, 0.66), (0.88, 0.33), (0.74, 0.0)];

/// Lays `shade` on `area`, but for a round pool that just fits `bounds`.
fn pool(ui: &mut Ui, area: Rect, bounds: Rect, pixel: f32, shade: Color) {
    let (middle, radius) = (bounds.center(), bounds.w / 2.0);
    let strips = (bounds.h / pixel).round() as usize;
    ui.clipped(area, &mut |ui| {
        around(area, bounds).into_iter().for_each(|rest| ui.fill(rest, shade));
        for index in 0..strips {
            let (mut strip, mut color) = (bounds.row(index, strips, 0.0), shade);
            for (part, darkness) in RINGS {
                let half = ((part * radius).powi(2) - (strip.center().y - middle.y).powi(2)).max(0.0).sqrt();
                let end = (strip.w / 2.0 - (half / pixel).round() * pixel).max(0.0);
                ui.fill(strip.cut_left(end), color);
                ui.fill(strip.cut_right(end), color);
                color = shade.faded(darkness);
            }
        }
    });
}

/// The light moves a cell at a time, as sight does, and only the cells near Red change with it.
pub fn darkness(ui: &mut Ui, camera: &Camera, game: &Forest) {
    let Some(seen) = &game.seen else { return };
    let shade = Color::REMEMBERED;
    let reach = game.tuning.sight_cells as f32 * camera.cell;
    let near = camera.rect(game.red.at).inset(-reach, -reach);
    pool(ui, near.overlap(camera.board).unwrap_or_default(), near, 2.0 * camera.scale, shade);
    let fringe = Sprite::named("fringe");
    for cell in seen.cells() {
        let rect = camera.rect(cell);
        if !seen[cell] {
            ui.fill(rect, NIGHT);
            continue;
        }
        if !near.contains(rect.center()) {
            ui.fill(rect, shade);
        }
        for dir in Dir::ALL {
            let next = cell.step(dir);
            if camera.board.contains(camera.rect(next).center()) && !seen[next] {
                ui.tinted(fringe.turned(dir as usize), rect, NIGHT);
            }
        }
    }
    ui.clipped(camera.board, &mut |ui| mist(ui, camera, seen));
}

/// Banks of mist over what is unseen, so that it reads as woods yet to be explored.
fn mist(ui: &mut Ui, camera: &Camera, seen: &Grid<bool>) {
    let is_unseen = |cell: Cell| !camera.board.contains(camera.rect(cell).center()) || !seen[cell];
    for cell in seen.cells().filter(|&cell| scatter(cell, 0).is_multiple_of(4)) {
        if [cell.step(Dir::Left), cell, cell.step(Dir::Right)].into_iter().all(is_unseen) {
            let cloud = Sprite::named("day_cloud").flipped(cell.y % 2 == 0);
            ui.standing(cloud, camera.feet(cell), camera.scale, MIST);
        }
    }
}

/// Dims the board but for the cells near `at`.
pub fn spotlight(ui: &mut Ui, camera: &Camera, at: Vec2, strength: f32) {
    let light = camera.rect(at).inset(-3.0 * camera.cell, -3.0 * camera.cell);
    pool(ui, camera.board, light, camera.scale, NIGHT.faded(0.45 * strength));
}
