//! The bottom line, on which a search or a `:` command is typed.

use super::letters::{class, Class};
use crate::rules::keys::{BACKSPACE, CTRL_U, CTRL_W, DOWN, ENTER, ESCAPE, TAB, UP};

const LONGEST: usize = 200;
const MOST_REMEMBERED: usize = 50;

pub enum Outcome {
    Open,
    Cancelled,
    Entered(String),
}

#[derive(Clone, Debug, Default)]
pub struct Prompt {
    line: String,
    /// Oldest first.
    history: Vec<String>,
    /// While Up and Down are in use: what had been typed, and the index of the line that is shown.
    browsing: Option<(String, usize)>,
}

impl Prompt {
    pub fn line(&self) -> &str {
        &self.line
    }

    pub fn press(&mut self, key: char) -> Outcome {
        let browsing = self.browsing.take();
        match key {
            ENTER | ESCAPE => {
                let line = std::mem::take(&mut self.line);
                self.remember(&line);
                return if key == ENTER { Outcome::Entered(line) } else { Outcome::Cancelled };
            }
            BACKSPACE if self.line.is_empty() => return Outcome::Cancelled,
            BACKSPACE => drop(self.line.pop()),
            CTRL_U => self.line.clear(),
            CTRL_W => {
                let line = self.line.trim_end_matches([' ', '\t']);
                let last = line.chars().last().map_or(Class::Blank, class);
                self.line.truncate(line.trim_end_matches(|letter| class(letter) == last).len());
            }
            UP | DOWN => self.browse(browsing, key == UP),
            _ if (key.is_control() && key != TAB) || self.line.len() >= LONGEST => {}
            _ => self.line.push(key),
        }
        Outcome::Open
    }

    pub fn remember(&mut self, line: &str) {
        if !line.is_empty() && line.len() <= LONGEST {
            self.history.retain(|known| known != line);
            self.history.push(line.into());
            self.history.drain(..self.history.len().saturating_sub(MOST_REMEMBERED));
        }
    }

    /// Only lines that begin with what was typed come up.
    fn browse(&mut self, browsing: Option<(String, usize)>, older: bool) {
        let newest = self.history.len();
        let (typed, shown) = browsing.unwrap_or_else(|| (self.line.clone(), newest));
        let fits = |&index: &usize| self.history[index].starts_with(&typed);
        let index = if older {
            (0..shown).rfind(fits).unwrap_or(shown)
        } else {
            (shown + 1..newest).find(fits).unwrap_or(newest)
        };
        self.line.clone_from(self.history.get(index).unwrap_or(&typed));
        self.browsing = Some((typed, index));
    }
}
