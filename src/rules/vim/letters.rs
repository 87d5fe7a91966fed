//! How characters make letters, and each letter's width and kind. A *letter* is what the cursor stands on:
//! a character with the marks that follow it.

use super::Editor;
use std::ops::Range;
use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

pub const TAB_STOP: i32 = 8;
const EMOJI_STYLE: char = '\u{FE0F}';

/// Vim's kinds of letter. A word is a run of one kind; a WORD is a run of any but blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Blank,
    Punctuation,
    Keyword,
    Emoji,
    Braille,
    Hiragana,
    Katakana,
    Han,
    Hangul,
    Superscript,
    Subscript,
}

impl Class {
    /// Whether `*` takes a run of this kind for a word.
    pub fn is_word(self) -> bool {
        self >= Self::Keyword
    }
}

pub fn class(letter: char) -> Class {
    match letter {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '_' | 'µ' | 'À'..='ͽ' => Class::Keyword,
        ' ' | '\t' | '\n' | '\u{A0}' => Class::Blank,
        '\0'..='¿' => Class::Punctuation,
        _ if letter.is_emoji_char() => Class::Emoji,
        _ => class_by_block(letter as u32),
    }
}

fn class_by_block(code: u32) -> Class {
    match code {
        0x1680 | 0x2000..=0x200B | 0x2028 | 0x2029 | 0x202F | 0x205F | 0x3000 => Class::Blank,
        0x2800..=0x28FF => Class::Braille,
        0x3040..=0x309F => Class::Hiragana,
        0x30A0..=0x30FF => Class::Katakana,
        0x3300..=0x9FFF | 0xF900..=0xFAFF | 0x20000..=0x2B81F | 0x2F800..=0x2FA1F => Class::Han,
        0xAC00..=0xD7A3 => Class::Hangul,
        // Greek, Armenian, Hebrew, Arabic and Syriac.
        0x37E | 0x387 | 0x55A..=0x55F | 0x589 | 0x5BE | 0x5C0 | 0x5C3 | 0x5F3 | 0x5F4 => Class::Punctuation,
        0x60C | 0x61B | 0x61F | 0x66A..=0x66D | 0x6D4 | 0x700..=0x70D => Class::Punctuation,
        // From Devanagari to Mongolian.
        0x964 | 0x965 | 0x970 | 0xDF4 | 0xE4F | 0xE5A | 0xE5B | 0xF04..=0xF12 => Class::Punctuation,
        0xF3A..=0xF3D | 0xF85 | 0x104A..=0x104F | 0x10FB | 0x1361..=0x1368 => Class::Punctuation,
        0x166D | 0x166E | 0x169B | 0x169C | 0x16EB..=0x16ED | 0x1735 | 0x1736 => Class::Punctuation,
        0x17D4..=0x17DC | 0x1800..=0x180A => Class::Punctuation,
        // Symbols, and the punctuation of East Asia.
        0x200C..=0x2998 | 0x29D8..=0x29DB | 0x29FC | 0x29FD | 0x2E00..=0x2E7F => Class::Punctuation,
        0x3001..=0x3020 | 0xFD3E | 0xFD3F | 0xFE30..=0xFE6B | 0xFF00..=0xFF0F => Class::Punctuation,
        0xFF1A..=0xFF20 | 0xFF3B..=0xFF40 | 0xFF5B..=0xFF65 => Class::Punctuation,
        0x1D000..=0x1D24F | 0x1D400..=0x1D7FF | 0x1F000..=0x1F9FF => Class::Punctuation,
        _ => Class::Keyword,
    }
}

/// The blanks that indent a line.
pub fn is_white(letter: char) -> bool {
    matches!(letter, ' ' | '\t')
}

/// The index and the spelling of a letter that has marks.
pub type Marked = (u32, Box<str>);

