//! A store for tests. Its clones share what it holds, as windows share a folder.

use super::{format, Old, Save, Slot, Store, StoreError, TextStore};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

#[derive(Default)]
pub struct Contents {
    pub current: Option<Vec<u8>>,
    pub previous: Option<Vec<u8>>,
    pub recent: Option<Vec<u8>>,
    pub set_aside: Vec<Vec<u8>>,
    pub texts: BTreeMap<String, String>,
    /// How many bytes of texts fit.
    pub room_for_texts: Option<usize>,
    pub full: bool,
    /// The longest current save that fits.
    pub quota: Option<usize>,
    pub unreadable: bool,
    /// Reads and writes so far.
    pub uses: usize,
    pub bytes_moved: usize,
    writes: usize,
}

/// The number is how many writes this window knows of.
#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<Contents>>, usize);

impl Memory {
    pub fn holding(save: &str) -> Self {
        let store = Self::default();
        store.0.borrow_mut().current = Some(save.into());
        store
    }

    /// Whether these words are anywhere but among the player's texts.
    pub fn saves_mention(&self, words: &str) -> bool {
        let held = self.0.borrow();
        let mut saves =
            [&held.current, &held.previous, &held.recent].into_iter().flatten().chain(&held.set_aside);
        saves.any(|save| String::from_utf8_lossy(save).contains(words))
    }
}

impl Save {
    /// All of it, which is more than an export has.
    pub fn as_stored(&self) -> String {
        format::write(&self.records)
    }
}

impl TextStore for Memory {
    fn names(&self) -> Vec<String> {
        self.0.borrow().texts.keys().cloned().collect()
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        let mut held = self.0.borrow_mut();
        let text = held.texts.get(name)?.clone();
        held.bytes_moved += text.len();
        Some(text.into())
    }

    fn write(&self, name: &str, contents: &str) -> bool {
        let mut held = self.0.borrow_mut();
        let bytes = contents.len() + held.texts.values().map(String::len).sum::<usize>();
        let fits = !held.full && held.room_for_texts.is_none_or(|room| bytes <= room);
        if fits {
            held.texts.insert(name.into(), contents.into());
        }
        fits
    }

    fn remove(&self, name: &str) {
        self.0.borrow_mut().texts.remove(name);
    }
}

impl Store for Memory {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, StoreError> {
        let mut held = self.0.borrow_mut();
        held.uses += 1;
        let bytes = match slot {
            _ if held.unreadable => return Err(StoreError::Unavailable),
            Slot::Current => held.current.clone(),
            Slot::Previous => held.previous.clone(),
            Slot::Recent => held.recent.clone(),
        };
        held.bytes_moved += bytes.as_ref().map_or(0, Vec::len);
        Ok(bytes)
    }

    fn set_recent(&mut self, text: Option<&str>) -> Result<(), StoreError> {
        let mut held = self.0.borrow_mut();
        held.uses += 1;
        if held.full {
            return Err(StoreError::Unavailable);
        }
        held.bytes_moved += text.map_or(0, str::len);
        held.recent = text.map(Vec::from);
        held.writes += 1;
        self.1 += 1;
        Ok(())
    }

    fn replace(&mut self, text: &str, old: Old) -> Result<(), StoreError> {
        let mut held = self.0.borrow_mut();
        held.uses += 1;
        if held.full {
            return Err(StoreError::Unavailable);
        }
        if held.quota.is_some_and(|quota| text.len() > quota) {
            return Err(StoreError::Full);
        }
        held.bytes_moved += text.len();
        held.writes += 1;
        self.1 += 1;
        let replaced = held.current.replace(text.into());
        match old {
            Old::Absent => assert_eq!(replaced, None),
            Old::Sound => held.previous = replaced,
            Old::Damaged => held.set_aside.extend(replaced),
        }
        Ok(())
    }

    fn remove_damaged(&mut self) {
        self.0.borrow_mut().set_aside.clear();
    }

    fn has_news(&mut self) -> bool {
        let writes = self.0.borrow().writes;
        std::mem::replace(&mut self.1, writes) != writes
    }

    fn texts(&self) -> Rc<dyn TextStore> {
        Rc::new(self.clone())
    }
}
