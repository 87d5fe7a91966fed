//! Why some input was refused, in a form that any language can put into words.

use std::fmt::Display;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The locale key of the cause, such as `fault.too_large`.
    pub key: &'static str,
    /// Values for the placeholders of that text.
    pub values: Vec<(&'static str, String)>,
    /// Counted from 1.
    pub line: Option<usize>,
    /// Counted from 1, in file order.
    pub guard: Option<usize>,
    /// The valid word nearest to a mistyped one.
    pub suggestion: Option<String>,
}

/// A quoted value is cut to this many characters, so that a message stays a message.
const LONGEST_VALUE: usize = 120;

impl Fault {
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new(), line: None, guard: None, suggestion: None }
    }

    pub fn with(self, name: &'static str, value: impl Display) -> Self {
        self.with_text(name, &value.to_string())
    }

    fn with_text(mut self, name: &'static str, text: &str) -> Self {
        // Control characters in a file must not reach a terminal.
        let mut shown: String =
            text.chars().take(LONGEST_VALUE).map(|c| if c.is_control() { '?' } else { c }).collect();
        if text.chars().nth(LONGEST_VALUE).is_some() {
            shown.push('…');
        }
        self.values.push((name, shown));
        self
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}
