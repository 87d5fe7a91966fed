//! What is remembered: named records that merge, so that two windows never erase each other.
//! `docs/formats.md` describes the stored text.

mod format;
mod keeper;
#[cfg(test)]
pub mod memory;
mod record;
#[cfg(test)]
mod tests;

pub use format::LARGEST;
pub use keeper::{Keeper, Old, Slot, Store, Unavailable};

use crate::rules::fault::Fault;
use format::Condition;
use record::{Record, Rule};
use std::ops::Range;

/// What a reset leaves alone.
const NOT_PROGRESS: [&str; 2] = ["settings.", "draft."];
/// The record whose stamp says when progress was last reset.
const RESET: &str = "reset";
/// How many removals are remembered for the sake of other windows.
const MOST_REMOVALS: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Save {
    /// Sorted by key.
    records: Vec<Record>,
    /// No stamp is later than this.
    clock: u64,
    changed: bool,
}

impl Save {
    /// What `put` or `lower_with` stored.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.live(key).map(|record| record.text.as_str())
    }

    /// What `raise` or `lower` stored, or the text of a `put` if that is a number.
    pub fn number(&self, key: &str) -> Option<u64> {
        let record = self.live(key)?;
        match record.rule {
            Rule::Highest(number) | Rule::Lowest(number) => Some(number),
            Rule::Latest | Rule::Removed => record.text.parse().ok(),
        }
    }

    /// The whole keys that begin with `prefix`, in alphabetical order.
    pub fn keys(&self, prefix: &str) -> impl Iterator<Item = &str> {
        let records = self.records[self.under(prefix)].iter();
        records.filter(|record| record.rule != Rule::Removed).map(|record| record.key.as_str())
    }

    /// Stores a setting or a game in progress: between windows, the latest wins.
    pub fn put(&mut self, key: &str, text: &str) {
        if self.live(key).is_none_or(|old| old.rule != Rule::Latest || old.text != text) {
            self.set(key, Rule::Latest, text);
        }
    }

    pub fn remove(&mut self, key: &str) {
        if self.live(key).is_some() {
            self.set(key, Rule::Removed, "");
            self.drop_oldest(MOST_REMOVALS, &|record| record.rule == Rule::Removed);
        }
    }

    /// Stores a score or an unlock if it is the highest so far, and says whether it was.
    pub fn raise(&mut self, key: &str, number: u64) -> bool {
        let improved = self.number(key).is_none_or(|old| number > old);
        if improved {
            self.set(key, Rule::Highest(number), "");
        }
        improved
    }

    /// Stores a time or a count if it is the lowest so far, and says whether it was.
    pub fn lower(&mut self, key: &str, number: u64) -> bool {
        self.lower_with(key, number, "")
    }

    /// As `lower`, with a text that stays with its number, such as the run that set it.
    pub fn lower_with(&mut self, key: &str, number: u64, text: &str) -> bool {
        let improved = self.number(key).is_none_or(|old| number < old);
        if improved {
            self.set(key, Rule::Lowest(number), text);
        }
        improved
    }

    /// Forgets all but the `count` records under `prefix` that changed last. Call it after each addition.
    pub fn keep_newest(&mut self, prefix: &str, count: usize) {
        self.drop_oldest(count, &|record| record.rule != Rule::Removed && record.key.starts_with(prefix));
    }

    /// Forgets all progress, in other windows too. Settings and the player's own levels stay.
    pub fn reset(&mut self) {
        self.set(RESET, Rule::Latest, "");
        self.forget_before(self.clock);
    }

    pub fn export(&self) -> String {
        format::write(&self.records)
    }

    /// Merges an exported save into this one, and never takes anything away. From a damaged one it
    /// takes the sound records, and then reports the damage.
    pub fn import(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let (mut theirs, condition) = format::read(bytes);
        theirs.records.retain(|record| record.rule != Rule::Removed && record.key != RESET);
        let outcome = match condition {
            Condition::Newer(found) => {
                return Err(Fault::new("fault.newer_format")
                    .with("found", found)
                    .with("known", format::VERSION))
            }
            Condition::Damaged if theirs.records.is_empty() => return Err(Fault::new("fault.not_a_save")),
            Condition::Damaged => Err(Fault::new("fault.save_damaged").with("n", theirs.records.len())),
            Condition::Sound => Ok(()),
        };
        // Importing is how a player takes back a reset or a removal, so it has to count as later.
        let (reset, now) = (self.reset_stamp(), self.clock.max(theirs.clock) + 1);
        for record in &mut theirs.records {
            let removed = self.find(&record.key).is_ok() && self.live(&record.key).is_none();
            if removed || record.is_progress() && record.stamp < reset {
                (record.stamp, record.fresh) = (now, true);
            }
        }
        self.merge(Self { clock: now, ..theirs });
        self.changed = true;
        outcome
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.records.binary_search_by(|record| record.key.as_str().cmp(key))
    }

    fn live(&self, key: &str) -> Option<&Record> {
        self.records.get(self.find(key).ok()?).filter(|record| record.rule != Rule::Removed)
    }

    fn under(&self, prefix: &str) -> Range<usize> {
        let (Ok(start) | Err(start)) = self.find(prefix);
        start..start + self.records[start..].partition_point(|record| record.key.starts_with(prefix))
    }

    fn set(&mut self, key: &str, rule: Rule, text: &str) {
        self.clock += 1;
        self.changed = true;
        let record = Record { key: key.into(), stamp: self.clock, rule, text: text.into(), fresh: true };
        match self.find(key) {
            Ok(index) => self.records[index] = record,
            Err(index) => self.records.insert(index, record),
        }
    }

    fn drop_oldest(&mut self, keep: usize, among: &dyn Fn(&Record) -> bool) {
        let stamps: Vec<u64> = self.records.iter().filter(|r| among(r)).map(|record| record.stamp).collect();
        if stamps.len() > keep {
            // The latest stamp that has more than `keep` records at or after it, found bit by bit.
            let too_many = |from: u64| stamps.iter().filter(|&&stamp| stamp >= from).count() > keep;
            let last = (0..64).rev().fold(0, |low, bit| low | u64::from(too_many(low | 1 << bit)) << bit);
            self.retain(&|record| record.stamp > last || !among(record));
            self.changed = true;
        }
    }

    fn retain(&mut self, wanted: &dyn Fn(&Record) -> bool) {
        self.records.retain(wanted);
    }

    fn reset_stamp(&self) -> u64 {
        self.live(RESET).map_or(0, |record| record.stamp)
    }

    fn forget_before(&mut self, reset: u64) {
        self.retain(&|record| record.stamp >= reset || !record.is_progress());
    }

    /// Dates the changes made here since the last call, in their order, to just after `time`.
    fn date_changes(&mut self, time: u64) {
        let first = self.records.iter().filter(|record| record.fresh).map(|record| record.stamp).min();
        let shift = first.map_or(0, |first| (time + 1).saturating_sub(first));
        for record in self.records.iter_mut().filter(|record| record.fresh) {
            (record.stamp, record.fresh) = (record.stamp + shift, false);
            self.clock = self.clock.max(record.stamp);
        }
    }

    fn merge(&mut self, mut other: Self) {
        let reset = self.reset_stamp().max(other.reset_stamp());
        self.forget_before(reset);
        other.forget_before(reset);
        self.clock = self.clock.max(other.clock);
        self.records = record::merge(std::mem::take(&mut self.records), other.records);
    }
}
