//! What stands still on a board: the fence, the turf, the trees, and a trail's water, mud, logs and tall grass.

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
        grid::{Cell, Dir},
    },
    ui::{painter::Ui, scenery::Stage},
};

const MUD: Color = Color::BROWN;

/// Grass, flowers and water all move on this one slow beat, so that most frames leave them alone.
fn wind_beat(time: f32) -> usize {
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
pub fn canopy(ui: &mut Ui, look: Look, area: Rect, scale: f32) {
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

fn is_wet(tile: Tile) -> bool {
    matches!(tile, Tile::Stream | Tile::Bridge | Tile::Plank)
}

pub struct Terrain<'a> {
    pub board: &'a Board,
    /// Where planks have fallen in.
    pub fallen: &'a [Cell],
    pub camera: &'a Camera,
    pub look: Look,
    pub time: f32,
}

impl Terrain<'_> {
    pub fn draw(&self, ui: &mut Ui) {
        for cell in self.board.cells() {
            let (tile, rect) = (self.board.tile(cell), self.camera.rect(cell));
            if is_wet(tile) {
                self.water(ui, cell);
            }
            let turns = usize::from(!self.is_crossed_sideways(cell));
            let sprite = match tile {
                Tile::Bridge => Sprite::named("bridge").turned(turns),
                Tile::Plank => Sprite::named("plank").turned(turns),
                Tile::Stream if self.fallen.contains(&cell) => Sprite::named("plank").frame(1).turned(turns),
                Tile::Log => Sprite::named("log").frame(turns),
                Tile::Mud => {
                    self.patch(
                        ui,
                        cell,
                        Sprite::named("mire"),
                        |tile| tile == Tile::Mud,
                        self.look.light.faded(0.8),
                    );
                    Sprite::named("mud").frame(scatter(cell, 4))
                }
                Tile::TallGrass => {
                    let color = Color::THICKET.recolored(self.look.shaded(0.3));
                    self.patch(ui, cell, Sprite::named("thicket"), |tile| tile == Tile::TallGrass, color);
                    self.blades(ui, cell, 0.6);
                    continue;
                }
                _ => continue,
            };
            ui.tinted(sprite, rect, self.look.light);
        }
    }

    /// The part of a tile that lies over somebody who stands in it.
    pub fn cover(&self, ui: &mut Ui, cell: Cell) {
        let rect = self.camera.rect(cell);
        let foot = { rect }.cut_bottom(rect.h / 2.0);
        match self.board.tile(cell) {
            Tile::TallGrass => ui.clipped(foot, &mut |ui| self.blades(ui, cell, 1.0)),
            Tile::Mud => ui.fill({ rect }.cut_bottom(rect.h / 5.0).inset(rect.w / 8.0, 0.0), MUD),
            Tile::Log => {
                let log = Sprite::named("log").frame(usize::from(!self.is_crossed_sideways(cell)));
                ui.clipped(foot, &mut |ui| ui.tinted(log, rect, self.look.light));
            }
            _ => {}
        }
    }

    fn is_crossed_sideways(&self, cell: Cell) -> bool {
        // Dry land counts double, or the halves of a wide bridge would face each other.
        let bank = |tile: Tile| usize::from(tile.carries_red()) * if is_wet(tile) { 1 } else { 2 };
        let banks =
            |dirs: [Dir; 2]| dirs.iter().map(|&dir| bank(self.board.tile(cell.step(dir)))).sum::<usize>();
        banks([Dir::Left, Dir::Right]) >= banks([Dir::Up, Dir::Down])
    }

    fn water(&self, ui: &mut Ui, cell: Cell) {
        let (rect, luck) = (self.camera.rect(cell), scatter(cell, 5));
        let tint = self.look.light.mixed(self.look.ground, if self.look.is_night { 0.35 } else { 0.0 });
        self.patch(ui, cell, Sprite::named("water"), is_wet, tint);
        if luck.is_multiple_of(5) && self.board.tile(cell) == Tile::Stream && !self.fallen.contains(&cell) {
            return ui.tinted(Sprite::named("water_plant").frame(luck / 5), rect, tint);
        }
        let ripple = Sprite::named("ripple").frame(luck + wind_beat(self.time)).flipped(luck % 4 < 2);
        ui.tinted(ripple, rect, tint.faded(0.7));
    }

    /// A cell of a patch with a rounded edge. Each of its quarters joins up with the neighbours that are `alike`.
    fn patch(&self, ui: &mut Ui, cell: Cell, quarters: Sprite, alike: fn(Tile) -> bool, tint: Color) {
        let (rect, last) =
            (self.camera.rect(cell), Cell::new(self.board.width() - 1, self.board.height() - 1));
        // A patch runs on under the fence.
        let joins =
            |at: Cell| alike(self.board.tile(Cell::new(at.x.clamp(0, last.x), at.y.clamp(0, last.y))));
        for (turns, (column, row)) in [(0, 0), (1, 0), (1, 1), (0, 1)].into_iter().enumerate() {
            let (above, left) = (Dir::ALL[turns], Dir::ALL[(turns + 3) % 4]);
            let frame = match (joins(cell.step(above)), joins(cell.step(left))) {
                (true, true) if joins(cell.step(above).step(left)) => 0,
                (false, true) => 1,
                (true, false) => 2,
                (false, false) => 3,
                (true, true) => 4,
            };
            ui.tinted(
                quarters.frame(frame).turned(turns),
                rect.column(column, 2, 0.0).row(row, 2, 0.0),
                tint,
            );
        }
    }

    fn blades(&self, ui: &mut Ui, cell: Cell, opacity: f32) {
        let blades = Sprite::named("tall_grass").frame(is_gusty(cell, self.time).into());
        let color = Color::BLADES.recolored(self.look.tall_grass);
        ui.standing(blades, self.camera.feet(cell), self.camera.scale, color.faded(opacity));
    }
}
