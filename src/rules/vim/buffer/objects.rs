//! Text objects: what `iw`, `ap`, `i"` and the rest take after an operator, and how they grow a selection.

use super::{region::Reach, Object, ObjectKind, Selection};
use crate::rules::{
    grid::Cell,
    vim::{
        brackets::{self, Hunt},
        landing,
        letters::{is_white, Class, Layout},
        stops::{self, WordStops},
        text::Text,
        Editor,
    },
};

/// The ends of an object, and how they make a region. The error is where the cursor is left, and
/// where a selection's anchor is, if it has moved.
type Found = Result<(Cell, Cell, Reach), (Cell, Option<Cell>)>;

pub fn find(text: &Text, object: Object, count: u32, at: Cell) -> Found {
    search(text, object, count, at, None)
}

/// The error is the selection that is left.
pub fn select(text: &Text, object: Object, count: u32, selection: Selection) -> Result<Selection, Selection> {
    let found = search(text, object, count, selection.cursor, Some(selection));
    let found = found.map_err(|(cursor, anchor)| Selection {
        cursor,
        anchor: anchor.unwrap_or(selection.anchor),
        ..selection
    });
    found.map(|(anchor, cursor, reach)| Selection { anchor, cursor, is_lines: reach == Reach::Lines })
}

fn search(
    text: &Text,
    Object { kind, around }: Object,
    count: u32,
    at: Cell,
    selection: Option<Selection>,
) -> Found {
    let request = Request { text, around, count, at, selection };
    match kind {
        ObjectKind::Word | ObjectKind::BigWord => request.words(kind == ObjectKind::BigWord),
        ObjectKind::Paragraph => request.paragraphs(),
        ObjectKind::Quotes(quote) => request.quotes(quote).ok_or((at, None)),
        ObjectKind::Brackets(open, close) => request.brackets(open, close).ok_or((at, None)),
    }
}

#[derive(Clone, Copy)]
struct Request<'a> {
    text: &'a Text,
    around: bool,
    count: u32,
    at: Cell,
    selection: Option<Selection>,
}

