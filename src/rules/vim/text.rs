//! A scroll's text, as lines of cells with one character in each.

use super::{
    brackets,
    letters::{self, Class},
    matches::{Index, Matches, Pattern},
    stops::Stops,
};
use crate::rules::{fault::Fault, grid::Cell, reading};
use std::{fmt, ops::Range};

pub const MOST_BYTES: usize = 1 << 20;
const MOST_LINES: usize = 20_000;
const FEWEST_LETTERS: usize = 20;
/// A text is taken for binary if more than one character in this many is a control character.
const CONTROL_SHARE: usize = 10;
const TAB_STOP: usize = 8;

/// How far a rune may lie from the one before.
pub const SIGHT_LINES: i32 = 8;
pub const SIGHT_COLUMNS: i32 = 30;

pub struct Text {
    source: String,
    /// Every line, each followed by `\n`. An *offset* is an index into this.
    letters: Vec<char>,
    /// The offset of each line, and then the length of `letters`.
    starts: Vec<u32>,
    /// The column of each line's first character that is not a space, or else of its last.
    indents: Vec<i32>,
    width: i32,
    pub paired_quotes: Vec<bool>,
    pub stops: Stops,
    index: Index,
    /// The first cell that a rune can lie on and that has another such cell in sight.
    pub first_rune_cell: Cell,
}

impl Text {
    /// Reads a text whatever its line ends, and says why if it can't be played.
    pub fn open(source: &str) -> Result<Self, Fault> {
        let source = reading::with_plain_line_ends(source);
        refuse_unfit(&source)?;
        let mut text = Self::lay_out(source);
        let first = text.cells_from(0).find(|&cell| text.can_hold_rune(cell));
        text.first_rune_cell = first.ok_or_else(|| Fault::new("fault.scroll_letters"))?;
        Ok(text)
    }

    fn lay_out(mut source: String) -> Self {
        if !source.ends_with('\n') {
            source.push('\n');
        }
        let (mut letters, mut starts, mut indents) = (Vec::with_capacity(source.len()), vec![0], Vec::new());
        let mut paired_quotes = Vec::new();
        for line in source.lines() {
            let start = letters.len();
            line.chars().for_each(|letter| push_letter(&mut letters, start, letter));
            let line = &letters[start..];
            let indent = line.iter().position(|&letter| letter != ' ');
            indents.push(indent.unwrap_or(line.len().saturating_sub(1)) as i32);
            paired_quotes.push(brackets::count_quotes(line).is_multiple_of(2));
            letters.push('\n');
            starts.push(letters.len() as u32);
        }
        let (stops, index) = (Stops::new(&letters, &starts), Index::new(&letters));
        let width = starts.windows(2).map(|pair| pair[1] - pair[0] - 1).max().unwrap_or(0) as i32;
        Self {
            source,
            letters,
            starts,
            indents,
            width,
            paired_quotes,
            stops,
            index,
            first_rune_cell: Cell::default(),
        }
    }

    /// The text as it was given, with its tabs, and with `\n` after every line.
    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn line_count(&self) -> i32 {
        self.indents.len() as i32
    }

    /// The length of the longest line.
    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn line(&self, y: i32) -> &[char] {
        &self.letters[self.span(y)]
    }

    /// The character in a cell, if the text has that cell.
    pub fn get(&self, cell: Cell) -> Option<char> {
        let line = (0..self.line_count()).contains(&cell.y).then(|| self.line(cell.y))?;
        line.get(usize::try_from(cell.x).ok()?).copied()
    }

    /// The last column that the cursor can be in.
    pub fn last_column(&self, y: i32) -> i32 {
        (self.span(y).len() as i32 - 1).max(0)
    }

    pub fn first_non_blank(&self, y: i32) -> Cell {
        Cell::new(self.indents[y as usize], y)
    }

    pub fn last_cell(&self) -> Cell {
        let y = self.line_count() - 1;
        Cell::new(self.last_column(y), y)
    }

    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// The offsets of a line, without its `\n`.
    pub fn span(&self, y: i32) -> Range<usize> {
        self.starts[y as usize] as usize..self.starts[y as usize + 1] as usize - 1
    }

    pub fn offset(&self, cell: Cell) -> u32 {
        self.starts[cell.y as usize] + cell.x as u32
    }

    pub fn cell(&self, offset: u32) -> Cell {
        let y = self.starts.partition_point(|&start| start <= offset) - 1;
        Cell::new((offset - self.starts[y]) as i32, y as i32)
    }

    pub fn matches(&self, pattern: &Pattern) -> Matches {
        self.index.matches(&self.letters, pattern)
    }

    /// Every cell from the start of line `y` on, in reading order.
    pub fn cells_from(&self, y: i32) -> impl Iterator<Item = Cell> + '_ {
        (y..self.line_count()).flat_map(|y| (0..self.line(y).len() as i32).map(move |x| Cell::new(x, y)))
    }

    /// The other cells in sight of `from` whose characters may hold a rune, in reading order.
    pub fn rune_cells_in_sight(&self, from: Cell) -> impl Iterator<Item = Cell> + '_ {
        (from.y - SIGHT_LINES..=from.y + SIGHT_LINES)
            .flat_map(move |y| {
                (from.x - SIGHT_COLUMNS..=from.x + SIGHT_COLUMNS).map(move |x| Cell::new(x, y))
            })
            .filter(move |&cell| cell != from && self.get(cell).is_some_and(letters::may_hold_rune))
    }

    /// Whether a rune may lie here, with somewhere in sight for the next.
    pub fn can_hold_rune(&self, cell: Cell) -> bool {
        self.get(cell).is_some_and(letters::may_hold_rune) && self.rune_cells_in_sight(cell).next().is_some()
    }
}

/// Adds a character to the line that begins at `start`. An accent shares the cell of its letter.
fn push_letter(letters: &mut Vec<char>, start: usize, letter: char) {
    let column = letters.len() - start;
    match letters.last_mut() {
        Some(base) if column > 0 && letters::is_combining(letter) => {
            *base = unicode_normalization::char::compose(*base, letter).unwrap_or(*base);
        }
        _ if letter == '\t' => letters.resize(letters.len() + TAB_STOP - column % TAB_STOP, ' '),
        _ => letters.push(letter),
    }
}

fn refuse_unfit(source: &str) -> Result<(), Fault> {
    // A last line end does not count, since `lay_out` adds it and the text must open again.
    if source.strip_suffix('\n').unwrap_or(source).len() > MOST_BYTES {
        return Err(reading::too_large(MOST_BYTES));
    }
    let controls =
        source.chars().filter(|letter| letter.is_control() && !matches!(letter, '\n' | '\t')).count();
    let is_written = |letter: &char| *letter != '\t' && letters::class(*letter) != Class::Blank;
    if source.contains('\0') || controls * CONTROL_SHARE > source.len() {
        Err(Fault::new("fault.scroll_binary"))
    } else if source.lines().count() > MOST_LINES {
        Err(Fault::new("fault.scroll_lines").with("most", MOST_LINES))
    } else if source.chars().filter(is_written).nth(FEWEST_LETTERS - 1).is_none() {
        Err(Fault::new("fault.scroll_short").with("fewest", FEWEST_LETTERS))
    } else {
        Ok(())
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Text of {} lines", self.line_count())
    }
}
