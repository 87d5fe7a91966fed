//! Opening the device and decoding a tune each take many frames' time, so a thread does them.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{channel, Receiver, Sender};
use std::sync::{Arc, Once};
use std::thread::{self, JoinHandle};

use super::{resample, Mixer};
use crate::sound::speaker::{Command, Speaker, Status};

static MIXER_DIED: AtomicBool = AtomicBool::new(false);

pub struct Device {
    commands: Sender<(usize, Command)>,
    opened: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Speaker for Device {
    fn open() -> Self {
        watch_the_mixer();
        let (commands, inbox) = channel();
        let opened = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&opened);
        let thread = thread::Builder::new().name("speaker".into()).spawn(move || serve(inbox, &flag)).ok();
        Self { commands, opened, thread }
    }

    fn now() -> f64 {
        macroquad::miniquad::date::now()
    }

    fn status(&self) -> Status {
        if MIXER_DIED.load(Relaxed) || self.thread.as_ref().is_none_or(JoinHandle::is_finished) {
            Status::Absent
        } else if self.opened.load(Relaxed) {
            Status::Open
        } else {
            Status::Opening
        }
    }

    /// Commands are obeyed in order, so a sound may be played as soon as it has been sent.
    fn is_decoded(&self, _slot: usize) -> bool {
        true
    }

    fn send(&mut self, slot: usize, command: Command) {
        // This fails only when the thread has ended, which `status` reports.
        let _ = self.commands.send((slot, command));
    }
}

fn serve(inbox: Receiver<(usize, Command)>, opened: &AtomicBool) {
    #[cfg(target_os = "linux")]
    if !super::alsa::has_device() {
        return;
    }
    // SAFETY: it has no preconditions.
    #[cfg(windows)]
    if unsafe { windows_sys::Win32::Media::Audio::waveOutGetNumDevs() } == 0 {
        return;
    }
    let mut mixer = Mixer::new();
    opened.store(true, Relaxed);
    for (slot, mut command) in inbox {
        if let Command::Load { recording, looped } = &mut command {
            let mut frames = recording.frames();
            if *looped && cfg!(windows) {
                resample::hush_seam(&mut frames);
            }
            *recording = resample::double_rate(&frames);
        }
        if MIXER_DIED.load(Relaxed) {
            return;
        }
        mixer.obey(slot, command);
    }
}

/// quad-snd's thread panics when the device refuses it or is unplugged, and every later call prints a
/// line. The panic hook is the only place to learn of that. Other panics are reported as before.
fn watch_the_mixer() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| match panic.location() {
            Some(place) if place.file().contains("quad-snd") => MIXER_DIED.store(true, Relaxed),
            _ => report(panic),
        }));
    });
}
