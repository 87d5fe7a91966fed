//! The little scene on each game's card.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Point, Rect},
        motion::scatter,
    },
    rules::grid::{Cell, Dir},
    ui::painter::Ui,
};

/// A grid of tiles whose middle is the middle of the frame.
struct Stage {
    corner: Point,
    scale: f32,
    side: f32,
    beat: usize,
}

impl Stage {
    fn new(ui: &mut Ui, frame: Rect, map: &[&str], tile: f32) -> Self {
        let (columns, rows) = (map[0].len() as f32, map.len() as f32);
        let scale = ui.whole((frame.w / columns).max(frame.h / rows) / tile + 0.95).max(2.0);
        let side = tile * scale;
        let board = frame.centered(columns * side, rows * side);
        Self { corner: Point::new(board.x, board.y), scale, side, beat: (ui.ambient() * 5.0) as usize }
    }

    fn put(&self, ui: &mut Ui, sprite: Sprite, cell: Cell) {
        let feet = self.corner + (Point::from(cell) + Point::new(0.5, 1.0)) * self.side;
        ui.standing(sprite, feet, self.scale, Color::WHITE);
    }
}

fn cells<'m>(map: &'m [&str]) -> impl Iterator<Item = (Cell, u8)> + 'm {
    (0..)
        .zip(map)
        .flat_map(|(y, row)| (0..).zip(row.bytes()).map(move |(x, symbol)| (Cell::new(x, y), symbol)))
}

fn is_wall(map: &[&str], cell: Cell) -> bool {
    map.get(cell.y as usize).and_then(|row| row.as_bytes().get(cell.x as usize)) == Some(&b'#')
}

pub fn forest(ui: &mut Ui, frame: Rect) {
    const MAP: [&str; 5] = ["##f.###", "#.#fH.#", "f.W.Rf.", "#.f.#f#", "##...##"];
    let stage = Stage::new(ui, frame, &MAP, 16.0);
    cells(&MAP).for_each(|(cell, _)| stage.put(ui, Sprite::named("grass").frame(scatter(cell, 0)), cell));
    for (cell, symbol) in cells(&MAP) {
        let (name, frame) = match symbol {
            b'#' => ("tree", scatter(cell, 1)),
            b'f' => (["flower", "flower_sway"][stage.beat / 3 % 2], cell.y as usize),
            b'H' => ("house", 1),
            b'W' => ("wolf_right", 2 + stage.beat % 2),
            b'R' => ("red_right", 2 + stage.beat % 2),
            _ => continue,
        };
        stage.put(ui, Sprite::named(name).frame(frame), cell);
    }
}

pub fn ninja(ui: &mut Ui, frame: Rect) {
    const MAP: [&str; 5] = ["#######", "#k#.P.#", "..N**X.", "#T.#..#", "##.####"];
    let stage = Stage::new(ui, frame, &MAP, 16.0);
    for (cell, symbol) in cells(&MAP) {
        stage.put(ui, Sprite::named("floor_1").frame(scatter(cell, 0)), cell);
        let (name, frame) = match symbol {
            b'#' => ("wall_1", 2 * usize::from(!is_wall(&MAP, cell.step(Dir::Down))) + scatter(cell, 1) % 2),
            b'*' => ("light", 0),
            b'k' => ("key_gold", 0),
            b'X' => ("goal", stage.beat / 3),
            b'T' => ("guard_static", 0),
            b'P' => ("guard_patrolling", 0),
            b'N' => ("ninja_right", stage.beat / 3 % 2),
            _ => continue,
        };
        stage.put(ui, Sprite::named(name).frame(frame), cell);
    }
}

pub fn maze(ui: &mut Ui, frame: Rect) {
    const MAP: [&str; 7] = [
        "#.#####.###",
        "#...#.....#",
        "###.#.###.#",
        "#...@.#k..X",
        "#.###.###.#",
        "#...#...#..",
        "###.###.###",
    ];
    let stage = Stage::new(ui, frame, &MAP, 8.0);
    for (cell, symbol) in cells(&MAP) {
        stage.put(ui, Sprite::named("maze_floor").frame(scatter(cell, 0)), cell);
        let joins = Dir::ALL.map(|dir| usize::from(is_wall(&MAP, cell.step(dir))) << dir as usize);
        let (name, frame) = match symbol {
            b'#' => ("maze_wall", joins.iter().sum()),
            b'@' => ("maze_hero", usize::from(stage.beat % 8 == 7)),
            b'k' => ("maze_key", stage.beat / 3),
            b'X' => ("maze_exit", 1),
            _ => continue,
        };
        stage.put(ui, Sprite::named(name).frame(frame), cell);
    }
}
