//! A maze drawn small: as a plan, and as the map of one that does not fit.

use super::tiles::DAYLIGHT;
use crate::{
    art::{
        atlas::Sprite,
        camera::{Camera, Subject},
        color::Color,
        geometry::{Rect, Vec2},
    },
    rules::{
        grid::{Cell, Dir},
        maze::Board,
    },
    ui::painter::{Ui, GAP, PIXEL},
};

/// The map leaves out the walls of a maze with more passages, so that none costs more to draw than the large one.
const MOST_PASSAGES: usize = 320;
/// Only the last few stops are kept, since the replay viewer keeps many copies of a view.
const MOST_STOPS: usize = 200;

/// The frames of `maze_pin`.
#[derive(Clone, Copy)]
pub enum Pin {
    Knight,
    Key,
    LockedExit,
    OpenExit,
}

impl Pin {
    pub fn exit(is_open: bool) -> Self {
        if is_open {
            Self::OpenExit
        } else {
            Self::LockedExit
        }
    }

    pub fn sprite(self) -> Sprite {
        Sprite::named("maze_pin").frame(self as usize)
    }
}

#[derive(Clone)]
pub struct Map {
    plan: Plan,
    stops: Vec<Cell>,
}

impl Map {
    pub fn new(board: &Board, start: Cell) -> Self {
        Self { plan: Plan::of(board), stops: vec![start] }
    }

    pub fn stop_at(&mut self, cell: Cell) {
        self.stops.push(cell);
        self.stops.drain(..self.stops.len().saturating_sub(MOST_STOPS));
    }

    /// In the middle of `place`, with a frame round the part of the board that the camera sees.
    pub fn draw(
        &self,
        ui: &mut Ui,
        place: Rect,
        (camera, seen): (&Camera, Rect),
        board: &Board,
        knight: Vec2,
        has_key: bool,
    ) {
        let (columns, rows, mut map) = (board.width() as f32, board.height() as f32, *camera);
        let fitting = (place.w / columns).min(place.h / rows);
        map.cell = ui.whole(fitting).min(fitting);
        map.board = place.centered(columns * map.cell, rows * map.cell);
        ui.panel(map.board.inset(-2.0 * PIXEL, -2.0 * PIXEL));
        if self.plan.passages() <= MOST_PASSAGES && map.cell * ui.view.unit >= 0.99 {
            self.plan.draw(ui, &map);
        }
        trace(ui, &map, &self.stops, ui.whole(map.cell / 2.0), DAYLIGHT);
        let shrink = map.cell / camera.cell;
        let window = Rect { w: seen.w * shrink, h: seen.h * shrink, ..map.board };
        let window = window.moved((seen.x - camera.board.x) * shrink, (seen.y - camera.board.y) * shrink);
        ui.border(window, 1.0, Color::PAPER);
        let key = (!has_key).then_some((Pin::Key, board.key.into()));
        for (pin, at) in
            [(Pin::exit(has_key), board.exit.into())].into_iter().chain(key).chain([(Pin::Knight, knight)])
        {
            let side = ui.whole(map.board.w / 80.0).max(1.0) * pin.sprite().width();
            let rect = map.rect(at).centered(side, side).kept_in(map.board);
            ui.fill(rect, Color::INK);
            ui.sprite(pin.sprite(), rect);
        }
    }
}

/// A place for the map, in the first corner of `seen` that the knight is not near.
pub fn corner(camera: &Camera, seen: Rect, board: &Board, knight: Vec2) -> Rect {
    let cell = (seen.w.min(seen.h) * 0.42).min(210.0) / board.width().max(board.height()) as f32;
    let (w, h) = (board.width() as f32 * cell, board.height() as f32 * cell);
    let corners = [(1.0, 0.0), (0.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(across, down)| {
        Rect::around(Vec2::new(seen.x + seen.w * across, seen.y + seen.h * down), w, h)
            .kept_in(seen.inset(GAP, GAP))
    });
    let near = camera.rect(knight).inset(-2.0 * camera.cell, -2.0 * camera.cell);
    corners.into_iter().find(|corner| corner.overlap(near).is_none()).unwrap_or(corners[0])
}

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
        let [from, to] = [leg[0], leg[1]].map(|end| camera.rect(end).center());
        ui.fill(Rect::between(from, to, thickness), color);
    }
}
