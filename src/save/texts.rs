//! The player's own texts, which may be private. Each is stored once, outside the save.
//!
//! A record whose key contains `.own-ID` belongs to that text: it is in no export, and is forgotten with it.

use super::{record::Rule, Key, Latest, Save, TextStore};
use crate::rules::checksum::checksum;
use std::{cmp::Reverse, fmt, rc::Rc};

const HEADER: &str = "gridtales text 1\n";

/// The same for the same text, on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextId {
    checksum: u32,
    pub bytes: usize,
}

impl TextId {
    pub fn of(text: &str) -> Self {
        Self { checksum: checksum(text), bytes: text.len() }
    }

    pub fn parse(id: &str) -> Option<Self> {
        let (checksum, bytes) = id.split_once('-')?;
        Some(Self { checksum: u32::from_str_radix(checksum, 16).ok()?, bytes: bytes.parse().ok()? })
    }

    /// The text that the record with this key belongs to.
    pub fn owning(key: &str) -> Option<Self> {
        Self::parse(key.split_once(".own-")?.1.split('.').next()?)
    }

    /// `key`, as that of a record that belongs to this text.
    pub fn mark<R>(self, key: Key<R>) -> Key<R> {
        key.of(format_args!("own-{self}"))
    }

    /// The key of the record that holds the text's name.
    fn key(self) -> Key<Latest> {
        self.mark(Key::new("text"))
    }
}

impl fmt::Display for TextId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:08x}-{}", self.checksum, self.bytes)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptText {
    pub id: TextId,
    /// Empty for a text that was pasted.
    pub name: String,
}

#[derive(Clone, Default)]
pub(super) struct Texts {
    store: Option<Rc<dyn TextStore>>,
    /// What the store held when it was last looked at.
    stored: Vec<TextId>,
    /// Texts that are still to be stored.
    waiting: Vec<(TextId, String)>,
    /// Texts that the store refused. They last until the window closes.
    refused: Vec<(TextId, String)>,
}

impl Texts {
    pub fn new(store: Rc<dyn TextStore>) -> Self {
        Self { store: Some(store), ..Self::default() }
    }

    /// Stores the texts that wait, and returns whether none is left.
    pub fn store_waiting(&mut self) -> bool {
        let Some(store) = &self.store else { return false };
        self.waiting.retain(|(id, text)| !store.write(&id.to_string(), &format!("{HEADER}{text}")));
        self.waiting.is_empty()
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn stop_waiting(&mut self) {
        self.refused.append(&mut self.waiting);
    }

    /// Lists the store again, and returns whether a text has gone from it.
    pub fn relist(&mut self) -> bool {
        let names = self.store.iter().flat_map(|store| store.names());
        let before =
            std::mem::replace(&mut self.stored, names.filter_map(|name| TextId::parse(&name)).collect());
        before.iter().any(|id| !self.stored.contains(id))
    }

    fn read(&self, id: TextId) -> Option<String> {
        let contents = String::from_utf8(self.store.as_ref()?.read(&id.to_string())?).ok()?;
        contents.strip_prefix(HEADER).filter(|text| TextId::of(text) == id).map(str::to_owned)
    }

    fn in_memory(&self, id: TextId) -> Option<&str> {
        self.waiting.iter().chain(&self.refused).find(|held| held.0 == id).map(|held| held.1.as_str())
    }

    pub fn forget(&mut self, is_chosen: &dyn Fn(TextId) -> bool) {
        self.waiting.retain(|held| !is_chosen(held.0));
        self.refused.retain(|held| !is_chosen(held.0));
        self.relist();
        if let Some(store) = &self.store {
            self.stored.iter().filter(|&&id| is_chosen(id)).for_each(|id| store.remove(&id.to_string()));
        }
        self.relist();
    }
}

impl Save {
    /// Call it when a text is opened. If it can't be stored the player is told, and it lasts for this visit.
    pub fn keep_text(&mut self, name: &str, text: &str) -> TextId {
        let id = TextId::of(text);
        self.texts.waiting.retain(|held| held.0 != id);
        self.texts.refused.retain(|held| held.0 != id);
        if self.texts.read(id).is_none() {
            self.texts.waiting.push((id, text.into()));
        }
        let name = if name.is_empty() { self.text(&id.key()).unwrap_or_default() } else { name }.to_owned();
        self.set(&id.key(), Rule::Latest, &name);
        id
    }

    /// Reads the whole text from the store. `None` if it has been forgotten, or is damaged.
    pub fn own_text(&self, id: TextId) -> Option<String> {
        self.texts.in_memory(id).map(str::to_owned).or_else(|| self.texts.read(id))
    }

    /// This reads nothing, so a list of games may ask it at every frame.
    pub fn has_text(&self, id: TextId) -> bool {
        self.texts.stored.contains(&id) || self.texts.in_memory(id).is_some()
    }

    /// Every text in the store, the last opened or played first.
    pub fn kept_texts(&self) -> Vec<KeptText> {
        let kept = |&id: &TextId| KeptText { id, name: self.text(&id.key()).unwrap_or_default().into() };
        let mut texts: Vec<_> = self.texts.stored.iter().map(kept).collect();
        texts.sort_by_cached_key(|text| {
            let its_own = self.records.iter().filter(|(key, _)| TextId::owning(key) == Some(text.id));
            Reverse(its_own.map(|(_, record)| record.stamp).max())
        });
        texts
    }

    /// Deletes a text and all that belongs to it, from the backups too.
    pub fn forget_text(&mut self, id: TextId) {
        self.texts.forget(&|other| other == id);
        self.forgot_text = true;
        self.revision += 1;
        self.scrub(&|key, _| TextId::owning(key) == Some(id));
    }
}