/// Letters in a row, with `\n` for a line's end.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letters {
    /// One character for each letter: its first, with as many of its marks as Unicode can compose with that.
    pub shown: Vec<char>,
    /// In order.
    pub marked: Vec<Marked>,
}

impl Letters {
    /// The part of `marked` that lies in `range`.
    pub fn marked_in(&self, range: Range<usize>) -> Range<usize> {
        let first_from = |index: usize| self.marked.partition_point(|marked| (marked.0 as usize) < index);
        first_from(range.start)..first_from(range.end)
    }

    /// The spelling of a letter, if it has marks.
    pub fn marks_at(&self, index: usize) -> Option<&str> {
        self.marked[self.marked_in(index..index + 1)].first().map(|marked| &*marked.1)
    }

    pub fn part(&self, range: Range<usize>) -> Self {
        let marked = self.marked[self.marked_in(range.clone())].iter();
        let marked = marked.map(|(index, spelling)| (index - range.start as u32, spelling.clone())).collect();
        Self { shown: self.shown[range].to_vec(), marked }
    }

    /// The characters that were written for the letters in `range`.
    pub fn spell(&self, range: Range<usize>) -> String {
        let (mut spelled, mut next) = (String::with_capacity(range.len()), range.start);
        for (index, spelling) in &self.marked[self.marked_in(range.clone())] {
            spelled.extend(&self.shown[next..*index as usize]);
            spelled += spelling;
            next = *index as usize + 1;
        }
        spelled.extend(&self.shown[next..range.end]);
        spelled
    }

    /// Replaces the letters in `range`.
    pub fn splice(&mut self, range: Range<usize>, new: Self) {
        let (marked, shift) =
            (self.marked_in(range.clone()), new.shown.len().wrapping_sub(range.len()) as u32);
        self.marked[marked.end..].iter_mut().for_each(|marked| marked.0 = marked.0.wrapping_add(shift));
        let placed = new.marked.into_iter().map(|(index, spelling)| (index + range.start as u32, spelling));
        self.marked.splice(marked, placed);
        self.shown.splice(range, new.shown);
    }

    /// The length of their spelling in UTF-8.
    pub fn bytes(&self, range: Range<usize>) -> usize {
        let marked = self.marked[self.marked_in(range.clone())].iter();
        let shown: usize = self.shown[range].iter().map(|letter| letter.len_utf8()).sum();
        marked.fold(shown, |bytes, (index, spelling)| {
            bytes + spelling.len() - self.shown[*index as usize].len_utf8()
        })
    }

    fn push(&mut self, spelling: &str) {
        let compose = |base, mark| unicode_normalization::char::compose(base, mark).unwrap_or(base);
        if spelling.chars().nth(1).is_some() {
            self.marked.push((self.shown.len() as u32, spelling.into()));
        }
        self.shown.extend(spelling.chars().reduce(compose));
    }
}

/// The rules by which a text is cut into letters and laid out in columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Of(Editor),
    /// That of runs in format 1: tabs become spaces, accents are dropped into their letters, every letter is
    /// one column wide, and all scripts are one kind.
    Flat,
}

impl Layout {
    pub fn letters(self, source: &str) -> Letters {
        let mut letters = Letters { shown: Vec::with_capacity(source.len()), marked: Vec::new() };
        for line in source.split_inclusive('\n') {
            match self {
                Self::Flat => flatten(line, &mut letters.shown),
                _ if line.is_ascii() => letters.shown.extend(line.bytes().map(char::from)),
                Self::Of(editor) => cut(line, editor, &mut letters),
            }
        }
        letters
    }

    pub fn class(self, letter: char) -> Class {
        match (self, letter as u32) {
            (_, ..=0xFF) => class(letter),
            (Self::Of(Editor::Neovim), 0x2070..=0x207F) => Class::Superscript,
            (Self::Of(Editor::Neovim), 0x2080..=0x2094) => Class::Subscript,
            (Self::Of(_), _) => class(letter),
            (Self::Flat, 0x2000..=0x200B | 0x2028 | 0x2029 | 0x202F | 0x205F | 0x3000) => Class::Blank,
            (Self::Flat, 0x200C..=0x2998 | 0x2E00..=0x2E7F | 0x3001..=0x3020) => Class::Punctuation,
            (Self::Flat, _) => Class::Keyword,
        }
    }

