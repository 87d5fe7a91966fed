//! The `sim` lines of the games that are played by typing: `keys TEXT` and `wait MS`.

use super::{
    fault::Fault,
    game::{GameInput, InputKind},
    reading,
    time::{self, Micros},
};
use std::fmt;

pub const ESCAPE: char = '\u{1b}';
pub const ENTER: char = '\r';
pub const BACKSPACE: char = '\u{8}';
/// Also Ctrl+I, as [`BACKSPACE`] is also Ctrl+H.
pub const TAB: char = '\t';
pub const CTRL_U: char = ctrl('u');
pub const CTRL_W: char = ctrl('w');
// Keys that are no character take the last of Unicode's private ones.
pub const UP: char = '\u{10FFF0}';
pub const DOWN: char = '\u{10FFF1}';
const NO_LINES: u32 = 0x10FE00;
const MOST_LINES: u32 = 255;
/// Vim's names for the keys that a line could not otherwise hold.
const NAMED: [(&str, char); 8] = [
    ("Esc", ESCAPE),
    ("CR", ENTER),
    ("BS", BACKSPACE),
    ("Tab", TAB),
    ("Up", UP),
    ("Down", DOWN),
    ("Space", ' '),
    ("lt", '<'),
];

/// The key of Ctrl with an ASCII letter or `[`.
pub const fn ctrl(letter: char) -> char {
    (letter as u8 & 0x1F) as char
}

/// `<Lines-N>`, which no finger types: it says that the window now shows N lines, so that a run records it.
pub fn resize_key(lines: u32) -> char {
    char::from_u32(NO_LINES + lines.clamp(1, MOST_LINES)).expect("these are all characters")
}

/// Whether this stands for a key that is no character.
pub fn is_special(key: char) -> bool {
    matches!(key, UP | DOWN) || as_resize(key).is_some()
}

/// The number of lines, if this is a [`resize_key`].
pub fn as_resize(key: char) -> Option<i32> {
    (key as u32)
        .checked_sub(NO_LINES)
        .filter(|lines| (1..=MOST_LINES).contains(lines))
        .map(|lines| lines as i32)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A character to a key, with Esc as [`ESCAPE`].
    Keys(String),
    Wait(Micros),
}

impl GameInput for Input {
    fn kind(&self) -> InputKind {
        match self {
            Self::Wait(time) => InputKind::Wait(*time),
            Self::Keys(_) => InputKind::Move,
        }
    }

    fn wait(time: Micros) -> Option<Self> {
        Some(Self::Wait(time))
    }

    fn split(&self) -> Vec<Self> {
        let Self::Keys(keys) = self else { return vec![self.clone()] };
        // A resize is no move by itself, and goes with the key after it.
        keys.split_inclusive(|key| as_resize(key).is_none()).map(|keys| Self::Keys(keys.into())).collect()
    }

    fn parse(line: &str) -> Result<Self, Fault> {
        let (verb, mut rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if reading::one_of(verb, &["keys", "wait"])? == 1 {
            return time::parse_millis(rest.trim()).map(Self::Wait);
        }
        let mut keys = String::new();
        while let Some(first) = rest.chars().next() {
            let (key, length) = named_key(rest).unwrap_or((first, first.len_utf8()));
            keys.push(key);
            rest = &rest[length..];
        }
        Ok(Self::Keys(keys))
    }
}

/// The key whose `<name>` begins `text`, and that name's length.
fn named_key(text: &str) -> Option<(char, usize)> {
    let inside = text.strip_prefix('<')?;
    let name = &inside[..inside.bytes().take("Char-1114111>".len()).position(|byte| byte == b'>')?];
    let key = match NAMED.iter().find(|named| named.0.eq_ignore_ascii_case(name)) {
        Some(named) => named.1,
        None => match name.to_ascii_lowercase().split_once('-')? {
            ("char", number) => char::from_u32(number.parse().ok()?)?,
            ("lines", number) => resize_key(number.parse().ok()?),
            ("c", letter) => ctrl(letter.parse().ok().filter(|letter| matches!(letter, 'a'..='z' | '['))?),
            _ => return None,
        },
    };
    Some((key, name.len() + 2))
}

/// Keys as Vim writes them, with nothing blank or invisible.
pub fn key_names(keys: &str) -> String {
    let mut text = String::new();
    for key in keys.chars() {
        match (NAMED.iter().find(|named| named.1 == key), as_resize(key)) {
            (Some((name, _)), _) => text += &format!("<{name}>"),
            (_, Some(lines)) => text += &format!("<Lines-{lines}>"),
            _ if (ctrl('a')..=ctrl('z')).contains(&key) => {
                text += &format!("<C-{}>", char::from(key as u8 | 0x60))
            }
            _ if key.is_whitespace() || key.is_control() => text += &format!("<Char-{}>", key as u32),
            _ => text.push(key),
        }
    }
    text
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Keys(keys) => write!(out, "keys {}", key_names(keys)),
            Self::Wait(time) => write!(out, "wait {}", time::millis_text(*time)),
        }
    }
}
