//! One remembered thing, and which of two versions of it is kept.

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
    /// When it changed, in milliseconds since 1970, but always after every change seen before it.
    pub stamp: u64,
    pub rule: Rule,
    pub text: String,
}

impl Record {
    pub fn is_live(&self) -> bool {
        self.rule != Rule::Removed
    }

    /// Whether both are scores, or both times, and this is the better.
    pub fn beats(&self, other: &Self) -> bool {
        match (self.rule, other.rule) {
            (Rule::Highest(ours), Rule::Highest(theirs)) => ours > theirs,
            (Rule::Lowest(ours), Rule::Lowest(theirs)) => ours < theirs,
            _ => false,
        }
    }

    /// The better wins, or else the later. The text only breaks ties, so that every window picks the same.
    pub fn outranks(&self, other: &Self) -> bool {
        self.beats(other) || !other.beats(self) && (self.stamp, &self.text) > (other.stamp, &other.text)
    }
}
