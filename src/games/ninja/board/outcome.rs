//! What the board shows once a game is over: who saw the ninja, or the route that won.

use super::{marks::cursor, tags::arrow, view::NinjaView, IDLE_RATE};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
    },
    rules::{
        game::Status,
        grid::Dir,
        ninja::{Action, Capture},
    },
    ui::painter::Ui,
};

const CULPRIT: Color = Color::SCARLET;
const ROUTE: Color = Color::MINT;
/// In cells: how far the arrowheads move apart on a step that was walked both ways.
const APART: f32 = 0.2;

impl NinjaView {
    /// Darkens all but the ninja, the guard who caught it and that guard's light, and points at the guard.
    pub(super) fn draw_capture(&self, ui: &mut Ui, camera: &Camera) {
        let Some(Capture { guard: Some(guard), .. }) = self.capture else { return };
        let (ninja, culprit) = (self.state.at, self.state.guards[guard].at);
        let light = self.state.light_of(&self.level, guard);
        for cell in camera.visible().filter(|&cell| cell != ninja && cell != culprit && !light.contains(cell))
        {
            ui.fill(camera.rect(cell), Color::INK.faded(0.55));
        }
        cursor(ui, camera, self.guards[guard].at(), CULPRIT);
        // The arrow comes from a side that is in view, and not the ninja's.
        let free = |dir: &Dir| {
            let cell = culprit.step(*dir);
            cell != ninja && ui.canvas.clip.contains(camera.rect(cell).center())
        };
        let side = [Dir::Up, Dir::Right, Dir::Left, Dir::Down].into_iter().find(free).unwrap_or(Dir::Up);
        let far = -0.85 - 0.12 * (ui.beat(2.0 * IDLE_RATE) % 2) as f32;
        arrow(ui, camera, culprit.into(), side.opposite(), far, CULPRIT);
    }

    /// A line with an arrowhead for each step, a dot for each wait and a stone for each throw.
    pub(super) fn draw_route(&self, ui: &mut Ui, camera: &Camera) {
        let (mut at, pixel) = (self.level.start(), camera.scale);

        let (mut steps, mut marks) = (Vec::new(), Vec::new());
        for &action in self.route.iter().filter(|_| self.state.status == Status::Won) {
            match action {
                Action::Step(dir) => {
                    steps.push((at, dir));
                    at = at.step(dir);
                }
                Action::Red(_) | Action::Knight(_) => {}
                Action::Wait => marks.push((Sprite::named("mark_stay"), at.into(), ROUTE)),
                Action::Throw(target) => marks.push((Sprite::named("stone"), target.into(), Color::WHITE)),
            }
        }
        for &(from, dir) in &steps {
            let middle = Vec2::from(from) + Vec2::from(dir) * 0.5;
            let (w, h) = if Vec2::from(dir).x == 0.0 { (0.0, camera.cell) } else { (camera.cell, 0.0) };
            ui.fill(camera.rect(middle).centered(w + 2.0 * pixel, h + 2.0 * pixel), ROUTE);
            let walked_back = steps.contains(&(from.step(dir), dir.opposite()));
            let head = middle + Vec2::from(dir) * if walked_back { APART } else { 0.0 };
            marks.push((Sprite::named("mark_trail").turned(dir as usize), head, ROUTE));
        }
        for (sprite, place, color) in marks {
            let size = (sprite.width() * pixel, sprite.height() * pixel);
            ui.tinted(sprite, Rect::around(camera.rect(place).center(), size.0, size.1), color);
        }
    }
}
