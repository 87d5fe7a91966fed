//! Vim's relative numbers, beside the rows and over the columns, for reading off a count.

use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Rect},
    rules::{
        grid::{Cell, Dir},
        maze::Maze,
    },
    ui::{
        painter::{Ui, PIXEL},
        text::Style,
    },
};

/// The room that the numbers take at a side and at the top.
pub const SIDE: f32 = 26.0;
pub const TOP: f32 = 22.0;

/// The plate that the board and its numbers lie on. `seen` is the part of the board that is in view.
pub fn plate(seen: Rect, absolute: bool) -> Rect {
    let right = if absolute { SIDE } else { 0.0 };
    Rect::new(seen.x - SIDE, seen.y - TOP, seen.w + SIDE + right, seen.h + TOP)
}

/// With `absolute`, the right margin has the rows' own numbers, for a counted `G`.
pub fn draw(ui: &mut Ui, camera: &Camera, seen: Rect, maze: &Maze, absolute: bool) {
    // A random maze turns only on odd rows and columns, so crowded even ones go without. A lesson may turn on any row.
    let size = if maze.is_lesson() { ui.whole((camera.cell / 7.5).min(PIXEL)) } else { PIXEL };
    let (at, style) = (maze.at(), Style::BODY.size(size).decor());
    let (quiet, loud) = (ui.theme.dim.faded(0.6), ui.theme.text);
    let ink = |index: i32| if index % 2 == 1 { loud } else { quiet };
    let in_view = |start: f32, length: f32, from: f32| {
        let first = (from - start) / camera.cell;
        (first + 0.6) as i32..(first + length / camera.cell + 0.4) as i32
    };
    let sparse_rows = camera.cell < 10.0 * size && !maze.is_lesson();
    for y in in_view(camera.board.y, seen.h, seen.y).filter(|&y| !sparse_rows || y % 2 == 1 || y == at.y) {
        let row = Rect { x: seen.x - SIDE, w: SIDE - PIXEL, ..camera.rect(Cell::new(0, y)) };
        let rect = row.moved(0.0, size / 2.0);
        if absolute && y > 0 {
            let gold = Color::GOLD.faded(if y % 2 == 1 { 0.85 } else { 0.6 });
            ui.text(&y.to_string(), Rect { x: seen.right() + PIXEL, ..rect }, style.centered().color(gold));
        }
        if y == at.y {
            ui.rounded(row.centered(row.w, row.h.max(9.0 * size)), PIXEL, Color::GOLD);
            ui.text(&y.to_string(), rect, style.centered().color(Color::INK));
        } else if !sparse_rows || at.y % 2 == 1 || (y - at.y).abs() > 1 {
            ui.text(&(y - at.y).abs().to_string(), rect, style.centered().color(ink(y)));
        }
    }
    let sparse_columns = ui.text_width("00", style) + 3.0 * size > camera.cell;
    for x in in_view(camera.board.x, seen.w, seen.x) {
        let rect = Rect { y: seen.y - TOP, h: TOP, ..camera.rect(Cell::new(x, 0)) };
        let count = (x - at.x).abs();
        if count == 0 {
            ui.fitted(Sprite::named("icon_chevron").turned(1), rect.centered(24.0, 24.0), Color::GOLD);
        } else if !sparse_columns || x % 2 == 1 {
            let (text, style) = (count.to_string(), style.centered().color(ink(x)));
            let place = ui.line_rect(&text, rect.moved(0.0, 1.0), style);
            if place.right() <= ui.view.safe.right() {
                ui.text(&text, place, style);
            }
        }
    }
}

/// Where the knight's row runs out of view, the counts to the next few turnings beyond, which no margin shows.
pub fn draw_far_turnings(ui: &mut Ui, camera: &Camera, seen: Rect, maze: &Maze) {
    let (board, at, style) = (maze.board(), maze.at(), Style::BODY.size(PIXEL).decor().centered());
    for (dir, step) in [(Dir::Left, -1), (Dir::Right, 1)] {
        let is_far_turning = |count: &i32| {
            let cell = Cell::new(at.x + step * count, at.y);
            let turns = board.is_open(cell.step(Dir::Up)) || board.is_open(cell.step(Dir::Down));
            (turns || cell == board.key || cell == board.exit) && !seen.contains(camera.rect(cell).center())
        };
        let counts: Vec<_> = (1..=board.reach(at, dir))
            .filter(is_far_turning)
            .take(3)
            .map(|count| count.to_string())
            .collect();
        if !counts.is_empty() {
            let text = counts.join(" ");
            let beyond = camera
                .rect(at)
                .centered(ui.text_width(&text, style) + 12.0, 22.0)
                .moved(step as f32 * seen.w, 0.0);
            let tag = beyond.kept_in(seen);
            ui.rounded(tag, PIXEL, Color::PAPER);
            ui.text(&text, tag.moved(0.0, 1.0), style.color(Color::INK));
        }
    }
}
