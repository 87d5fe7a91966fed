//! Takes an accented letter apart into its base and its combining marks.

use std::{collections::HashMap, ops::RangeInclusive, sync::LazyLock};
use unicode_normalization::char::compose;

/// The blocks that hold nearly all of what the fonts draw.
pub const COVERED: [RangeInclusive<char>; 4] =
    [' '..='\u{21B}', '\u{400}'..='\u{45F}', '\u{1EA0}'..='\u{1EF9}', '\u{2010}'..='\u{2026}'];
const ABOVE: RangeInclusive<char> = '\u{300}'..='\u{30C}';
const BELOW: RangeInclusive<char> = '\u{323}'..='\u{328}';
const HORN: char = '\u{31B}';

/// Each accented letter's last mark, and the letter under it. Only these few scripts are needed, so this
/// inverts Unicode's composition, whose table is far smaller than its decomposition's.
static PAIRS: LazyLock<HashMap<char, (char, char)>> = LazyLock::new(|| {
    let marks = || ABOVE.chain(BELOW).chain([HORN]);
    let pairs = COVERED.into_iter().flatten().flat_map(|base| marks().map(move |mark| (base, mark)));
    pairs.filter_map(|(base, mark)| Some((compose(base, mark)?, (base, mark)))).collect()
});

pub fn is_mark(character: char) -> bool {
    ('\u{300}'..='\u{36F}').contains(&character)
}

pub fn is_above(mark: char) -> bool {
    ABOVE.contains(&mark)
}

/// In lower case and without accents, for comparing what people type.
pub fn plain(text: &str) -> String {
    let base = |mut letter| {
        while let Some(&(under, _)) = PAIRS.get(&letter) {
            letter = under;
        }
        // Unicode does not take this one apart.
        if letter == 'đ' {
            'd'
        } else {
            letter
        }
    };
    text.to_lowercase().chars().filter(|&letter| !is_mark(letter)).map(base).collect()
}

/// The base, then any horn, then the marks below, then those above.
pub fn decompose(letter: &str) -> Vec<char> {
    let mut parts: Vec<char> = letter.chars().collect();
    while let Some(&(base, mark)) = PAIRS.get(&parts[0]) {
        parts[0] = base;
        parts.insert(1, mark);
    }
    parts[1..].sort_by_cached_key(|&mark| u64::from(mark != HORN) + u64::from(is_above(mark)));
    parts
}
