//! The picture on the game's card.

use super::board::look::Look;
use crate::{
    art::{atlas::Sprite, geometry::Rect, motion::scatter},
    ui::{
        diorama::{cells, Diorama},
        painter::Ui,
    },
};

pub fn picture(ui: &mut Ui, frame: Rect) {
    const MAP: [&str; 5] = ["##f.###", "#.#fH.#", "f.W.Rf.", "#.f.#f#", "##...##"];
    let diorama = Diorama::new(ui, frame, &MAP, 16.0);
    let look = Look::NOON;
    ui.fill(frame, look.ground);
    for (cell, symbol) in cells(&MAP) {
        let (name, frame) = match symbol {
            b'#' => {
                diorama.put_tinted(ui, look.tree(scatter(cell, 1)), cell, look.leaves);
                continue;
            }
            b'f' => (["flower", "flower_sway"][diorama.beat / 3 % 2], cell.y as usize),
            b'H' => ("house", 1),
            b'W' => ("wolf_right", 2 + diorama.beat % 2),
            b'R' => ("red_right", 2 + diorama.beat % 2),
            _ => continue,
        };
        diorama.put(ui, Sprite::named(name).frame(frame), cell);
    }
}
