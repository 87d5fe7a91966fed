//! What the jukebox needs of a sound device. `platform` has the real ones.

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
    /// There is no device, or it has stopped. One may yet come.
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
    Suspend(#[allow(dead_code, reason = "a desktop is never in the background")] bool),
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

const HEADER: &[u8; 44] = b"RIFF....WAVEfmt \x10\0\0\0\x01\0\x02\0........\x04\0\x10\0data....";
const FRAME_BYTES: usize = 4;

/// 16-bit stereo sound, kept as the WAV file that quad-snd wants, so that handing it over copies nothing.
pub struct Recording {
    rate: usize,
    wav: Vec<u8>,
}

impl Recording {
    pub fn new(rate: usize, expected_frames: usize) -> Self {
        let mut wav = Vec::with_capacity(HEADER.len() + expected_frames * FRAME_BYTES);
        wav.extend_from_slice(HEADER);
        Self { rate, wav }
    }

    /// Left and right, from -1 to 1.
    pub fn push(&mut self, [left, right]: [f32; 2]) {
        let (left, right) =
            (((left * 32768.0) as i16).to_le_bytes(), ((right * 32768.0) as i16).to_le_bytes());
        self.wav.extend_from_slice(&[left[0], left[1], right[0], right[1]]);
    }

    pub fn length(&self) -> usize {
        (self.wav.len() - HEADER.len()) / FRAME_BYTES
    }

    #[allow(dead_code, reason = "a browser resamples for itself")]
    pub fn frames(&self) -> Vec<[f32; 2]> {
        let sample = |low, high| f32::from(i16::from_le_bytes([low, high])) / 32768.0;
        let frames = self.wav[HEADER.len()..].chunks_exact(FRAME_BYTES);
        frames.map(|bytes| [sample(bytes[0], bytes[1]), sample(bytes[2], bytes[3])]).collect()
    }

    #[allow(dead_code, reason = "Linux and Windows mix the frames themselves")]
    pub fn into_wav(mut self) -> Vec<u8> {
        let (file, data) = (self.wav.len() - 8, self.length() * FRAME_BYTES);
        for (at, value) in [(4, file), (24, self.rate), (28, self.rate * FRAME_BYTES), (40, data)] {
            self.wav[at..at + 4].copy_from_slice(&(value as u32).to_le_bytes());
        }
        self.wav
    }
}
