//! The step by which a text is indented.

use crate::rules::{
    fault::Fault,
    reading,
    vim::{letters::TAB_STOP, text::Text},
};
use std::fmt;

const USUAL_STEP: i32 = 4;
const WIDEST_STEP: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Indent {
    /// `expandtab`, with this `shiftwidth`.
    Spaces(i32),
    /// `noexpandtab shiftwidth=8`.
    Tab,
}

impl Indent {
    /// Tabs if most indented lines begin with one, and otherwise the commonest step in from one line to the next.
    pub fn of(text: &Text) -> Self {
        let (mut tabs, mut spaces, mut before) = (0, 0, 0);
        let mut steps = [0; WIDEST_STEP + 1];
        // The middle lines of a `/* */` comment are set in by one, which is no step.
        let is_written =
            |&y: &i32| text.line(y).get(text.indent(y) as usize).is_some_and(|&first| first != '*');
        for y in (0..text.line_count()).filter(is_written) {
            tabs += usize::from(text.line(y)[0] == '\t');
            spaces += usize::from(text.line(y)[0] == ' ');
            if let step @ 2..=8 = text.indent(y) - before {
                steps[step as usize] += 1;
            }
            before = text.indent(y);
        }
        let commonest = [8, 7, 6, 5, 3, 2, USUAL_STEP].into_iter().max_by_key(|&step| steps[step as usize]);
        if tabs > spaces {
            Self::Tab
        } else {
            Self::Spaces(commonest.unwrap_or(USUAL_STEP))
        }
    }

    /// `tab`, or a number of spaces.
    pub fn parse(word: &str) -> Result<Self, Fault> {
        if word.trim().eq_ignore_ascii_case("tab") {
            return Ok(Self::Tab);
        }
        let step = reading::number("indent", word, 1, WIDEST_STEP as u64);
        let refusal = |_| Fault::new("fault.scroll_indent").with("text", word).with("most", WIDEST_STEP);
        step.map(|step| Self::Spaces(step as i32)).map_err(refusal)
    }

    pub fn step(self) -> i32 {
        match self {
            Self::Spaces(step) => step,
            Self::Tab => TAB_STOP,
        }
    }

    /// The blanks that indent a line by `columns`.
    pub fn blanks(self, columns: i32) -> String {
        let tabs = if self == Self::Tab { columns / TAB_STOP } else { 0 };
        "\t".repeat(tabs as usize) + &" ".repeat((columns - tabs * TAB_STOP) as usize)
    }
}

impl fmt::Display for Indent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Spaces(step) => write!(out, "{step}"),
            Self::Tab => out.write_str("tab"),
        }
    }
}
