//! What the title screen shows of the game: its picture, the player's progress, and a board in small.

use super::records::Category;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, minimap::Minimap, motion::scatter},
    playthrough::Tally,
    rules::{
        grid::Dir,
        maze::{Board, Lesson, Motions, Size},
    },
    save::Save,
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

pub fn tallies(save: &Save) -> Vec<Tally> {
    let lessons: Vec<_> = (0..Lesson::COUNT).map(|index| Category::of_lesson(index).stars(save)).collect();
    let stars: Vec<_> = Size::PRESETS
        .map(|size| Category::of_size(size, Motions::All).stars(save))
        .into_iter()
        .chain(lessons.clone())
        .collect();
    let (done, all) = (lessons.iter().filter(|&&stars| stars > 0).count(), lessons.len());
    vec![
        Tally {
            icon: Sprite::named("icon_book"),
            tint: Color::hex(0x6fe3b4),
            label: "title.lessons",
            done,
            all,
        },
        Tally::of_stars(stars.iter().sum::<u64>() as usize, 3 * stars.len()),
    ]
}

pub fn minimap(board: &Board) -> Minimap {
    let wall = |cell| (!board.is_open(cell)).then_some(Color::hex(0x2f8040));
    Minimap::new(board.width(), board.height(), Color::INK, wall)
        .pin(board.key, Sprite::named("maze_key"))
        .pin(board.exit, Sprite::named("maze_exit").frame(1))
        .pin(board.entrance, Sprite::named("maze_hero"))
}
