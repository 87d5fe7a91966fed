//! Red and the wolves.

use crate::rules::{
    grid::{Cell, Dir},
    time::Micros,
};

/// Where somebody stands, and the step that led there, which is all that a picture needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    pub at: Cell,
    /// `None` before the first step.
    pub heading: Option<Dir>,
    pub stepped_at: Micros,
}

impl Walker {
    pub(super) fn new(at: Cell) -> Self {
        Self { at, heading: None, stepped_at: 0 }
    }

    pub(super) fn step(&mut self, dir: Dir, now: Micros) {
        *self = Self { at: self.at.step(dir), heading: Some(dir), stepped_at: now };
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wolf {
    pub walker: Walker,
    pub delay: Micros,
    /// Means nothing while it is stunned or Red is invisible: the end of either sets it anew.
    pub next_step: Micros,
    pub stunned_until: Option<Micros>,
    /// How often waking has made it quicker.
    pub rage: u64,
}

impl Wolf {
    pub(super) fn new(at: Cell, delay: Micros) -> Self {
        Self { walker: Walker::new(at), delay, next_step: delay, stunned_until: None, rage: 0 }
    }

    pub fn at(&self) -> Cell {
        self.walker.at
    }

    pub fn is_stunned(&self) -> bool {
        self.stunned_until.is_some()
    }
}
