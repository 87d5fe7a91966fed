//! The dungeon's stone: a maze's tiles, and what lies round them.

use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Rect, motion::scatter},
    rules::{
        grid::{Cell, Dir, Grid},
        maze::Board,
    },
    ui::{
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// Pixels of art along a tile's side.
pub const TILE: f32 = 8.0;
pub const GLOW: Color = Color::hex(0x6fe3b4);
const STONE: Color = Color::hex(0x2f8040);

pub fn floor_color(ui: &Ui) -> Color {
    if ui.settings.high_contrast {
        Color::hex(0)
    } else {
        Color::INK
    }
}

pub fn wall_color(ui: &Ui) -> Color {
    if ui.settings.high_contrast {
        Color::hex(0xd0d2e0)
    } else {
        STONE
    }
}

/// The frame of `maze_wall` that joins up with the walls beside it.
fn joints(cell: Cell, is_wall: &dyn Fn(Cell) -> bool) -> usize {
    Dir::ALL.into_iter().map(|dir| usize::from(is_wall(cell.step(dir))) << dir as usize).sum()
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
        let [floor, wall, moss] = ["maze_floor", "maze_wall", "maze_wall_moss"].map(Sprite::named);
        let mut tiles = Grid::new(board.width(), board.height(), Tile::Floor(floor));
        for cell in tiles.cells() {
            let luck = scatter(cell, (board.key.x * 101 + board.key.y) as u32);
            let stone = wall.frame(joints(cell, &|next| tiles.contains(next) && !board.is_open(next)));
            let faces_passage = board.is_open(cell.step(Dir::Down));
            tiles[cell] = match (board.is_open(cell), luck % 24) {
                (true, variant) => Tile::Floor(floor.frame(if variant < 3 { variant } else { 0 })),
                (false, 0 | 1) if faces_passage && (cell.x + cell.y) % 4 == 1 => Tile::Torch(stone),
                (false, chance) => Tile::Wall(stone, (chance > 21).then(|| moss.frame(luck / 24))),
            };
        }
        Self(tiles)
    }

    /// Only the tiles in view cost anything.
    pub fn draw(&self, ui: &mut Ui, camera: &Camera, flicker: usize) {
        let (ground, stone, torch) = (floor_color(ui), wall_color(ui), Sprite::named("maze_torch"));
        let plain = ui.settings.high_contrast;
        if plain {
            ui.fill(camera.board, ground);
        }
        for cell in camera.visible() {
            let rect = camera.rect(cell);
            match self.0[cell] {
                Tile::Floor(_) if plain => ui.fill(rect.centered(camera.scale, camera.scale), stone),
                _ if plain => ui.fill(rect, stone),
                Tile::Floor(sprite) => ui.sprite(sprite, rect),
                Tile::Wall(sprite, growth) => {
                    ui.sprite(sprite, rect);
                    if let Some(growth) = growth {
                        ui.sprite(growth, rect);
                    }
                }
                Tile::Torch(sprite) => {
                    ui.sprite(sprite, rect);
                    ui.sprite(torch.frame(flicker + cell.x as usize), rect);
                }
            }
        }
    }
}

/// Round a board: dark masonry, and the tildes that Vim shows past the end of a file.
pub fn masonry(ui: &mut Ui) {
    if ui.settings.high_contrast {
        return;
    }
    let (window, below, mortar) = (ui.view.window, ui.below_header(), ui.theme.panel);
    for row in 0..=(window.h / 32.0) as i32 {
        for column in 0..=(window.w / 64.0) as i32 + 1 {
            let luck = scatter(Cell::new(column, row), 7) % 9;
            let brick = Rect::new((column * 64 - row % 2 * 32) as f32, row as f32 * 32.0, 60.0, 28.0);
            ui.fill(brick, mortar.faded([0.9, 0.55, 0.3].get(luck).copied().unwrap_or(0.0)));
        }
    }
    let style = Style::BODY.size(PIXEL).decor().color(ui.theme.edge.faded(0.45));
    for line in (0..(below.h / 32.0) as i32).filter(|_| below.w > 1000.0) {
        ui.text("~", Rect::new(below.x + GAP, below.y + line as f32 * 32.0, 16.0, 32.0), style);
    }
}

/// Behind menus, and in place of a hidden maze: an endless one that is nobody's to solve.
pub fn backdrop(ui: &mut Ui) {
    if ui.settings.high_contrast {
        return;
    }
    // Each room opens either rightward or downward, which needs no memory of its neighbours.
    let opens_right = |x: i32, y: i32| scatter(Cell::new(x, y), 3).is_multiple_of(2);
    let is_wall = |Cell { x, y }| match (x & 1, y & 1) {
        (0, 0) => true,
        (0, _) => !opens_right(x - 1, y),
        (_, 0) => opens_right(x, y - 1),
        _ => false,
    };
    let (window, side) = (ui.view.window, TILE * 2.0 * PIXEL);
    let [wall, torch] = ["maze_wall", "maze_torch"].map(Sprite::named);
    let flicker = (ui.ambient() * 6.0) as usize;
    let mut torches = Vec::new();
    for y in 0..=(window.h / side) as i32 {
        for cell in (0..=(window.w / side) as i32).map(|x| Cell::new(x, y)).filter(|&cell| is_wall(cell)) {
            let rect = Rect::new(cell.x as f32 * side, y as f32 * side, side, side);
            ui.tinted(wall.frame(joints(cell, &is_wall)), rect, Color::hex(0x3c5560));
            if scatter(cell, 5).is_multiple_of(23) && !is_wall(cell.step(Dir::Down)) {
                torches.push((rect, flicker + cell.x as usize));
            }
        }
    }
    for (rect, frame) in torches {
        for reach in [4.0, 16.0, 28.0] {
            let halo = rect.inset(-reach, -reach);
            ui.rounded(halo, ui.whole(halo.w / 16.0) * 4.0, GLOW.faded(0.05));
        }
        ui.sprite(torch.frame(frame), rect);
    }
}
