//! The editor's screens as places. Each is of the key of a level or a pack, which is empty until its first change.

use super::{
    edits,
    library::{LevelPicker, PackEditor},
    storage::{is_pack, Destination, OpenPack, Record},
    Editor,
};
use crate::{
    rules::{
        game::Game,
        ninja::{Draft, Ninja},
    },
    scene::{AnyScene, Context, Screen},
};
use std::{cell::RefCell, rc::Rc};

/// A level in a pack is of the pack's key, a colon, and its index.
pub const LEVEL: Screen = Screen::new(Ninja::NAME, "edit-level", open_level);
pub const PACK: Screen = Screen::new(Ninja::NAME, "edit-pack", |key, context| {
    Some(PackEditor::new(OpenPack::load(key, &context.save)?).into())
});
pub const PICKER: Screen = Screen::new(Ninja::NAME, "add-levels", |key, context| {
    Some(LevelPicker::new(Rc::new(RefCell::new(OpenPack::load(key, &context.save)?))).into())
});

fn open_level(subject: &str, context: &mut Context) -> Option<Box<dyn AnyScene>> {
    let (draft, destination) = match subject.split_once(':') {
        Some((key, index)) => {
            let open = OpenPack::load(key, &context.save)?;
            let index = index.parse::<usize>().ok()?.min(open.pack.levels.len());
            (open.pack.levels.get(index).cloned(), Destination::InPack(Rc::new(RefCell::new(open)), index))
        }
        None if subject.is_empty() => (None, Destination::default()),
        None => {
            let (record, text) = Record::latest(subject, &context.save).filter(|_| !is_pack(subject))?;
            (Some(Draft::read(text).ok()?), Destination::Alone(record))
        }
    };
    Some(Editor::new(draft.unwrap_or_else(edits::blank), destination).into())
}
