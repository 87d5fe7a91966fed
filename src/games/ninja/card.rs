//! What the title screen shows of the game: its picture and the player's progress.

use super::progress;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, motion::scatter},
    playthrough::Tally,
    rules::{grid::Dir, ninja::campaign::LEVELS},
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
