//! The darkness of a dark trail, and the spotlight on a catch.

use crate::{
    art::{camera::Camera, color::Color, geometry::Point},
    rules::forest::Forest,
    ui::painter::Ui,
};

const NIGHT: Color = Color::hex(0x0b0d1f);
/// How much of the darkness lies on what Red has seen, and sees no longer.
const REMEMBERED: f32 = 0.62;

/// `red` is where she is drawn, which the light follows smoothly.
pub fn darkness(ui: &mut Ui, camera: &Camera, game: &Forest, red: Point) {
    let Some(seen) = &game.seen else { return };
    let remembered = if ui.settings.high_contrast { 0.4 } else { REMEMBERED };
    for cell in seen.cells() {
        let beyond = (Point::from(cell) - red).length() - game.tuning.sight_cells as f32;
        let depth = if seen[cell] { (0.6 + beyond / 2.0).clamp(0.0, 1.0) * remembered } else { 1.0 };
        ui.fill(camera.rect(cell), NIGHT.faded(depth));
    }
}

/// Dims the board but for the cells near `at`.
pub fn spotlight(ui: &mut Ui, camera: &Camera, game: &Forest, at: Point, strength: f32) {
    for cell in game.board.cells() {
        let depth = (((Point::from(cell) - at).length() - 1.5) / 2.0).clamp(0.0, 1.0);
        ui.fill(camera.rect(cell), NIGHT.faded(0.65 * depth * strength));
    }
}
