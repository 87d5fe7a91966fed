//! How typed keys add up to commands.

use super::{
    motion::{Command, Motion},
    BACKSPACE, ENTER, ESCAPE,
};

const LARGEST_COUNT: u32 = 999_999_999;
const LONGEST_SEARCH: usize = 200;

/// What one key came to.
pub enum Typed {
    Pending,
    /// It meant nothing, and took what was pending with it.
    Nothing,
    Command(Command),
}

/// The keys that wait for the rest of their command.
#[derive(Clone, Debug, Default)]
pub struct Typing {
    count: Option<u32>,
    after_g: bool,
    /// A find or a search that waits for its argument.
    motion: Option<Motion>,
    argument: String,
}

impl Typing {
    pub fn pending(&self) -> String {
        let count = self.count.map(|count| count.to_string()).unwrap_or_default();
        count + self.motion.map_or(if self.after_g { "g" } else { "" }, Motion::keys) + &self.argument
    }

    pub fn is_idle(&self) -> bool {
        self.count.is_none() && !self.after_g && self.motion.is_none()
    }

    /// The find or search whose argument is being typed, and the argument so far.
    pub fn awaited(&self) -> Option<(Motion, &str)> {
        self.motion.map(|motion| (motion, self.argument.as_str()))
    }

    pub fn press(&mut self, key: char) -> Typed {
        let typed = match self.motion {
            _ if key == ESCAPE => Typed::Nothing,
            Some(motion) if motion.takes_pattern() => self.press_in_search(motion, key),
            Some(_) if key == BACKSPACE => Typed::Nothing,
            Some(motion) => Typed::Command(Command { motion, count: self.count, argument: key.into() }),
            None => self.press_first(key),
        };
        if !matches!(typed, Typed::Pending) {
            *self = Self::default();
        }
        typed
    }

    fn press_first(&mut self, key: char) -> Typed {
        match key.to_digit(10) {
            Some(digit) if !self.after_g && (digit > 0 || self.count.is_some()) => {
                let longer = self.count.unwrap_or(0).saturating_mul(10).saturating_add(digit);
                self.count = Some(longer.min(LARGEST_COUNT));
            }
            _ if key == 'g' && !self.after_g => self.after_g = true,
            _ => match Motion::from_keys(&format!("{}{key}", if self.after_g { "g" } else { "" })) {
                Some(motion) if motion.takes_letter() || motion.takes_pattern() => self.motion = Some(motion),
                Some(motion) => return Typed::Command(Command::new(motion, self.count)),
                None => return Typed::Nothing,
            },
        }
        Typed::Pending
    }

    fn press_in_search(&mut self, motion: Motion, key: char) -> Typed {
        match key {
            ENTER => {
                return Typed::Command(Command { motion, count: self.count, argument: self.argument.clone() })
            }
            BACKSPACE if self.argument.is_empty() => return Typed::Nothing,
            BACKSPACE => drop(self.argument.pop()),
            _ if key.is_control() || self.argument.len() >= LONGEST_SEARCH => {}
            _ => self.argument.push(key),
        }
        Typed::Pending
    }
}
