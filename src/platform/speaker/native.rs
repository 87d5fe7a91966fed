//! Opening the device and resampling a tune each take many frames' time, so a thread does them.

use std::sync::mpsc::{channel, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use super::{mixer::Mixer, resample};
use crate::sound::speaker::{Command, Speaker, Status};

#[derive(Clone)]
pub struct SharedStatus(Arc<Mutex<Status>>);

impl SharedStatus {
    pub fn set(&self, status: Status) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = status;
    }
}

pub struct Device {
    commands: Sender<(usize, Command)>,
    status: SharedStatus,
}

impl Speaker for Device {
    fn open() -> Self {
        let (commands, inbox) = channel();
        let status = SharedStatus(Arc::new(Mutex::new(Status::Opening)));
        let shared = status.clone();
        thread::spawn(move || serve(inbox, Mixer::new(shared)));
        Self { commands, status }
    }

    fn now() -> f64 {
        macroquad::miniquad::date::now()
    }

    fn status(&self) -> Status {
        *self.status.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Commands are obeyed in order, so a sound may be played as soon as it has been sent.
    fn is_decoded(&self, _slot: usize) -> bool {
        true
    }

    fn send(&mut self, slot: usize, command: Command) {
        if self.commands.send((slot, command)).is_err() {
            self.status.set(Status::Absent);
        }
    }
}

fn serve(inbox: Receiver<(usize, Command)>, mut mixer: Mixer) {
    for (slot, mut command) in inbox {
        if let Command::Load { recording, .. } = &mut command {
            *recording = resample::double_rate(&recording.frames());
        }
        mixer.obey(slot, command);
    }
}
