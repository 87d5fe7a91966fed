//! Where a maze lies in the room that it has, and what is left for a band over it.

use super::{rulers, tiles::TILE};
use crate::{
    art::{
        camera::{Camera, Subject},
        geometry::{Rect, Vec2},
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
/// On an upright phone, a maze with smaller tiles than the first is followed at up to the second.
const LARGE_ENOUGH: f32 = 21.0;
const CLOSEST: f32 = 36.0;
/// The least heights of the two bands, and of an area that has one.
const OVERVIEW: f32 = 112.0;
const HALL: f32 = 190.0;
const ROOM_FOR_BAND: f32 = 420.0;
const WIDEST_PHONE: f32 = 500.0;

/// What lies over the maze on an upright screen, with its height.
#[derive(Clone, Copy)]
pub enum Band {
    /// The map and the tip, over a maze that is seen close up.
    Overview(f32),
    /// The knight seen from the side, where a whole maze leaves that much room.
    Hall(f32),
}

pub fn band(ui: &Ui, area: Rect, maze: &Maze) -> Option<Band> {
    if !ui.view.is_portrait() || area.h < ROOM_FOR_BAND {
        return None;
    }
    let (whole, seen) = camera(ui, area, maze, maze.at().into(), false);
    let spare = |height: f32| (area.h - rulers::TOP - height - PIXEL).floor();
    if area.w < WIDEST_PHONE && (whole.follows || whole.cell < LARGE_ENOUGH) {
        return Some(Band::Overview(spare(maze.board().height() as f32 * CLOSEST).max(OVERVIEW)));
    }
    (spare(seen.h) >= HALL).then_some(Band::Hall(spare(seen.h)))
}

/// The camera, and the part of the board that is in view.
pub fn camera(ui: &Ui, mut area: Rect, maze: &Maze, focus: Vec2, close_up: bool) -> (Camera, Rect) {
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
    if close_up {
        let cell = ((area.h / rows as f32 / 4.0).floor() * 4.0).clamp(COMFORTABLE, CLOSEST);
        camera = view(area, 1.0, cell);
    } else if camera.follows {
        camera = view(area, TILE / 2.0, (area.w * area.h / MOST_TILES).sqrt().max(COMFORTABLE));
    }
    (camera, camera.board.overlap(area).unwrap_or(area))
}
