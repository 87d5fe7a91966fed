//! Which part of a text is drawn, and the scrolling from one part to the next.

use super::parchment::Parchment;
use crate::{
    art::{geometry::Vec2, motion::Glide},
    rules::keys::resize_key,
    ui::painter::Ui,
};
use std::cell::Cell;

const SCROLL_SECONDS: f32 = 0.095;

#[derive(Clone, Default)]
pub struct Viewport {
    /// The column and line that it is scrolling to have at its top left.
    origin: Cell<Option<(Vec2, Glide)>>,
    /// How many lines were last drawn. Only drawing knows.
    lines: Cell<Option<i32>>,
}

impl Viewport {
    /// The key that tells the rules how many lines are in view, unless that is what they have been `told`.
    pub fn resize_key(&self, told: Option<i32>) -> Option<char> {
        self.lines.get().filter(|&lines| told != Some(lines)).map(|lines| resize_key(lines as u32))
    }

    pub fn advance(&mut self, seconds: f32) {
        if let Some((_, glide)) = self.origin.get_mut() {
            glide.advance(seconds);
        }
    }

    /// Gives the parchment's origin on the way to `top`. Sideways it scrolls as little as it takes to show the
    /// three `places`, each more needed than the one before, in a text that is `width` columns wide.
    pub fn follow(
        &self,
        ui: &mut Ui,
        parchment: &Parchment,
        top: f32,
        places: [Option<Vec2>; 3],
        width: i32,
    ) -> Vec2 {
        let (before, columns) = (self.origin.get(), parchment.columns);
        let mut left = before.map_or(0, |before| before.0.x as i32);
        let is_in_view = |place: &Vec2| (top..top + parchment.lines as f32).contains(&place.y);
        let [next, target, at] =
            places.map(|place| place.filter(is_in_view).map(|place| place.x.ceil() as i32));
        // Starting from the left edge brings the starts of lines back as soon as there is room for them.
        if target.max(at) < Some(columns - 4) {
            left = 0;
        }
        let edge = ((columns - 1) / 4).min(4);
        for (column, edge) in [(next, 0), (at, edge), (target, edge), (target, 0), (at, 0)] {
            left = column.map_or(left, |x| left.clamp(x + edge + 1 - columns, x - edge));
        }
        let origin = Vec2::new(left.clamp(0, (width - columns).max(0)) as f32, top);
        let mut glide =
            before.filter(|_| !ui.settings.reduced_motion).map_or(Glide::resting(origin), |before| before.1);
        if before.is_some_and(|before| before.0 != origin) {
            glide.go(origin, SCROLL_SECONDS);
        }
        if glide.is_moving() {
            ui.redraw_moving();
        }
        self.origin.set(Some((origin, glide)));
        self.lines.set(Some(parchment.lines));
        glide.at()
    }
}
