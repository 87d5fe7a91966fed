//! What a platform provides to keep a save in: a folder, or the browser's storage.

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
    /// A quota is used up, even without the previous save. A shorter text may fit.
    Full,
}

pub trait Store {
    /// `None` if nothing is stored there.
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, StoreError>;
    /// Makes `text` the current save, either whole or not at all.
    fn replace(&mut self, text: &str, old: Old) -> Result<(), StoreError>;
    /// Fills the recent slot, either whole or not at all. `None` empties it.
    fn set_recent(&mut self, text: Option<&str>) -> Result<(), StoreError>;
    /// Keeps other windows out from before a read until after the write that depends on it.
    fn lock(&mut self) {}
    fn unlock(&mut self) {}
}
