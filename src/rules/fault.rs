//! Why some input was refused, in a form that any language can put into words.

use super::reading;
use std::{
    fmt::Display,
    ops::{Deref, DerefMut},
};

/// Boxed, so that the many results that may hold one stay small.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Details {
    /// The locale key of the cause, such as `fault.too_large`.
    pub key: &'static str,
    /// Values for the placeholders of that text.
    pub values: Vec<(&'static str, String)>,
    /// Counted from 1.
    pub line: Option<usize>,
    /// Of a pack, counted from 1.
    pub level: Option<usize>,
    /// Counted from 1, in file order.
    pub guard: Option<usize>,
    /// The valid word nearest to a mistyped one.
    pub suggestion: Option<String>,
}

/// A quoted value is cut to this many characters, so that a message stays a message.
const LONGEST_VALUE: usize = 120;

impl Fault {
    pub fn new(key: &'static str) -> Self {
        Self(Box::new(Details {
            key,
            values: Vec::new(),
            line: None,
            level: None,
            guard: None,
            suggestion: None,
        }))
    }

    pub fn newer_format(found: impl Display, known: impl Display) -> Self {
        Self::new("fault.newer_format").with("found", found).with("known", known)
    }

    /// Gives a placeholder its value, made safe to show on a screen or a terminal.
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        let text = value.to_string();
        let mut shown = reading::visible(&text.chars().take(LONGEST_VALUE).collect::<String>());
        if text.chars().nth(LONGEST_VALUE).is_some() {
            shown.push('…');
        }
        self.values.push((name, shown));
        self
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|value| value.0 == name).map(|value| value.1.as_str())
    }

    pub fn on_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    pub fn in_level(mut self, level: usize) -> Self {
        self.level = Some(level);
        self
    }

    /// For a text that was read as part of a longer one, after `lines` of it.
    pub fn after_lines(mut self, lines: usize) -> Self {
        self.line = self.line.map(|line| line + lines);
        self
    }

    pub fn suggesting(mut self, word: Option<String>) -> Self {
        self.suggestion = word;
        self
    }
}

impl Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Fault {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}
