//! Vim's motions, and how typed keys add up to them.

use crate::rules::grid::Dir;
use std::fmt;

pub const LARGEST_COUNT: u16 = 9999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motion {
    /// `h`, `j`, `k` or `l`.
    Step(Dir),
    /// `0` or `^`.
    LineStart,
    /// `$`.
    LineEnd,
    /// `gg`.
    Top,
    /// `G`.
    Bottom,
}

impl Motion {
    pub fn keys(self) -> &'static str {
        match self {
            Self::Step(dir) => ["k", "l", "j", "h"][dir as usize],
            Self::LineStart => "0",
            Self::LineEnd => "$",
            Self::Top => "gg",
            Self::Bottom => "G",
        }
    }
}

/// A motion with its count. It displays as the keys that type it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Command {
    pub motion: Motion,
    pub count: Option<u16>,
}

impl Command {
    pub fn new(motion: Motion, count: Option<u16>) -> Self {
        Self { motion, count: count.filter(|_| !matches!(motion, Motion::LineStart | Motion::LineEnd)) }
    }

    pub fn keystrokes(self) -> u32 {
        self.count.map_or(0, |count| count.ilog10() + 1) + self.motion.keys().len() as u32
    }
}

impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(count) = self.count {
            write!(out, "{count}")?;
        }
        out.write_str(self.motion.keys())
    }
}

/// What may be used besides plain `hjkl`. Lessons and counts-only mazes hold some of it back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowed {
    /// 0 allows no count at all.
    pub largest_count: u16,
    /// `0`, `^` and `$`.
    pub line: bool,
    /// `gg` and `G` without a count.
    pub column: bool,
    /// `gg` and `G` with a count.
    pub row: bool,
    /// `.`.
    pub repeat: bool,
}

impl Allowed {
    pub const ALL: Self =
        Self { largest_count: LARGEST_COUNT, line: true, column: true, row: true, repeat: true };
    pub const COUNTS: Self = Self { line: false, column: false, row: false, repeat: false, ..Self::ALL };

    pub fn permits(self, command: Command) -> bool {
        let motion = match (command.motion, command.count) {
            (Motion::Step(_), _) => true,
            (Motion::LineStart | Motion::LineEnd, _) => self.line,
            (Motion::Top | Motion::Bottom, None) => self.column,
            (Motion::Top | Motion::Bottom, Some(_)) => self.row,
        };
        motion && command.count.unwrap_or(0) <= self.largest_count
    }
}

/// What one key came to.
pub enum Typed {
    Pending,
    Nothing,
    Barred(Command),
    Run { command: Command, repeated: bool },
}

/// What earlier keys mean for the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Typing {
    count: Option<u16>,
    after_g: bool,
    last: Option<Command>,
}

impl Typing {
    pub fn pending(&self) -> String {
        self.count.map(|count| count.to_string()).unwrap_or_default() + if self.after_g { "g" } else { "" }
    }

    pub fn press(&mut self, key: char, allowed: Allowed) -> Typed {
        let mut count = self.count.take();
        let motion = match (std::mem::take(&mut self.after_g), key) {
            (true, 'g') => Motion::Top,
            (true, _) => return Typed::Nothing,
            (_, 'g') => {
                (self.count, self.after_g) = (count, true);
                return Typed::Pending;
            }
            (_, '0') if count.is_none() => Motion::LineStart,
            (_, '0'..='9') => {
                let longer = count.unwrap_or(0).saturating_mul(10).saturating_add(key as u16 - '0' as u16);
                self.count = Some(longer.min(LARGEST_COUNT));
                return Typed::Pending;
            }
            (_, 'h') => Motion::Step(Dir::Left),
            (_, 'j') => Motion::Step(Dir::Down),
            (_, 'k') => Motion::Step(Dir::Up),
            (_, 'l') => Motion::Step(Dir::Right),
            (_, '^') => Motion::LineStart,
            (_, '$') => Motion::LineEnd,
            (_, 'G') => Motion::Bottom,
            (_, '.') => {
                let Some(last) = self.last else { return Typed::Nothing };
                count = count.or(last.count);
                last.motion
            }
            _ => return Typed::Nothing,
        };
        let (command, repeated) = (Command::new(motion, count), key == '.');
        if !allowed.permits(command) || (repeated && !allowed.repeat) {
            return Typed::Barred(command);
        }
        self.last = Some(command);
        Typed::Run { command, repeated }
    }
}
