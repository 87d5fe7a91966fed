//! Where motions can stop. Listing the stops makes each motion a binary search, however long the word, the
//! paragraph or the count.

use super::letters::{Class, Layout};
use std::ops::Range;

/// The two-letter commands of nroff that begin a paragraph in Vim's default settings.
const NROFF: &str = "IPLPPPQPP TPHPLIPpLpItpplpipbpSHNHH HUnhsh";

/// Whether a motion stops at a letter depends on this many on either side.
const SIGHT: usize = 2;

/// Offsets in rising order.
#[derive(Clone, Default)]
pub struct WordStops {
    /// For `w` and `b`: first letters and empty lines.
    pub starts: Vec<u32>,
    /// For `e`: last letters.
    pub ends: Vec<u32>,
    /// For `ge`: last letters and empty lines.
    pub ends_and_empty_lines: Vec<u32>,
}

#[derive(Clone, Default)]
pub struct Stops {
    pub words: WordStops,
    /// Those of WORDs.
    pub big_words: WordStops,
    /// For `}` and for `{`: the offsets of lines. Of several empty lines, each stops at the nearest.
    pub paragraph_ends: Vec<u32>,
    pub paragraph_starts: Vec<u32>,
    pub brackets: Vec<u32>,
}

impl Stops {
    /// The stops at the offsets `within`.
    pub(super) fn new(letters: &[char], within: Range<usize>, layout: Layout) -> Self {
        let mut stops = Self::default();
        let letter_at = |index: usize| letters.get(index).copied().unwrap_or('\n');
        let class_at = |index: usize| layout.class(letter_at(index));
        let (mut before, mut here) = (class_at(within.start.wrapping_sub(1)), class_at(within.start));
        for index in within {
            let (offset, after) = (index as u32, class_at(index + 1));
            if here != Class::Blank {
                stops.words.add(offset, before != here, after != here);
                stops.big_words.add(offset, before == Class::Blank, after == Class::Blank);
            }
            if matches!(letters[index], '(' | ')' | '[' | ']' | '{' | '}') {
                stops.brackets.push(offset);
            }
            if letter_at(index.wrapping_sub(1)) == '\n' {
                let is_empty = letters[index] == '\n';
                let is_break = is_page_break(&letters[index..]);
                for words in [&mut stops.words, &mut stops.big_words].into_iter().filter(|_| is_empty) {
                    words.starts.push(offset);
                    words.ends_and_empty_lines.push(offset);
                }
                if is_break || (is_empty && letter_at(index.wrapping_sub(2)) != '\n') {
                    stops.paragraph_ends.push(offset);
                }
                if is_break || (is_empty && letter_at(index + 1) != '\n') {
                    stops.paragraph_starts.push(offset);
                }
            }
            (before, here) = (here, after);
        }
        stops
    }

    /// Follows a change that made the offsets `old` into `length` letters. `letters` are the text after it.
    pub(super) fn update(&mut self, letters: &[char], old: Range<usize>, length: usize, layout: Layout) {
        let (start, after) = (old.start.saturating_sub(SIGHT), SIGHT.min(letters.len() - old.start - length));
        let mut new = Self::new(letters, start..old.start + length + after, layout);
        for (list, new) in self.lists().into_iter().zip(new.lists()) {
            splice(list, start..old.end + after, new, length.wrapping_sub(old.len()) as u32);
        }
    }

    fn lists(&mut self) -> [&mut Vec<u32>; 9] {
        let Self { words, big_words, paragraph_ends, paragraph_starts, brackets } = self;
        [
            &mut words.starts,
            &mut words.ends,
            &mut words.ends_and_empty_lines,
            &mut big_words.starts,
            &mut big_words.ends,
            &mut big_words.ends_and_empty_lines,
            paragraph_ends,
            paragraph_starts,
            brackets,
        ]
    }

    pub fn of_words(&self, big: bool) -> &WordStops {
        if big {
            &self.big_words
        } else {
            &self.words
        }
    }
}

impl WordStops {
    fn add(&mut self, offset: u32, starts: bool, ends: bool) {
        if starts {
            self.starts.push(offset);
        }
        if ends {
            self.ends.push(offset);
            self.ends_and_empty_lines.push(offset);
        }
    }
}

/// Whether the line that these letters begin starts with a form feed or with an nroff command, such as `.PP`.
pub fn is_page_break(letters: &[char]) -> bool {
    match letters {
        ['\u{C}', ..] => true,
        ['.', first, rest @ ..] => {
            let name = [*first, rest.first().copied().filter(|&second| second != '\n').unwrap_or(' ')];
            NROFF.as_bytes().chunks(2).any(|pair| pair.iter().map(|&byte| char::from(byte)).eq(name))
        }
        _ => false,
    }
}

/// Puts `new` in place of the offsets in `old`, and adds `shift`, which wraps, to those after. Gives the indices replaced.
pub fn splice(offsets: &mut Vec<u32>, old: Range<usize>, new: &[u32], shift: u32) -> Range<usize> {
    let [first, end] =
        [old.start, old.end].map(|edge| offsets.partition_point(|&offset| (offset as usize) < edge));
    offsets[end..].iter_mut().for_each(|offset| *offset = offset.wrapping_add(shift));
    offsets.splice(first..end, new.iter().copied());
    first..end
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
