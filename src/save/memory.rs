//! A store for tests. Its clones share what it holds, as windows share a folder.

use super::{Old, Slot, Store, Unavailable};
use std::{cell::RefCell, rc::Rc};

#[derive(Default)]
pub struct Contents {
    pub current: Option<Vec<u8>>,
    pub previous: Option<Vec<u8>>,
    pub set_aside: Vec<Vec<u8>>,
    pub full: bool,
    pub unreadable: bool,
    /// Reads and writes so far.
    pub uses: usize,
}

#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<Contents>>);

impl Store for Memory {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, Unavailable> {
        let mut held = self.0.borrow_mut();
        held.uses += 1;
        match slot {
            _ if held.unreadable => Err(Unavailable),
            Slot::Current => Ok(held.current.clone()),
            Slot::Previous => Ok(held.previous.clone()),
        }
    }

    fn replace(&mut self, text: &str, old: Old) -> Result<(), Unavailable> {
        let mut held = self.0.borrow_mut();
        held.uses += 1;
        if held.full {
            return Err(Unavailable);
        }
        let replaced = held.current.replace(text.into());
        match old {
            Old::Absent => assert_eq!(replaced, None),
            Old::Sound => held.previous = replaced,
            Old::Damaged => held.set_aside.extend(replaced),
        }
        Ok(())
    }
}
