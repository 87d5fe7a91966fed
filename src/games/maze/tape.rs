//! The tape of a run's keys, under the maze in the replay viewer.

use crate::{
    art::{color::Color, geometry::Rect},
    playthrough::replay::Progress,
    rules::maze::{Input, Maze},
    ui::painter::{Ui, GAP, PIXEL},
};

const CAP: f32 = 32.0;
pub const HEIGHT: f32 = CAP + GAP / 2.0;

/// The key just played is in the middle, lit.
pub fn draw(ui: &mut Ui, tape: Rect, progress: Progress<Maze>) {
    let reach = (tape.w / CAP / 2.0 - 0.5) as isize;
    for offset in -reach..=reach {
        let input = progress.made.checked_add_signed(offset - 1).and_then(|index| progress.moves.get(index));
        let Some(Input::Keys(key)) = input else { continue };
        let cap = tape.centered(CAP - PIXEL, CAP).moved(offset as f32 * CAP, 0.0);
        let (body, ink) = match offset {
            0 => (Color::GOLD, Color::INK),
            1.. => (ui.theme.button, ui.theme.text),
            _ => (ui.theme.panel, ui.theme.dim),
        };
        let face = ui.raised(cap, body, offset <= 0);
        ui.keys(key, face, PIXEL, ink);
    }
}
