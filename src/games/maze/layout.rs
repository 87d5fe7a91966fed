//! Where a maze lies in the room that it has, and what is left for the hall over it.

use super::{
    hall::{self, Quest},
    rulers,
    tiles::TILE,
};
use crate::{
    art::{
        camera::{Camera, Subject},
        geometry::{Point, Rect},
    },
    rules::maze::Maze,
    ui::painter::{Ui, PIXEL},
};

/// In units: a maze is shown whole down to the first size of tile, and followed at the second or more.
const READABLE: f32 = 11.0;
const COMFORTABLE: f32 = 24.0;
/// A following view zooms in until it holds about this many tiles, so that no maze costs more to draw
/// than the large one.
const MOST_TILES: f32 = 850.0;
/// The least height, beside a board's own, in which the hall is drawn over it.
const ROOM_FOR_HALL: f32 = 112.0;

/// The camera, and the part of the board that is in view.
pub fn camera(ui: &Ui, mut area: Rect, maze: &Maze, focus: Point) -> (Camera, Rect) {
    let board = maze.board();
    area.cut_left(rulers::SIDE);
    area.cut_top(rulers::TOP);
    // A lesson that needs the rows' own numbers keeps room for them on any screen.
    area.cut_right(if board.allowed.row && maze.is_lesson() { rulers::SIDE } else { 0.0 });
    let (columns, rows) = (board.width(), board.height());
    let view = |area, tile, smallest_cell| {
        Camera::new(area, ui.view.unit, Subject { columns, rows, tile, smallest_cell, focus })
    };
    // Where width is scarce every pixel of it is used, and the outer half of the side walls is cut off.
    let mut camera = match ui.view.is_portrait() {
        true => view(area.inset(-area.w / (columns - 1) as f32 / 2.0, 0.0), 1.0, READABLE),
        false => view(area, TILE / 4.0, READABLE),
    };
    if camera.follows {
        camera = view(area, TILE / 2.0, (area.w * area.h / MOST_TILES).sqrt().max(COMFORTABLE));
    }
    (camera, camera.board.overlap(area).unwrap_or(area))
}

/// The height of `area` that the board leaves for the hall, if that is enough.
pub fn room_for_hall(ui: &Ui, area: Rect, maze: &Maze) -> Option<f32> {
    let spare = (area.h - camera(ui, area, maze, maze.at().into()).1.h - rulers::TOP).floor() - PIXEL;
    (ui.view.is_portrait() && spare >= ROOM_FOR_HALL).then_some(spare)
}

/// Takes the spare height off the top of `area`, for the knight's progress as seen from the side.
/// Returns the hall and the top of the knight's helmet.
pub fn draw_hall(ui: &mut Ui, area: &mut Rect, maze: &Maze) -> Option<(Rect, Point)> {
    let (hall, quest) = (area.cut_top(room_for_hall(ui, *area, maze)?), Quest::of(maze));
    let mut helmet = Point::default();
    ui.clipped(hall, &mut |ui| helmet = hall::quest(ui, hall, quest));
    Some((hall, helmet))
}
