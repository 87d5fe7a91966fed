//! A maze drawn small, as a plan: for the map in a corner, and for a review of a large one.

use crate::{
    art::{
        camera::{Camera, Subject},
        color::Color,
        geometry::{Rect, Vec2},
    },
    rules::{
        grid::{Cell, Dir},
        maze::Board,
    },
    ui::painter::Ui,
};

/// The two ends of every straight passage: far fewer than the tiles.
#[derive(Clone)]
pub struct Plan(Vec<[Cell; 2]>);

impl Plan {
    pub fn of(board: &Board) -> Self {
        let mut passages = Vec::new();
        for y in 0..board.height() {
            for cell in (0..board.width()).map(|x| Cell::new(x, y)).filter(|&cell| board.is_open(cell)) {
                for dir in [Dir::Right, Dir::Down] {
                    if !board.is_open(cell.step(dir.opposite())) && board.is_open(cell.step(dir)) {
                        let (tiles, (dx, dy)) = (board.reach(cell, dir), dir.offset());
                        passages.push([cell, Cell::new(cell.x + dx * tiles, y + dy * tiles)]);
                    }
                }
            }
        }
        Self(passages)
    }

    pub fn passages(&self) -> usize {
        self.0.len()
    }

    pub fn draw(&self, ui: &mut Ui, camera: &Camera) {
        let (stone, ground) = (Color::MAZE_WALL, Color::MAZE_FLOOR);
        ui.fill(camera.board, stone);
        for ends in &self.0 {
            trace(ui, camera, ends, camera.cell, ground);
        }
    }
}

/// Shows all of a board, however small that makes it. `tile` is as in [`Subject`].
pub fn whole_view(ui: &Ui, area: Rect, board: &Board, tile: f32) -> Camera {
    let (columns, rows) = (board.width(), board.height());
    Camera::new(area, ui.view.unit, Subject { columns, rows, tile, smallest_cell: 0.0, focus: Vec2::ZERO })
}

/// A line through the middles of `stops`, each of which is straight on from the last.
pub fn trace(ui: &mut Ui, camera: &Camera, stops: &[Cell], thickness: f32, color: Color) {
    for leg in stops.windows(2) {
        let [from, to] = [leg[0].min(leg[1]), leg[0].max(leg[1])].map(|end| camera.rect(end).center());
        let line = Rect::new(from.x, from.y, to.x - from.x, to.y - from.y);
        ui.fill(line.inset(-thickness / 2.0, -thickness / 2.0), color);
    }
}
