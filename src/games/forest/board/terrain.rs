//! A trail's tiles: water and what crosses it, mud, logs and tall grass.

use super::{
    look::Look,
    scenery::{is_gusty, wind_beat},
};
use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, motion::scatter},
    rules::{
        forest::{Board, Tile},
        grid::{Cell, Dir},
    },
    ui::painter::Ui,
};

const MUD: Color = Color::BROWN;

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
        let banks = |dirs: [Dir; 2]| {
            dirs.iter().filter(|&&dir| self.board.tile(cell.step(dir)).carries_red()).count()
        };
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
