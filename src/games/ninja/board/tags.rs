//! What each guard is about to do: arrows for where it faces and steps, and tags that count turns.

use super::{
    marks::{alert, Pointing, AIM, CHASE},
    view::NinjaView,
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
        ninja::{Guard, Kind, Level, State, Tier},
    },
    ui::painter::Ui,
};

/// In units: a tag's pixels are never smaller, so that it reads on a large board on a phone.
const SMALLEST_PIXEL: f32 = 1.5;
/// In cells: how far out an arrow lies when it must cover neither cell.
pub(super) const ON_EDGE: f32 = 0.45;
const TAG_RIM: Color = Color::STEEL;
const URGENT: Color = Color::CORAL;

/// A small plate with an icon and a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tag {
    /// Turns until a static guard's light is at its full radius again.
    Regrows(u8),
    /// Turns out of sight until a suspicion guard forgets: its whole memory while it is calm.
    Forgets(u8),
    NeverForgets,
    /// Turns that a guard goes on staring at a stone.
    Distracted(u8),
    /// Turns until a tile has cooled.
    Warm(u8),
    /// How many walkers stand on the cell.
    Crowd(u8),
}

impl Tag {
    /// The tag that one guard wears, if any.
    pub fn of_guard(level: &Level, state: &State, index: usize) -> Option<Self> {
        let countdown = state.countdown(level, index);
        match level.guards[index] {
            Guard::Static { regrow: Some(regrow), .. } => {
                Some(Self::Regrows(countdown.unwrap_or(state.radius(level, index) + regrow)))
            }
            Guard::Suspicion { forgets, .. } => {
                Some(countdown.or(forgets).map_or(Self::NeverForgets, Self::Forgets))
            }
            _ => Some(state.guards[index].distracted).filter(|&turns| turns > 0).map(Self::Distracted),
        }
    }

    /// Straddles the bottom edge of `cell`, or the top one.
    pub(super) fn draw(self, ui: &mut Ui, camera: &Camera, cell: Rect, on_top: bool) {
        let (icon, number) = match self {
            Self::Regrows(turns) => (0, Some(turns)),
            Self::Forgets(turns) => (1, Some(turns)),
            Self::NeverForgets => (2, None),
            Self::Distracted(turns) => (3, Some(turns)),
            Self::Warm(turns) => (4, Some(turns)),
            Self::Crowd(count) => (5, Some(count)),
        };
        let digits = number.map(|number| number.to_string()).unwrap_or_default();
        let pixel = ui.whole((0.7 * camera.scale + 0.7).max(SMALLEST_PIXEL));
        let middle =
            Vec2::new(cell.center().x, if on_top { cell.y - pixel } else { cell.bottom() - 0.5 * pixel });
        let plate = Rect::around(middle, (7 + 4 * digits.len()) as f32 * pixel, 7.0 * pixel)
            .kept_in(camera.board)
            .kept_in(ui.canvas.clip);
        let rim = ui.whole(pixel / 2.0);
        ui.rounded(plate.inset(-rim, -rim), pixel, TAG_RIM);
        ui.rounded(plate, pixel, Color::INK);
        let mut row = plate.inset(pixel, pixel);
        ui.sprite(Sprite::named("tag_icon").frame(icon), row.cut_left(5.0 * pixel));
        let color = if self == Self::Regrows(1) { URGENT } else { Color::WHITE };
        for digit in digits.bytes() {
            row.cut_left(pixel);
            ui.tinted(
                Sprite::named("tag_digit").frame((digit - b'0').into()),
                row.cut_left(3.0 * pixel),
                color,
            );
        }
    }
}

/// A bold arrow from the cell `at`, `far` cells out toward `dir`.
pub(super) fn arrow(ui: &mut Ui, camera: &Camera, at: Vec2, dir: Dir, far: f32, color: Color) {
    let sprite = Sprite::named("mark_move").turned(dir as usize);
    let cell = camera.rect(at + Vec2::from(dir) * far);
    ui.tinted(sprite, cell.centered(sprite.width() * camera.scale, sprite.height() * camera.scale), color);
}

impl NinjaView {
    /// The way a chaser steps after the previewed action, or else after a wait.
    pub fn chaser_step(&self, index: usize, pointing: &Pointing) -> Option<Dir> {
        let next = pointing.preview.as_ref().unwrap_or(&self.sight.next);
        let chases = self.level.guards[index].kind() == Kind::Chaser && self.state.status == Status::Playing;
        Dir::toward(self.state.guards[index].at, next.guards[index].at).filter(|_| chases)
    }

