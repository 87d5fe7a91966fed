//! What the title screen shows of the game: its picture, the player's progress, and a board in small.

use super::{board::look::Look, records, trails::progress};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, minimap::Minimap, motion::scatter},
    playthrough::Tally,
    rules::forest::{Forest, Tile, TALE_LEVELS, TRAILS},
    save::Save,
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

pub fn tallies(save: &Save) -> Vec<Tally> {
    let (done, all) = ((records::reached(save) - 1).min(TALE_LEVELS) as usize, TALE_LEVELS as usize);
    let levels = Tally {
        icon: Sprite::named("icon_flag"),
        tint: Color::hex(0xbfe27c),
        label: "title.levels",
        done,
        all,
    };
    let (done, all) = (progress::medal_count(save), 3 * TRAILS as usize);
    vec![
        levels,
        Tally { icon: Sprite::named("medal").frame(2), tint: Color::WHITE, label: "title.medals", done, all },
    ]
}

pub fn minimap(forest: &Forest) -> Minimap {
    let (board, grass) = (&forest.board, Color::hex(0x7cb958));
    let tree = |cell| (board.tile(cell) == Tile::Tree).then_some(Color::hex(0x1e5a3a));
    let color = |cell| tree(cell).or(forest.flowers.contains(&cell).then_some(Color::hex(0xffc2d4)));
    let minimap = Minimap::new(board.width(), board.height(), grass, color)
        .pin(forest.red.at, Sprite::named("red_right"));
    board.house().into_iter().fold(minimap, |minimap, house| minimap.pin(house, Sprite::named("house")))
}
