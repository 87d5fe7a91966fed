//! What the title screen shows of the game: its picture, the player's progress, and a board in small.

use super::progress;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, minimap::Minimap, motion::scatter},
    playthrough::Tally,
    rules::{
        grid::Dir,
        ninja::{campaign::LEVELS, Draft, Tile},
    },
    save::Save,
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

pub fn tallies(save: &Save) -> Vec<Tally> {
    let (done, all) =
        (LEVELS.iter().filter(|entry| progress::is_passed(save, entry.number)).count(), LEVELS.len());
    let (stars, badges) = (progress::total_stars(save), progress::total_badges(save));
    vec![
        Tally {
            icon: Sprite::named("icon_flag"),
            tint: Color::hex(0x9fdcf7),
            label: "title.levels",
            done,
            all,
        },
        Tally::of_stars(stars.0, stars.1),
        Tally {
            icon: Sprite::named("badge"),
            tint: Color::WHITE,
            label: "ninja.badges.count",
            done: badges.0,
            all: badges.1,
        },
    ]
}

/// In colours alone.
pub fn plain_minimap(draft: &Draft) -> Minimap {
    let color = |cell| match draft.tiles[cell] {
        _ if draft.guards.iter().any(|guard| guard.at() == cell) => Some(Color::RED),
        Tile::Floor => None,
        Tile::Warm => Some(Color::hex(0x46303a)),
        Tile::Wall => Some(Color::hex(0x767494)),
        Tile::Start => Some(Color::WHITE),
        Tile::Goal => Some(Color::hex(0x6fe3b4)),
        _ => Some(Color::GOLD),
    };
    Minimap::new(draft.tiles.width(), draft.tiles.height(), Color::hex(0x193b48), color)
}

/// With the ninja and the gate pinned on it.
pub fn minimap(draft: &Draft) -> Minimap {
    let mut minimap = plain_minimap(draft);
    for (tile, sprite) in [(Tile::Goal, "goal"), (Tile::Start, "ninja_down")] {
        if let Some(&cell) = draft.find(&|other| other == tile).first() {
            minimap = minimap.pin(cell, Sprite::named(sprite));
        }
    }
    minimap
}
