//! Where each motion lands. Play, par and the operators all move by these functions.

use super::{
    brackets,
    matches::Pattern,
    motion::{Family, Motion},
    stops,
    text::Text,
    Editor,
};
use crate::rules::grid::Cell;
use std::ops::Range;

/// The wanted column after `$`.
pub(super) const LINE_END: i32 = i32::MAX;

/// A cell, and the column that `j` and `k` aim for from there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub at: Cell,
    /// None if it is the cell's own.
    wanted: Option<i32>,
}

impl From<Cell> for Place {
    fn from(at: Cell) -> Self {
        Self { at, wanted: None }
    }
}

impl Place {
    pub(super) fn wanting(text: &Text, at: Cell, column: i32) -> Self {
        Self { at, wanted: Some(column).filter(|&column| column != Self::from(at).wanted(text)) }
    }

    pub(super) fn keeps_a_column(self) -> bool {
        self.wanted.is_some()
    }

    pub(super) fn keeping(at: Cell, column: i32) -> Self {
        Self { at, wanted: Some(column) }
    }

    /// The same, for a cursor that stands at the near end of a tab, or else at the far end as it usually does.
    pub(super) fn settled(self, text: &Text, is_at_near_end: bool) -> Self {
        let is_own = self.wanted.is_none() && is_at_near_end;
        Self::keeping(self.at, if is_own { text.column(self.at) } else { self.wanted(text) })
    }

    /// The cursor stands at the far end of a tab.
    pub(super) fn wanted(self, text: &Text) -> i32 {
        let within_tab = || if text.get(self.at) == Some('\t') { text.width_at(self.at) - 1 } else { 0 };
        self.wanted.unwrap_or_else(|| text.column(self.at) + within_tab())
    }
}

/// What a motion is typed for. Outside Normal mode, some can land on a line's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Moving,
    Selecting,
    Operating,
}

/// The error is where a motion that fails leaves the cursor. It cancels an operator.
pub type Landing = Result<Place, Place>;

/// Runs a motion that needs only a place, in Normal mode.
pub fn plain_in(editor: Editor, text: &Text, from: Place, motion: Motion, count: Option<u32>) -> Place {
    let (Ok(place) | Err(place)) = Mover { text, editor, purpose: Purpose::Moving, from }.land(motion, count);
    place
}

/// All that a plain motion depends on.
#[derive(Clone, Copy)]
pub(super) struct Mover<'a> {
    pub text: &'a Text,
    pub editor: Editor,
    pub purpose: Purpose,
    pub from: Place,
}

