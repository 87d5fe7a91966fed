//! What is remembered: named records that merge, so that two windows never erase each other.
//! `docs/developing/formats.md` describes the stored text.

mod format;
mod keeper;
mod key;
#[cfg(test)]
pub mod memory;
mod record;
mod reset;
mod store;
#[cfg(test)]
mod tests;
mod texts;
mod transfer;

pub use format::LARGEST;
pub use keeper::Keeper;
pub use key::{Highest, Key, Latest, Lowest};
pub use store::{Old, Slot, Store, StoreError, TextStore};
pub use texts::{KeptText, TextId};
pub use transfer::{Counts, Imported};

use record::{Record, Rule};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Bound,
};

const SETTINGS: &str = "settings.";
const DRAFTS: &str = "draft.";
/// In the keys of ghosts, which are given up when the store is full.
const GHOST: &str = ".ghost.";
/// In the keys of games in progress.
const PLAYING: &str = ".playing.";
/// How many removals are remembered for the sake of other windows.
const MOST_REMOVALS: usize = 200;

#[derive(Clone, Default)]
pub struct Save {
    records: BTreeMap<String, Record>,
    /// No stamp is later than this.
    clock: u64,
    /// The keys changed since the last write. Until then their stamps only give their order.
    undated: BTreeSet<String>,
    changed: bool,
    /// Whether merging the changed records into the stored save would not give this one.
    needs_rewrite: bool,
    /// Whether something has been removed that no backup may keep.
    needs_scrub: bool,
    /// Whether a text has been forgotten since the last write. Any line of a damaged save may be part of it.
    forgot_text: bool,
    /// Whether the last write failed for lack of room.
    is_too_large: bool,
    revision: u64,
    arrivals: u64,
    texts: texts::Texts,
}

impl Save {
    /// What `put` or `lower` stored.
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

    /// As `keys`, in the order of their last changes, whatever the clock said.
    pub fn keys_by_age(&self, prefix: &str) -> Vec<String> {
        self.oldest_first(&|key, record| record.is_live() && key.starts_with(prefix))
    }

    /// Goes up whenever a record may have changed, so that what is worked out from them can be kept until then.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Goes up when records come from elsewhere: from another window, an import or an undone reset.
    pub fn arrivals(&self) -> u64 {
        self.arrivals
    }

    /// A number to order events by, whatever the clock says. It is higher than every one given before,
    /// here or in any save that this one has met, once a change that holds it has been made.
    pub fn stamp(&self) -> u64 {
        self.clock + 1
    }

    pub fn put(&mut self, key: impl Into<Key<Latest>>, text: &str) {
        let key = &*key.into();
        if self.live(key).is_none_or(|old| old.rule != Rule::Latest || old.text != text) {
            self.set(key, Rule::Latest, text);
        }
    }

    pub fn remove(&mut self, key: &str) {
        if self.live(key).is_some() {
            self.set(key, Rule::Removed, "");
            self.drop_oldest(MOST_REMOVALS, &|_, record| !record.is_live());
        }
    }

    /// Stores a score or an unlock if it is the highest so far, and says whether it was.
    pub fn raise(&mut self, key: impl Into<Key<Highest>>, number: u64) -> bool {
        let key = &*key.into();
        let improved = self.number(key).is_none_or(|old| number > old);
        if improved {
            self.set(key, Rule::Highest(number), "");
        }
        improved
    }

    /// Stores a rank if it is the lowest so far, with the run that set it, and says whether it was.
    pub fn lower(&mut self, key: impl Into<Key<Lowest>>, number: u64, text: &str) -> bool {
        let key = &*key.into();
        let improved = self.number(key).is_none_or(|old| number < old);
        if improved {
            self.set(key, Rule::Lowest(number), text);
        }
        improved
    }

    /// Forgets all but the `count` records under `prefix` that changed last. Call it after each addition.
    pub fn keep_newest(&mut self, prefix: &str, count: usize) {
        self.drop_oldest(count, &|key, record| record.is_live() && key.starts_with(prefix));
    }

    /// Removes the records that are chosen by their key and text, from what a reset erased too. The next
    /// write leaves no backup that is older than this.
    pub fn scrub(&mut self, is_chosen: &dyn Fn(&str, &str) -> bool) {
        let chosen = self.oldest_first(&|key, record| record.is_live() && is_chosen(key, &record.text));
        chosen.iter().for_each(|key| self.remove(key));
        (self.changed, self.needs_rewrite, self.needs_scrub) = (true, true, true);
    }

    /// A copy of the live records whose keys are chosen.
    fn subset(&self, is_chosen: &dyn Fn(&str) -> bool) -> Self {
        let mut subset = Self { clock: self.clock, ..Self::default() };
        for (key, record) in self.records.iter().filter(|(key, record)| record.is_live() && is_chosen(key)) {
            subset.records.insert(key.clone(), record.clone());
        }
        subset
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

    fn oldest_first(&self, among: &dyn Fn(&str, &Record) -> bool) -> Vec<String> {
        let chosen = self.records.iter().filter(|(key, record)| among(key, record));
        let mut by_age: Vec<_> = chosen.map(|(key, record)| (record.stamp, key)).collect();
        by_age.sort_by_cached_key(|&(stamp, _)| stamp);
        by_age.into_iter().map(|(_, key)| key.clone()).collect()
    }

    fn drop_oldest(&mut self, keep: usize, among: &dyn Fn(&str, &Record) -> bool) {
        for key in self.oldest_first(among).iter().rev().skip(keep) {
            self.records.remove(key);
            self.revision += 1;
            self.changed = true;
        }
    }

    /// Gives up the older half of the ghosts, or else the undoing of a reset. Returns the notice that says which.
    fn shrink(&mut self) -> Option<&'static str> {
        let is_ghost = |key: &str, record: &Record| record.is_live() && key.contains(GHOST);
        let ghosts = self.oldest_first(&is_ghost).len();
        self.drop_oldest(ghosts / 2, &is_ghost);
        if ghosts > 0 {
            return Some("save.nearly_full");
        }
        self.give_up_undo().then_some("save.undo_lost")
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
        let (revision, reset) = (self.revision, self.reset_stamp().max(other.reset_stamp()));
        self.forget_before(reset);
        other.records.retain(|key, record| record.stamp >= reset || !reset::is_erasable(key));
        self.clock = self.clock.max(other.clock);
        for (key, record) in other.records {
            if self.records.get(&key).is_none_or(|ours| record.outranks(ours)) {
                self.records.insert(key, record);
                self.revision += 1;
            }
        }
        self.forget_before(reset);
        self.arrivals += u64::from(self.revision > revision);
    }
}
