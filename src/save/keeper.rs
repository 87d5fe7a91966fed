//! Keeps a save in a store that may be damaged, full, or shared with other windows.
//!
//! A small save is written whole at each change. Beside a large one, only the changed records are
//! written, to the recent slot; they are moved into the save itself when the player stops.

use super::{
    format::{self, Condition, LARGEST, LATEST_STAMP},
    texts::Texts,
    Old, Save, Slot, Store, StoreError,
};
use std::collections::BTreeSet;

/// How long a failed write waits for its next try, unless something changes first.
const RETRY_MS: u64 = 5_000;
/// In bytes: a save that takes about a millisecond to write.
const LARGE: usize = 64 << 10;
/// How long after the last change the recent records are moved into the save.
const IDLE_MS: u64 = 5_000;

pub struct Keeper {
    store: Box<dyn Store>,
    /// The sound save last seen in the store: while it is there, nobody else has written.
    seen: Option<Vec<u8>>,
    recent: Option<Recent>,
    /// When a write that is still owed was last tried.
    owed_since: Option<u64>,
    /// The notices that the player is still to be shown, and those that are not to be repeated.
    notices: Vec<&'static str>,
    said: Vec<&'static str>,
}

/// What this window last wrote to the recent slot, and when.
struct Recent {
    keys: BTreeSet<String>,
    text: String,
    written: u64,
}

impl Keeper {
    /// The notice that the store is full, and that nothing more can be given up.
    pub const FULL: &str = "save.full";

    pub fn open(store: Box<dyn Store>) -> (Self, Save) {
        let mut save = Save { texts: Texts::new(store.texts()), ..Save::default() };
        let mut keeper =
            Self { store, seen: None, recent: None, owed_since: None, notices: Vec::new(), said: Vec::new() };
        keeper.refresh(&mut save, 0);
        (keeper, save)
    }

    /// Stores what has changed, if anything has. `now_ms` counts from 1970.
    pub fn sync(&mut self, save: &mut Save, now_ms: u64) {
        let is_due = match self.owed_since {
            _ if save.texts.is_waiting() || save.needs_scrub && save.changed => true,
            // Looking for room is too slow to do at each key.
            Some(since) => now_ms.abs_diff(since) >= RETRY_MS || save.changed && !save.is_too_large,
            None if save.changed => !self.store_recent(save, now_ms),
            None => self.recent.as_ref().is_some_and(|recent| now_ms.abs_diff(recent.written) >= IDLE_MS),
        };
        if is_due {
            self.refresh(save, now_ms);
        }
    }

    /// Takes in what another window has just stored, if one has. Call it before a frame's inputs.
    pub fn catch_up(&mut self, save: &mut Save, now_ms: u64) {
        if self.store.has_news() {
            self.store.lock();
            // A fault in the store is met again, and dealt with, at the next write.
            let _ = self.take_in(save, now_ms);
            self.store.unlock();
        }
    }

    /// Takes in what other windows have stored, and leaves everything in the current save.
    pub fn refresh(&mut self, save: &mut Save, now_ms: u64) {
        self.store.lock();
        let (old, has_recent) = self.take_in(save, now_ms);
        // A text goes first if it can, so that no stored game is ever without its text.
        save.texts.store_waiting();
        let is_behind = self.owed_since.is_some() || has_recent || self.recent.is_some();
        if save.changed || is_behind || old == Ok(Old::Damaged) {
            let written = old.and_then(|old| self.write(save, old));
            if save.forgot_text {
                self.store.remove_damaged();
                // A write that is still owed may set another aside.
                save.forgot_text = written.is_err();
            }
            (save.changed, save.needs_rewrite) = (false, false);
            (self.owed_since, save.is_too_large) =
                (written.is_err().then_some(now_ms), written == Err(Self::FULL));
            match written {
                // If this fails, the same records are only merged again.
                Ok(()) if is_behind => (_, self.recent) = (self.store.set_recent(None), None),
                Ok(()) => {}
                Err(notice) => self.say(notice),
            }
        } else if let Err(notice) = old {
            self.say(notice);
        }
        // One that has just moved out of the save may only fit now.
        if !save.texts.store_waiting() {
            save.texts.stop_waiting();
            self.notices.push("save.text_not_kept");
        }
        if save.texts.relist() {
            self.notices.push("save.text_dropped");
        }
        self.store.unlock();
    }

