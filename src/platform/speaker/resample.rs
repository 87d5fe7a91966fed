//! Fits a recording to quad-snd's native mixer, whose own resampler repeats samples and so whistles.

use std::f32::consts::PI;

use crate::sound::speaker::{Recording, RATE};

/// Frames on each side that a new frame is made from.
const REACH: usize = 8;

/// Windowed-sinc interpolation. It wraps round: a loop needs that, and an effect is silent at both ends.
pub fn double_rate(frames: &[[f32; 2]]) -> Recording {
    let weights: [f32; 2 * REACH] = std::array::from_fn(|tap| {
        let angle = PI * (tap as f32 + 0.5 - REACH as f32);
        let across = angle / REACH as f32;
        angle.sin() / angle * (0.42 + 0.5 * across.cos() + 0.08 * (2.0 * across).cos())
    });
    let before = &frames[frames.len().saturating_sub(REACH - 1)..];
    let wrapped = [before, frames, &frames[..REACH.min(frames.len())]].concat();
    let mut doubled = Recording::new(2 * RATE, 2 * frames.len());
    for near in wrapped.windows(2 * REACH) {
        let mut between = [0.0; 2];
        for (frame, weight) in near.iter().zip(&weights) {
            between = [between[0] + frame[0] * weight, between[1] + frame[1] * weight];
        }
        doubled.push(near[REACH - 1]);
        doubled.push(between);
    }
    doubled
}

/// Windows asks for buffers of any length (about 10 ms), so no loop length keeps quad-snd from misplacing
/// the loop's first frames. This makes them silent.
pub fn hush_seam(frames: &mut [[f32; 2]]) {
    let (silence, fade, length) = (RATE * 12 / 1000, RATE * 15 / 1000, frames.len());
    for (at, frame) in frames.iter_mut().enumerate() {
        let distance = at.saturating_sub(silence).min(length - 1 - at);
        *frame = frame.map(|sample| sample * (distance as f32 / fade as f32).min(1.0));
    }
}
