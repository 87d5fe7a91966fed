//! Share codes: a level as one short word that is safe in a link.
//!
//! A code is `GT`, its format number and `-`, then the level's bits as base64url digits, then six
//! digits that hold the CRC-32 of all that stands before them.

mod bits;
mod layout;
#[cfg(test)]
mod tests;

use super::Level;
use crate::rules::{checksum::checksum, fault::Fault};
use bits::{Reader, Writer};
use std::rc::Rc;

const MARK: &str = "GT";
const FORMAT: u64 = 1;
pub const CHECKSUM_DIGITS: usize = 6;
/// Of the text that holds a code. The code of the largest level file is shorter.
pub const MAX_BYTES: usize = 128 * 1024;

pub fn write(level: &Level) -> String {
    let mut bits = Writer::default();
    layout::write(level, &mut bits);
    sealed(format!("{MARK}{FORMAT}-{}", bits.digits()))
}

/// The level in a code, which may be wrapped, padded, quoted or part of a link.
pub fn read(text: &str) -> Result<Rc<Level>, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Fault::new("fault.code.too_long").with("most", MAX_BYTES / 1024));
    }
    let (format, digits) = find(text).ok_or_else(|| Fault::new("fault.code.none"))?;
    if format > FORMAT {
        return Err(Fault::new("fault.code.newer").with("found", format).with("known", FORMAT));
    }
    let damaged = || Fault::new("fault.code.damaged");
    let body = digits.get(..digits.len().saturating_sub(CHECKSUM_DIGITS)).ok_or_else(damaged)?;
    let heading = format!("{MARK}{format}-");
    if format != FORMAT || sealed(heading.clone() + body) != heading + &digits {
        return Err(damaged());
    }
    let draft = Reader::new(body).and_then(|mut bits| layout::read(&mut bits)).ok_or_else(damaged)?;
    draft.build().map_err(|mut flaws| flaws.swap_remove(0).fault)
}

/// Whether `text` is meant as a code, sound or not, rather than as something else.
pub fn is_code(text: &str) -> bool {
    find(text).is_some()
}

/// `text` with its checksum after it.
pub fn sealed(text: String) -> String {
    let mut seal = Writer::default();
    seal.fixed(checksum(&text), 32);
    text + &seal.digits()
}

/// The format number of the code in `text`, and its digits.
fn find(text: &str) -> Option<(u64, String)> {
    // Mail and chat programs break long words with these, and a browser escapes the breaks.
    let is_break = |c: char| c.is_whitespace() || matches!(c, '\u{AD}' | '\u{200B}' | '\u{FEFF}');
    let mut joined: String = text.chars().filter(|&c| !is_break(c)).collect();
    for escaped in ["%20", "%0A", "%0a", "%0D", "%0d"] {
        joined = joined.replace(escaped, "");
    }
    joined.rsplit(['#', '?', '&', '=']).find_map(|part| {
        let word = part.trim_matches(|c: char| !c.is_alphanumeric() && c != '-' && c != '_');
        let (format, digits) = word.strip_prefix(MARK)?.split_once('-')?;
        Some((format.parse().ok()?, digits.to_owned()))
    })
}
