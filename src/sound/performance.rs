//! Turns a score into a recording, a slice at a time.

use super::{
    echo::Echo,
    score::Score,
    speaker::{Recording, LOOP_UNIT, RATE},
    voice::{scramble, Voice, BLOCK, BLOCK_MS},
};

/// The amplitude of a layer when it, its part and its score are all at 100%.
const FULL_LEVEL: f32 = 0.1;
/// A loop's last seconds are played first, unrecorded, so that their echo is in its beginning.
const RUN_UP_BLOCKS: usize = 6 * RATE / BLOCK;
/// A loop's recording begins this long before its first beat or a little later, where both sides cross zero.
const LEAD_IN_BLOCKS: usize = RATE / 10 / BLOCK;
const ZERO_CROSSING: f32 = 0.001;
/// An effect fades out once it has stayed under this level for half its echo's longest delay.
const QUIET: f32 = 0.0015;
const FADE_FRAMES: f32 = 200.0;
/// The one-pole high-pass (about 20 Hz) that removes the offset that a drum's first swing leaves.
const DRIFT_RATE: f32 = 0.006;

pub struct Performance {
    score: Score,
    looped: bool,
    steps: usize,
    /// How long the steps take.
    blocks: usize,
    /// Counted from the start of the run-up's lap, as is `step`.
    block: usize,
    step: usize,
    /// For each part.
    voices: Vec<Vec<Voice>>,
    echo: Echo,
    drift: [f32; 2],
    quiet_frames: f32,
    recording: Recording,
    finished: bool,
}

impl Performance {
    pub fn new(score: Score, looped: bool) -> Self {
        let steps = score.steps().max(1);
        // A section is whole buffers too, so that the native mixer starts the next one on the beat.
        let unit = if looped || score.section_steps > 0 { LOOP_UNIT / BLOCK } else { 1 };
        let blocks = ((steps as f32 * score.step / BLOCK_MS / unit as f32 + 0.5) as usize).max(1) * unit;
        let block = if looped { blocks.saturating_sub(RUN_UP_BLOCKS) } else { 0 };
        Self {
            looped,
            steps,
            blocks,
            block,
            step: (block * steps).div_ceil(blocks),
            voices: score.parts.iter().map(|_| Vec::new()).collect(),
            echo: Echo::new(score.room),
            drift: [0.0; 2],
            quiet_frames: 0.0,
            recording: Recording::new(RATE, blocks * BLOCK),
            finished: false,
            score,
        }
    }

    /// Plays up to `blocks` more blocks, and says whether the recording is finished.
    pub fn advance(&mut self, blocks: usize) -> bool {
        for _ in 0..blocks {
            if self.finished {
                break;
            }
            while self.step * self.blocks / self.steps <= self.block
                && (self.looped || self.step < self.steps)
            {
                self.start_notes(self.step % self.steps);
                self.step += 1;
            }
            for frame in self.mix() {
                if self.looped {
                    self.record_loop(frame);
                } else {
                    self.record_once(frame);
                }
            }
            self.block += 1;
        }
        self.finished
    }

    pub fn is_looped(&self) -> bool {
        self.looped
    }

    /// How long its steps take, without the ring of the last notes.
    pub fn seconds(&self) -> f64 {
        (self.blocks * BLOCK) as f64 / RATE as f64
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn into_recording(self) -> Recording {
        self.recording
    }

    fn start_notes(&mut self, step: usize) {
        // Seeded by the step, so that every lap is the same.
        let mut random = (step as u32 + 1).wrapping_mul(0x9e37_79b9);
        for (part, voices) in self.score.parts.iter().zip(&mut self.voices) {
            let first = part.notes.partition_point(|note| note.step < step);
            for note in part.notes[first..].iter().take_while(|note| note.step == step) {
                random = scramble(random);
                // No player strikes two notes alike.
                let touch = 0.92 + 0.16 * (random >> 24) as f32 / 256.0;
                let level = FULL_LEVEL * touch * self.score.level * part.level / 10_000.0;
                let held = note.steps as f32 * self.score.step;
                for layer in &part.instruments[0].layers {
                    random = scramble(random).rotate_left(13);
                    voices.push(Voice::new(&part.instruments[0], layer, note, held, level, random));
                }
            }
        }
    }

    fn mix(&mut self) -> [[f32; 2]; BLOCK] {
        let (mut frames, mut to_echo) = ([[0.0; 2]; BLOCK], [0.0; BLOCK]);
        for (part, voices) in self.score.parts.iter().zip(&mut self.voices) {
            if voices.is_empty() {
                continue;
            }
            let mut samples = [0.0; BLOCK];
            voices.retain_mut(|voice| {
                voice.play(&mut samples);
                !voice.is_over()
            });
            let (pan, echo) = (part.pan / 100.0, part.echo / 100.0);
            for at in 0..BLOCK {
                frames[at][0] += samples[at] * (1.0 - pan);
                frames[at][1] += samples[at] * (1.0 + pan);
                to_echo[at] += samples[at] * echo;
            }
        }
        for at in 0..BLOCK {
            let echo = self.echo.next(to_echo[at]);
            for (side, drift) in self.drift.iter_mut().enumerate() {
                frames[at][side] += echo[side] - *drift;
                *drift += DRIFT_RATE * frames[at][side];
            }
        }
        frames
    }

    fn record_loop(&mut self, frame: [f32; 2]) {
        let waited = (self.block + LEAD_IN_BLOCKS).saturating_sub(self.blocks);
        // The tolerance grows, so that some frame is always found.
        let may_begin = loudest(frame) < ZERO_CROSSING * waited as f32 / 16.0;
        if !self.finished && (may_begin || self.recording.length() > 0) {
            self.recording.push(frame);
            self.finished = self.recording.length() == self.blocks * BLOCK;
        }
    }

    fn record_once(&mut self, frame: [f32; 2]) {
        let fading = self.quiet_frames - self.score.room * RATE as f32 / 2000.0;
        let is_quiet = fading > 0.0 || (self.block >= self.blocks && loudest(frame) < QUIET);
        self.quiet_frames = if is_quiet { self.quiet_frames + 1.0 } else { 0.0 };
        let gain = (1.0 - fading / FADE_FRAMES).clamp(0.0, 1.0);
        self.recording.push([frame[0] * gain, frame[1] * gain]);
        self.finished = gain == 0.0;
    }
}

fn loudest([left, right]: [f32; 2]) -> f32 {
    left.abs().max(right.abs())
}
