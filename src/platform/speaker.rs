//! The sound device. No call waits for it, and none fails: without a device nothing is heard.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod resample;
#[cfg(all(test, target_os = "linux"))]
mod tests;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::Device;
#[cfg(target_arch = "wasm32")]
pub use web::Device;

use crate::sound::speaker::Command;
use quad_snd::{AudioContext, PlaySoundParams, Playback, Sound};

/// A browser holds back what is played before the first click, then plays all of it at once.
const MOST_COPIES_PLAYING: usize = 3;

struct Loaded {
    slot: usize,
    sound: Sound,
    looped: bool,
    copies: Vec<Playback>,
}

/// quad-snd, with its sounds in slots that the caller numbers.
struct Mixer {
    context: AudioContext,
    loaded: Vec<Loaded>,
}

impl Mixer {
    fn new() -> Self {
        Self { context: AudioContext::new(), loaded: Vec::new() }
    }

    #[cfg(target_os = "android")]
    fn suspend(&mut self, suspended: bool) {
        if suspended {
            self.context.pause();
        } else {
            self.context.resume();
        }
    }

    /// A page suspends its own sound, and a desktop is never in the background.
    #[cfg(not(target_os = "android"))]
    fn suspend(&mut self, _: bool) {}

    fn obey(&mut self, slot: usize, command: Command) {
        let context = &self.context;
        match (command, self.loaded.iter().position(|loaded| loaded.slot == slot)) {
            (Command::Load { recording, looped }, _) => {
                let sound = Sound::load(context, &recording.into_wav());
                self.loaded.push(Loaded { slot, sound, looped, copies: Vec::new() });
            }
            (Command::Suspend(suspended), _) => self.suspend(suspended),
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
