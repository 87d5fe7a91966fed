//! Four delay lines that feed each other: an echo that spreads into a soft stereo wash.

use super::speaker::RATE;

/// Shares of the room's size, chosen so that the echoes seldom coincide.
const SHARES: [f32; 4] = [1.0, 0.773, 0.587, 0.419];
const FEEDBACK: f32 = 0.62;
/// The one-pole low-pass that makes each echo duller than the last.
const BRIGHTNESS: f32 = 0.6;

struct Line {
    samples: Vec<f32>,
    at: usize,
}

impl Line {
    fn new(milliseconds: f32) -> Self {
        Self { samples: vec![0.0; (milliseconds * RATE as f32 / 1000.0) as usize | 1], at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}

pub struct Echo {
    /// All-pass filters that blur an attack before it is repeated.
    blurs: [Line; 2],
    lines: [Line; 4],
    dulled: [f32; 4],
}

impl Echo {
    /// `room` is the longest delay, in milliseconds.
    pub fn new(room: f32) -> Self {
        let lines = SHARES.map(|share| Line::new(room * share));
        Self { blurs: [Line::new(room * 0.031), Line::new(room * 0.083)], lines, dulled: [0.0; 4] }
    }

    pub fn next(&mut self, mut input: f32) -> [f32; 2] {
        for blur in &mut self.blurs {
            let fed = input + 0.6 * blur.oldest();
            input = blur.oldest() - 0.6 * fed;
            blur.push(fed);
        }
        let mut sum = 0.0;
        for (line, dulled) in self.lines.iter().zip(&mut self.dulled) {
            *dulled += BRIGHTNESS * (line.oldest() - *dulled);
            sum += *dulled;
        }
        // A Householder reflection mixes the lines and keeps their energy.
        for (line, dulled) in self.lines.iter_mut().zip(&self.dulled) {
            line.push(0.5 * input + FEEDBACK * (dulled - 0.5 * sum));
        }
        [self.dulled[0] + self.dulled[3], self.dulled[1] - self.dulled[2]]
    }
}
