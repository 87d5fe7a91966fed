//! quad-snd, for the page, macOS and Android.

use super::MOST_COPIES_PLAYING;
use crate::sound::speaker::Command;
use quad_snd::{AudioContext, PlaySoundParams, Playback, Sound};

struct Loaded {
    slot: usize,
    sound: Sound,
    looped: bool,
    copies: Vec<Playback>,
}

/// Keeps sounds in slots that the caller numbers.
pub struct Mixer {
    context: AudioContext,
    loaded: Vec<Loaded>,
}

impl Mixer {
    #[cfg(target_arch = "wasm32")]
    pub fn new() -> Self {
        Self { context: AudioContext::new(), loaded: Vec::new() }
    }

    /// quad-snd's thread panics when the device refuses it, and every later call prints a line. The panic hook is
    /// the only place to learn of that. Other panics are reported as before.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new(status: super::native::SharedStatus) -> Self {
        use crate::sound::speaker::Status;
        status.set(Status::Open);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| match panic.location() {
            Some(place) if place.file().contains("quad-snd") => status.set(Status::Absent),
            _ => report(panic),
        }));
        Self { context: AudioContext::new(), loaded: Vec::new() }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn is_decoded(&self, slot: usize) -> bool {
        self.loaded.iter().any(|loaded| loaded.slot == slot && loaded.sound.is_loaded())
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

    pub fn obey(&mut self, slot: usize, command: Command) {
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
