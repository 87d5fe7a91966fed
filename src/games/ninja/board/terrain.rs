//! Floors, walls and fixed things.

use super::party::hero_sprite;
use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Vec2, motion::scatter},
    rules::{
        grid::{Cell, Dir},
        ninja::{Draft, Hero, Tile},
    },
    ui::{
        painter::Ui,
        scenery::{Scenery, Stage},
    },
};

const ACTS: usize = 6;
/// The grounds share the board's pixel, down to this size. Below it they would take too many quads.
const SMALLEST_GROUNDS: f32 = 1.25;
/// Whose walls each act of Shadow and Shelter has: the garden's, the cellar's, the ramparts' and the palace's.
const WALLS_IN_THE_WOOD: [usize; 4] = [1, 3, 4, 5];

/// The look of one act.
#[derive(Clone, Copy)]
pub struct Skin {
    floor: Sprite,
    lit_floor: Sprite,
    wall: Sprite,
    pub scenery: Sprite,
    /// The number of the scene that lies round the board.
    grounds: usize,
    pub(super) ground: Color,
    pub(super) floor_color: Color,
    /// Its ground on the kingdom's map.
    pub country: Color,
}

/// What lies on the floor for this tile, if anything does.
pub fn tile_sprite(tile: Tile) -> Option<Sprite> {
    Some(match tile {
        Tile::Floor | Tile::Wall | Tile::Red | Tile::Knight | Tile::Wolf => return None,
        Tile::Start => Sprite::named("start"),
        Tile::Goal => Sprite::named("goal"),
        Tile::Key(metal) => Sprite::named(["key_gold", "key_silver", "key_copper"][metal as usize]),
        Tile::Door(metal) => Sprite::named(["door_gold", "door_silver", "door_copper"][metal as usize]),
        Tile::OneWay(dir) => Sprite::named("one_way").turned(dir as usize),
        Tile::Warm => Sprite::named("warm"),
    })
}

/// Who starts on this tile, or the gate: what a small picture of a level must show.
pub fn piece_sprite(tile: Tile) -> Option<Sprite> {
    Some(match tile {
        Tile::Start => hero_sprite(Hero::Rabbit),
        Tile::Red => hero_sprite(Hero::Red),
        Tile::Knight => hero_sprite(Hero::Knight),
        Tile::Wolf => Sprite::named("wolf_down"),
        Tile::Goal => Sprite::named("goal"),
        _ => return None,
    })
}

/// The plainest for half of the cells.
fn floor_variant(cell: Cell) -> usize {
    (scatter(cell, 1) % 6).saturating_sub(2)
}

impl Skin {
    /// Acts count from 1, and wrap round.
    pub fn of_act(act: usize) -> Self {
        let act = (act + ACTS - 1) % ACTS + 1;
        Self::of_parts(act, act, act)
    }

    /// Shadow and Shelter's: the palace's walls on the forest's floor. Its acts count from 1, and wrap round.
    pub fn of_wood(act: usize) -> Self {
        Self::of_parts(1, WALLS_IN_THE_WOOD[(act + 3) % 4], ACTS + 1)
    }

    fn of_parts(floor: usize, wall: usize, number: usize) -> Self {
        let sprite = |part: &str, act: usize| Sprite::named(&format!("{part}_{act}"));
        let grounds = Scenery::named(&format!("grounds_{number}")).with_defaults();
        Self {
            floor: sprite("floor", floor),
            lit_floor: sprite("lit_floor", floor),
            wall: sprite("wall", wall),
            scenery: sprite("scenery", floor),
            grounds: number,
            ground: grounds.color("dark"),
            floor_color: grounds.color("floor_color"),
            country: grounds.color("country"),
        }
    }

    /// The tileset that a level names, or else the garden, which with companions is in the wood.
    pub fn of_level(level: &Draft) -> Self {
        match level.tileset_index() {
            None if level.format() > 1 => Self::of_wood(1),
            index => Self::of_act(index.unwrap_or(0) + 1),
        }
    }

    pub fn floor(&self, cell: Cell) -> Sprite {
        self.floor.frame(floor_variant(cell))
    }

    pub(super) fn lit_floor(&self, cell: Cell) -> Sprite {
        self.lit_floor.frame(floor_variant(cell))
    }

    /// `front` is for a wall with none below it.
    pub fn wall(&self, cell: Cell, front: bool) -> Sprite {
        let varied = scatter(cell, 2).is_multiple_of(if front { 3 } else { 4 });
        self.wall.frame(2 * front as usize + varied as usize)
    }

    /// Fills the whole window, on which the board then casts its shadow.
    pub fn draw_grounds(&self, ui: &mut Ui, camera: &Camera) {
        let (window, board) = (ui.view.window, camera.board.overlap(camera.area).unwrap_or_default());
        let pixel = camera.scale.max(SMALLEST_GROUNDS);
        ui.scenery(&mut |ui| {
            ui.canvas.clear(window, self.ground);
            let stage = Stage {
                hidden: board.inset(12.0 * pixel, 12.0 * pixel),
                ..Stage::new(window, Vec2::ZERO, pixel)
            };
            Scenery::named(&format!("grounds_{}", self.grounds)).draw_on(ui, stage);
            for reach in [9.0, 6.0] {
                ui.border(board.inset(-reach * pixel, -reach * pixel), reach * pixel, Color::INK.faded(0.25));
            }
        });
    }

    /// The board's kerb, its floors and its walls.
    pub(super) fn masonry(&self, ui: &mut Ui, camera: &Camera, is_wall: &dyn Fn(Cell) -> bool) {
        let (rim, shadow) = (Sprite::named("wall_rim"), Sprite::named("wall_shadow"));

        let kerb = |pixels: f32| camera.board.inset(-pixels * camera.scale, -pixels * camera.scale);
        ui.rounded(kerb(3.0), camera.scale, Color::INK);
        ui.border(kerb(2.0), camera.scale, Color::KERB);
        for cell in camera.visible() {
            let (rect, wall) = (camera.rect(cell), |dir| is_wall(cell.step(dir)));
            let edges = if is_wall(cell) {
                ui.tinted(self.wall(cell, !wall(Dir::Down)), rect, Color::MOONLIT_WALL);
                [
                    (rim, !wall(Dir::Up)),
                    (rim.turned(3), !wall(Dir::Left)),
                    (rim.frame(1).turned(1), !wall(Dir::Right)),
                ]
            } else {
                ui.fill(rect, Color::FLOOR_GRID);
                ui.fill(rect.inset(camera.scale / 2.0, camera.scale / 2.0), Color::PLAIN_FLOOR);
                ui.tinted(self.floor(cell), rect, Color::SCENERY);
                [(shadow, wall(Dir::Up)), (shadow.turned(3), wall(Dir::Left)), (shadow, false)]
            };
            for (edge, shown) in edges {
                if shown {
                    ui.tinted(edge, rect, if is_wall(cell) { Color::WHITE } else { Color::SCENERY });
                }
            }
        }
    }
}
