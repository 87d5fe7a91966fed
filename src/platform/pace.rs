//! When frames start, on desktops and Android.

use crate::rules::time::Micros;
use std::{
    sync::OnceLock,
    time::{Duration, Instant},
};

/// With no vertical sync, frames come no faster than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);
/// miniquad's loop can't be woken by a timer, so a wait is taken in naps that input can't miss.
const NAP: Duration = Duration::from_millis(12);
/// In seconds. Each nap ends in a frame, so what is further off than this waits for the next input.
const LONGEST_WAIT: f32 = 60.0;

pub fn stopwatch() -> Micros {
    static START: OnceLock<Instant> = OnceLock::new();
    START.get_or_init(Instant::now).elapsed().as_micros() as Micros
}

pub struct Pace {
    frame_start: Instant,
    /// How long after that the next frame should start at the earliest.
    gap: Duration,
}

impl Pace {
    pub fn new() -> Self {
        Self { frame_start: Instant::now(), gap: Duration::ZERO }
    }

    /// A frame with input in it never waits.
    pub fn begin_frame(&mut self, may_wait: bool) {
        if may_wait {
            std::thread::sleep(self.gap.saturating_sub(self.frame_start.elapsed()));
        }
        self.frame_start = Instant::now();
    }

    pub fn wake_in(&mut self, seconds: Option<f32>) {
        let seconds = seconds.filter(|&seconds| seconds < LONGEST_WAIT);
        self.gap = seconds.map_or(Duration::ZERO, |seconds| {
            Duration::from_secs_f32(seconds.clamp(0.0, 1.0)).clamp(SHORTEST_FRAME, NAP)
        });
        if seconds.is_some() {
            macroquad::miniquad::window::schedule_update();
        }
    }
}
