//! Reading what people write: encodings, words in any case, and TOML.

use super::fault::Fault;
use toml::de::DeTable;

/// Text from a file's bytes: UTF-8 or UTF-16, with or without a byte-order mark, with `\n` line ends.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks::<2>();
        let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
        text.ok().filter(|_| odd.is_empty())
    };
    let text = match bytes {
        [0xFE | 0, ..] if is_utf16(bytes) => utf16(bytes, u16::from_be_bytes),
        _ if is_utf16(bytes) => utf16(bytes, u16::from_le_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    let text = text.ok_or_else(|| Fault::new("fault.not_text"))?;
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Whether text that begins so is UTF-16: it has that byte-order mark, or half of its first letter is zero.
pub fn is_utf16(start: &[u8]) -> bool {
    matches!(start, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=255, 0, ..] | [0, 1..=255, ..])
}

/// The fault of a text that is longer than `limit` bytes.
pub fn too_large(limit: usize) -> Fault {
    Fault::new("fault.too_large").with("limit", limit >> 10)
}

/// Which of `words` this is, in any letter case. A typo's fault suggests the nearest.
pub fn one_of(word: &str, words: &[&str]) -> Result<usize, Fault> {
    let lower = word.trim().to_ascii_lowercase();
    words.iter().position(|&known| known == lower).ok_or_else(|| unknown_word(word, words))
}

pub fn unknown_word(word: &str, words: &[&str]) -> Fault {
    let fault = Fault::new("fault.unknown_word").with("word", word).with("words", words.join(", "));
    fault.suggesting(nearest(&word.trim().to_ascii_lowercase(), words).map(str::to_owned))
}

fn nearest<'a>(word: &str, words: &[&'a str]) -> Option<&'a str> {
    let start: String = word.chars().take(32).collect();
    let (edits, known) = words.iter().map(|&known| (strsim::osa_distance(&start, known), known)).min()?;
    (edits <= known.len().div_ceil(2)).then_some(known)
}

/// A whole number from `low` to `high`; `what` names it in the fault.
pub fn number(what: &str, text: &str, low: u64, high: u64) -> Result<u64, Fault> {
    text.trim().parse().ok().filter(|value| (low..=high).contains(value)).ok_or_else(|| {
        Fault::new("fault.number").with("what", what).with("text", text).with("low", low).with("high", high)
    })
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

pub fn toml_table(text: &str) -> Result<DeTable<'_>, Fault> {
    DeTable::parse(text).map(|table| table.into_inner()).map_err(|error| toml_fault(text, &error))
}

/// TOML's own words are terse, so the line is quoted, with any blank that is no space spelled out.
fn toml_fault(text: &str, error: &toml::de::Error) -> Fault {
    let line = line_at(text, error.span().map_or(0, |span| span.start));
    let mut quoted = String::new();
    for c in text.lines().nth(line - 1).unwrap_or_default().trim_ascii().chars() {
        match c {
            '\u{A0}' | '\u{2000}'..='\u{200F}' | '\u{3000}' | '\u{FEFF}' => {
                quoted += &format!("<U+{:04X}>", c as u32)
            }
            _ => quoted.push(c),
        }
    }
    Fault::new("fault.toml").with("detail", error.message()).with("text", quoted).on_line(line)
}
