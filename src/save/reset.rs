//! Starting afresh, and undoing that.

use super::{record::Record, Rule, Save, TextId, DRAFTS, SETTINGS};

/// The record whose stamp says when progress was last reset.
const RESET: &str = "reset";
/// This record is live while that reset can be undone. Each record that the reset erased is kept under this,
/// a dot and its own key, which takes no more room than it did.
const ERASED: &str = "reset.erased";

pub(super) fn is_about_reset(key: &str) -> bool {
    key == RESET || key.starts_with(ERASED)
}

/// The key that a record had before it was erased.
fn unerased(key: &str) -> Option<&str> {
    key.strip_prefix(ERASED)?.strip_prefix('.')
}

/// Whether a reset erases the record with this key.
pub(super) fn is_erasable(key: &str) -> bool {
    key != RESET && !key.starts_with(SETTINGS) && !key.starts_with(DRAFTS)
}

impl Save {
    /// Forgets all progress, in other windows too, until it is undone. The player's texts go for good.
    /// Settings and the player's own levels stay.
    pub fn reset(&mut self) {
        let mut erased =
            self.subset(&|key| is_erasable(key) && !is_about_reset(key) && TextId::owning(key).is_none());
        // A second reset, with nothing to erase, leaves the first one to be undone.
        if erased.records.is_empty() {
            erased = self.erased();
        }
        self.set(RESET, Rule::Latest, "");
        self.forget_before(self.clock);
        self.texts.forget(&|_| true);
        self.forgot_text = true;
        if self.has_room_for_undo() {
            self.keep_erased(erased);
        }
        (self.needs_rewrite, self.needs_scrub) = (true, true);
    }

    /// Whether a reset made now could be undone: not if the store has no room for what it would erase.
    pub fn has_room_for_undo(&self) -> bool {
        !self.is_too_large
    }

    pub fn can_undo_reset(&self) -> bool {
        self.live(ERASED).is_some()
    }

    /// Brings back what the last reset erased, and keeps what has been earned since.
    pub fn undo_reset(&mut self) {
        self.add(self.erased());
        self.give_up_undo();
    }

    /// Returns whether there was a reset to undo.
    pub(super) fn give_up_undo(&mut self) -> bool {
        let could_undo = self.can_undo_reset();
        self.remove(ERASED);
        self.forget_before(self.reset_stamp());
        could_undo
    }

    /// Makes `erased` what undoing the last reset brings back.
    pub fn keep_erased(&mut self, erased: Self) {
        for (key, record) in &erased.records {
            self.set(&format!("{ERASED}.{key}"), record.rule, &record.text);
        }
        if !erased.records.is_empty() {
            self.set(ERASED, Rule::Latest, "");
        }
    }

    fn erased(&self) -> Self {
        let mut erased = Self::default();
        for (key, record) in self.records.iter().filter(|(_, record)| record.is_live()) {
            if let Some(key) = unerased(key) {
                erased.records.insert(key.into(), Record { stamp: 0, ..record.clone() });
            }
        }
        erased
    }

    pub(super) fn reset_stamp(&self) -> u64 {
        self.live(RESET).map_or(0, |record| record.stamp)
    }

    /// Drops the progress from before a reset, and what was kept for an undo that has been used or given up.
    pub(super) fn forget_before(&mut self, reset: u64) {
        let (count, can_undo) = (self.records.len(), self.can_undo_reset());
        self.records.retain(|key, record| {
            (record.stamp >= reset || !is_erasable(key)) && (can_undo || unerased(key).is_none())
        });
        self.revision += u64::from(self.records.len() < count);
    }
}
