//! When frames start, on desktops and Android.

use crate::rules::time::Micros;
use std::{
    sync::{
        mpsc::{channel, RecvTimeoutError, Sender},
        OnceLock,
    },
    thread,
    time::{Duration, Instant},
};

/// Where nothing holds frames to the display's rate, they come no faster than this. On macOS nothing does.
const SHORTEST_FRAME: Duration = Duration::from_millis(if cfg!(target_os = "macos") { 16 } else { 6 });
/// A wait shorter than this is a wait for the next frame.
const SHORTEST_REST: Duration = Duration::from_millis(17);
/// In seconds.
const LONGEST_REST: f32 = 3600.0;

pub fn stopwatch() -> Micros {
    static START: OnceLock<Instant> = OnceLock::new();
    START.get_or_init(Instant::now).elapsed().as_micros() as Micros
}

pub struct Pace {
    frame_start: Instant,
    alarm: Alarm,
}

impl Pace {
    /// `wake` is called on another thread, and must make the loop draw a frame.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        Self { frame_start: Instant::now(), alarm: Alarm::new(wake) }
    }

    /// A frame with input in it never waits.
    pub fn begin_frame(&mut self, may_wait: bool) {
        if may_wait {
            thread::sleep(SHORTEST_FRAME.saturating_sub(self.frame_start.elapsed()));
        }
        self.frame_start = Instant::now();
    }

    /// Returns whether the loop will now rest.
    pub fn wake_in(&mut self, seconds: Option<f32>) -> bool {
        let wait = seconds.map(|seconds| Duration::from_secs_f32(seconds.clamp(0.0, LONGEST_REST)));
        let rests = wait.is_none_or(|wait| wait >= SHORTEST_REST);
        self.alarm.set(wait.filter(|_| rests).map(|wait| self.frame_start + wait));
        if !rests {
            macroquad::miniquad::window::schedule_update();
        }
        rests
    }
}

/// A timer on a thread of its own. miniquad's loop has none: only an event ends its wait.
struct Alarm(Sender<Option<Instant>>);

impl Alarm {
    fn new(ring: impl Fn() + Send + 'static) -> Self {
        let (sender, settings) = channel();
        thread::spawn(move || {
            let mut due: Option<Instant> = None;
            loop {
                let setting = match due.take() {
                    Some(due) => settings.recv_timeout(due.saturating_duration_since(Instant::now())),
                    None => settings.recv().map_err(RecvTimeoutError::from),
                };
                match setting {
                    Ok(setting) => due = setting,
                    Err(RecvTimeoutError::Timeout) => ring(),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self(sender)
    }

    /// Replaces the last setting. It rings once.
    fn set(&self, due: Option<Instant>) {
        let _ = self.0.send(due);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_rings_once_for_its_last_setting_and_never_early() {
        let (bell, rings) = channel();
        let alarm = Alarm::new(move || bell.send(Instant::now()).unwrap());
        alarm.set(Some(Instant::now() + Duration::from_secs(3600)));
        let due = Instant::now() + Duration::from_millis(20);
        alarm.set(Some(due));
        assert!(rings.recv().unwrap() >= due);
        drop(alarm);
        assert!(rings.recv().is_err());
    }
}
