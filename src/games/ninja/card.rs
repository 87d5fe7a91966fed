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
    const MAP: [&str; 5] = ["#######", "#k#.P.#", "..N**X.", "#T.#..#", "##.####"];
    let diorama = Diorama::new(ui, frame, &MAP, 16.0);
    for (cell, symbol) in cells(&MAP) {
        diorama.put(ui, Sprite::named("floor_1").frame(scatter(cell, 0)), cell);
        let (name, frame) = match symbol {
            b'#' => ("wall_1", 2 * usize::from(!is_wall(&MAP, cell.step(Dir::Down))) + scatter(cell, 1) % 2),
            b'*' => ("light", 0),
            b'k' => ("key_gold", 0),
            b'X' => ("goal", diorama.beat / 3),
            b'T' => ("guard_static", 0),
            b'P' => ("guard_patrolling", 0),
            b'N' => ("ninja_right", diorama.beat / 3 % 2),
            _ => continue,
        };
        diorama.put(ui, Sprite::named(name).frame(frame), cell);
    }
}