impl Mover<'_> {
    pub fn land(self, motion: Motion, count: Option<u32>) -> Landing {
        let Self { text, from, .. } = self;
        let (at, times, last_line) = (from.at, count.unwrap_or(1) as i32, text.line_count() - 1);
        let at_line_end = Place { at, wanted: Some(LINE_END) };
        let sideways = |to: Cell| if to == at { from } else { to.into() };
        let first_non_blank = |y: i32| Place::from(text.first_non_blank(y));
        match motion {
            Motion::Left => Ok(sideways(Cell::new((at.x - times).max(0), at.y))),
            Motion::Right => Ok(sideways(Cell::new((at.x + times).min(self.last_x(at.y)), at.y))),
            Motion::Space => Ok(sideways(self.right_over_lines(times))),
            Motion::Backspace => Ok(sideways(self.left_over_lines(times))),
            Motion::Down => self.line_below(times).map(|y| self.in_column(y, from.wanted(text))).ok_or(from),
            Motion::Up => self.line_below(-times).map(|y| self.in_column(y, from.wanted(text))).ok_or(from),
            Motion::NextLine => self.line_below(times).map(first_non_blank).ok_or(from),
            Motion::PreviousLine => self.line_below(-times).map(first_non_blank).ok_or(from),
            Motion::ThisLine => self.line_below(times - 1).map(first_non_blank).ok_or(from),
            Motion::Word | Motion::BigWord => Ok(self.word(motion == Motion::BigWord, times as u32).into()),
            Motion::End | Motion::BigEnd => {
                let ends = &text.stops().of_words(motion == Motion::BigEnd).ends;
                Ok(self.ahead(ends, times as u32).into())
            }
            Motion::Back | Motion::BigBack | Motion::BackEnd | Motion::BigBackEnd => {
                let words = text.stops().of_words(motion.family() == Family::BigWords);
                let to_start = matches!(motion, Motion::Back | Motion::BigBack);
                self.behind(
                    if to_start { &words.starts } else { &words.ends_and_empty_lines },
                    times,
                    to_start,
                )
            }
            Motion::LineStart => Ok(Cell::new(0, at.y).into()),
            Motion::FirstNonBlank => Ok(first_non_blank(at.y)),
            Motion::Column => Ok(self.in_column(at.y, times - 1)),
            Motion::LineEnd => {
                self.line_below(times - 1).map(|y| self.in_column(y, LINE_END)).ok_or(at_line_end)
            }
            Motion::LastNonBlank => {
                self.line_below(times - 1).map(|y| last_non_blank(text, y)).ok_or(at_line_end)
            }
            Motion::Top => Ok(self.in_line((times - 1).min(last_line))),
            Motion::Bottom => Ok(self.in_line(count.map_or(last_line, |_| last_line.min(times - 1)))),
            Motion::Paragraph | Motion::ParagraphBack => {
                self.paragraph(motion == Motion::Paragraph, times as u32).map(Place::from).ok_or(at.into())
            }
            Motion::Bracket => match count {
                None => brackets::partner(text, at, 0..text.letters().len()).map(Place::from).ok_or(from),
                Some(..=100) => Ok(self.in_line((times * (last_line + 1) - 1) / 100)),
                Some(_) => Err(from),
            },
            _ => Err(from),
        }
    }

    /// Where a jump to a line lands: Vim goes to its first non-blank, and Neovim keeps the column.
    pub fn in_line(self, y: i32) -> Place {
        match self.editor {
            Editor::Vim => self.text.first_non_blank(y).into(),
            Editor::Neovim => self.in_column(y, self.from.wanted(self.text)),
        }
    }

    pub fn in_column(self, y: i32, column: i32) -> Place {
        let last =
            if self.purpose == Purpose::Selecting { self.text.length(y) } else { self.text.last_column(y) };
        let x = if column == LINE_END { last } else { self.text.cell_at_column(y, column).x.min(last) };
        match self.purpose {
            Purpose::Selecting => Place::keeping(Cell::new(x, y), column),
            _ => Place::wanting(self.text, Cell::new(x, y), column),
        }
    }

    /// The farthest that a step to the right can go.
    fn last_x(self, y: i32) -> i32 {
        if self.purpose == Purpose::Moving {
            self.text.last_column(y)
        } else {
            self.text.length(y)
        }
    }

    /// None if there is no line at all that way.
    fn line_below(self, lines: i32) -> Option<i32> {
        let y = (self.from.at.y + lines).clamp(0, self.text.line_count() - 1);
        (lines == 0 || y != self.from.at.y).then_some(y)
    }

    fn right_over_lines(self, times: i32) -> Cell {
        let mut to = Cell::new(self.from.at.x + times, self.from.at.y);
        while to.x > self.last_x(to.y) && to.y < self.text.line_count() - 1 {
            to = Cell::new(to.x - self.last_x(to.y) - 1, to.y + 1);
        }
        Cell::new(to.x.min(self.last_x(to.y)), to.y)
    }

    fn left_over_lines(self, times: i32) -> Cell {
        let mut to = Cell::new(self.from.at.x - times, self.from.at.y);
        while to.x < 0 && to.y > 0 {
            to = Cell::new(to.x + self.last_x(to.y - 1) + 1, to.y - 1);
        }
        Cell::new(to.x.max(0), to.y)
    }

    /// The `times`th stop after the cursor, or else the end of the text.
    fn ahead(self, stops: &[u32], times: u32) -> Cell {
        let last_line = self.text.line_count() - 1;
        let stop = stops::nth(stops, self.text.offset(self.from.at), true, times);
        stop.map_or(Cell::new(self.last_x(last_line), last_line), |offset| self.text.cell(offset))
    }

    /// An operator's last word ends with its line.
    fn word(self, big: bool, times: u32) -> Cell {
        let starts = &self.text.stops().of_words(big).starts;
        let to = self.ahead(starts, times);
        if self.purpose != Purpose::Operating {
            return to;
        }
        let last = if times > 1 { self.ahead(starts, times - 1) } else { self.from.at };
        let end = self.text.length(last.y);
        to.min(if last.x == end { Cell::new(0, last.y + 1) } else { Cell::new(end, last.y) })
    }

    /// A count that is too large goes to the start of the text, and fails if a step would begin there.
    fn behind(self, stops: &[u32], times: i32, to_start: bool) -> Landing {
        let from = self.text.offset(self.from.at);
        let pauses_at_start = stops.first() == Some(&0) && (!to_start || self.text.length(0) == 0);
        match stops::nth(stops, from, false, times as u32) {
            Ok(offset) => Ok(self.text.cell(offset).into()),
            Err(_) if from == 0 || pauses_at_start => Err(Place::default()),
            Err(_) => Ok(Place::default()),
        }
    }

    /// The text's first or last line counts as one more stop; a count beyond that fails.
    fn paragraph(self, forward: bool, times: u32) -> Option<Cell> {
        let text = self.text;
        let stops = if forward { &text.stops().paragraph_ends } else { &text.stops().paragraph_starts };
        let end = text.last_cell();
        let cell = match stops::nth(stops, text.offset(Cell::new(0, self.from.at.y)), forward, times) {
            Ok(offset) => text.cell(offset),
            Err(passed) if passed + 1 < times => return None,
            Err(_) if forward => end,
            Err(_) => Cell::default(),
        };
        Some(if cell.y == end.y && (forward || self.editor == Editor::Vim) { end } else { cell })
    }
}

