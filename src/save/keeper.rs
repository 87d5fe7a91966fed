//! Keeps a save in a store that may be damaged, full, or shared with other windows.

use super::{
    format::{self, Condition, LARGEST, LATEST_STAMP},
    Save,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Current,
    /// The last sound save before the current one.
    Previous,
}

/// What becomes of the current save when another replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Old {
    /// There is none.
    Absent,
    /// It becomes the previous one.
    Sound,
    /// It is set aside, and the previous one stays.
    Damaged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

pub trait Store {
    /// `None` if nothing was ever stored there.
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, Unavailable>;
    /// Makes `text` the current save, either whole or not at all.
    fn replace(&mut self, text: &str, old: Old) -> Result<(), Unavailable>;
    /// Keeps other windows out from before a read until after the write that depends on it.
    fn lock(&mut self) {}
    fn unlock(&mut self) {}
}

/// How long a failed write waits for its next try, unless something changes first.
const RETRY_MS: u64 = 5_000;

pub struct Keeper {
    store: Box<dyn Store>,
    /// The sound save last seen in the store: while it is there, nobody else has written.
    seen: Option<Vec<u8>>,
    /// When a write that is still owed was last tried.
    owed_since: Option<u64>,
    notices: Vec<&'static str>,
    notices_taken: usize,
}

impl Keeper {
    pub fn open(store: Box<dyn Store>) -> (Self, Save) {
        let mut keeper = Self { store, seen: None, owed_since: None, notices: Vec::new(), notices_taken: 0 };
        let mut save = Save::default();
        keeper.refresh(&mut save, 0);
        (keeper, save)
    }

    /// Stores what has changed, if anything has. `now_ms` counts from 1970.
    pub fn sync(&mut self, save: &mut Save, now_ms: u64) {
        if save.changed || self.owed_since.is_some_and(|since| now_ms.abs_diff(since) >= RETRY_MS) {
            self.refresh(save, now_ms);
        }
    }

    /// As `sync`, but takes in what other windows have stored even if nothing changed here.
    pub fn refresh(&mut self, save: &mut Save, now_ms: u64) {
        self.store.lock();
        let (theirs, old) = self.fetch();
        save.date_changes(now_ms.min(LATEST_STAMP).max(theirs.clock));
        save.merge(theirs);
        let changed = std::mem::take(&mut save.changed);
        if changed || self.owed_since.is_some() || old == Ok(Old::Damaged) {
            let written = old.and_then(|old| self.write(save, old));
            self.owed_since = written.is_err().then_some(now_ms);
            if let Err(notice) = written {
                self.say(notice);
            }
        } else if let Err(notice) = old {
            self.say(notice);
        }
        self.store.unlock();
    }

    /// The locale key of something that the player should be told. Each comes once.
    pub fn take_notice(&mut self) -> Option<&'static str> {
        let notice = *self.notices.get(self.notices_taken)?;
        self.notices_taken += 1;
        Some(notice)
    }

    /// What is news in the store, and what its current save is, or why that must not be replaced.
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
            Err(Unavailable) => (Save::default(), Err("save.failed")),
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

    fn write(&mut self, save: &Save, old: Old) -> Result<(), &'static str> {
        let text = save.export();
        if text.len() > LARGEST || self.store.replace(&text, old).is_err() {
            return Err("save.failed");
        }
        self.seen = Some(text.into_bytes());
        Ok(())
    }

    fn say(&mut self, notice: &'static str) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
