//! Reading what people write: text, words in any case, and numbers.

use super::fault::Fault;

/// A file's text, with `\n` line ends. The platform has already turned UTF-16 into UTF-8.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    utf8(bytes).map(with_plain_line_ends)
}

/// The text with `\n` for every line end, and no byte-order mark.
pub fn with_plain_line_ends(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Refuses what is not UTF-8, or holds a NUL.
pub fn utf8(bytes: &[u8]) -> Result<&str, Fault> {
    match str::from_utf8(bytes) {
        _ if bytes.contains(&0) => Err(Fault::new("fault.not_text")),
        Ok(text) => Ok(text),
        Err(error) => Err(Fault::new("fault.not_text").on_line(line_at(bytes, error.valid_up_to()))),
    }
}

/// Whether a character shows as nothing or as an ordinary space, or steers a terminal or the direction of text.
pub fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || letter.is_whitespace() && letter != ' '
        || matches!(letter, '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}')
}

/// The text with each invisible character spelled out, as in `<U+200B>`.
pub fn visible(text: &str) -> String {
    let spelled = |letter| match letter {
        '\t' => " ".to_owned(),
        _ if is_invisible(letter) => format!("<{}>", code_point(letter)),
        _ => letter.to_string(),
    };
    text.chars().map(spelled).collect()
}

/// The fault of a line that holds such a character. It wants the line as its `text`.
pub fn invisible(letter: char) -> Fault {
    Fault::new("fault.invisible").with("code", code_point(letter))
}

fn code_point(letter: char) -> String {
    format!("U+{:04X}", u32::from(letter))
}

/// `text` from the first line that begins with `start`, in any letter case. Blank lines before it stay,
/// so that a file's lines keep their numbers.
pub fn from_line_beginning<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let begins = |line: &str| {
        line.trim_start().get(..start.len()).is_some_and(|words| words.eq_ignore_ascii_case(start))
    };
    let skipped = text.split_inclusive('\n').take_while(|line| !begins(line)).map(str::len).sum();
    let (before, rest) = text.split_at(skipped);
    (!rest.is_empty()).then_some(if before.trim().is_empty() { text } else { rest })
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
    let unquoted = text.trim().trim_matches(['"', '\'']);
    if unquoted != text.trim() && unquoted.parse::<u64>().is_ok() {
        return Err(Fault::new("fault.quoted_number").with("what", what).with("number", unquoted));
    }
    text.trim().parse().ok().filter(|value| (low..=high).contains(value)).ok_or_else(|| {
        Fault::new("fault.number").with("what", what).with("text", text).with("low", low).with("high", high)
    })
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &(impl AsRef<[u8]> + ?Sized), offset: usize) -> usize {
    text.as_ref().iter().take(offset).filter(|&&byte| byte == b'\n').count() + 1
}

/// A line of what may be TOML, sound or not.
pub enum TomlLine<'a> {
    /// `key = value`, or `[key]` with an empty value. Of `a.b`, the key is `a`.
    Field { key: &'a str, value: &'a str },
    /// Prose or code.
    Other,
}

/// The lines of `text` that tell what it is: not comments, the inside of long strings and lists, or rows of a map.
pub fn toml_lines(text: &str) -> impl Iterator<Item = TomlLine<'_>> {
    let mut open_string = None;
    text.split(['\n', '\r']).filter_map(move |line| {
        let line = line.trim_start_matches('\u{FEFF}').trim();
        if let Some(quotes) = open_string {
            open_string = (!line.contains(quotes)).then_some(quotes);
            return None;
        }
        let (name, value) = match line.strip_prefix('[') {
            Some(heading) => (heading.trim_start_matches('[').split(']').next()?, ""),
            None => line.split_once('=').map_or(("", ""), |(name, value)| (name, value.trim())),
        };
        let name = name.trim().trim_matches(['"', '\'']);
        let is_name = name.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-.".contains(letter));
        if !is_name {
            let is_other = line.contains([' ', '(']) && !line.starts_with(['#', '[', ']', '{']);
            return is_other.then_some(TomlLine::Other);
        }
        open_string = ["\"\"\"", "'''"]
            .into_iter()
            .find(|quotes| value.strip_prefix(quotes).is_some_and(|rest| !rest.contains(quotes)));
        Some(TomlLine::Field { key: name.split('.').next()?, value })
    })
}
