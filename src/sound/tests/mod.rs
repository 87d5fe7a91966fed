//! Nobody listens in a test, so every sound is measured.

mod levels;
mod reading;
mod tools;
mod variety;

use std::sync::LazyLock;

use super::{
    arrangement::{arrange, Mood},
    catalogue::{effect_score, EFFECTS, EFFECT_COUNT, EFFECT_NAMES},
    performance::Performance,
    score::Score,
    speaker::{Recording, RATE},
    Tune,
};

struct Piece {
    name: String,
    text: &'static str,
    is_tune: bool,
    /// Of a tune in sections: its mood, and how many sections came before.
    section: Option<(Mood, usize)>,
}

/// The effects, the loops, and of each other tune a sample of its sections, acts and variations.
fn pieces() -> Vec<Piece> {
    let sample = std::env::var("SECTIONS").map_or(5, |count| count.parse().unwrap());
    let of_tune = |tune: &Tune| {
        let piece = |name, section| Piece { name, text: tune.score(), is_tune: true, section };
        let whole = piece(format!("{tune:?}"), None);
        let section = |at: usize| {
            piece(format!("{tune:?}-{at}"), Some((Mood { act: at % 6, danger: at % 2 == 1 }, at * 7)))
        };
        if whole.score().section_steps == 0 {
            vec![whole]
        } else {
            (0..sample).map(section).collect()
        }
    };
    let effect = |at: usize| Piece::effect(EFFECT_NAMES[at], effect_score(at));
    Tune::ALL.iter().flat_map(of_tune).chain((0..EFFECT_COUNT).map(effect)).collect()
}

impl Piece {
    fn effect(name: &str, text: &'static str) -> Self {
        Self { name: name.into(), text, is_tune: false, section: None }
    }

    fn score(&self) -> Score {
        let score =
            Score::parse(self.text).unwrap_or_else(|text| panic!("{}: cannot read `{text}`", self.name));
        match self.section {
            Some((mood, count)) => arrange(score, mood, count),
            None => score,
        }
    }

    fn is_looped(&self) -> bool {
        self.is_tune && self.section.is_none()
    }

    fn record(&self, slice: usize) -> Recording {
        let mut performance = Performance::new(self.score(), self.is_looped());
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

fn takes(is_tune: bool) -> impl Iterator<Item = &'static Take> {
    TAKES.iter().filter(move |take| take.piece.is_tune == is_tune)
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
        let score = self.piece.score();
        let mean = powers.iter().sum::<f32>() / (score.steps() as f32 * score.step / 100.0);
        10.0 * if self.piece.is_tune { mean } else { powers.into_iter().fold(0.0, f32::max) }.log10()
    }

    /// The corner at the seam, over the sharpest in the 5 ms on either side.
    fn seam(&self) -> f32 {
        let (start, end) = (&self.frames[..RATE / 200], &self.frames[self.frames.len() - RATE / 200..]);
        sharpest(&[&end[end.len() - 2..], &start[..2]].concat()) / sharpest(start).max(sharpest(end))
    }
}
