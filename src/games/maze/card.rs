//! What the title screen shows of the game: its picture, the player's progress, and a board in small.

use super::{
    map::Pin,
    records::Category,
    tiles::{Tiles, STONE, TILE},
};
use crate::{
    art::{
        atlas::Sprite,
        camera::{Camera, Subject},
        color::Color,
        geometry::{Point, Rect},
        minimap::Minimap,
    },
    playthrough::Tally,
    rules::maze::{Board, Lesson, Motions, Size},
    save::Save,
    ui::{
        diorama::{cells, is_wall},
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
    let (columns, rows, beat) = (MAP[0].len() as i32, MAP.len() as i32, ui.board_beat());
    // Tiles so large that the map covers the frame.
    let smallest_cell = (frame.w / columns as f32).max(frame.h / rows as f32).max(TILE) + 0.01;
    let subject = Subject { columns, rows, tile: TILE / 2.0, smallest_cell, focus: Point::new(5.0, 3.0) };
    let camera = Camera::new(frame, ui.view.unit, subject);
    Tiles::new(columns, rows, 4, &|cell| !is_wall(&MAP, cell)).draw(ui, &camera, beat);
    for (cell, symbol) in cells(&MAP) {
        let (name, frame) = match symbol {
            b'@' => ("maze_hero", usize::from(beat % 8 == 7)),
            b'k' => ("maze_key", beat / 3),
            b'X' => ("maze_exit", 1),
            _ => continue,
        };
        ui.sprite(Sprite::named(name).frame(frame), camera.rect(cell));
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
    let wall = |cell| (!board.is_open(cell)).then_some(STONE);
    Minimap::new(board.width(), board.height(), Color::INK, wall)
        .pin(board.key, Pin::Key.sprite())
        .pin(board.exit, Pin::OpenExit.sprite())
        .pin(board.entrance, Pin::Knight.sprite())
}