impl Request<'_> {
    /// The other end of a selection of more than one letter, which an object extends and does not replace.
    fn anchor(self) -> Option<Cell> {
        self.selection.map(|selection| selection.anchor).filter(|&anchor| anchor != self.at)
    }

    fn words(self, big: bool) -> Found {
        let words = Words { text: self.text, stops: self.text.stops().of_words(big), big };
        let (mut start, mut end, mut count) = (self.anchor().unwrap_or(self.at), self.at, self.count);
        let (mut reach, mut wants_blanks) = (Reach::Inclusive, false);
        if self.anchor().is_none() {
            start = words.run_start(self.at);
            wants_blanks = self.around && !words.is_blank(start);
            end = if words.is_blank(start) == self.around {
                words.end(start).map_err(|end| (end, None))?
            } else {
                let next = words.next_start(start);
                letter_before(self.text, next).unwrap_or(next)
            };
            count -= 1;
        }
        let left_at = |end: Cell| (end, Some(start));
        for left in (0..count).rev() {
            reach = Reach::Inclusive;
            if self.selection.is_some() && end < start {
                end = words.grown_back(end, self.around).map_err(left_at)?;
                continue;
            }
            let from = letter_after(self.text, end).ok_or(left_at(words.text_end()))?;
            if words.is_blank(from) == self.around {
                end = words.end(from).map_err(left_at)?;
            } else if left > 0 && from >= self.text.last_cell() {
                return Err(left_at(words.text_end()));
            } else {
                let next = words.next_start(from);
                end = Cell::new((next.x - 1).max(0), next.y);
                reach = if next.x == 0 { Reach::Exclusive } else { Reach::Inclusive };
            }
        }
        // With no blanks after it, `aw` takes those before, unless they are the indent.
        if wants_blanks && start.x > 0 && (!words.is_blank(end) || reach == Reach::Exclusive) {
            let before = words.run_start(Cell::new(start.x - 1, start.y));
            if before.x > 0 && words.is_blank(before) {
                start = before;
            }
        }
        Ok((start, end, reach))
    }

    fn paragraphs(self) -> Found {
        let (lines, last) = (Lines(self.text), self.text.line_count() - 1);
        if let Some(selection) = self.selection.filter(|selection| selection.anchor.y != self.at.y) {
            return self.more_paragraphs(selection);
        }
        let (mut top, begins_blank) = (lines.run_end(self.at.y, -1), lines.is_blank(self.at.y));
        let mut bottom = if begins_blank { lines.run_end(top, 1) } else { top - 1 };
        for left in (0..self.count - u32::from(begins_blank && !self.around)).rev() {
            if bottom == last {
                return Err((self.at, None));
            }
            bottom = lines.run_end(bottom + 1, 1);
            if self.around && !(begins_blank && left == 0) && bottom < last && lines.is_blank(bottom + 1) {
                bottom = lines.run_end(bottom + 1, 1);
            }
        }
        // With no blank lines after it, `ap` takes those before.
        if self.around && !begins_blank && !lines.is_blank(bottom) && top > 0 && lines.is_blank(top - 1) {
            top = lines.run_end(top - 1, -1);
        }
        match self.selection {
            Some(selection) if selection.is_lines && top == self.at.y => self.more_paragraphs(selection),
            Some(selection) if selection.anchor.y == top => {
                Ok((selection.anchor, Cell::new(0, bottom), Reach::Lines))
            }
            _ => Ok((Cell::new(0, top), Cell::new(0, bottom), Reach::Lines)),
        }
    }

    fn more_paragraphs(self, selection: Selection) -> Found {
        let (lines, mut y) = (Lines(self.text), self.at.y);
        let (step, edge) = if y < selection.anchor.y { (-1, 0) } else { (1, self.text.line_count() - 1) };
        for _ in 0..self.count {
            if y == edge {
                return Err((Cell::new(0, y), None));
            }
            y = lines.run_end(y + step, step);
            if self.around && y != edge && lines.is_blank(y + step) != lines.is_blank(y) {
                y = lines.run_end(y + step, step);
            }
        }
        Ok((
            selection.anchor,
            Cell::new(0, y),
            if selection.is_lines { Reach::Lines } else { Reach::Inclusive },
        ))
    }

    /// The pair round the cursor, or else the next one.
    fn brackets(self, open: char, close: char) -> Option<(Cell, Cell, Reach)> {
        let text = self.text;
        let anchor = self.anchor().unwrap_or(self.at);
        let (first, last) = (anchor.min(self.at), anchor.max(self.at));
        let mut from = first;
        if self.anchor().is_none() {
            if open == '{' {
                from.x = from.x.max(text.indent(from.y));
            }
            from.x += i32::from(text.get(from) == Some(open));
        }
        let hunt = |from, wanted, other, forward, times, minds_quotes| {
            let hunt = Hunt { wanted, other, forward, times, minds_quotes, escaped: false };
            brackets::unmatched(text, from, hunt, 0..text.letters().len())
        };
        let is_inside = hunt(from, open, close, false, 1, false).is_some();
        let mut start = hunt(from, open, close, !is_inside, self.count, false)?;
        loop {
            let end = hunt(start, close, open, true, 1, true)?;
            if self.around {
                return Some((start, end, Reach::Inclusive));
            }
            let (inner_start, (inner_end, closes_line)) =
                (letter_after(text, start)?, last_inside(text, end)?);
            if self.selection.is_none() {
                return Some(match closes_line {
                    true => (inner_start, letter_after(text, inner_end)?, Reach::Exclusive),
                    false if inner_start <= inner_end => (inner_start, inner_end, Reach::Inclusive),
                    false => (inner_start, inner_start, Reach::Exclusive),
                });
            }
            if inner_start == end && text.layout() == Layout::Of(Editor::Neovim) {
                return None;
            }
            if inner_start < first || last < inner_end || inner_start == inner_end {
                let takes_break = closes_line && text.get(inner_end).is_some();
                return Some((
                    inner_start,
                    Cell::new(inner_end.x + i32::from(takes_break), inner_end.y),
                    Reach::Inclusive,
                ));
            }
            // The selection already has all of this pair's inside, so it grows to the next pair out.
            let outer = hunt(letter_before(text, first)?, open, close, false, 1, true)?;
            start = Some(outer).filter(|&outer| outer != start)?;
        }
    }

    fn quotes(self, quote: char) -> Option<(Cell, Cell, Reach)> {
        let (y, x) = (self.at.y, self.at.x as usize);
        let line = Quoted { line: self.text.line(y), quote };
        let cell = |x: usize| Cell::new(x as i32, y);
        let anchor = self.anchor().map(|anchor| (anchor.y == y).then_some(anchor.x as usize));
        let anchor = if let Some(anchor) = anchor { Some(anchor?) } else { None };
        let (mut start, mut end) = match anchor {
            Some(anchor) => line.pair_beyond(x, anchor < x)?,
            None => line.pair_near(x)?,
        };
        let (first, last) = anchor.map_or((x, x), |anchor| (anchor.min(x), anchor.max(x)));
        let has_inside = anchor.is_some() && line.is_quote(first.wrapping_sub(1)) && line.is_quote(last + 1);
        if self.around {
            let after = line.line[end + 1..].iter().take_while(|&&letter| is_white(letter)).count();
            let before = line.line[..start].iter().rev().take_while(|&&letter| is_white(letter)).count();
            (start, end) = if after > 0 { (start, end + after) } else { (start - before, end) };
        }
        (start, end) =
            if self.around || self.count > 1 || has_inside { (start, end + 1) } else { (start + 1, end) };
        if self.selection.is_none() {
            return Some((cell(start), cell(end), Reach::Exclusive));
        }
        // The selection's other end moves too, unless a quote already holds it.
        let has_quote = (first..=last).any(|x| line.is_quote(x));
        let (from, to) = match anchor {
            None => (start, end - 1),
            Some(anchor) if anchor < x => {
                let moves = !has_quote && (has_inside || !line.is_quote(anchor.wrapping_sub(1)));
                (if moves { start } else { anchor }, end - 1)
            }
            Some(anchor) => {
                let moves = has_inside || (!has_quote && !line.is_quote(anchor + 1));
                (if moves { end - 1 } else { anchor }, start)
            }
        };
        Some((cell(from), cell(to), Reach::Inclusive))
    }
}

