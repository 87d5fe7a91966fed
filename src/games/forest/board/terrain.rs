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

/// In high contrast, where anything dark is taken for a tree.
const PALE_GRASS: Color = Color::hex(0xbfe27c);
const MUD: Color = Color::hex(0x63452f);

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
                    self.patch(ui, cell, MUD);
                    Sprite::named("mud").frame(scatter(cell, 4))
                }
                Tile::TallGrass => {
                    let usual = self.look.shaded(0.3);
                    self.patch(ui, cell, if ui.settings.high_contrast { PALE_GRASS } else { usual });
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
        ui.tinted(Sprite::named("water"), rect, self.look.light);
        let ripple = Sprite::named("ripple").frame(luck + wind_beat(self.time)).flipped(luck % 4 < 2);
        ui.tinted(ripple, rect, self.look.light.faded(0.6));
        for dir in Dir::ALL {
            if self.camera.board.contains(self.camera.rect(cell.step(dir)).center())
                && !is_wet(self.board.tile(cell.step(dir)))
            {
                ui.tinted(Sprite::named("bank").turned(dir as usize), rect, self.look.light);
            }
        }
    }

    /// A patch of colour that joins up with its like, and has its outer corners cut.
    fn patch(&self, ui: &mut Ui, cell: Cell, color: Color) {
        let (rect, corner) = (self.camera.rect(cell), 2.0 * self.camera.scale);
        ui.rounded(rect, corner, color);
        for dir in
            Dir::ALL.into_iter().filter(|&dir| self.board.tile(cell.step(dir)) == self.board.tile(cell))
        {
            let mut rest = rect;
            let edge = match dir {
                Dir::Up => rest.cut_top(corner),
                Dir::Right => rest.cut_right(corner),
                Dir::Down => rest.cut_bottom(corner),
                Dir::Left => rest.cut_left(corner),
            };
            ui.fill(edge, color);
        }
    }

    fn blades(&self, ui: &mut Ui, cell: Cell, opacity: f32) {
        let blades = Sprite::named("tall_grass").frame(is_gusty(cell, self.time).into());
        let color = if ui.settings.high_contrast { Color::hex(0x1e5a3a) } else { self.look.tall_grass };
        ui.standing(blades, self.camera.feet(cell), self.camera.scale, color.faded(opacity));
    }
}
