//! The browser decodes, resamples and mixes on threads of its own.

use super::mixer::Mixer;
use crate::sound::speaker::{Command, Speaker, Status};

pub struct Device(Mixer);

impl Speaker for Device {
    fn open() -> Self {
        Self(Mixer::new())
    }

    fn now() -> f64 {
        macroquad::miniquad::date::now()
    }

    fn status(&self) -> Status {
        Status::Open
    }

    /// Never true if decoding fails.
    fn is_decoded(&self, slot: usize) -> bool {
        self.0.is_decoded(slot)
    }

    fn send(&mut self, slot: usize, command: Command) {
        self.0.obey(slot, command);
    }
}
