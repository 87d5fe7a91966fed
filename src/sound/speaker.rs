//! What the jukebox needs of a sound device. `platform` has the real ones.

pub use super::recording::Recording;

/// Frames a second in what the speaker is given: half the device's rate, so half the work and memory.
pub const RATE: usize = 22_050;

/// A loop's length must be a multiple of this many frames. quad-snd mixes the start of a loop at the start
/// of the device's buffer (4096 frames at twice our rate) wherever in that buffer the loop ended.
pub const LOOP_UNIT: usize = 2048;

#[derive(Clone, Copy, PartialEq, Debug)]
#[allow(dead_code, reason = "a browser's sound is always open")]
pub enum Status {
    Opening,
    Open,
    /// There is no device, or it has stopped.
    Absent,
}

pub enum Command {
    Load {
        recording: Recording,
        looped: bool,
    },
    Play(f32),
    SetVolume(f32),
    Stop,
    Unload,
    /// Stops or restarts the device itself, whatever the slot.
    Suspend(bool),
}

/// Keeps sounds in slots that the caller numbers. No call waits, and none fails.
pub trait Speaker {
    fn open() -> Self;
    /// Seconds, to time fades by.
    fn now() -> f64;
    fn status(&self) -> Status;
    fn is_decoded(&self, slot: usize) -> bool;
    fn send(&mut self, slot: usize, command: Command);
}
