//! `%`: the partner of a bracket, of a `/*` comment or of an `#if`.
//!
//! Vim reads every text as if it were C. It passes over brackets in strings and in `'('`, and pairs an
//! escaped bracket only with another.

use super::{letters::is_white, text::Text};
use crate::rules::grid::Cell;
use std::ops::Range;

const PAIRS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// How the partner of what is in a cell is looked for.
type Scan = fn(&Text, Cell, Range<usize>) -> Option<Cell>;

/// Where `%` goes from `at`. It gives up on leaving the offsets `within`.
pub fn partner(text: &Text, at: Cell, within: Range<usize>) -> Option<Cell> {
    let (scan, from) = beginning(text, at)?;
    if within.len() < text.letters().len() {
        return scan(text, from, within);
    }
    // A scan may cross the whole text, so none is made twice.
    *text.partners.borrow_mut().entry(from).or_insert_with(|| scan(text, from, within))
}

/// The scan that `%` makes from `at`, and where it begins. No two kinds begin in one cell.
fn beginning(text: &Text, at: Cell) -> Option<(Scan, Cell)> {
    let (line, x, indent) = (text.line(at.y), at.x as usize, text.first_non_blank(at.y));
    let is_directive = text.get(indent) == Some('#');
    let beside = |right: i32| Cell::new(at.x + right, at.y);
    if is_directive && at <= indent {
        if Directive::of(text, at.y).is_some() {
            return Some((directive_partner, indent));
        }
    } else {
        match (x.checked_sub(1).map(|x| line[x]), line.get(x), line.get(x + 1)) {
            (_, Some('/'), Some('*')) => return Some((comment_end, at)),
            (Some('*'), Some('/'), _) => return Some((comment_start, beside(-1))),
            (_, Some('*'), Some('/')) => return Some((comment_start, at)),
            (Some('/'), Some('*'), _) => return Some((comment_end, beside(-1))),
            _ => {}
        }
    }
    // From a line's end, which Visual mode can be on, the letter before counts.
    let (brackets, offset) = (&text.stops().brackets, text.offset(text.nearest(at)));
    match brackets.get(brackets.partition_point(|&bracket| bracket < offset)).map(|&next| text.cell(next)) {
        Some(bracket) if bracket.y == at.y => Some((bracket_partner, bracket)),
        _ => is_directive.then_some((directive_partner, indent)),
    }
}

pub(super) fn is_escaped(line: &[char], x: usize) -> bool {
    line[..x].iter().rev().take_while(|&&letter| letter == '\\').count() % 2 == 1
}

/// The double quotes of a line, apart from `\"` and `'"'`.
pub fn count_quotes(line: &[char]) -> usize {
    let is_quoted = |x: usize| x > 0 && line[x - 1] == '\'' && line.get(x + 1) == Some(&'\'');
    line.iter()
        .enumerate()
        .filter(|&(x, &letter)| letter == '"' && !is_quoted(x) && !is_escaped(line, x))
        .count()
}

/// The length of the `'x'` or `'\x'` that begins at a quote, less one. Going back, of the one that ends there.
fn character_literal(line: &[char], x: usize, forward: bool) -> usize {
    if forward {
        match line[x + 1..] {
            ['\\', inner, '\'', ..] if inner.is_ascii() => 3,
            [inner, '\'', ..] if inner.is_ascii() => 2,
            _ => 0,
        }
    } else {
        match line[..x] {
            [.., '\'', inner] if inner.is_ascii() => 2,
            [.., '\'', '\\', inner] if inner.is_ascii() => 3,
            _ => 0,
        }
    }
}

/// Whether a scan for a bracket is passing through a string.
#[derive(Default)]
struct Strings {
    /// Quotes mean nothing in a line where one is left over, unless a backslash joins it to another line.
    quotes_count: bool,
    inside: bool,
    /// Brackets still count in a string that the scan began in, and that spans lines.
    began_inside: bool,
}

impl Strings {
    /// `first_column` is given for the line in which the scan takes its first step.
    fn enter_line(&mut self, text: &Text, y: i32, forward: bool, first_column: Option<usize>) {
        let goes_on = |y: i32| y >= 0 && text.line(y).last() == Some(&'\\');
        let (paired, line) = (text.has_paired_quotes(y), text.line(y));
        self.quotes_count = paired || goes_on(y) || goes_on(y - 1);
        if paired {
            return;
        }
        if let Some(x) = first_column {
            // Vim counts the quotes before the scan only if the scan starts at a character that isn't escaped.
            let after_quote =
                x >= line.len() || is_escaped(line, x) || count_quotes_before(line, x).is_multiple_of(2);
            self.inside = goes_on(y) || (goes_on(y - 1) && after_quote);
            self.began_inside = self.inside;
        } else {
            self.inside = goes_on(if forward { y - 1 } else { y });
        }
    }
}

fn count_quotes_before(line: &[char], x: usize) -> usize {
    // One more character tells `'"'` from a quote.
    count_quotes(&line[..=x]) - usize::from(line[x] == '"')
}

fn bracket_partner(text: &Text, from: Cell, within: Range<usize>) -> Option<Cell> {
    let bracket = text.get(from)?;
    let (open, close) = *PAIRS.iter().find(|pair| pair.0 == bracket || pair.1 == bracket)?;
    let (forward, escaped) = (bracket == open, is_escaped(text.line(from.y), from.x as usize));
    let wanted = if forward { close } else { open };
    unmatched(
        text,
        from,
        Hunt { wanted, other: bracket, forward, times: 1, escaped, minds_quotes: true },
        within,
    )
}