    /// The way each guard that hears the stone will face. They go over the stone, which may lie next to one.
    pub(super) fn draw_throw_arrows(&self, ui: &mut Ui, camera: &Camera, pointing: &Pointing) {
        for &index in &pointing.listeners {
            if let Some(dir) = pointing.facing_after_throw(&self.state, index) {
                arrow(ui, camera, self.guards[index].at(), dir, ON_EDGE, AIM);
            }
        }
    }

    pub(super) fn draw_guard_marks(&self, ui: &mut Ui, camera: &Camera, index: usize, pointing: &Pointing) {
        let (level, state, at) = (&self.level, &self.state, self.guards[index].at());
        let (now, next) = (state.guards[index], self.sight.next.guards[index]);
        if level.guards[index].facing().is_some() && !pointing.listeners.contains(&index) {
            // An arrowhead straddles the edge of its cell, clear of the guard's face.
            let arrowhead = |ui: &mut Ui, name, at: Vec2, dir: Dir| {
                let rect = camera.rect(at + Vec2::from(dir) * (3.0 / 16.0));
                ui.sprite(Sprite::named(name).turned(dir as usize), rect);
            };
            arrowhead(ui, "mark_facing", at, now.facing);
            if let Some(dir) = self.chaser_step(index, pointing) {
                // It stays off the ninja's face.
                arrow(ui, camera, at, dir, if now.at.step(dir) == state.at { ON_EDGE } else { 0.9 }, CHASE);
            } else if next.facing != now.facing && state.status == Status::Playing {
                arrowhead(ui, "mark_aim", if next.at == now.at { at } else { next.at.into() }, next.facing);
            }
        }
        if state.tier(level, index) == Tier::Alerted {
            alert(ui, camera, at);
        }
        let crowd = state.guards.iter().filter(|other| other.at == now.at).count();
        let arrow_below = level.guards[index].facing().is_some() && now.facing == Dir::Down;
        let tag = Tag::of_guard(level, state, index);
        if let Some(tag) = tag {
            tag.draw(ui, camera, camera.rect(at), arrow_below);
        }
        if crowd > 1 {
            let on_top = if tag.is_some() { !arrow_below } else { arrow_below };
            Tag::Crowd(crowd as u8).draw(ui, camera, camera.rect(at), on_top);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::ninja::board::Skin,
        rules::ninja::{tests::level, Action},
    };

    fn tags(level: &Level, actions: &[Action]) -> Vec<Option<Tag>> {
        let mut state = State::start(level);
        let mut tags = vec![Tag::of_guard(level, &state, 0)];
        for &action in actions {
            state.step(level, action).unwrap();
            tags.push(Tag::of_guard(level, &state, 0));
        }
        tags
    }

    #[test]
    fn a_tomato_counts_down_to_its_regrowth_from_the_first_turn() {
        let level = level("@....X", "", &["kind = 'static'; at = [3, 0]; radius = 2; regrow = 1"]);
        assert_eq!(tags(&level, &[Action::Wait; 3]), [3, 2, 1, 3].map(|turns| Some(Tag::Regrows(turns))));
    }

    #[test]
    fn an_onion_shows_its_memory_before_it_has_seen_anyone() {
        let onion =
            |memory: &str| level("@..X #.##", "", &[&format!("kind = 'suspicion'; at = [1, 1]; {memory}")]);
        let past = [Action::Step(Dir::Right), Action::Step(Dir::Right), Action::Wait];
        assert_eq!(tags(&onion("forgets = 2"), &past), [2, 2, 1, 2].map(|turns| Some(Tag::Forgets(turns))));
        assert_eq!(tags(&onion(""), &past), [Some(Tag::NeverForgets); 4]);
    }

    #[test]
    fn the_arrows_agree_with_what_the_rules_then_do() {
        let level = level("@... .... .... ...X", "stones = 1", &["kind = 'chaser'; at = [2, 1]"]);
        let state = State::start(&level);
        let view = NinjaView::still(&level, &state, Skin::of_act(1));
        let stepping_down =
            Pointing { preview: state.after(&level, Action::Step(Dir::Down)).ok(), ..Pointing::default() };
        assert_eq!(view.chaser_step(0, &Pointing::default()), Some(Dir::Up));
        assert_eq!(view.chaser_step(0, &stepping_down), Some(Dir::Left));
        for target in state.throw_targets(&level) {
            let aiming = Pointing {
                cursor: Some(target),
                listeners: state.listeners(&level, target),
                ..Pointing::default()
            };
            let after = state.after(&level, Action::Throw(target)).unwrap();
            assert_eq!(aiming.facing_after_throw(&state, 0), Some(after.guards[0].facing));
        }
    }
}
