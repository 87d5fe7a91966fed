//! The sound device. No call waits for it, and none fails: without a device nothing is heard.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod recording;
#[cfg(not(target_arch = "wasm32"))]
mod resample;
#[cfg(all(test, target_os = "linux"))]
mod tests;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::Speaker;
pub use recording::Recording;
// Seconds, for the jukebox to time fades by.
#[cfg(not(test))]
pub use macroquad::miniquad::date::now;
#[cfg(target_arch = "wasm32")]
pub use web::Speaker;

use quad_snd::{AudioContext, PlaySoundParams, Playback, Sound};

/// Frames a second in what the speaker is given: half the device's rate, so half the work and memory.
pub const RATE: usize = 22_050;

/// A loop's length must be a multiple of this many frames. quad-snd mixes the start of a loop at the start
/// of the device's buffer (4096 frames at twice our rate) wherever in that buffer the loop ended.
pub const LOOP_UNIT: usize = 2048;

/// A browser holds back what is played before the first click, then plays all of it at once.
const MOST_COPIES_PLAYING: usize = 3;

#[derive(Clone, Copy, PartialEq, Debug)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a browser's sound is always open"))]
pub enum Status {
    Opening,
    Open,
    /// There is no device, or it has stopped.
    Absent,
}

pub enum Command {
    Load { recording: Recording, looped: bool },
    Play(f32),
    SetVolume(f32),
    Stop,
    Unload,
}

struct Loaded {
    slot: usize,
    sound: Sound,
    looped: bool,
    copies: Vec<Playback>,
}

/// quad-snd, with its sounds in slots that the caller numbers.
struct Deck {
    context: AudioContext,
    loaded: Vec<Loaded>,
}

impl Deck {
    fn new() -> Self {
        Self { context: AudioContext::new(), loaded: Vec::new() }
    }

    fn obey(&mut self, slot: usize, command: Command) {
        let context = &self.context;
        match (command, self.loaded.iter().position(|loaded| loaded.slot == slot)) {
            (Command::Load { recording, looped }, _) => {
                let sound = Sound::load(context, &recording.into_wav());
                self.loaded.push(Loaded { slot, sound, looped, copies: Vec::new() });
            }
            (Command::Play(volume), Some(at)) => {
                let Loaded { sound, looped, copies, .. } = &mut self.loaded[at];
                if copies.len() == MOST_COPIES_PLAYING {
                    copies.remove(0).stop(context);
                }
                copies.push(sound.play(context, PlaySoundParams { looped: *looped, volume }));
            }
            (Command::SetVolume(volume), Some(at)) => self.loaded[at].sound.set_volume(context, volume),
            (Command::Stop, Some(at)) => self.loaded[at].sound.stop(context),
            (Command::Unload, Some(at)) => self.loaded.swap_remove(at).sound.delete(context),
            (_, None) => {}
        }
    }
}
