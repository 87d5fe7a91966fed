//! What a platform provides to keep a save in: a folder, or the browser's storage.

use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Current,
    /// The last sound save before the current one.
    Previous,
    /// Beside a large save, the records that have changed since it was written.
    Recent,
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
pub enum StoreError {
    Unavailable,
    /// A quota is used up, even without the previous save and the player's texts. A shorter save may fit.
    Full,
}

pub trait Store {
    /// `None` if nothing is stored there.
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, StoreError>;
    /// Makes `text` the current save, either whole or not at all.
    fn replace(&mut self, text: &str, old: Old) -> Result<(), StoreError>;
    /// Fills the recent slot, either whole or not at all. `None` empties it.
    fn set_recent(&mut self, text: Option<&str>) -> Result<(), StoreError>;
    /// Deletes every save that was set aside as damaged.
    fn remove_damaged(&mut self);
    /// Whether another window has written since this one last asked or wrote. It is asked at every frame.
    fn has_news(&mut self) -> bool;
    fn texts(&self) -> Rc<dyn TextStore>;
    /// Keeps other windows out from before a read until after the write that depends on it.
    fn lock(&mut self) {}
    fn unlock(&mut self) {}
}

/// Where the player's own texts are, each under a name of ASCII letters, digits and dashes.
pub trait TextStore {
    fn names(&self) -> Vec<String>;
    fn read(&self, name: &str) -> Option<Vec<u8>>;
    /// Stores all of it or nothing, and says which. Under a quota, it leaves the save room to grow.
    fn write(&self, name: &str, contents: &str) -> bool;
    fn remove(&self, name: &str);
}