    /// How many columns a letter takes if it begins in `column`. `marks` is its spelling, if it has any.
    pub fn width(self, letter: char, marks: Option<&str>, column: i32) -> i32 {
        let Self::Of(editor) = self else { return 1 };
        let first_wide_emoji = if editor == Editor::Vim { '\u{1F000}' } else { '\u{1F1E6}' };
        let is_styled = editor == Editor::Neovim && marks.is_some_and(|marks| marks.contains(EMOJI_STYLE));
        match letter {
            ' '..='~' => 1,
            '\t' => TAB_STOP - column % TAB_STOP,
            // These are shown as `^A`, `<9f>` and `<200b>`.
            '\0'..='\u{7F}' => 2,
            '\u{80}'..='\u{9F}' => 4,
            _ if is_unprintable(letter) => 6,
            _ if (letter >= first_wide_emoji || is_styled) && letter.is_emoji_char() => 2,
            _ => letter.width().unwrap_or(1).clamp(1, 2) as i32,
        }
    }
}

/// Vim joins only combining marks to a letter. Neovim joins all of a grapheme, such as a flag or a family.
fn cut(line: &str, editor: Editor, letters: &mut Letters) {
    let mut graphemes = line.grapheme_indices(true).map(|(start, _)| start).peekable();
    let (mut start, mut before) = (0, '\n');
    for (index, letter) in line.char_indices() {
        let joins = match editor {
            Editor::Vim => is_combining(letter),
            Editor::Neovim => graphemes.next_if_eq(&index).is_none() && !letter.is_ascii(),
        };
        let is_lam_alef = before == 'ل' && matches!(letter, 'آ' | 'أ' | 'إ' | 'ا');
        if !joins && !is_lam_alef {
            letters.push(&line[start..index]);
            start = index;
        }
        before = letter;
    }
    letters.push(&line[start..]);
}

fn flatten(line: &str, shown: &mut Vec<char>) {
    let start = shown.len();
    for letter in line.chars() {
        let column = shown.len() - start;
        match (shown[start..].last_mut(), letter) {
            (Some(base), '\u{300}'..='\u{36F}' | '\u{483}'..='\u{489}' | '\u{FE00}'..='\u{FE0F}') => {
                *base = unicode_normalization::char::compose(*base, letter).unwrap_or(*base);
            }
            (_, '\t') => shown.resize(start + (column + 1).next_multiple_of(TAB_STOP as usize), ' '),
            _ => shown.push(letter),
        }
    }
}

fn is_unprintable(letter: char) -> bool {
    matches!(letter as u32,
        0x70F | 0x180B..=0x180E | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0xFEFF
        | 0xFFF9..=0xFFFB | 0xFFFE | 0xFFFF)
}

/// A character of no width, apart from format characters, Hangul's parts, and vowels that stand beside a letter.
fn is_combining(letter: char) -> bool {
    let stands_alone = matches!(letter as u32,
        ..0x300 | 0x605 | 0x61C | 0x9BE | 0x9D7 | 0xB3E | 0xB57 | 0xBBE | 0xBD7 | 0xCC0 | 0xCC2
        | 0xCC7..=0xCCB | 0xCD5 | 0xCD6 | 0xD3E | 0xD4E | 0xD57 | 0xDCF | 0xDDF | 0x1160..=0x11FF | 0x3164
        | 0xD7B0..=0xD7FF | 0xFF9E..=0xFFA0 | 0xE0000..=0xE00FF);
    !stands_alone && letter.width() == Some(0) && !is_unprintable(letter)
}
