//! A store for tests. Its clones share what it holds, as windows share a folder.

use super::{Old, Slot, Store, StoreError};
use std::{cell::RefCell, rc::Rc};

#[derive(Default)]
pub struct Contents {
    pub current: Option<Vec<u8>>,
    pub previous: Option<Vec<u8>>,
    pub recent: Option<Vec<u8>>,
    pub set_aside: Vec<Vec<u8>>,
    pub full: bool,
    /// The longest current save that fits.
    pub quota: Option<usize>,
    pub unreadable: bool,
    /// Reads and writes so far.
    pub uses: usize,
    pub bytes_moved: usize,
}

#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<Contents>>);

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
        let replaced = held.current.replace(text.into());
        match old {
            Old::Absent => assert_eq!(replaced, None),
            Old::Sound => held.previous = replaced,
            Old::Damaged => held.set_aside.extend(replaced),
        }
        Ok(())
    }
}
