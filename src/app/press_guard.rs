//! Keeps a press that was meant for one screen from acting on the next.

use crate::{
    art::geometry::Vec2,
    ui::input::{Key, Press},
};

/// Seconds for which a new screen ignores what was being pressed when it appeared.
const GUARD: f32 = 0.4;
/// A key or a spot that was pressed within this many seconds is still under the finger.
const RECENT: f32 = 0.6;
/// Seconds within which a click belongs to the window gaining the focus.
const FOCUS_CLICK: f32 = 0.2;
/// In units: how far apart the two taps of a double tap may land.
const SAME_SPOT: f32 = 48.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    Key(Key),
    Spot(Vec2),
    /// Any spot at all.
    Anywhere,
}

impl Touch {
    /// None for the keys that pause and go back, which always act.
    pub fn of_key(press: Press) -> Option<Self> {
        let pauses =
            matches!(press.key, Key::Escape | Key::Back) || matches!(press.command(), Some('p' | 'P'));
        (!pauses).then_some(Self::Key(press.key))
    }

    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Spot(one), Self::Spot(other)) => (one - other).length() <= SAME_SPOT,
            (Self::Anywhere, Self::Spot(_)) => true,
            _ => self == other,
        }
    }
}

#[derive(Default)]
pub struct PressGuard {
    /// Each with its age in seconds.
    recent: Vec<(Touch, f32)>,
    ignored: Vec<Touch>,
    /// Seconds for which `ignored` still holds.
    left: f32,
    /// Whether the screen came unasked, so that the player may not have seen it yet.
    unasked: bool,
}

impl PressGuard {
    pub fn pass_time(&mut self, seconds: f32) {
        self.left -= seconds;
        self.recent.retain_mut(|(_, age)| {
            *age += seconds;
            *age < RECENT
        });
    }

    /// A screen that is not for play has appeared.
    pub fn raise(&mut self, unasked: bool) {
        self.ignored = self.recent.iter().map(|recent| recent.0).collect();
        (self.left, self.unasked) = (GUARD, unasked);
    }

    /// The click that gave the window its focus was not aimed at anything in it.
    pub fn raise_for_focus(&mut self) {
        (self.ignored, self.left, self.unasked) = (vec![Touch::Anywhere], FOCUS_CLICK, false);
    }

    pub fn lower(&mut self) {
        self.left = 0.0;
    }

    /// Notes a press, and says whether the screen should get it.
    pub fn admits(&mut self, touch: Touch) -> bool {
        self.recent.retain(|recent| !recent.0.is_like(touch));
        self.recent.push((touch, 0.0));
        let ignored = self.left > 0.0 && self.ignored.iter().any(|ignored| ignored.is_like(touch));
        // Someone who is still mashing a key has still not seen the screen.
        if ignored && self.unasked {
            self.left = GUARD;
        }
        !ignored
    }
}
