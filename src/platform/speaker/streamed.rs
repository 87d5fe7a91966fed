//! Mixes on Linux and Windows, where quad-snd can neither tell that its device has gone nor let go of it.

use super::{native::SharedStatus, output::Output, MOST_COPIES_PLAYING};
use crate::sound::speaker::{Command, Status, RATE};
use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    thread,
    time::{Duration, Instant},
};

pub const DEVICE_RATE: u32 = 2 * RATE as u32;
/// A device holds this many blocks, which is 93 ms.
pub const BLOCKS_AHEAD: usize = 4;
pub const BLOCK_FRAMES: usize = 1024;
/// While there is no device, the wait before the next try doubles from the first of these to the second.
const SHORTEST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(4);

pub type Block = [[i16; 2]; BLOCK_FRAMES];

struct Sound {
    slot: usize,
    frames: Vec<[f32; 2]>,
    looped: bool,
    /// The next frame and the volume of each copy that plays.
    copies: Vec<(usize, f32)>,
}

#[derive(Default)]
struct Sounds(Mutex<Vec<Sound>>);

impl Sounds {
    fn lock(&self) -> MutexGuard<'_, Vec<Sound>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next_block(&self) -> Block {
        let mut mixed = [[0.0; 2]; BLOCK_FRAMES];
        for Sound { frames, looped, copies, .. } in self.lock().iter_mut() {
            for (next, volume) in copies.iter_mut() {
                let again = if *looped { &frames[..] } else { &[] };
                for (sum, frame) in mixed.iter_mut().zip(frames[*next..].iter().chain(again.iter().cycle())) {
                    *sum = [sum[0] + frame[0] * *volume, sum[1] + frame[1] * *volume];
                }
                *next += BLOCK_FRAMES;
                if *looped {
                    *next %= frames.len().max(1);
                }
            }
            copies.retain(|&(next, _)| next < frames.len());
        }
        mixed.map(|frame| frame.map(|sample| (sample * 32768.0) as i16))
    }
}

/// Keeps sounds in slots that the caller numbers. They outlive any device, so a tune goes on where it was.
pub struct Mixer(Arc<Sounds>);

impl Mixer {
    pub fn new(status: SharedStatus) -> Self {
        let sounds = Arc::default();
        let shared = Arc::downgrade(&sounds);
        thread::spawn(move || stream(&shared, &status));
        Self(sounds)
    }

    pub fn obey(&mut self, slot: usize, command: Command) {
        if let Command::Load { recording, looped } = command {
            // Before the lock is taken, which the device must never wait long for.
            let frames = recording.frames();
            return self.0.lock().push(Sound { slot, frames, looped, copies: Vec::new() });
        }
        let mut sounds = self.0.lock();
        let Some(at) = sounds.iter().position(|sound| sound.slot == slot) else { return };
        let copies = &mut sounds[at].copies;
        match command {
            Command::Play(volume) => {
                if copies.len() == MOST_COPIES_PLAYING {
                    copies.remove(0);
                }
                copies.push((0, volume));
            }
            Command::SetVolume(volume) => copies.iter_mut().for_each(|copy| copy.1 = volume),
            Command::Stop => copies.clear(),
            Command::Unload => drop(sounds.swap_remove(at)),
            // A desktop is never in the background.
            Command::Load { .. } | Command::Suspend(_) => {}
        }
    }
}

/// Plays on whichever device is the default, until the mixer is dropped.
fn stream(sounds: &Weak<Sounds>, status: &SharedStatus) {
    let mut wait = SHORTEST_WAIT;
    while let Some(kept) = sounds.upgrade() {
        let output = Output::open();
        // Effects that found no device would all come at once, and late.
        kept.lock().iter_mut().filter(|sound| !sound.looped).for_each(|sound| sound.copies.clear());
        drop(kept);
        if let Some(mut output) = output {
            let opened = Instant::now();
            status.set(Status::Open);
            while sounds.upgrade().is_some_and(|sounds| output.write(&sounds.next_block())) {}
            if opened.elapsed() > LONGEST_WAIT {
                wait = SHORTEST_WAIT;
            }
        }
        status.set(Status::Absent);
        thread::sleep(wait);
        wait = LONGEST_WAIT.min(2 * wait);
    }
}
