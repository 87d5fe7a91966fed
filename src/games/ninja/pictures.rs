//! What the menus share: the ninja's portrait, and the width of their lists.

use crate::art::atlas::Sprite;

/// The width of a form that lists levels.
pub const LIST_WIDTH: f32 = 580.0;

/// The frames of the ninja's portrait.
#[derive(Clone, Copy)]
pub enum Mood {
    Resolute,
    Dismayed,
    Glad,
}

impl Mood {
    pub fn portrait(self) -> Sprite {
        Sprite::named("ninja_large").frame(self as usize)
    }
}
