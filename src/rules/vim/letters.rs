//! What kind of character each one is, for words and for runes.

/// Vim's kinds of character. A word is a run of one kind; a WORD is a run of any but blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Blank,
    Punctuation,
    Keyword,
}

pub fn class(letter: char) -> Class {
    match letter {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '_' => Class::Keyword,
        ' ' | '\n' | '\u{A0}' | '\u{2000}'..='\u{200B}' | '\u{2028}' | '\u{2029}' => Class::Blank,
        '\u{202F}' | '\u{205F}' | '\u{3000}' => Class::Blank,
        'µ' => Class::Keyword,
        '\0'..='¿' | '\u{200C}'..='\u{2998}' | '\u{2E00}'..='\u{2E7F}' | '\u{3001}'..='\u{3020}' => {
            Class::Punctuation
        }
        _ => Class::Keyword,
    }
}

/// The characters that are not blank and that the font draws.
pub fn may_hold_rune(letter: char) -> bool {
    matches!(letter,
        '!'..='~' | '¡'..='¬' | '®'..='ſ' | 'Ơ' | 'ơ' | 'Ư' | 'ư' | 'Ș'..='ț' | 'Ạ'..='ỹ'
        | 'Ѐ'..='џ' | 'Ґ' | 'ґ' | '–' | '—' | '‘' | '’' | '“' | '”' | '…')
}

/// An accent that is written after its letter.
pub fn is_combining(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36F}' | '\u{483}'..='\u{489}' | '\u{FE00}'..='\u{FE0F}')
}

/// Whether par may type this after `f` or `t`.
pub fn is_findable(letter: char) -> bool {
    matches!(letter, ' '..='~')
}

/// Whether par may type this in a search, where Vim reads some characters as patterns.
pub fn is_searchable(letter: char) -> bool {
    is_findable(letter) && !r"\/?.*[^$~".contains(letter)
}
