//! The browser decodes, resamples and mixes on threads of its own.

use super::{Command, Deck, Status};

pub struct Speaker(Deck);

impl Speaker {
    pub fn open() -> Self {
        Self(Deck::new())
    }

    pub fn status(&self) -> Status {
        Status::Open
    }

    /// Never true if decoding fails.
    pub fn is_decoded(&self, slot: usize) -> bool {
        self.0.loaded.iter().any(|loaded| loaded.slot == slot && loaded.sound.is_loaded())
    }

    pub fn send(&mut self, slot: usize, command: Command) {
        self.0.obey(slot, command);
    }
}
