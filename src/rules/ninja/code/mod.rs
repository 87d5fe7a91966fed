//! Share codes: a level as one short word that is safe in a link.
//!
//! A code is `GT`, its format number and `-`, then the level's bits as base64url digits, then six
//! digits that hold the CRC-32 of all that stands before them.

mod bits;
mod layout;
#[cfg(test)]
mod tests;

use super::Level;
use crate::rules::{
    checksum::{checksum, running_checksum},
    fault::Fault,
    reading,
};
use bits::{Reader, Writer};
use percent_encoding::percent_decode_str;
use std::rc::Rc;

const MARK: &str = "GT";
/// The newest that can be read.
const FORMAT: u64 = 3;
pub const CHECKSUM_DIGITS: usize = 6;
/// Of the text that holds a code. The code of the largest level file is shorter.
pub const MAX_BYTES: usize = 128 * 1024;
/// How many words of a text that begin like a code are tried.
const MOST_TRIES: usize = 8;

pub fn write(level: &Level) -> String {
    let mut bits = Writer::default();
    layout::write(level, &mut bits);
    with_checksum(format!("{MARK}{}-{}", layout::format_for(level), bits.digits()))
}

/// The level in the first sound code in `text`, which may be wrapped, or part of a sentence or a link.
pub fn read(text: &str) -> Result<Rc<Level>, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Fault::new("fault.code.too_long").with("most", MAX_BYTES / 1024));
    }
    let found = find(text);
    let damaged = || Fault::new("fault.code.damaged");
    let mut known = found.iter().filter(|(format, _)| (1..=FORMAT).contains(format));
    let Some((format, body)) =
        known.find_map(|(format, digits)| Some((*format, before_checksum(*format, digits)?)))
    else {
        return Err(match found.last() {
            None => Fault::new("fault.code.none"),
            Some((newer, _)) if *newer > FORMAT => {
                Fault::new("fault.code.newer").with("found", newer).with("known", FORMAT)
            }
            Some(_) => damaged(),
        });
    };
    let draft = Reader::new(body).and_then(|mut bits| layout::read(format, &mut bits)).ok_or_else(damaged)?;
    draft.build().map_err(|mut flaws| flaws.swap_remove(0).fault)
}

/// Whether `text` holds something meant as a code, sound or not.
pub fn is_code(text: &str) -> bool {
    !find(text).is_empty()
}

/// `text` with its checksum after it.
pub fn with_checksum(text: String) -> String {
    let digits = checksum_digits(checksum(&text));
    text + &digits
}

fn checksum_digits(checksum: u32) -> String {
    let mut bits = Writer::default();
    bits.fixed(checksum, 32);
    bits.digits()
}

/// The digits before the checksum. Only that tells where a wrapped code ends and the next word begins.
fn before_checksum(format: u64, digits: &str) -> Option<&str> {
    let mut sum = running_checksum();
    sum.update(format!("{MARK}{format}-").as_bytes());
    for end in 0..=digits.len().checked_sub(CHECKSUM_DIGITS)? {
        if digits[end..].starts_with(&checksum_digits(sum.clone().finalize())) {
            return Some(&digits[..end]);
        }
        sum.update(&digits.as_bytes()[end..=end]);
    }
    None
}

/// For each word that begins like a code: its format number, and all that may be its digits.
fn find(text: &str) -> Vec<(u64, String)> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    // Mail wraps a long word and quotes its lines. Chat programs break it invisibly, and escape its `_`.
    let is_added = |letter: char| matches!(letter, ' ' | '>' | '\\') || reading::is_invisible(letter);
    let begins_word = |&start: &usize| {
        !text[..start].ends_with(|before: char| before.is_ascii_alphanumeric() || before == '/')
    };
    let code_at = |start: usize| {
        let mut letters = text[start..].chars().filter(|&letter| !is_added(letter));
        let heading: String = letters.clone().take(MARK.len() + 4).collect();
        let (number, _) = heading.strip_prefix(MARK)?.split_once('-')?;
        let format = number.parse().ok()?;
        letters.find(|&letter| letter == '-');
        Some((
            format,
            letters.take_while(|&letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)).collect(),
        ))
    };
    text.match_indices(&MARK[..1])
        .map(|(start, _)| start)
        .filter(begins_word)
        .filter_map(code_at)
        .take(MOST_TRIES)
        .collect()
}
