//! Nobody listens in a test, so every sound is measured.

mod levels;
mod reading;
mod tools;

use std::sync::LazyLock;

use super::{
    catalogue::{effect_score, EFFECTS, EFFECT_COUNT, EFFECT_NAMES},
    performance::Performance,
    score::Score,
    speaker::{Recording, RATE},
    Tune,
};

struct Piece {
    name: String,
    text: &'static str,
    looped: bool,
}

fn pieces() -> Vec<Piece> {
    let tunes =
        Tune::ALL.iter().map(|tune| Piece { name: format!("{tune:?}"), text: tune.score(), looped: true });
    let effect = |at: usize| Piece { name: EFFECT_NAMES[at].into(), text: effect_score(at), looped: false };
    tunes.chain((0..EFFECT_COUNT).map(effect)).collect()
}

impl Piece {
    fn score(&self) -> Score {
        Score::parse(self.text).unwrap_or_else(|text| panic!("{}: cannot read `{text}`", self.name))
    }

    fn record(&self, slice: usize) -> Recording {
        let mut performance = Performance::new(self.score(), self.looped);
        while !performance.advance(slice) {}
        performance.into_recording()
    }
}

struct Take {
    piece: Piece,
    frames: Vec<[f32; 2]>,
}

static TAKES: LazyLock<Vec<Take>> = LazyLock::new(|| {
    pieces().into_iter().map(|piece| Take { frames: piece.record(1000).frames(), piece }).collect()
});

fn takes(looped: bool) -> impl Iterator<Item = &'static Take> {
    TAKES.iter().filter(move |take| take.piece.looped == looped)
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The sharpest corner in the waveform: a click is a corner much sharper than its neighbours.
fn sharpest(frames: &[[f32; 2]]) -> f32 {
    let corner =
        |three: &[[f32; 2]]| [0, 1].map(|side| three[0][side] - 2.0 * three[1][side] + three[2][side]);
    peak(&frames.windows(3).map(corner).collect::<Vec<_>>())
}

impl Take {
    fn seconds(&self) -> f32 {
        self.frames.len() as f32 / RATE as f32
    }

    /// The power of each tenth of a second, less the bass under 150 Hz, which ears and phones make little of.
    fn powers(&self) -> Vec<f32> {
        let mut bass = [0.0; 2];
        let mut power = |frame: &[f32; 2]| {
            bass = [0, 1].map(|side| bass[side] + 0.042 * (frame[side] - bass[side]));
            ((frame[0] - bass[0]).powi(2) + (frame[1] - bass[1]).powi(2)) / 2.0
        };
        self.frames
            .chunks(RATE / 10)
            .map(|tenth| tenth.iter().map(&mut power).sum::<f32>() * 10.0 / RATE as f32)
            .collect()
    }

    /// In dB under full scale: a tune's mean, an effect's loudest tenth of a second.
    fn loudness(&self) -> f32 {
        let powers = self.powers();
        let mean = powers.iter().sum::<f32>() / powers.len() as f32;
        10.0 * if self.piece.looped { mean } else { powers.into_iter().fold(0.0, f32::max) }.log10()
    }

    /// The corner at the seam, over the sharpest in the 5 ms on either side.
    fn seam(&self) -> f32 {
        let (start, end) = (&self.frames[..RATE / 200], &self.frames[self.frames.len() - RATE / 200..]);
        sharpest(&[&end[end.len() - 2..], &start[..2]].concat()) / sharpest(start).max(sharpest(end))
    }
}
