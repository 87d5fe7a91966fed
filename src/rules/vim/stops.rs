//! Where word and paragraph motions can stop. Listing the stops once makes each motion a binary search,
//! however long the word, the paragraph or the count.

use super::letters::{class, Class};

/// The two-letter commands of nroff that begin a paragraph in Vim's default settings.
const NROFF: &str = "IPLPPPQPP TPHPLIPpLpItpplpipbpSHNHH HUnhsh";

/// Offsets in rising order.
#[derive(Default)]
pub struct WordStops {
    /// For `w` and `b`: first characters and empty lines.
    pub starts: Vec<u32>,
    /// For `e`: last characters.
    pub ends: Vec<u32>,
    /// For `ge`: last characters and empty lines.
    pub ends_and_empty_lines: Vec<u32>,
}

pub struct Stops {
    pub words: WordStops,
    /// Those of WORDs.
    pub big_words: WordStops,
    /// For `}` and for `{`: the offsets of lines. Of several empty lines, each stops at the nearest.
    pub paragraph_ends: Vec<u32>,
    pub paragraph_starts: Vec<u32>,
}

impl Stops {
    pub fn new(letters: &[char], line_starts: &[u32]) -> Self {
        let classes: Vec<Class> = letters.iter().map(|&letter| class(letter)).collect();
        let mut stops = Self {
            words: WordStops::new(letters, &classes, |a, b| a == b),
            big_words: WordStops::new(letters, &classes, |_, b| b != Class::Blank),
            paragraph_ends: Vec::new(),
            paragraph_starts: Vec::new(),
        };
        let lines: Vec<&[char]> = letters.split(|&letter| letter == '\n').collect();
        for (y, &start) in line_starts[..line_starts.len() - 1].iter().enumerate() {
            let stops_after = |other: &[char]| {
                if lines[y].is_empty() {
                    !other.is_empty()
                } else {
                    is_page_break(lines[y])
                }
            };
            if stops_after(lines[y.saturating_sub(1)]) {
                stops.paragraph_ends.push(start);
            }
            if stops_after(lines[y + 1]) {
                stops.paragraph_starts.push(start);
            }
        }
        stops
    }
}

impl WordStops {
    /// `joins` says whether a character that is not blank is in one word with its neighbour.
    fn new(letters: &[char], classes: &[Class], joins: impl Fn(Class, Class) -> bool) -> Self {
        let mut stops = Self::default();
        for (index, &here) in classes.iter().enumerate() {
            let offset = index as u32;
            if here != Class::Blank {
                if index == 0 || !joins(here, classes[index - 1]) {
                    stops.starts.push(offset);
                }
                if !joins(here, classes[index + 1]) {
                    stops.ends.push(offset);
                    stops.ends_and_empty_lines.push(offset);
                }
            } else if letters[index] == '\n' && (index == 0 || letters[index - 1] == '\n') {
                stops.starts.push(offset);
                stops.ends_and_empty_lines.push(offset);
            }
        }
        stops
    }
}

/// A line that starts with a form feed or with an nroff command, such as `.PP`.
fn is_page_break(line: &[char]) -> bool {
    match line {
        ['\u{C}', ..] => true,
        ['.', first, rest @ ..] => {
            let name = [*first, rest.first().copied().unwrap_or(' ')];
            NROFF.as_bytes().chunks(2).any(|pair| pair.iter().map(|&byte| char::from(byte)).eq(name))
        }
        _ => false,
    }
}

/// The `count`th of `stops` after or before `from`. Otherwise the error is how many there are that way.
pub fn nth(stops: &[u32], from: u32, forward: bool, count: u32) -> Result<u32, u32> {
    let count = count as usize;
    if forward {
        let ahead = &stops[stops.partition_point(|&stop| stop <= from)..];
        ahead.get(count - 1).copied().ok_or(ahead.len() as u32)
    } else {
        let behind = stops.partition_point(|&stop| stop < from);
        behind.checked_sub(count).map(|index| stops[index]).ok_or(behind as u32)
    }
}
