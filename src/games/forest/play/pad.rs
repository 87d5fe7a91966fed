//! The pad under a phone's board. A swipe may begin on it too, so a touch acts only once it proves to be none.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    games::forest::decor::wood,
    rules::{
        grid::Dir,
        time::{Micros, MILLISECOND},
    },
    ui::{input::Input, painter::Ui},
};

/// A finger that rests on an arrow for this long is holding it.
const REST: Micros = 110 * MILLISECOND;
/// The part of the pad's width, round its middle, that points nowhere.
const DEAD_ZONE: f32 = 0.1;

#[derive(Clone, Copy, Default)]
pub enum Pad {
    #[default]
    Idle,
    /// An arrow is touched, and has been for so long.
    Touched(Dir, Micros),
    Held(Dir),
    /// A swipe is under way, which lights the arrow of its direction.
    Swiped(Dir),
}

fn arrow_at(rect: Rect, at: Vec2) -> Option<Dir> {
    let from_middle = at - rect.center();
    let toward = |dir: &Dir| from_middle.x * dir.offset().0 as f32 + from_middle.y * dir.offset().1 as f32;
    let dir = Dir::ALL.into_iter().max_by(|a, b| toward(a).total_cmp(&toward(b)))?;
    (from_middle.length() > DEAD_ZONE * rect.w).then_some(dir)
}

impl Pad {
    /// What an input comes to, given as the swipes that would do the same.
    pub fn translate(&mut self, input: &Input, rect: Option<Rect>) -> Vec<Input> {
        let arrow = |at| rect.and_then(|rect| arrow_at(rect, at));
        let (state, inputs) = match (*self, input) {
            (_, &Input::Down(at)) => {
                let touched = arrow(at).filter(|_| rect.is_some_and(|rect| rect.contains(at)));
                (touched.map_or(Self::Idle, |dir| Self::Touched(dir, 0)), vec![input.clone()])
            }
            (Self::Touched(dir, _), Input::Up) => (Self::Idle, vec![Input::Swipe(dir), Input::Up]),
            (_, Input::Up) => (Self::Idle, vec![Input::Up]),
            // A thumb that holds an arrow rolls over to another.
            (Self::Held(held), &Input::Drag(at)) => match arrow(at).filter(|&dir| dir != held) {
                Some(dir) => (Self::Held(dir), vec![Input::Steer(dir)]),
                None => (*self, Vec::new()),
            },
            (Self::Held(_), Input::Swipe(_) | Input::Steer(_)) => (*self, Vec::new()),
            (_, &(Input::Swipe(dir) | Input::Steer(dir))) => (Self::Swiped(dir), vec![input.clone()]),
            _ => (*self, vec![input.clone()]),
        };
        *self = state;
        inputs
    }

    /// The swipe that a resting finger has just come to.
    pub fn advance(&mut self, elapsed: Micros) -> Option<Input> {
        let Self::Touched(dir, age) = *self else { return None };
        let is_held = age + elapsed >= REST;
        *self = if is_held { Self::Held(dir) } else { Self::Touched(dir, age + elapsed) };
        is_held.then_some(Input::Swipe(dir))
    }

    pub fn draw(self, ui: &mut Ui, rect: Rect) {
        let lit = match self {
            Self::Idle => None,
            Self::Touched(dir, _) | Self::Held(dir) | Self::Swiped(dir) => Some(dir),
        };
        // Darker than the board, so that the eye stays there.
        wood::log_end(ui, rect, Color::ASH);
        for dir in Dir::ALL {
            let ((dx, dy), side) = (dir.offset(), rect.w * 0.275);
            let place = rect.centered(side, side).moved(dx as f32 * side * 0.9, dy as f32 * side * 0.9);
            ui.fitted(
                Sprite::named("pad_arrow").turned(dir as usize),
                place,
                if lit == Some(dir) { Color::PAPER } else { wood::CARVED },
            );
        }
    }
}
