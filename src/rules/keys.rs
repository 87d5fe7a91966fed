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
/// Vim's names for the keys that a line could not otherwise hold.
const NAMED: [(&str, char); 5] =
    [("Esc", ESCAPE), ("CR", ENTER), ("BS", BACKSPACE), ("Space", ' '), ("lt", '<')];
const NUMBERED: &str = "Char-";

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
        keys.chars().map(|key| Self::Keys(key.into())).collect()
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
        None => {
            let (start, number) = name.split_at_checked(NUMBERED.len())?;
            char::from_u32(number.parse().ok().filter(|_| start.eq_ignore_ascii_case(NUMBERED))?)?
        }
    };
    Some((key, name.len() + 2))
}

/// Keys as Vim writes them, with nothing blank or invisible.
pub fn key_names(keys: &str) -> String {
    let mut text = String::new();
    for key in keys.chars() {
        match NAMED.iter().find(|named| named.1 == key) {
            Some((name, _)) => text += &format!("<{name}>"),
            None if key.is_whitespace() || key.is_control() => text += &format!("<{NUMBERED}{}>", key as u32),
            None => text.push(key),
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