/// The next letter or empty line, passing over the ends of other lines.
fn letter_after(text: &Text, at: Cell) -> Option<Cell> {
    if at.x + 1 < text.length(at.y) {
        return Some(Cell::new(at.x + 1, at.y));
    }
    (at.y + 1 < text.line_count()).then_some(Cell::new(0, at.y + 1))
}

fn letter_before(text: &Text, at: Cell) -> Option<Cell> {
    if at.x > 0 {
        return Some(Cell::new(at.x - 1, at.y));
    }
    (at.y > 0).then(|| Cell::new(text.last_column(at.y - 1), at.y - 1))
}

/// The last letter before a closing bracket and the blanks that lead to it, and whether that bracket begins its line.
fn last_inside(text: &Text, bracket: Cell) -> Option<(Cell, bool)> {
    let (mut last, mut begins_line) = (letter_before(text, bracket)?, bracket.x == 0);
    while last.x < text.indent(last.y) {
        (last, begins_line) = (letter_before(text, Cell::new(0, last.y))?, true);
    }
    Some((last, begins_line))
}

struct Words<'a> {
    text: &'a Text,
    stops: &'a WordStops,
    big: bool,
}

impl Words<'_> {
    fn is_blank(&self, at: Cell) -> bool {
        self.text.class(self.text.offset(at) as usize) == Class::Blank
    }

    fn text_end(&self) -> Cell {
        self.text.cell(self.text.letters().len() as u32 - 1)
    }

    /// The first of `stops` after or before `at`. On a word, `at` itself counts.
    fn stop(&self, stops: &[u32], at: Cell, forward: bool) -> Option<Cell> {
        let offset = self.text.offset(at);
        if !self.is_blank(at) && stops.binary_search(&offset).is_ok() {
            return Some(at);
        }
        stops::nth(stops, offset, forward, 1).ok().map(|offset| self.text.cell(offset))
    }

    /// Where the word or the blanks at a cell begin in its line.
    fn run_start(&self, at: Cell) -> Cell {
        let start = if self.is_blank(at) {
            self.stop(&self.stops.ends, at, false).map(|end| Cell::new(end.x + 1, end.y))
        } else {
            self.stop(&self.stops.starts, at, false)
        };
        start.unwrap_or_default().max(Cell::new(0, at.y))
    }

    fn end(&self, at: Cell) -> Result<Cell, Cell> {
        self.stop(&self.stops.ends_and_empty_lines, at, true).ok_or(self.text_end())
    }

    fn next_start(&self, at: Cell) -> Cell {
        landing::end_of_word_motion(self.text, at, self.big)
    }

    /// Where a selection that runs backwards goes with one more object.
    fn grown_back(&self, at: Cell, around: bool) -> Result<Cell, Cell> {
        let from = letter_before(self.text, at).ok_or(at)?;
        if from == Cell::default() {
            return Err(from);
        }
        if self.is_blank(from) == around {
            return Ok(self.stop(&self.stops.starts, from, false).unwrap_or_default());
        }
        let end = stops::nth(&self.stops.ends_and_empty_lines, self.text.offset(from), false, 1).unwrap_or(0);
        let after = letter_after(self.text, self.text.cell(end)).unwrap_or(from);
        Ok(after.max(Cell::new(0, from.y)))
    }
}

