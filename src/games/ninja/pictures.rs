//! What the menus share: the ninja's portrait, and the widths of their sheets.

use crate::art::atlas::Sprite;

/// The widths of a form of buttons, and of one that lists levels.
pub const MENU_WIDTH: f32 = 472.0;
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
