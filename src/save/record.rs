//! One remembered thing, and which of two versions of it is kept.

use super::{NOT_PROGRESS, RESET};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Latest,
    Highest(u64),
    Lowest(u64),
    /// Kept for a while, so that another window does not bring the record back.
    Removed,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub key: String,
    /// When it changed, in milliseconds since 1970, but always after every change seen before it.
    pub stamp: u64,
    pub rule: Rule,
    pub text: String,
    /// Changed here and not yet dated: its stamp only gives its order.
    pub fresh: bool,
}

impl Record {
    pub fn is_progress(&self) -> bool {
        self.key != RESET && !NOT_PROGRESS.iter().any(|prefix| self.key.starts_with(prefix))
    }

    fn outranks(&self, other: &Self) -> bool {
        match (self.rule, other.rule) {
            (Rule::Highest(ours), Rule::Highest(theirs)) if ours != theirs => ours > theirs,
            (Rule::Lowest(ours), Rule::Lowest(theirs)) if ours != theirs => ours < theirs,
            // The text only breaks ties, so that every window picks the same.
            _ => (self.stamp, &self.text) > (other.stamp, &other.text),
        }
    }
}

/// Joins two lists that are sorted by key, keeping the higher in rank where both have a key.
pub fn merge(ours: Vec<Record>, theirs: Vec<Record>) -> Vec<Record> {
    let mut merged = Vec::with_capacity(ours.len().max(theirs.len()));
    let mut theirs = theirs.into_iter().peekable();
    for record in ours {
        while let Some(earlier) = theirs.next_if(|other| other.key < record.key) {
            merged.push(earlier);
        }
        let rival = theirs.next_if(|other| other.key == record.key);
        merged.push(rival.filter(|rival| rival.outranks(&record)).unwrap_or(record));
    }
    merged.extend(theirs);
    merged
}
