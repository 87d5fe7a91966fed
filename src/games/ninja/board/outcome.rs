//! What the board shows once a game is over: who caught whom, or the route that won.

use super::{
    marks::cursor,
    party::{footsteps, place_of},
    tags::arrow,
    view::NinjaView,
    IDLE_RATE,
};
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
        ninja::{Action, Cause, CellSet},
    },
    ui::painter::Ui,
};

const CULPRIT: Color = Color::SCARLET;
const ROUTE: Color = Color::MINT;
/// In cells: how far the arrowheads move apart on a step that was walked both ways.
const APART: f32 = 0.2;

impl NinjaView {
    /// Darkens all but whoever was caught, the culprit and the light that tells why, and points at the culprit.
    pub(super) fn draw_capture(&self, ui: &mut Ui, camera: &Camera) {
        let Some(capture) = self.capture else { return };
        let (level, state) = (&self.level, &self.state);
        let victim = place_of(level, state, capture.hero());
        let (culprit, light) = match (capture.cause, capture.guard) {
            (Cause::Wolf(wolf), _) => (victim.step(self.wolves[wolf].facing.opposite()), CellSet::default()),
            (_, Some(guard)) => (state.guards[guard].at, state.light_of(level, guard)),
            (Cause::Princess, _) if !state.is_ending() => (level.goal(), state.princess_light(level)),
            _ => return,
        };
        // The hero who moved may have taken a shadow away.
        let shown = [victim, culprit, place_of(level, state, self.chosen)];
        for cell in camera.visible().filter(|cell| !shown.contains(cell) && !light.contains(*cell)) {
            ui.fill(camera.rect(cell), Color::INK.faded(0.55));
        }
        cursor(ui, camera, capture.guard.map_or(culprit.into(), |guard| self.guards[guard].at()), CULPRIT);
        // The arrow comes from a side that is in view, and not the victim's.
        let free = |dir: &Dir| {
            let cell = culprit.step(*dir);
            cell != victim && ui.canvas.clip.contains(camera.rect(cell).center())
        };
        let side = [Dir::Up, Dir::Right, Dir::Left, Dir::Down].into_iter().find(free).unwrap_or(Dir::Up);
        let far = -0.85 - 0.12 * (ui.beat(2.0 * IDLE_RATE) % 2) as f32;
        arrow(ui, camera, culprit.into(), side.opposite(), far, CULPRIT);
    }

    /// A line with an arrowhead for each step, a dot for each wait and a stone for each throw.
    pub(super) fn draw_route(&self, ui: &mut Ui, camera: &Camera) {
        if self.state.status != Status::Won {
            return;
        }
        let (steps, pixel, mut marks) = (footsteps(&self.level, &self.route), camera.scale, Vec::new());
        for (turn, &action) in self.route.iter().enumerate() {
            match action {
                Action::Wait if !self.level.has_companions() => {
                    let last = steps.iter().rfind(|step| step.turn < turn);
                    let at = last.map_or(self.level.start(), |step| step.from.step(step.dir));
                    marks.push((Sprite::named("mark_stay"), at.into(), ROUTE));
                }
                Action::Throw(target) => marks.push((Sprite::named("stone"), target.into(), Color::WHITE)),
                _ => {}
            }
        }
        for step in &steps {
            let way = Vec2::from(step.dir);
            let middle = Vec2::from(step.from) + way * 0.5 + step.lane();
            let (w, h) = if way.x == 0.0 { (0.0, camera.cell) } else { (camera.cell, 0.0) };
            ui.fill(camera.rect(middle).centered(w + 2.0 * pixel, h + 2.0 * pixel), step.color());
            let back = (step.hero, step.from.step(step.dir), step.dir.opposite());
            let walked_back = steps.iter().any(|other| (other.hero, other.from, other.dir) == back);
            let head = middle + way * if walked_back { APART } else { 0.0 };
            marks.push((Sprite::named("mark_trail").turned(step.dir as usize), head, step.color()));
        }
        for (sprite, place, color) in marks {
            let size = (sprite.width() * pixel, sprite.height() * pixel);
            ui.tinted(sprite, Rect::around(camera.rect(place).center(), size.0, size.1), color);
        }
    }
}
