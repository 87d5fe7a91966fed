//! An instrument is a few sine waves and bands of noise, each dying away at its own rate.

use super::notation::{lines, number, set, Parsed};

const INSTRUMENTS: &str = embedded!("assets/tunes/instruments.txt");

pub struct Layer {
    /// Of the note's frequency.
    pub ratio: f32,
    pub level: f32,
    /// In milliseconds; 0 holds the level.
    pub half_life: f32,
    /// The Q of a band of noise; a sine wave has none.
    pub narrowness: Option<f32>,
}

#[derive(Default)]
pub struct Instrument {
    /// Milliseconds to full strength.
    pub attack: f32,
    /// The half-life once the note is let go, in milliseconds.
    pub release: f32,
    /// Cents off pitch at the start of a note.
    pub bend: f32,
    /// The half-life of the bend, in milliseconds.
    pub settle: f32,
    /// In cents.
    pub vibrato: f32,
    pub layers: Vec<Layer>,
}

impl Instrument {
    pub fn named(name: &'static str) -> Parsed<Self> {
        let line =
            lines(INSTRUMENTS).find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).ok_or(name)?;
        let mut instrument = Self { attack: 3.0, release: 30.0, settle: 20.0, ..Self::default() };
        let Self { attack, release, bend, settle, vibrato, layers } = &mut instrument;
        let mut settings = [
            ("attack", attack),
            ("release", release),
            ("bend", bend),
            ("settle", settle),
            ("vibrato", vibrato),
        ];
        for word in line.split_ascii_whitespace() {
            if word.contains('=') {
                set(word, &mut settings)?;
                continue;
            }
            let mut numbers = word.split('/').map(number);
            let mut next = || numbers.next().ok_or(word)?;
            let (ratio, level, half_life) = (next()? / 1000.0, next()? / 100.0, next()?);
            layers.push(Layer { ratio, level, half_life, narrowness: numbers.next().transpose()? });
        }
        Ok(instrument)
    }
}
