//! Fits a recording to the device's rate. quad-snd's own resampler repeats samples and so whistles.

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
