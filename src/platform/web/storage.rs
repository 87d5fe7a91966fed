//! Saves in the browser. `web/src/storage.js` is the other side.

use super::page::{self, News, Question};
use crate::save::{Old, Slot, Store, StoreError, TextStore};
use std::rc::Rc;

pub struct LocalStorage;

impl Store for LocalStorage {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, StoreError> {
        let question = match slot {
            Slot::Current => Question::CurrentSave,
            Slot::Previous => Question::PreviousSave,
            Slot::Recent => Question::RecentSave,
        };
        page::bytes(question).or(Err(StoreError::Unavailable))
    }

    fn replace(&mut self, text: &str, old: Old) -> Result<(), StoreError> {
        let news = match old {
            Old::Absent => News::FirstSave,
            Old::Sound => News::SaveOverSound,
            Old::Damaged => News::SaveOverDamaged,
        };
        // Storage that is forbidden can't be read either, and then nothing is written.
        page::send(news, text).then_some(()).ok_or(StoreError::Full)
    }

    fn set_recent(&mut self, text: Option<&str>) -> Result<(), StoreError> {
        page::send(News::SaveRecent, text.unwrap_or_default()).then_some(()).ok_or(StoreError::Full)
    }

    fn remove_damaged(&mut self) {
        page::send(News::RemoveDamaged, "");
    }

    fn has_news(&mut self) -> bool {
        page::storage_has_news()
    }

    fn texts(&self) -> Rc<dyn TextStore> {
        Rc::new(Self)
    }
}

impl TextStore for LocalStorage {
    fn names(&self) -> Vec<String> {
        page::text(Question::TextNames).lines().map(String::from).collect()
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        page::own_text(name)
    }

    fn write(&self, name: &str, contents: &str) -> bool {
        page::send(News::KeepText, &format!("{name}\n{contents}"))
    }

    fn remove(&self, name: &str) {
        page::send(News::ForgetText, name);
    }
}