/// A search for the `times`th bracket that no `other` on the way pairs with.
#[derive(Clone, Copy)]
pub(super) struct Hunt {
    pub wanted: char,
    pub other: char,
    pub forward: bool,
    pub times: u32,
    /// Whether only brackets after a backslash count, or only the rest.
    pub escaped: bool,
    /// Whether brackets in strings and in `'('` are passed over.
    pub minds_quotes: bool,
}

pub(super) fn unmatched(text: &Text, from: Cell, hunt: Hunt, within: Range<usize>) -> Option<Cell> {
    let Hunt { wanted, other, forward, times, escaped, minds_quotes } = hunt;
    let advance = |offset: usize, by: usize| if forward { offset + by } else { offset.wrapping_sub(by) };
    let (mut strings, mut depth, mut is_first) = (Strings::default(), i64::from(times) - 1, true);
    let mut offset = advance(text.offset(from) as usize, 1);
    while within.contains(&offset) {
        let Cell { x, y } = text.cell(offset as u32);
        let (line, span) = (text.line(y), text.span(y));
        if minds_quotes {
            strings.enter_line(text, y, forward, is_first.then(|| x as usize + usize::from(!forward)));
        }
        is_first = false;
        let part = span.start.max(within.start)..within.end.min(span.end + 1);
        while part.contains(&offset) {
            let x = offset - span.start;
            match line.get(x).copied() {
                None if line.last() != Some(&'\\') => (strings.inside, strings.began_inside) = (false, false),
                Some('"') if strings.quotes_count && !is_escaped(line, x) => {
                    (strings.inside, strings.began_inside) = (!strings.inside, false);
                }
                Some('\'') if minds_quotes => offset = advance(offset, character_literal(line, x, forward)),
                Some(letter)
                    if (letter == wanted || letter == other)
                        && (!strings.inside || strings.began_inside)
                        && is_escaped(line, x) == escaped =>
                {
                    depth += if letter == wanted { -1 } else { 1 };
                    if depth < 0 {
                        return Some(Cell::new(x as i32, y));
                    }
                }
                _ => {}
            }
            offset = advance(offset, 1);
        }
    }
    None
}

/// The `/` of the first `*/` after the `/*` at `from`.
fn comment_end(text: &Text, from: Cell, within: Range<usize>) -> Option<Cell> {
    let start = text.offset(from) as usize + 2;
    let ahead = text.letters().get(start..within.end)?.windows(2).position(|pair| pair == ['*', '/'])?;
    Some(text.cell((start + ahead + 1) as u32))
}

/// The earliest `/*` between the comment before and the `*` at `from`. One behind `//` does not count.
fn comment_start(text: &Text, from: Cell, within: Range<usize>) -> Option<Cell> {
    let mut earliest = None;
    for y in (0..=from.y).rev() {
        let line = text.line(y);
        let remark = line_comment(line).unwrap_or(usize::MAX);
        for x in (1..if y == from.y { from.x as usize } else { line.len() }).rev() {
            match line[..=x] {
                [.., '*', '/', '*'] => {}
                [.., '/', '*'] if x < remark => earliest = Some(Cell::new(x as i32 - 1, y)),
                [.., '/', '*', '/'] if x <= remark => return earliest.or(Some(Cell::new(x as i32 - 2, y))),
                [.., '*', '/'] => return earliest,
                _ => {}
            }
            if earliest.is_some_and(|cell| (text.offset(cell) as usize) < within.start) {
                return None;
            }
        }
    }
    earliest
}

/// The column of a `//` that is outside strings and is not the middle of `*//*`.
fn line_comment(line: &[char]) -> Option<usize> {
    let (mut x, mut in_string) = (0, false);
    while x < line.len() {
        match line[x..] {
            ['\\', ..] if in_string => x += 1,
            ['"', ..] => in_string = !in_string,
            ['\'', ..] if !in_string => x += character_literal(line, x, true),
            ['/', '/', '*', ..] if x > 0 && line[x - 1] == '*' => {}
            ['/', '/', ..] if !in_string => return Some(x),
            _ => {}
        }
        x += 1;
    }
    None
}

#[derive(Clone, Copy, PartialEq)]
enum Directive {
    If,
    Else,
    Endif,
}

impl Directive {
    fn of(text: &Text, y: i32) -> Option<Self> {
        let rest = text.line(y)[text.first_non_blank(y).x as usize..].strip_prefix(&['#'])?;
        match rest[rest.iter().position(|&letter| !is_white(letter))?..] {
            ['i', 'f', ..] => Some(Self::If),
            ['e', 'l', ..] => Some(Self::Else),
            ['e', 'n', 'd', 'i', 'f', ..] => Some(Self::Endif),
            _ => None,
        }
    }
}

/// From `#if` to each `#else` and on to `#endif`, and from there back to `#if`.
fn directive_partner(text: &Text, from: Cell, within: Range<usize>) -> Option<Cell> {
    let mut y = from.y;
    let (step, opens, closes) = match Directive::of(text, y)? {
        Directive::Endif => (-1, Directive::Endif, Directive::If),
        _ => (1, Directive::If, Directive::Endif),
    };
    let mut depth = 0;
    loop {
        y += step;
        if !(0..text.line_count()).contains(&y)
            || text.span(y).end < within.start
            || text.span(y).start > within.end
        {
            return None;
        }
        match Directive::of(text, y) {
            Some(found) if found == opens => depth += 1,
            Some(found) if depth == 0 && (found == closes || step > 0) => {
                return Some(text.first_non_blank(y))
            }
            Some(found) if found == closes => depth -= 1,
            _ => {}
        }
    }
}
