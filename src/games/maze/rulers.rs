//! Vim's relative numbers, beside the rows and over the columns, for reading off a count.

use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Rect},
    rules::{grid::Cell, maze::Maze},
    ui::{
        painter::{Ui, PIXEL},
        text::Style,
    },
};

/// The room that the numbers take at the left and at the top.
pub fn margins(area: Rect) -> (f32, f32) {
    if area.w.min(area.h) < 420.0 {
        (22.0, 16.0)
    } else {
        (32.0, 22.0)
    }
}

/// `seen` is the part of the board that is in view. With `absolute`, the right margin has the rows' own
/// numbers, for a counted `G`.
pub fn draw(ui: &mut Ui, camera: &Camera, seen: Rect, maze: &Maze, (left, top): (f32, f32), absolute: bool) {
    let size = ui.whole((camera.cell / 8.0).min(if left < 30.0 { 1.7 } else { PIXEL }));
    let (at, quiet, loud) = (maze.at(), ui.theme.dim, ui.theme.text);

    let style = Style::BODY.size(size).decor();
    let crowded = ui.text_width("00", style) + 3.0 * size > camera.cell;
    let in_view = |start: f32, length: f32, from: f32| {
        let first = (from - start) / camera.cell;
        (first + 0.5) as i32..(first + length / camera.cell + 0.5) as i32
    };
    // Turnings lie only on odd rows and columns, so those stand out.
    let ink = |index: i32| if index % 2 == 1 { loud } else { quiet.faded(0.6) };
    for y in in_view(camera.board.y, seen.h, seen.y) {
        let rect = Rect { x: seen.x - left, w: left - 2.0 * size, ..camera.rect(Cell::new(0, y)) };
        let rect = rect.moved(0.0, size / 2.0);
        if camera.cell < 10.0 * size && y % 2 == 0 && y != at.y {
            continue;
        }
        if absolute && y > 0 {
            let rect = Rect { x: seen.right() + 3.0 * size, ..rect };
            ui.text(
                &y.to_string(),
                rect,
                style.color(Color::GOLD.faded(if y % 2 == 1 { 0.85 } else { 0.6 })),
            );
        }
        if y == at.y {
            ui.fill(Rect { y: rect.y - size / 2.0, w: left - size, ..rect }, Color::GOLD);
            ui.text(&y.to_string(), rect, style.right().color(Color::INK));
        } else {
            ui.text(&(y - at.y).abs().to_string(), rect, style.right().color(ink(y)));
        }
    }
    for x in in_view(camera.board.x, seen.w, seen.x) {
        let rect = Rect { y: seen.y - top, h: top, ..camera.rect(Cell::new(x, 0)) };
        let count = (x - at.x).abs();
        if count == 0 {
            ui.fitted(Sprite::named("icon_chevron").turned(1), rect, Color::GOLD);
        } else if !crowded || x % 2 == 1 {
            ui.text(&count.to_string(), rect, style.centered().color(ink(x)));
        }
    }
}
