//! What devices report, and what scenes are told. Both are one stream, in the order it happened.

use crate::{
    art::geometry::Point,
    rules::grid::{Cell, Dir},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Arrow(Dir),
    /// `a` to `z` or `0` to `9`, whatever Shift and Caps Lock do to it.
    Letter(char),
    Enter,
    Space,
    Escape,
    Tab,
    Backspace,
    Delete,
    PageUp,
    PageDown,
    /// Android's Back.
    Back,
    /// Shift, Ctrl, Alt, AltGr and the like.
    Modifier,
    Other,
}

/// One stroke of a key, with the character that it typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub key: Key,
    /// Follows the keyboard's layout. Never a control character, and none with `ctrl`.
    pub text: Option<char>,
    pub repeat: bool,
    pub shift: bool,
    /// Ctrl or Command, but not AltGr.
    pub ctrl: bool,
}

impl Press {
    #[cfg(test)]
    pub fn of(key: Key) -> Self {
        Self { key, text: None, repeat: false, shift: false, ctrl: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Mouse,
    Finger(u64),
}

/// From the platform to the app.
#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "each platform sends only some")]
pub enum Event {
    Press(Press),
    Release(Key),
    /// The position is in device pixels.
    Pointer(Tool, Phase, Point),
    /// Interface units to scroll down by.
    Wheel(f32),
    FocusLost,
    FocusGained,
    /// A screen reader moved to the control with this id.
    Focus(u32),
    /// A screen reader pressed the control with this id.
    Activate(u32),
    /// What needs no interpreting, such as pasted text.
    Direct(Input),
}

/// From the app to the scene on top. Positions are in interface units. A pointer that went down on a
/// control is not reported here: it becomes the control's action.
#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "each platform sends only some")]
pub enum Input {
    Press(Press),
    Release(Key),
    /// The mouse moved with no button held.
    Hover(Point),
    Down(Point),
    Drag(Point),
    /// The pointer of the last `Down` has lifted, or is gone.
    Up,
    /// It lifted without having swiped; this comes after `Up`.
    Tap(Point),
    /// A tap beside an overlay's panel, which closes it unless the scene takes this.
    TapOutside,
    /// Its first decided movement. There is at most one for each `Down`.
    Swipe(Dir),
    /// After a swipe, it moved another way without lifting.
    Steer(Dir),
    /// The window went into the background. No releases will follow for keys that were down.
    FocusLost,
    /// A screen reader pressed a cell of the described grid.
    Cell(Cell),
    Pasted(String),
    /// The file that the player picked, or dropped on the window.
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// What is in a folder, where the platform has no file picker. Each entry is a name and a path.
    Folder {
        path: String,
        entries: Vec<(String, String)>,
    },
}

impl Input {
    /// The key of a press or of its auto-repeat, unless it is a Ctrl shortcut.
    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Press(press) if !press.ctrl => Some(press.key),
            _ => None,
        }
    }
}