struct Lines<'a>(&'a Text);

impl Lines<'_> {
    fn is_blank(&self, y: i32) -> bool {
        self.0.indent(y) == self.0.length(y)
    }

    /// The last line, going by `step`, of the paragraph or of the blank lines that `y` is in.
    fn run_end(&self, mut y: i32, step: i32) -> i32 {
        while (0..self.0.line_count()).contains(&(y + step))
            && self.is_blank(y + step) == self.is_blank(y)
            && !stops::is_page_break(self.0.line(y.max(y + step)))
        {
            y += step;
        }
        y
    }
}

struct Quoted<'a> {
    line: &'a [char],
    quote: char,
}

impl Quoted<'_> {
    fn is_quote(&self, x: usize) -> bool {
        self.line.get(x) == Some(&self.quote)
    }

    fn next(&self, from: usize) -> Option<usize> {
        (from..self.line.len()).find(|&x| self.is_quote(x))
    }

    /// In a line's first cell, this and `opening` look at that cell itself.
    fn previous(&self, before: usize) -> Option<usize> {
        (0..before.max(1)).rfind(|&x| self.is_quote(x))
    }

    fn closing(&self, opening: usize) -> Option<usize> {
        (opening + 1..self.line.len()).find(|&x| self.is_quote(x) && !brackets::is_escaped(self.line, x))
    }

    fn opening(&self, before: usize) -> Option<usize> {
        (0..before.max(1)).rfind(|&x| self.is_quote(x) && !brackets::is_escaped(self.line, x))
    }

    /// Whether a quote opens or closes is found by pairing them all from the line's start.
    fn pair_with(&self, x: usize) -> Option<(usize, usize)> {
        let mut from = 0;
        loop {
            let start = self.next(from).filter(|&start| start <= x)?;
            let end = self.closing(start)?;
            if x <= end {
                return Some((start, end));
            }
            from = end + 1;
        }
    }

    fn pair_near(&self, x: usize) -> Option<(usize, usize)> {
        if self.is_quote(x) {
            return self.pair_with(x);
        }
        let start = self.opening(x).or_else(|| self.next(0))?;
        Some((start, self.closing(start)?))
    }

    /// The pair that a selection grows into from its moving end.
    fn pair_beyond(&self, x: usize, forward: bool) -> Option<(usize, usize)> {
        match (self.is_quote(x), forward) {
            (true, true) => {
                self.next(x + 1).map(|next| self.closing(next).map_or((x, next), |end| (next, end)))
            }
            (true, false) => {
                self.previous(x).map(|end| self.opening(end).map_or((end, x), |start| (start, end)))
            }
            (false, true) => self.pair_with(self.next(x)?),
            (false, false) => self.pair_with(self.previous(x)?),
        }
    }
}
