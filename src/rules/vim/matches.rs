//! Where a pattern occurs in a text. Par tries hundreds of patterns for each hop, so the text is indexed.

use super::letters::{class, Class};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// Offsets in rising order.
pub type Matches = Rc<[u32]>;

/// Patterns are looked up by this many characters at most.
const LONGEST_PREFIX: usize = 3;
const LETTERS_PER_BUCKET: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern {
    /// Never empty.
    pub letters: Vec<char>,
    /// Whether it must be a whole word, as for `*`.
    pub whole_word: bool,
}

impl Pattern {
    pub fn literal(letters: &[char]) -> Self {
        Self { letters: letters.to_vec(), whole_word: false }
    }
}

pub struct Index {
    /// For each length of prefix, every offset, sorted into buckets by the characters that begin there.
    buckets: [Vec<Vec<u32>>; LONGEST_PREFIX],
    found: RefCell<BTreeMap<Pattern, Matches>>,
}

impl Index {
    pub fn new(letters: &[char]) -> Self {
        let count = (letters.len() / LETTERS_PER_BUCKET).clamp(32, 4096).next_power_of_two();
        let buckets = std::array::from_fn(|shorter| {
            let mut buckets = vec![Vec::new(); count];
            for (offset, prefix) in letters.windows(shorter + 1).enumerate() {
                buckets[bucket_of(prefix, count)].push(offset as u32);
            }
            buckets
        });
        Self { buckets, found: RefCell::default() }
    }

    /// Matches don't overlap: as in Vim, `aa` is found twice in `aaaaa`.
    pub fn matches(&self, letters: &[char], pattern: &Pattern) -> Matches {
        if let Some(matches) = self.found.borrow().get(pattern) {
            return matches.clone();
        }
        let length = pattern.letters.len();
        let prefix = &pattern.letters[..length.min(LONGEST_PREFIX)];
        let buckets = &self.buckets[prefix.len() - 1];
        let is_keyword = |offset: usize| letters.get(offset).is_some_and(|&at| class(at) == Class::Keyword);
        let (mut matches, mut free_from) = (Vec::new(), 0);
        for &offset in &buckets[bucket_of(prefix, buckets.len())] {
            let start = offset as usize;
            if start >= free_from
                && !(pattern.whole_word && (is_keyword(start.wrapping_sub(1)) || is_keyword(start + length)))
                && letters[start..].iter().take(length).eq(&pattern.letters)
            {
                matches.push(offset);
                free_from = start + length;
            }
        }
        self.found.borrow_mut().entry(pattern.clone()).or_insert(matches.into()).clone()
    }
}

/// `count` is a power of two.
fn bucket_of(prefix: &[char], count: usize) -> usize {
    prefix.iter().fold(0, |hash: usize, &letter| hash.wrapping_mul(31).wrapping_add(letter as usize))
        & (count - 1)
}
