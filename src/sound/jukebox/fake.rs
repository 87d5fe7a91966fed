//! The speaker and the clock that the jukebox has in tests, so that no test opens a device or waits.

use std::cell::Cell;

use crate::platform::speaker::{Command, Status};

thread_local! {
    pub static CLOCK: Cell<f64> = const { Cell::new(1000.0) };
    pub static STATUS: Cell<Status> = const { Cell::new(Status::Open) };
    pub static DECODES: Cell<bool> = const { Cell::new(true) };
}

pub fn now() -> f64 {
    CLOCK.get()
}

pub struct Speaker {
    pub heard: Vec<(usize, Command)>,
}

impl Speaker {
    pub fn open() -> Self {
        Self { heard: Vec::new() }
    }

    pub fn status(&self) -> Status {
        STATUS.get()
    }

    pub fn is_decoded(&self, _slot: usize) -> bool {
        DECODES.get()
    }

    pub fn send(&mut self, slot: usize, command: Command) {
        self.heard.push((slot, command));
    }
}
