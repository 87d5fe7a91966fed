//! The keys that the player may remap. Arrows always move, Esc always goes back, and Vim's are Vim's.

use super::{
    input::Key,
    locale::{tr, Lang},
};
use crate::rules::grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Up,
    Right,
    Down,
    Left,
    Bomb,
    Cloak,
    Wait,
    Aim,
    Preview,
    Undo,
    Redo,
    Hint,
    Restart,
}

impl Command {
    /// In declaration order, each with its name in saves and locales, and its usual key.
    pub const ALL: [(Self, &'static str, char); 13] = [
        (Self::Up, "up", 'w'),
        (Self::Right, "right", 'd'),
        (Self::Down, "down", 's'),
        (Self::Left, "left", 'a'),
        (Self::Bomb, "bomb", ' '),
        (Self::Cloak, "cloak", 'c'),
        (Self::Wait, "wait", ' '),
        (Self::Aim, "aim", 'e'),
        (Self::Preview, "preview", 'v'),
        (Self::Undo, "undo", 'z'),
        (Self::Redo, "redo", 'y'),
        (Self::Hint, "hint", 'h'),
        (Self::Restart, "restart", 'r'),
    ];

    pub fn label(self, lang: Lang) -> String {
        tr!(lang, &format!("command.{}", Self::ALL[self as usize].1))
    }

    /// Whether some game uses both, so that they need different keys.
    fn meets(self, other: Self) -> bool {
        let games = |command| match command {
            Self::Bomb | Self::Cloak => 0b01,
            Self::Wait | Self::Aim | Self::Preview | Self::Undo | Self::Redo | Self::Hint => 0b10,
            _ => 0b11,
        };
        self != other && games(self) & games(other) != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keymap([char; Command::ALL.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self(Command::ALL.map(|command| command.2))
    }
}

impl Keymap {
    pub fn key(&self, command: Command) -> Key {
        match self.0[command as usize] {
            ' ' => Key::Space,
            letter => Key::Letter(letter),
        }
    }

    pub fn direction(&self, key: Key) -> Option<Dir> {
        let walks = |dir: Dir| key == Key::Arrow(dir) || key == self.key(Command::ALL[dir as usize].0);
        Dir::ALL.into_iter().find(|&dir| walks(dir))
    }

    /// Gives `key` to `command`, and another key to whatever had it. False if it can't be bound.
    pub fn bind(&mut self, command: Command, key: Key) -> bool {
        let symbol = match key {
            Key::Space => ' ',
            Key::Letter(letter) => letter,
            _ => return false,
        };
        let freed = std::mem::replace(&mut self.0[command as usize], symbol);
        for (other, ..) in Command::ALL {
            if other != command && self.clashes(other, self.0[other as usize]) {
                let spare = [freed].into_iter().chain('a'..='z').find(|&spare| !self.clashes(other, spare));
                self.0[other as usize] = spare.expect("there are more letters than commands");
            }
        }
        true
    }

    fn clashes(&self, command: Command, symbol: char) -> bool {
        Command::ALL.iter().any(|&(other, ..)| command.meets(other) && self.0[other as usize] == symbol)
    }

    /// As `up=w right=d ... bomb=_`.
    pub fn to_text(self) -> String {
        let pair = |(command, name, _): (Command, &str, char)| match self.0[command as usize] {
            ' ' => format!("{name}=_"),
            letter => format!("{name}={letter}"),
        };
        Command::ALL.map(pair).join(" ")
    }

    /// What can't be read keeps its usual key, and so does everything if two commands would clash.
    pub fn from_text(text: &str) -> Self {
        let mut keymap = Self::default();
        for (name, symbol) in text.split(' ').filter_map(|pair| pair.split_once('=')) {
            match (Command::ALL.iter().position(|command| command.1 == name), symbol.as_bytes()) {
                (Some(index), b"_") => keymap.0[index] = ' ',
                (Some(index), &[letter @ (b'a'..=b'z' | b'0'..=b'9')]) => keymap.0[index] = letter.into(),
                _ => {}
            }
        }
        let clash =
            Command::ALL.iter().any(|&(command, ..)| keymap.clashes(command, keymap.0[command as usize]));
        if clash {
            return Self::default();
        }
        keymap
    }
}

impl Key {
    /// What is printed on the key.
    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Letter(letter) => letter.to_ascii_uppercase().into(),
            Self::Arrow(dir) => ['↑', '→', '↓', '←'][dir as usize].into(),
            Self::Enter => tr!(lang, "key.enter"),
            Self::Space => tr!(lang, "key.space"),
            Self::Escape => tr!(lang, "key.escape"),
            Self::Tab => tr!(lang, "key.tab"),
            Self::Backspace => tr!(lang, "key.backspace"),
            Self::Delete => tr!(lang, "key.delete"),
            Self::PageUp | Self::PageDown | Self::Back | Self::Modifier | Self::Other => String::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::random::Random;

    #[test]
    fn taking_a_key_that_is_in_use_swaps_the_two() {
        let mut keys = Keymap::default();
        assert!(keys.bind(Command::Up, Key::Letter('z')));
        assert_eq!(keys.direction(Key::Letter('z')), Some(Dir::Up));
        assert_eq!(keys.key(Command::Undo), Key::Letter('w'));
        assert!(!keys.bind(Command::Up, Key::Escape));
    }

    #[test]
    fn no_remapping_leaves_two_commands_of_one_game_on_one_key() {
        let (mut random, mut keys) = (Random::new(1, 0), Keymap::default());
        let choices: Vec<Key> = "wasdcevzyhr1".chars().map(Key::Letter).chain([Key::Space]).collect();
        for _ in 0..2000 {
            let (command, key) = (random.pick(&Command::ALL).unwrap().0, *random.pick(&choices).unwrap());
            keys.bind(command, key);
            assert_eq!(keys.key(command), key);
            assert!(Command::ALL.iter().all(|&(each, ..)| !keys.clashes(each, keys.0[each as usize])));
            assert_eq!(Keymap::from_text(&keys.to_text()), keys);
        }
    }
}
