//! The stars that a level or a maze earns.

use super::painter::Ui;
use crate::art::{atlas::Sprite, color::Color, geometry::Rect, motion::arc};

/// Three stars side by side in the middle of `rect`, the first `earned` of them gold.
pub fn star_row(ui: &mut Ui, rect: Rect, earned: usize, popping: bool) {
    let side = ui.whole(rect.h / 12.0) * 12.0;
    let row = rect.centered(3.25 * side, side);
    for index in 0..3 {
        let age = if popping && !ui.settings.reduced_motion {
            (ui.state.age - 0.1 - 0.2 * index as f32) / 0.25
        } else {
            1.0
        };
        let (place, shown) = (row.column(index, 3, side / 8.0), index < earned && age > 0.0);
        let swell = if shown { -side / 8.0 * arc(age) } else { 0.0 };
        ui.tinted(Sprite::named("star").frame(shown.into()), place.inset(swell, swell), Color::WHITE);
        if age < 1.0 {
            ui.animate();
        }
    }
}
