//! Motion in few frames. On a board that is played by keys a step gets three or four, and all else shares one slow beat.

use super::painter::Ui;

/// In seconds. It divides a second, so that a clock which is redrawn on the beat ticks evenly.
const BEAT: f32 = 0.25;
/// Every second frame of a 60 Hz display.
const MOVING_FRAME: f32 = 0.025;
/// A frame must come after its beat, however the times are rounded.
const MARGIN: f32 = 0.001;

impl Ui<'_> {
    /// Whether idle motion is running. If so, [`Self::board_beat`] brings a frame on each beat.
    pub fn is_beating(&self) -> bool {
        !self.state.resting && !self.state.covered
    }

    /// How many beats of idle motion have passed. It asks for a frame only at the next one.
    pub fn beat(&mut self, per_second: f32) -> usize {
        let beats = self.state.ambient * per_second;
        if self.is_beating() {
            self.redraw_in((1.01 - beats.fract()) / per_second);
        }
        beats as usize
    }

    /// Counts the beats, for choosing frames of idle motion, and asks for the next. It is 0 at rest.
    pub fn board_beat(&mut self) -> usize {
        if !self.is_beating() {
            return 0;
        }
        self.redraw_on_beat();
        (self.state.age / BEAT) as u16 as usize
    }

    /// For what fades, which it does a step to a beat.
    pub fn redraw_on_beat(&mut self) {
        self.redraw_in(BEAT - self.state.age % BEAT + MARGIN);
    }

    /// For a short movement.
    pub fn redraw_moving(&mut self) {
        self.redraw_in(MOVING_FRAME);
    }
}