    /// The locale key of something that the player should be told.
    pub fn take_notice(&mut self) -> Option<&'static str> {
        (!self.notices.is_empty()).then(|| self.notices.remove(0))
    }

    /// Merges in what is stored. Returns the state of the current save, or why it must not be replaced,
    /// and whether there are recent records beside it.
    fn take_in(&mut self, save: &mut Save, now_ms: u64) -> (Result<Old, &'static str>, bool) {
        let (mut theirs, mut old) = self.fetch();
        let recent = self.store.read(Slot::Recent).ok().flatten();
        if let Some(bytes) = recent.as_ref().filter(|&bytes| Some(&bytes[..]) != self.own_recent()) {
            let (records, condition) = format::read(bytes);
            theirs.merge(records);
            if let Condition::Newer(_) = condition {
                old = Err("save.newer");
            }
        }
        // Recent records are chosen by being undated, so any that are dated here must go in the save itself.
        save.needs_rewrite |= !save.undated.is_empty();
        save.date_changes(now_ms.min(LATEST_STAMP).max(theirs.clock));
        save.merge(theirs);
        save.texts.relist();
        (old, recent.is_some())
    }

    /// The stored records, unless they were seen before; and the state of the current save, or why it must not be replaced.
    fn fetch(&mut self) -> (Save, Result<Old, &'static str>) {
        let (mut theirs, old) = match self.store.read(Slot::Current) {
            Ok(None) => (Save::default(), Ok(Old::Absent)),
            Ok(bytes) if bytes == self.seen => return (Save::default(), Ok(Old::Sound)),
            Ok(Some(bytes)) => match format::read(&bytes) {
                (theirs, Condition::Sound) => {
                    self.seen = Some(bytes);
                    return (theirs, Ok(Old::Sound));
                }
                (theirs, Condition::Damaged) => (theirs, Ok(Old::Damaged)),
                (theirs, Condition::Newer(_)) => return (theirs, Err("save.newer")),
            },
            Err(_) => (Save::default(), Err("save.failed")),
        };
        let previous = self.store.read(Slot::Previous).ok().flatten().unwrap_or_default();
        let (previous, condition) = format::read(&previous);
        let recovered = !previous.records.is_empty();
        theirs.merge(previous);
        match (old, condition) {
            (_, Condition::Newer(_)) => return (theirs, Err("save.newer")),
            (Ok(Old::Damaged), _) => self.say(if recovered { "save.recovered" } else { "save.set_aside" }),
            (Ok(Old::Absent), _) if recovered => {
                self.say("save.missing");
                self.owed_since = Some(0);
            }
            _ => {}
        }
        (theirs, old)
    }

    fn own_recent(&self) -> Option<&[u8]> {
        self.recent.as_ref().map(|recent| recent.text.as_bytes())
    }

    /// Writes only the changed records, if that will do. Returns whether they are stored.
    fn store_recent(&mut self, save: &mut Save, now_ms: u64) -> bool {
        let mut keys = self.recent.as_ref().map(|recent| recent.keys.clone()).unwrap_or_default();
        let settled = keys.difference(&save.undated).filter_map(|key| save.records.get_key_value(key));
        let has_grown = settled.map(|(key, record)| key.len() + record.text.len()).sum::<usize>() > LARGE / 2;
        if save.needs_rewrite || has_grown || self.seen.as_ref().is_none_or(|seen| seen.len() < LARGE) {
            return false;
        }
        self.store.lock();
        // Anything else there is another window's, and has to be merged.
        if self.store.read(Slot::Recent).is_ok_and(|stored| stored.as_deref() == self.own_recent()) {
            keys.extend(save.undated.iter().cloned());
            save.date_changes(now_ms.min(LATEST_STAMP));
            let text = format::write(keys.iter().filter_map(|key| save.records.get_key_value(key)));
            if self.store.set_recent(Some(&text)).is_ok() {
                self.recent = Some(Recent { keys, text, written: now_ms });
                save.changed = false;
            }
        }
        self.store.unlock();
        !save.changed
    }

    /// Writes the whole save. What is given up for room is only lost if that makes it fit.
    fn write(&mut self, save: &mut Save, old: Old) -> Result<(), &'static str> {
        match self.replace(save, old) {
            Ok(()) => return Ok(()),
            Err(StoreError::Unavailable) => return Err("save.failed"),
            Err(StoreError::Full) => {}
        }
        let (mut smaller, mut given_up) = (save.clone(), Vec::new());
        while let Some(notice) = smaller.shrink() {
            given_up.push(notice);
            if self.replace(&mut smaller, old).is_ok() {
                *save = smaller;
                given_up.into_iter().for_each(|notice| self.say(notice));
                return Ok(());
            }
        }
        Err(Self::FULL)
    }

    fn replace(&mut self, save: &mut Save, old: Old) -> Result<(), StoreError> {
        let text = format::write(&save.records);
        if text.len() > LARGEST {
            return Err(StoreError::Full);
        }
        self.store.replace(&text, old)?;
        // Written twice, it is the previous save too.
        save.needs_scrub = save.needs_scrub && self.store.replace(&text, Old::Sound).is_err();
        self.seen = Some(text.into_bytes());
        Ok(())
    }

    /// Tells the player, unless they have been told.
    fn say(&mut self, notice: &'static str) {
        if !self.said.contains(&notice) {
            self.said.push(notice);
            self.notices.push(notice);
        }
    }
}
