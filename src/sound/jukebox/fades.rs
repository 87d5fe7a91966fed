//! Starts and stops tunes without a click, and lowers them under a fanfare.

use super::{slot_of, Command, Jukebox, Speaker, PATIENCE};

/// In seconds, as are the next two. The native mixer changes volume only 11 times a second, so a shorter
/// fade would have audible steps.
const FADE: f64 = 0.8;
const LONGEST_FRAME: f64 = 0.05;
const FANFARE: f64 = 1.5;
/// A fanfare has chords of its own, which the tune's would clash with.
const FADED_UNDER_A_FANFARE: f32 = 0.75;

impl<S: Speaker> Jukebox<S> {
    /// Returns whether there is more to do.
    pub(super) fn change_tune(&mut self) -> bool {
        let step = ((S::now() - self.last_frame).clamp(0.0, LONGEST_FRAME) / FADE) as f32;
        self.last_frame = S::now();
        let Some(tune) = self.playing else { return self.start_tune() };
        let goal: f32 = if self.audible_tune() != Some(tune) {
            1.0
        } else if Self::is_within(FANFARE, self.last_fanfare) {
            FADED_UNDER_A_FANFARE
        } else {
            0.0
        };
        if self.faded != goal {
            self.faded = goal.clamp(self.faded - step, self.faded + step);
            self.send_music_volume();
        } else if goal == 1.0 {
            self.playing = None;
            self.send(slot_of(tune), Command::Stop);
        }
        goal > 0.0 || self.faded > 0.0
    }

    /// Returns whether a tune is still worth waiting for.
    fn start_tune(&mut self) -> bool {
        let Some(tune) = self.audible_tune() else { return false };
        if !self.is_ready(slot_of(tune)) {
            return Self::is_within(PATIENCE, self.waiting_since);
        }
        // A recording begins at a zero crossing, so it needs no fade.
        (self.playing, self.faded) = (Some(tune), 0.0);
        self.send(slot_of(tune), Command::Play(self.music_gain));
        false
    }

    pub(super) fn send_music_volume(&mut self) {
        if let Some(tune) = self.playing {
            self.send(slot_of(tune), Command::SetVolume(self.music_gain * (1.0 - self.faded)));
        }
    }
}
