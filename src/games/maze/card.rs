//! What the title screen shows of the game: its picture, the player's progress, and a board in small.

use super::{hall, map::Pin, records::Category};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, minimap::Minimap},
    playthrough::{daily::Win, Card, Tally, Thumbnail, Timing},
    rules::{
        daily::Date,
        maze::{Board, Lesson, Maze, Motions, Size},
    },
    save::Save,
    sound::Tune,
    ui::{
        locale::{tr, Lang},
        painter::Ui,
        theme::Theme,
    },
};

pub const CARD: Card = Card {
    name: "title.maze",
    pitch: "title.maze.pitch",
    theme: Theme::MAZE,
    tune: Tune::Maze,
    picture,
    emoji: "🗝️",
    timing: Timing::Typed,
    menu: || super::menu::MazeMenu::new().into(),
    screens: super::SCREENS,
    tallies,
    next_level: |lang, save| super::lessons::LIST.next_level(lang, save, super::LESSONS.place()),
    daily_text,
    thumbnail: |board| Thumbnail::of::<Maze>(board, |setup| minimap(&setup.board())),
};

fn daily_text(lang: Lang, _: Date, win: Option<Win>) -> String {
    match win.map(|win| win.score) {
        None => tr!(lang, "daily.maze"),
        Some(0) => tr!(lang, "rank.on_par"),
        Some(keys) => tr!(lang, "daily.keys_over", n = keys),
    }
}

/// As much of the hall as fits: the whole quest, the knight at the gate, or the knight alone. It stands still.
fn picture(ui: &mut Ui, frame: Rect) {
    ui.beneath(&mut |ui| {
        if frame.w >= 240.0 && frame.h >= 96.0 {
            hall::quest(ui, frame, None);
        } else {
            ui.picture("maze_cover", frame);
        }
    });
}

fn tallies(save: &Save) -> Vec<Tally> {
    let lessons: Vec<_> = (0..Lesson::COUNT).map(|index| Category::of_lesson(index).stars(save)).collect();
    let stars: Vec<_> = Size::PRESETS
        .map(|size| Category::of_size(size, Motions::All).stars(save))
        .into_iter()
        .chain(lessons.clone())
        .collect();
    let (done, all) = (lessons.iter().filter(|&&stars| stars > 0).count(), lessons.len());
    vec![
        Tally { icon: Sprite::named("icon_book"), tint: Color::MINT, label: "title.lessons", done, all },
        Tally::of_stars(stars.iter().sum::<u64>() as usize, 3 * stars.len()),
    ]
}

fn minimap(board: &Board) -> Minimap {
    let wall = |cell| (!board.is_open(cell)).then_some(Color::LAGOON);
    Minimap::new(board.width(), board.height(), Color::INK, wall)
        .pin(board.key, Pin::Key.sprite())
        .pin(board.exit, Pin::OpenExit.sprite())
        .pin(board.entrance, Pin::Knight.sprite())
}
