//! The dungeon's hall, as a picture of how far the knight has come.

use crate::{
    art::geometry::{Rect, Vec2},
    rules::maze::Maze,
    ui::{painter::Ui, scenery::Scenery},
};

/// Fills `area` with the knight on the way from the left, past the key, to the gate. Without a maze, the knight
/// is setting out. Returns the top of the knight's helmet.
pub fn quest(ui: &mut Ui, area: Rect, maze: Option<&Maze>) -> Vec2 {
    let has_key = maze.is_some_and(Maze::has_key);
    let stage = Scenery::named("quest").with("open", has_key.into()).draw(ui, area);
    let half = area.w / stage.scale / 2.0;
    let (end, before_key) = ((half - 20.0).min(0.76 * half), 0.04 * half - 20.0);
    let (from, to, knight) =
        if has_key { (before_key, end, "knight_with_key") } else { (-end, before_key, "knight") };
    let stage = stage.moved(from + (to - from) * maze.map_or(0.0, progress), 0.0);
    Scenery::named(knight).draw_on(ui, stage);
    stage.at(0.0, 32.0)
}

/// From 0 to 1: of the way to the key, or with it to the gate.
fn progress(maze: &Maze) -> f32 {
    let board = maze.board();
    let (left, whole) = match maze.to_key() {
        Some(left) => (left, board.to_key.at(board.entrance)),
        None => (maze.to_exit(), board.to_exit.at(board.key)),
    };
    (1.0 - left as f32 / whole.unwrap_or(0).max(1) as f32).max(0.0)
}

/// The wall of `area` round `board`, at `scale` units to a pixel of art.
pub fn surround(ui: &mut Ui, area: Rect, board: Rect, scale: f32) {
    let margin = (board.x - area.x).min(area.right() - board.right());
    Scenery::named("hall_round_board").at_scale(scale).draw_around(ui, area, area.inset(margin, 0.0));
}
