//! The stars that a level or a maze earns.

use super::{form::Form, locale::tr, painter::Ui};
use crate::art::{atlas::Sprite, geometry::Rect, motion::arc};

/// Three stars side by side in the middle of `rect`, the first `earned` of them gold.
pub fn star_row(ui: &mut Ui, rect: Rect, earned: usize, popping: bool) {
    let sprite = Sprite::named(if rect.h >= 46.0 { "big_star" } else { "star" });
    let side = ui.whole(rect.h / sprite.height()) * sprite.height();
    let row = rect.centered(3.25 * side, side);
    for index in 0..3 {
        draw_star(ui, sprite, row.column(index, 3, side / 8.0), index < earned, popping.then_some(index));
    }
}

impl Form<'_, '_> {
    /// The stars of a win, which pop in one by one. The middle one is the largest.
    pub fn stars(&mut self, earned: usize) {
        let sprite = Sprite::named("big_star");
        let scales = if self.ui.view.is_low() { [2.0, 2.0] } else { [3.0, 4.0] };
        let [small, large] = scales.map(|scale| self.ui.whole(scale) * sprite.height());
        self.custom(large, &|ui, rect| {
            let mut row = rect.centered(2.0 * small + large, large);
            for (index, side) in [small, large, small].into_iter().enumerate() {
                draw_star(ui, sprite, row.cut_left(side).cut_bottom(side), index < earned, Some(index));
            }
            ui.describe(&tr!(ui.lang, "common.stars", n = earned));
        });
    }
}

/// With a `turn`, it pops in after that many others.
fn draw_star(ui: &mut Ui, sprite: Sprite, place: Rect, earned: bool, turn: Option<usize>) {
    let turn = turn.filter(|_| !ui.settings.reduced_motion);
    let age = turn.map_or(1.0, |turn| (ui.state.age - 0.1 - 0.2 * turn as f32) / 0.25);
    let shown = earned && age > 0.0;
    let swell = if shown { -place.w / 8.0 * arc(age) } else { 0.0 };
    ui.sprite(sprite.frame(shown.into()), place.inset(swell, swell));
    if age < 1.0 {
        ui.animate();
    }
}
