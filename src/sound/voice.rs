//! One layer of one note while it sounds. Nothing aliases: a sine wave that is too high is left out.

use std::{f32::consts::TAU, sync::LazyLock};

use super::{
    score::{Instrument, Layer, Note},
    speaker::RATE,
};

/// Frames between changes of pitch, and the grid that notes start on.
pub const BLOCK: usize = 32;
pub const BLOCK_MS: f32 = 1000.0 * BLOCK as f32 / RATE as f32;

/// Above this the resamplers leave audible images.
const HIGHEST_HERTZ: f32 = 8500.0;
const INAUDIBLE: f32 = 0.0002;
const VIBRATO_HERTZ: f32 = 5.2;
/// A musician lets a note settle before adding vibrato.
const VIBRATO_ONSET_MS: f32 = 600.0;

const SINE_BITS: u32 = 12;
static SINE: LazyLock<Vec<f32>> = LazyLock::new(|| {
    (0..1 << SINE_BITS).map(|at| (TAU * at as f32 / (1 << SINE_BITS) as f32).sin()).collect()
});

enum Source {
    Sine { phase: u32 },
    Noise { random: u32, narrowness: f32, filters: [[f32; 2]; 2] },
}

pub struct Voice {
    source: Source,
    /// Milliseconds since the note began.
    age: f32,
    held: f32,
    attack: f32,
    hertz: f32,
    /// Octaves, as are `bend` and `vibrato`.
    slide: f32,
    bend: f32,
    vibrato: f32,
    /// Factors per block.
    settle: f32,
    decay: f32,
    release: f32,
    level: f32,
    /// Where the last block's ramp ended.
    gain: f32,
}

fn factor_per_block(half_life: f32) -> f32 {
    if half_life > 0.0 {
        (-BLOCK_MS / half_life).exp2()
    } else {
        1.0
    }
}

impl Voice {
    /// `held` is in milliseconds. The same `seed` gives the same noise.
    pub fn new(
        instrument: &Instrument,
        layer: &Layer,
        note: &Note,
        held: f32,
        level: f32,
        seed: u32,
    ) -> Self {
        Self {
            source: match layer.narrowness {
                Some(narrowness) => Source::Noise { random: seed, narrowness, filters: [[0.0; 2]; 2] },
                None => Source::Sine { phase: 0 },
            },
            age: 0.0,
            held,
            attack: instrument.attack,
            hertz: 440.0 * layer.ratio * (note.pitches[0] / 12.0).exp2(),
            slide: (note.pitches[1] - note.pitches[0]) / 12.0,
            bend: instrument.bend / 1200.0,
            vibrato: instrument.vibrato / 1200.0,
            settle: factor_per_block(instrument.settle),
            decay: factor_per_block(layer.half_life),
            release: factor_per_block(instrument.release),
            level: level * layer.level * note.strength,
            gain: 0.0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.level < INAUDIBLE
    }

    /// Adds the next block to `out`.
    pub fn play(&mut self, out: &mut [f32; BLOCK]) {
        let sine: &[f32] = &SINE[..1 << SINE_BITS];
        let hertz = self.next_hertz(sine);
        self.age += BLOCK_MS;
        self.level *= self.decay * if self.age > self.held { self.release } else { 1.0 };
        let rise = (self.age / self.attack).min(1.0);
        let silenced =
            self.is_over() || (hertz > HIGHEST_HERTZ && matches!(self.source, Source::Sine { .. }));
        let target = if silenced { 0.0 } else { self.level * rise * rise * (3.0 - 2.0 * rise) };
        let (mut gain, ramp) = (self.gain, (target - self.gain) / BLOCK as f32);
        self.gain = target;
        let turn = hertz.min(HIGHEST_HERTZ) / RATE as f32;
        match &mut self.source {
            Source::Sine { phase } => {
                let advance = (turn * 4_294_967_296.0) as u32;
                for sample in out {
                    *sample += gain * sine[(*phase >> (32 - SINE_BITS)) as usize];
                    *phase = phase.wrapping_add(advance);
                    gain += ramp;
                }
            }
            Source::Noise { random, narrowness, filters } => {
                // Two state-variable band-pass filters in a row, made about as loud as a sine wave.
                let (tuning, damping) = ((TAU * turn / 2.0).tan(), 1.0 / *narrowness);
                let feedback = 1.0 / (1.0 + tuning * (tuning + damping));
                let scale = (*narrowness / turn).sqrt() / 2_147_483_648.0;
                for sample in out {
                    *random = scramble(*random);
                    let mut signal = *random as i32 as f32 * scale;
                    for [band, low] in filters.iter_mut() {
                        let passed = feedback * (*band + tuning * (signal - *low));
                        *band = 2.0 * passed - *band;
                        *low += 2.0 * tuning * passed;
                        signal = passed * damping;
                    }
                    *sample += gain * signal;
                    gain += ramp;
                }
            }
        }
    }

    fn next_hertz(&mut self, sine: &[f32]) -> f32 {
        let wobble =
            sine[(self.age * (VIBRATO_HERTZ / 1000.0 * sine.len() as f32)) as usize % (1 << SINE_BITS)];
        let vibrato = self.vibrato * wobble * (self.age / VIBRATO_ONSET_MS).min(1.0);
        let octaves = self.slide * (self.age / self.held).min(1.0) + self.bend + vibrato;
        self.bend = if self.bend.abs() > 1e-4 { self.bend * self.settle } else { 0.0 };
        if octaves == 0.0 {
            self.hertz
        } else {
            self.hertz * octaves.exp2()
        }
    }
}

/// One step of a linear congruential generator: its high bits are good enough for noise.
pub fn scramble(state: u32) -> u32 {
    state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223)
}
