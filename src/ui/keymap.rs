//! The keys that the player may remap. Arrows always move, Esc always goes back, and Vim's are Vim's.

use super::{
    input::Key,
    locale::{tr, Lang},
    pad::{PadButton, PadMaker},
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

    fn pad_button(self) -> PadButton {
        match self {
            Self::Up | Self::Right | Self::Down | Self::Left => PadButton::Direction(Dir::ALL[self as usize]),
            Self::Bomb | Self::Wait => PadButton::South,
            Self::Cloak | Self::Aim => PadButton::West,
            Self::Preview => PadButton::RightTrigger,
            Self::Undo => PadButton::LeftBumper,
            Self::Redo => PadButton::RightBumper,
            Self::Hint => PadButton::North,
            Self::Restart => PadButton::Select,
        }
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

/// What a US keyboard has for walking up, right, down and left.
pub const WASD: [char; 4] = ['w', 'd', 's', 'a'];
const HJKL: [char; 4] = ['k', 'l', 'j', 'h'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keymap {
    symbols: [char; Command::ALL.len()],
    /// While a pad is in use, each command's key is its button.
    pad: Option<PadMaker>,
}

impl Default for Keymap {
    fn default() -> Self {
        Self { symbols: Command::ALL.map(|command| command.2), pad: None }
    }
}

impl Keymap {
    pub fn vim() -> Self {
        Self::from_text("up=k right=l down=j left=h undo=u hint=i")
    }

    /// WASD means those four places, whatever the layout has there. A command that is in the way moves.
    pub fn on_layout(mut self, walk_keys: [char; 4]) -> Self {
        if self.symbols[..4] == WASD {
            for ((command, ..), symbol) in Command::ALL.into_iter().zip(walk_keys) {
                self.bind(command, Key::Letter(symbol));
            }
        }
        self
    }

    pub fn on_pad(self, pad: Option<PadMaker>) -> Self {
        Self { pad, ..self }
    }

    pub fn key(&self, command: Command) -> Key {
        match (self.pad, self.symbols[command as usize]) {
            (Some(maker), _) => Key::Pad(maker, command.pad_button()),
            (None, ' ') => Key::Space,
            (None, letter) => Key::Letter(letter),
        }
    }

    pub fn direction(&self, key: Key) -> Option<Dir> {
        let keyboard = self.on_pad(None);
        let walks = |dir: Dir| key == Key::Arrow(dir) || key == keyboard.key(Command::ALL[dir as usize].0);
        Dir::ALL.into_iter().find(|&dir| walks(dir))
    }

    /// Menus take `hjkl` too, unless the player walks with some of those in other ways.
    pub fn menu_direction(&self, key: Key) -> Option<Dir> {
        let vim = Dir::ALL.map(|dir| (dir, Key::Letter(HJKL[dir as usize])));
        let is_free = vim.iter().all(|&(dir, key)| self.direction(key).is_none_or(|walk| walk == dir));
        self.direction(key).or(vim.into_iter().find(|vim| is_free && vim.1 == key).map(|vim| vim.0))
    }

    /// Such as "WASD".
    pub fn walk_label(&self, lang: Lang) -> String {
        let order = match self.pad {
            Some(_) => &[Command::Up][..],
            None if self.symbols[..4] == HJKL => &[Command::Left, Command::Down, Command::Up, Command::Right],
            None => &[Command::Up, Command::Left, Command::Down, Command::Right],
        };
        order.iter().map(|&command| self.key(command).label(lang)).collect()
    }

    /// The name of what presses `key` on the device in use, if anything does.
    pub fn prompt(&self, key: Key, lang: Lang) -> Option<String> {
        let key = match (self.pad, key) {
            (None, _) | (_, Key::Pad(..) | Key::Arrow(_)) => key,
            (Some(maker), Key::Enter) => Key::Pad(maker, PadButton::South),
            (Some(maker), Key::Escape) => Key::Pad(maker, PadButton::East),
            _ => return None,
        };
        Some(key.label(lang))
    }

    /// What a sentence calls Esc, Enter or Space: on a pad, the button that goes back or that chooses.
    pub fn name(&self, key: Key, lang: Lang) -> String {
        self.prompt(key, lang).or_else(|| self.prompt(Key::Enter, lang)).unwrap_or_default()
    }

    /// Gives `key` to `command`, and another key to whatever had it. Returns those, or none if it can't be bound.
    pub fn bind(&mut self, command: Command, key: Key) -> Option<Vec<Command>> {
        let symbol = match key {
            Key::Space => ' ',
            Key::Letter(letter) => letter,
            _ => return None,
        };
        let freed = std::mem::replace(&mut self.symbols[command as usize], symbol);
        let mut moved = Vec::new();
        for (other, ..) in Command::ALL {
            if other != command && self.clashes(other, self.symbols[other as usize]) {
                let spare = [freed].into_iter().chain('a'..='z').find(|&spare| !self.clashes(other, spare));
                self.symbols[other as usize] = spare.expect("there are more letters than commands");
                moved.push(other);
            }
        }
        Some(moved)
    }

    fn clashes(&self, command: Command, symbol: char) -> bool {
        Command::ALL.iter().any(|&(other, ..)| command.meets(other) && self.symbols[other as usize] == symbol)
    }

    /// As `up=w right=d ... bomb=_`.
    pub fn to_text(self) -> String {
        let pair = |(command, name, _): (Command, &str, char)| match self.symbols[command as usize] {
            ' ' => format!("{name}=_"),
            letter => format!("{name}={letter}"),
        };
        Command::ALL.map(pair).join(" ")
    }

    /// What can't be read keeps its usual key, and so does everything if two commands would clash.
    pub fn from_text(text: &str) -> Self {
        let mut keymap = Self::default();
        for (name, symbol) in text.split(' ').filter_map(|pair| pair.split_once('=')) {
            match (Command::ALL.iter().position(|command| command.1 == name), symbol.parse::<char>()) {
                (Some(index), Ok('_')) => keymap.symbols[index] = ' ',
                (Some(index), Ok(letter)) if !letter.is_uppercase() && !letter.is_control() => {
                    keymap.symbols[index] = letter
                }
                _ => {}
            }
        }
        let clashes = |command: Command| keymap.clashes(command, keymap.symbols[command as usize]);
        if Command::ALL.iter().any(|command| clashes(command.0)) {
            return Self::default();
        }
        keymap
    }
}

impl Key {
    /// What is printed on the key.
    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Letter(letter) => letter.to_uppercase().collect(),
            Self::Arrow(dir) => ['↑', '→', '↓', '←'][dir as usize].into(),
            Self::Enter => tr!(lang, "key.enter"),
            Self::Space => tr!(lang, "key.space"),
            Self::Escape => tr!(lang, "key.escape"),
            Self::Tab => tr!(lang, "key.tab"),
            Self::Backspace => tr!(lang, "key.backspace"),
            Self::Delete => tr!(lang, "key.delete"),
            Self::Fullscreen => "F11".into(),
            Self::Mute => "F9".into(),
            Self::Pad(maker, button) => button.label(maker, lang),
            Self::PageUp
            | Self::PageDown
            | Self::Home
            | Self::End
            | Self::Back
            | Self::Modifier
            | Self::Other => String::new(),
        }
    }
}

#[cfg(test)]
mod tests;
