//! Where each motion lands. Play and par both move by these functions.

use super::{
    brackets,
    letters::{class, Class},
    matches::Pattern,
    motion::{Family, Motion},
    stops,
    text::Text,
};
use crate::rules::grid::Cell;
use std::ops::Range;

/// The wanted column after `$`.
const LINE_END: i32 = i32::MAX;

/// A cell, and the column that `j` and `k` aim for from there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub at: Cell,
    wanted: i32,
}

impl From<Cell> for Place {
    fn from(at: Cell) -> Self {
        Self { at, wanted: at.x }
    }
}

/// Runs a motion that neither finds nor searches. One that fails stays in its cell.
pub fn plain(text: &Text, from: Place, motion: Motion, count: Option<u32>) -> Place {
    let Place { at, wanted } = from;
    let (times, last_line) = (count.unwrap_or(1), text.line_count() - 1);
    let in_line = |y: i32, wanted: i32| Place { at: Cell::new(wanted.min(text.last_column(y)), y), wanted };
    let in_column = |x: i32| if x == at.x { from } else { Cell::new(x, at.y).into() };
    let along = |stops: &[u32], forward: bool| match stops::nth(stops, text.offset(at), forward, times) {
        Ok(offset) => text.cell(offset).into(),
        Err(_) if forward => text.last_cell().into(),
        Err(_) => Place::default(),
    };
    let words = if motion.family() == Family::BigWords { &text.stops.big_words } else { &text.stops.words };
    match motion {
        Motion::Left => in_column((at.x - times as i32).max(0)),
        Motion::Right => in_column((at.x + times as i32).min(text.last_column(at.y))),
        Motion::Down if at.y == last_line => from,
        Motion::Up if at.y == 0 => from,
        Motion::Down => in_line((at.y + times as i32).min(last_line), wanted),
        Motion::Up => in_line((at.y - times as i32).max(0), wanted),
        Motion::Word | Motion::BigWord => along(&words.starts, true),
        Motion::Back | Motion::BigBack => along(&words.starts, false),
        Motion::End | Motion::BigEnd => along(&words.ends, true),
        Motion::BackEnd | Motion::BigBackEnd => along(&words.ends_and_empty_lines, false),
        Motion::LineStart => Cell::new(0, at.y).into(),
        Motion::FirstNonBlank => text.first_non_blank(at.y).into(),
        Motion::LineEnd if times > 1 && at.y == last_line => Place { at, wanted: LINE_END },
        Motion::LineEnd => in_line((at.y + times as i32 - 1).min(last_line), LINE_END),
        Motion::Top => text.first_non_blank((times as i32 - 1).min(last_line)).into(),
        Motion::Bottom => {
            text.first_non_blank(count.map_or(last_line, |n| last_line.min(n as i32 - 1))).into()
        }
        Motion::Paragraph => paragraph(text, at.y, true, times).unwrap_or(at).into(),
        Motion::ParagraphBack => paragraph(text, at.y, false, times).unwrap_or(at).into(),
        Motion::Bracket => match count {
            None => brackets::partner(text, at, 0..text.letters().len()).map_or(from, Place::from),
            Some(percent @ ..=100) => {
                text.first_non_blank((percent as i32 * (last_line + 1) - 1) / 100).into()
            }
            Some(_) => from,
        },
        _ => from,
    }
}

/// The text's first or last line counts as one more stop; a count beyond that fails.
fn paragraph(text: &Text, y: i32, forward: bool, times: u32) -> Option<Cell> {
    let stops = if forward { &text.stops.paragraph_ends } else { &text.stops.paragraph_starts };
    let end = text.last_cell();
    let cell = match stops::nth(stops, text.offset(Cell::new(0, y)), forward, times) {
        Ok(offset) => text.cell(offset),
        Err(passed) if passed + 1 < times => return None,
        Err(_) if forward => end,
        Err(_) => Cell::default(),
    };
    Some(if cell.y == end.y { end } else { cell })
}

/// How a character is looked for within the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Find {
    /// `f`, `F`, `t` or `T`.
    pub motion: Motion,
    pub letter: char,
}

impl Find {
    pub fn pattern(self) -> Pattern {
        Pattern::literal(&[self.letter])
    }

    /// `matches` are those of the letter. `by` is this find's own motion, `;` or `,`.
    pub fn land(self, text: &Text, matches: &[u32], at: Cell, by: Motion, times: u32) -> Option<Cell> {
        let forward = self.motion.is_forward() != (by == Motion::FindReversed);
        let step = if forward { 1 } else { -1 };
        let short_by = if matches!(self.motion, Motion::Till | Motion::TillBack) { step } else { 0 };
        // A repeated `t` looks past the character that it stopped at.
        let skipped = if by != self.motion && times == 1 { short_by } else { 0 };
        let from = text.offset(at).checked_add_signed(skipped)?;
        let (found, line) = (stops::nth(matches, from, forward, times).ok()? as usize, text.span(at.y));
        line.contains(&found).then(|| Cell::new((found - line.start) as i32 - short_by, at.y))
    }
}

/// The `times`th of `matches` from `from`, round the end of the text if need be.
pub fn search(matches: &[u32], from: u32, forward: bool, times: u32) -> Option<u32> {
    let index = if forward {
        matches.partition_point(|&offset| offset <= from) as i64 + i64::from(times) - 1
    } else {
        matches.partition_point(|&offset| offset < from) as i64 - i64::from(times)
    };
    index.checked_rem_euclid(matches.len() as i64).map(|index| matches[index as usize])
}

/// The offsets of what `*` and `#` look for: the line's next keyword, or else its next punctuation.
pub fn star_word(text: &Text, at: Cell) -> Option<Range<usize>> {
    let (letters, words, line) = (text.letters(), &text.stops.words, text.span(at.y));
    let first = words.ends.partition_point(|&end| end < text.offset(at));
    let mut ends = words.ends[first..].iter().take_while(|&&end| (end as usize) < line.end);
    let end = *ends.clone().find(|&&end| class(letters[end as usize]) == Class::Keyword).or(ends.next())?;
    let start = stops::nth(&words.starts, end + 1, false, 1).ok()?;
    Some(start as usize..end as usize + 1)
}

pub fn star_pattern(text: &Text, word: Range<usize>) -> Pattern {
    let letters = text.letters()[word].to_vec();
    Pattern { whole_word: class(letters[0]) == Class::Keyword, letters }
}
