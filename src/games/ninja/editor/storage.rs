//! Where the player's levels and packs are in the save, and how an edit is written back.

use crate::{
    games::ninja::words,
    rules::{
        fault::Fault,
        ninja::{Draft, Pack},
    },
    scene::Context,
    ui::locale::tr,
};
use std::{cell::RefCell, rc::Rc};

/// A key is this, the time in milliseconds, a dash and a random number, so that later keys sort later.
pub const PREFIX: &str = "draft.";
const PACK_SUFFIX: &str = ".pack";

pub fn is_pack(key: &str) -> bool {
    key.ends_with(PACK_SUFFIX)
}

/// In milliseconds since 1970.
pub fn edited_at(key: &str) -> Option<u64> {
    key.strip_prefix(PREFIX)?.split_once('-')?.0.parse().ok()
}

/// One level or pack in the save. Each time it is opened and changed it moves to a new key, so that
/// neither another window nor an import can overwrite the change.
#[derive(Default)]
pub struct Record {
    /// The key that it was opened from, and the text that was there.
    origin: Option<(String, String)>,
    key: Option<String>,
}

impl Record {
    pub fn opened(key: &str, text: &str) -> Self {
        Self { origin: Some((key.into(), text.into())), key: None }
    }

    pub fn write_level(&mut self, draft: &Draft, context: &mut Context) {
        self.write(&draft.to_toml(), "", context);
    }

    pub fn write_pack(&mut self, pack: &Pack, context: &mut Context) {
        self.write(&pack.to_toml(), PACK_SUFFIX, context);
    }

    fn write(&mut self, text: &str, suffix: &str, context: &mut Context) {
        if let Some((key, old)) = self.origin.take() {
            if context.save.text(&key) == Some(&old) {
                context.save.remove(&key);
            }
        }
        let now_ms = context.clock.now_ms;
        let key =
            self.key.get_or_insert_with(|| format!("{PREFIX}{now_ms}-{}{suffix}", context.fresh_seed()));
        context.save.put(key, text);
    }
}

/// A pack under edit. It holds its levels itself, and is stored as the text of its file.
#[derive(Default)]
pub struct OpenPack {
    pub pack: Pack,
    pub record: Record,
}

impl OpenPack {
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