/// Where an operator's `w` or `W` ends.
pub(super) fn end_of_word_motion(text: &Text, at: Cell, big: bool) -> Cell {
    Mover { text, editor: Editor::Vim, purpose: Purpose::Operating, from: at.into() }.word(big, 1)
}

fn last_non_blank(text: &Text, y: i32) -> Place {
    let x = text.line(y).iter().rposition(|&letter| !super::letters::is_white(letter));
    Cell::new(x.unwrap_or(0) as i32, y).into()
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
        Pattern::letter(self.letter)
    }

    /// `by` is this find's own motion, `;` or `,`.
    pub(super) fn is_forward(self, by: Motion) -> bool {
        self.motion.is_forward() != (by == Motion::FindReversed)
    }

    /// `matches` are those of the letter.
    pub fn land(self, text: &Text, matches: &[u32], at: Cell, by: Motion, times: u32) -> Option<Cell> {
        let forward = self.is_forward(by);
        let step = if forward { 1 } else { -1 };
        let short_by = if matches!(self.motion, Motion::Till | Motion::TillBack) { step } else { 0 };
        // A repeated `t` looks past the character that it stopped at.
        let skipped = if by != self.motion && times == 1 { short_by } else { 0 };
        let from = text.offset(at).checked_add_signed(skipped)?;
        let (found, line) = (stops::nth(matches, from, forward, times).ok()? as usize, text.span(at.y));
        let cell = line.contains(&found).then(|| Cell::new((found - line.start) as i32, at.y))?;
        // `T` stops after a letter's first character, which is still in the letter if it has marks.
        Some(if !forward && text.is_marked(cell) { cell } else { Cell::new(cell.x - short_by, at.y) })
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
    let (words, line) = (&text.stops().words, text.span(at.y));
    let first = words.ends.partition_point(|&end| end < text.offset(at));
    let mut ends = words.ends[first..].iter().take_while(|&&end| (end as usize) < line.end);
    let end = *ends.clone().find(|&&end| text.class(end as usize).is_word()).or(ends.next())?;
    let start = stops::nth(&words.starts, end + 1, false, 1).ok()?;
    Some(start as usize..end as usize + 1)
}

pub fn star_pattern(text: &Text, word: Range<usize>) -> Pattern {
    Pattern::of(text.part(word.clone()), text.class(word.start).is_word())
}
