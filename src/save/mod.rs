//! What is remembered: named records that merge, so that two windows never erase each other.
//! `docs/formats.md` describes the stored text.

mod format;
mod import;
mod keeper;
#[cfg(test)]
pub mod memory;
mod record;
mod store;
#[cfg(test)]
mod tests;

pub use format::LARGEST;
pub use keeper::Keeper;
pub use store::{Old, Slot, Store, StoreError};

use record::{Record, Rule};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Bound,
};

const SETTINGS: &str = "settings.";
const DRAFTS: &str = "draft.";
/// In the keys of ghosts, which are given up when the store is full.
const GHOST: &str = ".ghost.";
/// The record whose stamp says when progress was last reset.
const RESET: &str = "reset";
/// The record that holds what that reset erased, as an export.
const ERASED: &str = "reset.erased";
/// How many removals are remembered for the sake of other windows.
const MOST_REMOVALS: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Save {
    records: BTreeMap<String, Record>,
    /// No stamp is later than this.
    clock: u64,
    /// The keys changed since the last write. Until then their stamps only give their order.
    undated: BTreeSet<String>,
    changed: bool,
    /// Whether merging the changed records into the stored save would not give this one.
    needs_rewrite: bool,
    revision: u64,
}

/// Whether a reset erases the record with this key.
fn is_progress(key: &str) -> bool {
    key != RESET && !key.starts_with(SETTINGS) && !key.starts_with(DRAFTS)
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
        let from = self.records.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        let prefix = prefix.to_owned();
        from.take_while(move |(key, _)| key.starts_with(&prefix))
            .filter(|(_, record)| record.is_live())
            .map(|(key, _)| key.as_str())
    }

    /// Goes up whenever a record may have changed, so that what is worked out from them can be kept until then.
    pub fn revision(&self) -> u64 {
        self.revision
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
            self.drop_oldest(MOST_REMOVALS, |_, record| !record.is_live());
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
        self.drop_oldest(count, |key, record| record.is_live() && key.starts_with(prefix));
    }

    /// Forgets all progress, in other windows too, until it is undone. Settings and the player's own levels stay.
    pub fn reset(&mut self) {
        let has_progress = self.progress().next().is_some();
        // A second reset, with nothing to erase, leaves the first one to be undone.
        let erased = if has_progress {
            Some(format::write(self.progress()))
        } else {
            self.text(ERASED).map(str::to_owned)
        };
        self.set(RESET, Rule::Latest, "");
        self.forget_before(self.clock);
        if let Some(erased) = erased {
            self.put(ERASED, &erased);
        }
        self.needs_rewrite = true;
    }

    pub fn can_undo_reset(&self) -> bool {
        self.live(ERASED).is_some()
    }

    /// Brings back what the last reset erased, and keeps what has been earned since.
    pub fn undo_reset(&mut self) {
        if let Some(erased) = self.text(ERASED) {
            self.add(format::read(erased.as_bytes()).0);
            self.remove(ERASED);
        }
    }

    /// For another device. What a reset erased is left out.
    pub fn export(&self) -> String {
        format::write(self.records.iter().filter(|(key, _)| *key != ERASED))
    }

    fn progress(&self) -> impl Iterator<Item = (&String, &Record)> {
        self.records.iter().filter(|(key, record)| record.is_live() && is_progress(key) && *key != ERASED)
    }

    fn live(&self, key: &str) -> Option<&Record> {
        self.records.get(key).filter(|record| record.is_live())
    }

    fn set(&mut self, key: &str, rule: Rule, text: &str) {
        self.clock += 1;
        self.revision += 1;
        self.changed = true;
        self.undated.insert(key.into());
        let old = self.records.insert(key.into(), Record { stamp: self.clock, rule, text: text.into() });
        // The stored save may still hold a better number from before the removal.
        self.needs_rewrite |=
            matches!(rule, Rule::Highest(_) | Rule::Lowest(_)) && old.is_some_and(|old| !old.is_live());
    }

    fn drop_oldest(&mut self, keep: usize, among: impl Fn(&str, &Record) -> bool) {
        let chosen = self.records.iter().filter(|(key, record)| among(key, record));
        let mut by_age: Vec<_> = chosen.map(|(key, record)| (record.stamp, key.clone())).collect();
        by_age.sort_unstable();
        for (_, key) in by_age.iter().rev().skip(keep) {
            self.records.remove(key);
            self.revision += 1;
            self.changed = true;
        }
    }

    /// Gives up the older half of the ghosts, or else the undoing of a reset. False if neither is left.
    fn shrink(&mut self) -> bool {
        let is_ghost = |key: &str, record: &Record| record.is_live() && key.contains(GHOST);
        let ghosts = self.records.iter().filter(|(key, record)| is_ghost(key, record)).count();
        self.drop_oldest(ghosts / 2, is_ghost);
        ghosts > 0 || self.records.remove(ERASED).is_some()
    }

    fn reset_stamp(&self) -> u64 {
        self.live(RESET).map_or(0, |record| record.stamp)
    }

    fn forget_before(&mut self, reset: u64) {
        self.revision += 1;
        self.records.retain(|key, record| record.stamp >= reset || !is_progress(key));
    }

    /// Dates the changes made here since the last call, in their order, to just after `time`.
    fn date_changes(&mut self, time: u64) {
        let keys = std::mem::take(&mut self.undated);
        let first = keys.iter().filter_map(|key| self.records.get(key)).map(|record| record.stamp).min();
        let shift = first.map_or(0, |first| (time + 1).saturating_sub(first));
        for key in &keys {
            if let Some(record) = self.records.get_mut(key) {
                record.stamp += shift;
                self.clock = self.clock.max(record.stamp);
            }
        }
    }

    fn merge(&mut self, mut other: Self) {
        let reset = self.reset_stamp().max(other.reset_stamp());
        self.forget_before(reset);
        other.forget_before(reset);
        self.clock = self.clock.max(other.clock);
        for (key, record) in other.records {
            if self.records.get(&key).is_none_or(|ours| record.outranks(ours)) {
                self.records.insert(key, record);
            }
        }
    }
}
