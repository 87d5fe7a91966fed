//! What devices report, and what scenes are told. Both are one stream, in the order it happened.

use super::locale::Lang;
use super::pad::{PadButton, PadMaker};
use crate::{
    art::geometry::Vec2,
    rules::grid::{Cell, Dir},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Arrow(Dir),
    /// A digit, or what a key among the letters types on the player's layout, whatever Shift and Caps Lock
    /// do to it. On a layout with no Latin letters, it is the letter that a US keyboard has there.
    Letter(char),
    Enter,
    Space,
    Escape,
    Tab,
    Backspace,
    Delete,
    PageUp,
    PageDown,
    Home,
    End,
    /// F11, or Alt with Enter.
    Fullscreen,
    /// F9.
    Mute,
    /// Scenes hear the D-pad as the arrows, and the buttons for choosing and going back as Enter and Esc.
    Pad(PadMaker, PadButton),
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
    /// On a layout with no Latin letters, what a US keyboard would have typed.
    pub latin: Option<char>,
    pub repeat: bool,
    pub shift: bool,
    /// Ctrl or Command, but not AltGr.
    pub ctrl: bool,
}

impl Press {
    pub fn of(key: Key) -> Self {
        Self { key, text: None, latin: None, repeat: false, shift: false, ctrl: false }
    }

    /// The character to take as a mnemonic or a Vim motion. Text, and what follows `f` or `/`, is `text`.
    pub fn command(self) -> Option<char> {
        self.latin.or(self.text)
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
    /// The mouse's right button, which presses no control. Its moves are reported as the mouse's.
    RightButton,
    Finger(u64),
}

/// From the platform to the app.
#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "each platform sends only some")]
pub enum Event {
    Press(Press),
    Release(Key),
    /// The position is in device pixels.
    Pointer(Tool, Phase, Vec2),
    /// Interface units to scroll down by.
    Wheel(f32),
    FocusLost,
    FocusGained,
    /// The pad that was pressed last has been unplugged, or its battery has died.
    PadLost,
    /// What the layout has where a US keyboard has W, D, S and A.
    WalkKeys([char; 4]),
    /// The browser went back or forward, to what `App::place` once gave.
    Navigate(Vec<String>),
    /// The browser erases a save that is left alone for a week.
    StorageExpires,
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
    Hover(Vec2),
    Down(Vec2),
    /// The mouse's right button went down. `Drag` and `Up` follow, but no tap or swipe.
    RightDown(Vec2),
    Drag(Vec2),
    /// The pointer of the last `Down` has lifted, or is gone.
    Up,
    /// It lifted without having swiped; this comes after `Up`.
    Tap(Vec2),
    /// A tap beside an overlay's panel, which closes it unless the scene takes this.
    TapOutside,
    /// Its first decided movement. There is at most one for each `Down`.
    Swipe(Dir),
    /// After a swipe, it moved another way without lifting.
    Steer(Dir),
    /// The window went into the background. No releases will follow for keys that were down.
    FocusLost,
    /// The settings are about to open. A scene may open them itself, with rows of its own.
    Settings,
    /// A screen reader pressed a cell of the described grid.
    Cell(Cell),
    Pasted(String),
    /// All the text of the browser's own input, after the player has changed it.
    Edited(String),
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

impl Input {
    /// Of a file or a paste: what to call it in a message, and its bytes.
    pub fn contents(&self, lang: Lang) -> Option<(String, &[u8])> {
        match self {
            Self::File { name, bytes } => Some((name.clone(), bytes)),
            Self::Pasted(text) => Some((lang.file_name(""), text.as_bytes())),
            _ => None,
        }
    }
}
