//! Floors, walls and fixed things, and the grounds round the board.

use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Rect, motion::scatter},
    rules::{
        grid::{Cell, Dir},
        ninja::{Draft, Tile},
    },
    ui::painter::Ui,
};

/// The dark of the grounds in each act.
const GROUNDS: [u32; 6] = [0x0b1a22, 0x1a1318, 0x120e1c, 0x0d1129, 0x1b0d1c, 0x190f2b];
const SCENERY_TINT: Color = Color::hex(0xa9a9c4);

/// The look of one act.
#[derive(Clone, Copy)]
pub struct Skin {
    floor: Sprite,
    lit_floor: Sprite,
    wall: Sprite,
    pub scenery: Sprite,
    pub ground: Color,
}

/// What lies on the floor for this tile, if anything does.
pub fn tile_sprite(tile: Tile) -> Option<Sprite> {
    Some(match tile {
        Tile::Floor | Tile::Wall => return None,
        Tile::Start => Sprite::named("start"),
        Tile::Goal => Sprite::named("goal"),
        Tile::Key(metal) => Sprite::named(["key_gold", "key_silver", "key_copper"][metal as usize]),
        Tile::Door(metal) => Sprite::named(["door_gold", "door_silver", "door_copper"][metal as usize]),
        Tile::OneWay(dir) => Sprite::named("one_way").turned(dir as usize),
        Tile::Warm => Sprite::named("warm"),
    })
}

/// The plainest for half of the cells.
fn floor_variant(cell: Cell) -> usize {
    (scatter(cell, 1) % 6).saturating_sub(2)
}

impl Skin {
    /// Acts count from 1, and wrap round.
    pub fn of_act(act: usize) -> Self {
        let index = (act + GROUNDS.len() - 1) % GROUNDS.len();
        let sprite = |part: &str| Sprite::named(&format!("{part}_{}", index + 1));
        let ground = Color::hex(GROUNDS[index]);
        Self {
            floor: sprite("floor"),
            lit_floor: sprite("lit_floor"),
            wall: sprite("wall"),
            scenery: sprite("scenery"),
            ground,
        }
    }

    /// The tileset that a level names, or else the garden.
    pub fn of_level(level: &Draft) -> Self {
        Self::of_act(level.tileset_index().unwrap_or(0) + 1)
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

    /// Fills the whole window with the act's grounds, on the camera's grid, with no scenery in `taken`.
    pub fn grounds(&self, ui: &mut Ui, camera: &Camera, taken: &[Rect]) {
        let window = ui.view.window;
        if ui.settings.high_contrast {
            return;
        }
        ui.canvas.clear(window, self.ground);
        // Scenery stays a cell clear of the board, so that it is never taken for a piece.
        let clear = camera.board.inset(-0.9 * camera.cell, -0.9 * camera.cell);
        let first = |edge: f32| (-edge / camera.cell) as i32 - 1;
        let (left, top) = (first(camera.board.x), first(camera.board.y));
        for y in top..top + (window.h / camera.cell) as i32 + 3 {
            for x in left..left + (window.w / camera.cell) as i32 + 3 {
                let cell = Cell::new(x, y);
                let (rect, luck) = (camera.rect(cell), scatter(cell, 3));
                if luck % 7 == 0 && taken.iter().chain([&clear]).all(|&other| rect.overlap(other).is_none()) {
                    ui.tinted(self.scenery.frame(luck / 7), rect, SCENERY_TINT.faded(0.75));
                } else if luck % 7 < 3 {
                    let tuft =
                        rect.moved((luck / 7 % 9) as f32 * camera.scale, 0.0).inset(0.0, 7.5 * camera.scale);
                    ui.fill(tuft.column(0, 5, 0.0), Color::WHITE.faded(0.05));
                }
            }
        }
    }

    /// The board's kerb, its floors and its walls.
    pub(super) fn masonry(&self, ui: &mut Ui, camera: &Camera, is_wall: &dyn Fn(Cell) -> bool) {
        let (rim, shadow) = (Sprite::named("wall_rim"), Sprite::named("wall_shadow"));
        let plain = ui.settings.high_contrast;
        let kerb = |pixels: f32| camera.board.inset(-pixels * camera.scale, -pixels * camera.scale);
        ui.rounded(kerb(3.0), camera.scale, Color::INK);
        ui.border(kerb(2.0), camera.scale, Color::hex(if plain { 0xffffff } else { 0x767494 }));
        for cell in camera.visible() {
            let (rect, wall) = (camera.rect(cell), |dir| is_wall(cell.step(dir)));
            let edges = if is_wall(cell) {
                ui.sprite(self.wall(cell, !wall(Dir::Down)), rect);
                [
                    (rim, !wall(Dir::Up)),
                    (rim.turned(3), !wall(Dir::Left)),
                    (rim.frame(1).turned(1), !wall(Dir::Right)),
                ]
            } else if plain {
                ui.fill(rect, Color::hex(0x383838));
                ui.fill(rect.inset(camera.scale / 2.0, camera.scale / 2.0), Color::hex(0));
                continue;
            } else {
                ui.sprite(self.floor(cell), rect);
                [(shadow, wall(Dir::Up)), (shadow.turned(3), wall(Dir::Left)), (shadow, false)]
            };
            for (edge, shown) in edges {
                if shown {
                    ui.sprite(edge, rect);
                }
            }
        }
    }
}
