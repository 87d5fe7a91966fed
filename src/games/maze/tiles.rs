//! A maze's walls and floor, and the landmarks that stand on it.

use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Rect, motion::scatter},
    rules::{
        grid::{Cell, Dir, Grid},
        maze::Board,
    },
    ui::painter::Ui,
};

/// Pixels of art along a tile's side.
pub const TILE: f32 = 16.0;
/// In units.
const SMALLEST_FIGURE: f32 = 20.0;
pub const GLOW: Color = Color::MINT;
pub const DAYLIGHT: Color = Color::ICE;
/// The floor is darker than its sprites, so that passages stand out from walls.
const FLOOR_TINT: Color = Color::FLINT;

/// The wall at `cell`, joined up with those beside it.
fn wall(cell: Cell, is_wall: &dyn Fn(Cell) -> bool) -> Sprite {
    let [up, right, down, left] = Dir::ALL.map(|dir| usize::from(is_wall(cell.step(dir))));
    if down == 0 {
        return Sprite::named("maze_wall_front").frame(up + 2 * right + 4 * left);
    }
    let side = |dir, wall: usize| wall * (1 + usize::from(is_wall(cell.step(dir).step(Dir::Down))));
    Sprite::named("maze_wall_top").frame(up + 2 * side(Dir::Right, right) + 6 * side(Dir::Left, left))
}

/// What each tile of a maze looks like, worked out once.
#[derive(Clone)]
pub struct Tiles(Grid<Tile>);

#[derive(Clone, Copy)]
enum Tile {
    Floor(Sprite),
    Wall(Sprite, Option<Sprite>),
    Torch(Sprite),
}

impl Tiles {
    pub fn of(board: &Board) -> Self {
        let salt = (board.key.x * 101 + board.key.y) as u32;
        Self::new(board.width(), board.height(), salt, &|cell| board.is_open(cell))
    }

    /// `salt` chooses where the moss and the torches go.
    pub fn new(columns: i32, rows: i32, salt: u32, is_open: &dyn Fn(Cell) -> bool) -> Self {
        let [floor, moss] = ["maze_floor", "maze_wall_moss"].map(Sprite::named);
        let is_wall =
            |cell: Cell| (0..columns).contains(&cell.x) && (0..rows).contains(&cell.y) && !is_open(cell);
        let mut tiles = Grid::new(columns, rows, Tile::Floor(floor));
        for cell in tiles.cells() {
            let luck = scatter(cell, salt);
            let has_torch = is_open(cell.step(Dir::Down)) && (cell.x + cell.y) % 4 == 1;
            tiles[cell] = match (is_open(cell), luck % 24) {
                (true, _) if is_wall(cell.step(Dir::Up)) => Tile::Floor(floor.frame(3)),
                (true, variant) => Tile::Floor(floor.frame(if variant < 3 { variant } else { 0 })),
                (false, 0..4) if has_torch => Tile::Torch(wall(cell, &is_wall)),
                (false, chance) => {
                    Tile::Wall(wall(cell, &is_wall), (chance > 20).then(|| moss.frame(luck / 24)))
                }
            };
        }
        Self(tiles)
    }

    /// Only the tiles in view cost anything.
    pub fn draw(&self, ui: &mut Ui, camera: &Camera, beat: usize) {
        ui.fill(camera.board, Color::PLAIN_FLOOR);
        for cell in camera.visible() {
            let rect = camera.rect(cell);
            let side = if matches!(self.0[cell], Tile::Floor(_)) { rect.w / 8.0 } else { rect.w };
            ui.fill(rect.centered(side, side), Color::PLAIN_WALL);
        }
        ui.scenery(&mut |ui| self.draw_stonework(ui, camera, beat));
    }

    fn draw_stonework(&self, ui: &mut Ui, camera: &Camera, beat: usize) {
        let mut torches = Vec::new();
        for cell in camera.visible() {
            let rect = camera.rect(cell);
            match self.0[cell] {
                Tile::Floor(sprite) => ui.tinted(sprite, rect, FLOOR_TINT),
                Tile::Wall(sprite, growth) => {
                    ui.sprite(sprite, rect);
                    if let Some(growth) = growth {
                        ui.sprite(growth, rect);
                    }
                }
                Tile::Torch(sprite) => {
                    ui.sprite(sprite, rect);
                    torches.push((rect, beat + cell.x as usize));
                }
            }
        }
        for (rect, frame) in torches {
            ui.glow(rect.center(), 1.5 * rect.w, GLOW.faded(0.07));
            ui.sprite(Sprite::named("maze_torch").frame(frame), rect);
        }
    }
}

/// Where a figure on `tile` is drawn: at a whole or half scale, even if it must then overlap its neighbours.
pub fn figure_rect(ui: &Ui, tile: Rect) -> Rect {
    let half = TILE / 2.0 / ui.view.unit;
    let side = (tile.w.max(SMALLEST_FIGURE) / half + 0.3).round().max(2.0) * half;
    tile.centered(side, side).moved(0.0, (tile.w - side) / 4.0)
}

/// The entrance, the exit, and perhaps the key. What is wanted next glows.
pub fn landmarks(ui: &mut Ui, camera: &Camera, board: &Board, with_key: bool, unlocked: bool, beat: usize) {
    let [exit, key] = [board.exit, board.key].map(|cell| figure_rect(ui, camera.rect(cell)));
    let (wanted, color) = if with_key { (key, Color::GOLD) } else { (exit, DAYLIGHT) };
    ui.glow(wanted.center(), 1.4 * wanted.w, color.faded(0.16));
    ui.sprite(Sprite::named("maze_entrance"), camera.rect(board.entrance));
    ui.sprite(Sprite::named("maze_exit").frame(unlocked.into()), exit);
    if with_key {
        ui.sprite(Sprite::named("maze_key").frame((beat % 6 == 5).into()), key);
    }
}
