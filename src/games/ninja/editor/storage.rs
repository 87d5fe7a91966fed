//! Where the player's levels and packs are in the save, and how an edit is written back.

use crate::{
    games::ninja::words,
    rules::{
        fault::Fault,
        ninja::{Draft, Pack},
    },
    save::{Key, Latest, Save},
    scene::Context,
    ui::locale::tr,
};
use std::{cell::RefCell, rc::Rc};

/// A key is this, the time in milliseconds, a dash and a random number.
pub const PREFIX: &str = "draft.";
const PACK_SUFFIX: &str = ".pack";

pub fn is_pack(key: &str) -> bool {
    key.ends_with(PACK_SUFFIX)
}

/// In milliseconds since 1970.
pub fn edited_at(key: &str) -> Option<u64> {
    key.strip_prefix(PREFIX)?.split_once('-')?.0.parse().ok()
}

/// The part of a key that stays as its record moves.
fn name_in(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)?.split(['-', '.']).nth(1)
}

/// One level or pack in the save. Each time it is opened and changed it moves to a new key, so that
/// neither another window nor an import can overwrite the change.
#[derive(Default)]
pub struct Record {
    /// The key that it was opened from, and the text that was there.
    origin: Option<(String, String)>,
    key: Option<Key<Latest>>,
}

impl Record {
    pub fn opened(key: &str, text: &str) -> Self {
        Self { origin: Some((key.into(), text.into())), key: None }
    }

    /// The record under `key`, or else the one that it has since moved to, with its text.
    pub fn latest<'s>(key: &str, save: &'s Save) -> Option<(Self, &'s str)> {
        let name = name_in(key)?;
        let moved = || save.keys_by_age(PREFIX).into_iter().rfind(|other| name_in(other) == Some(name));
        let key = save.text(key).map(|_| key.into()).or_else(moved)?;
        save.text(&key).map(|text| (Self::opened(&key, text), text))
    }

    /// Empty until it has been written.
    pub fn key(&self) -> &str {
        self.key.as_deref().or(self.origin.as_ref().map(|origin| &*origin.0)).unwrap_or_default()
    }

    pub fn write_level(&mut self, draft: &Draft, context: &mut Context) {
        self.write(&draft.to_toml(), "", context);
    }

    pub fn write_pack(&mut self, pack: &Pack, context: &mut Context) {
        self.write(&pack.to_toml(), PACK_SUFFIX, context);
    }

    fn write(&mut self, text: &str, suffix: &str, context: &mut Context) {
        let name = name_in(self.key()).map(|name| format!("{name}-")).unwrap_or_default();
        if let Some((key, old)) = self.origin.take() {
            if context.save.text(&key) == Some(&old) {
                context.save.remove(&key);
            }
        }
        let now_ms = context.clock.now_ms;
        let key = self.key.get_or_insert_with(|| {
            Key::new("draft").of(format_args!("{now_ms}-{name}{}{suffix}", context.fresh_seed()))
        });
        context.save.put(key.clone(), text);
    }
}

/// A pack under edit. It holds its levels itself, and is stored as the text of its file.
#[derive(Default)]
pub struct OpenPack {
    pub pack: Pack,
    pub record: Record,
}

impl OpenPack {
    /// With an empty `key`, a new pack.
    pub fn load(key: &str, save: &Save) -> Option<Self> {
        if key.is_empty() {
            return Some(Self::default());
        }
        let (record, text) = Record::latest(key, save).filter(|_| is_pack(key))?;
        Some(Self { pack: Pack::read(text).ok()?, record })
    }

    /// After a reload the screens over a pack each have their own copy of it, whose change moves its record.
    pub fn follow_move(&mut self, save: &Save) {
        let key = self.record.key();
        if let Some(moved) =
            (!key.is_empty() && save.text(key).is_none()).then(|| Self::load(key, save)).flatten()
        {
            *self = moved;
        }
    }

    /// Makes the change and saves it as a new edition, unless the pack would be too large to read back.
    pub fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Pack)) -> Result<(), Fault> {
        let mut pack = self.pack.clone();
        change(&mut pack);
        if pack == self.pack {
            return Ok(());
        }
        if pack.id.is_empty() {
            pack.id = format!("{:08x}{:08x}", context.fresh_seed(), context.fresh_seed());
        }
        pack.edition = pack.edition.saturating_add(1);
        if pack.levels.len() > Pack::MAX_LEVELS || pack.to_toml().len() > Pack::MAX_BYTES {
            let fault = Fault::new("editor.pack.full").with("levels", Pack::MAX_LEVELS);
            return Err(fault.with("size", Pack::MAX_BYTES >> 20));
        }
        self.record.write_pack(&pack, context);
        self.pack = pack;
        Ok(())
    }
}

/// Where the editor saves its level.
pub enum Destination {
    Alone(Record),
    /// At this place in a pack, or just past its end for a new level.
    InPack(Rc<RefCell<OpenPack>>, usize),
}

impl Default for Destination {
    fn default() -> Self {
        Self::Alone(Record::default())
    }
}

impl Destination {
    /// What the editor's place is of.
    pub fn subject(&self) -> String {
        match self {
            Self::Alone(record) => record.key().into(),
            Self::InPack(open, index) => format!("{}:{index}", open.borrow().record.key()),
        }
    }

    pub fn write(&mut self, draft: &Draft, context: &mut Context) {
        let written = match self {
            Self::Alone(record) => return record.write_level(draft, context),
            Self::InPack(open, index) => {
                open.borrow_mut().change(context, |pack| match pack.levels.get_mut(*index) {
                    Some(level) => level.clone_from(draft),
                    None => pack.levels.push(draft.clone()),
                })
            }
        };
        if let Err(fault) = written {
            let cause = words::sentence(&context.lang.explain(&fault));
            context.toast(format!("{cause} {}", tr!(context.lang, "editor.added")));
            *self = Self::default();
            self.write(draft, context);
        }
    }
}
