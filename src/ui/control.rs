//! Something on screen that can be pressed, and what pressing it means.

use super::input::Key;
use crate::art::geometry::Rect;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Stands for an action of a scene's. It is the same on every frame, which is how the focus stays put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ActionId(pub u32);

impl ActionId {
    pub fn of<A: Hash>(action: &A) -> Self {
        let mut hasher = DefaultHasher::new();
        (std::any::type_name::<A>(), action).hash(&mut hasher);
        // Never 0, which stands for no control in the page's script.
        Self(hasher.finish() as u32 | 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub value: i32,
    pub low: i32,
    pub high: i32,
    pub step: i32,
    /// The part of the control that sets the value.
    pub track: Rect,
    /// A slider follows the pointer; a stepper goes down or up by the half that is pressed.
    pub slides: bool,
}

impl Range {
    pub fn stepped(&self, steps: i32) -> i32 {
        (self.value + steps * self.step).clamp(self.low, self.high)
    }

    pub fn value_at(&self, x: f32) -> i32 {
        if !self.slides {
            return self.stepped(if x < self.track.center().x { -1 } else { 1 });
        }
        let steps = (x - self.track.x) / self.track.w * (self.high - self.low) as f32 / self.step as f32;
        Self { value: self.low, ..*self }.stepped(steps.clamp(0.0, 1000.0).round() as i32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Button,
    /// On or off: a switch, or one of several options.
    Switch(bool),
    Range(Range),
    /// A text field, whose scene takes the pointer itself.
    Field,
}

#[derive(Clone)]
pub struct Control {
    pub action: ActionId,
    pub role: Role,
    /// All that a screen reader should say of it.
    pub label: String,
    pub rect: Rect,
    /// Whether it lies in the page's scrolling part.
    pub scrolls: bool,
    /// A key that presses it from anywhere on the screen.
    pub key: Option<Key>,
    /// Why it can't be used now.
    pub off: Option<String>,
    /// Acts on the way down and without the menu's click, and its key repeats: for play.
    pub instant: bool,
    /// Has the focus when the screen opens.
    pub primary: bool,
    /// Shows only an icon, so that its label appears as a tip.
    pub tipped: bool,
}

impl Control {
    pub fn new(action: ActionId, role: Role, label: String, rect: Rect) -> Self {
        Self {
            action,
            role,
            label,
            rect,
            scrolls: false,
            key: None,
            off: None,
            instant: false,
            primary: false,
            tipped: false,
        }
    }

    pub fn id(&self) -> u32 {
        self.action.0
    }
}
