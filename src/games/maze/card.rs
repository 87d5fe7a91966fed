//! The picture on the game's card.

use crate::{
    art::{atlas::Sprite, geometry::Rect, motion::scatter},
    rules::grid::Dir,
    ui::{
        diorama::{cells, is_wall, Diorama},
        painter::Ui,
    },
};

pub fn picture(ui: &mut Ui, frame: Rect) {
    const MAP: [&str; 7] = [
        "#.#####.###",
        "#...#.....#",
        "###.#.###.#",
        "#...@.#k..X",
        "#.###.###.#",
        "#...#...#..",
        "###.###.###",
    ];
    let diorama = Diorama::new(ui, frame, &MAP, 8.0);
    for (cell, symbol) in cells(&MAP) {
        diorama.put(ui, Sprite::named("maze_floor").frame(scatter(cell, 0)), cell);
        let joins = Dir::ALL.map(|dir| usize::from(is_wall(&MAP, cell.step(dir))) << dir as usize);
        let (name, frame) = match symbol {
            b'#' => ("maze_wall", joins.iter().sum()),
            b'@' => ("maze_hero", usize::from(diorama.beat % 8 == 7)),
            b'k' => ("maze_key", diorama.beat / 3),
            b'X' => ("maze_exit", 1),
            _ => continue,
        };
        diorama.put(ui, Sprite::named(name).frame(frame), cell);
    }
}
