//! The speaker and the clock that the jukebox has in tests, so that no test opens a device or waits.

use std::cell::Cell;

use crate::sound::speaker::{Command, Speaker, Status};

thread_local! {
    pub static CLOCK: Cell<f64> = const { Cell::new(1000.0) };
    pub static STATUS: Cell<Status> = const { Cell::new(Status::Open) };
    pub static DECODES: Cell<bool> = const { Cell::new(true) };
}

pub struct FakeSpeaker {
    pub heard: Vec<(usize, Command)>,
}

impl Speaker for FakeSpeaker {
    fn open() -> Self {
        Self { heard: Vec::new() }
    }

    fn now() -> f64 {
        CLOCK.get()
    }

    fn status(&self) -> Status {
        STATUS.get()
    }

    fn is_decoded(&self, _slot: usize) -> bool {
        DECODES.get()
    }

    fn send(&mut self, slot: usize, command: Command) {
        self.heard.push((slot, command));
    }
}
