//! A tune or an effect, read from its text.

use super::{
    instrument::Instrument,
    notation::{lines, number, pitch, set, Parsed},
};

/// The strength of a note written in lower case.
const SOFT: f32 = 0.6;

pub struct Note {
    pub step: usize,
    pub steps: usize,
    /// Semitones above A4, at the note's start and at its end.
    pub pitches: [f32; 2],
    pub strength: f32,
}

pub struct Part {
    pub instrument: Instrument,
    /// In percent, as are `pan` (-100 is left) and `echo`.
    pub level: f32,
    pub pan: f32,
    pub echo: f32,
    pub notes: Vec<Note>,
    pub steps: usize,
}

pub struct Score {
    /// In milliseconds.
    pub step: f32,
    /// The longest delay of the echo, in milliseconds.
    pub room: f32,
    /// In percent.
    pub level: f32,
    pub parts: Vec<Part>,
}

impl Score {
    pub fn parse(text: &'static str) -> Parsed<Self> {
        let mut score = Self { step: 100.0, room: 60.0, level: 100.0, parts: Vec::new() };
        let Self { step, room, level, parts } = &mut score;
        let mut bar_steps = 0.0;
        let mut settings = [("step", step), ("room", room), ("level", level), ("bar", &mut bar_steps)];
        let mut lines = lines(text);
        for word in lines.next().ok_or(text)?.split_ascii_whitespace() {
            set(word, &mut settings)?;
        }
        for mut line in lines {
            if let Some((heading, bars)) = line.split_once(':') {
                parts.push(Part::new(heading)?);
                line = bars;
            }
            parts.last_mut().ok_or(line)?.add_bars(line, bar_steps as usize)?;
        }
        Ok(score)
    }

    pub fn steps(&self) -> usize {
        self.parts.iter().map(|part| part.steps).max().unwrap_or(0)
    }
}

impl Part {
    fn new(heading: &'static str) -> Parsed<Self> {
        let mut words = heading.split_ascii_whitespace();
        let instrument = Instrument::named(words.next().ok_or(heading)?)?;
        let (mut level, mut pan, mut echo) = (100.0, 0.0, 0.0);
        for word in words {
            set(word, &mut [("level", &mut level), ("pan", &mut pan), ("echo", &mut echo)])?;
        }
        Ok(Self { instrument, level, pan, echo, notes: Vec::new(), steps: 0 })
    }

    /// A short bar is an error, not a rest: it would put the part out of step with the others.
    fn add_bars(&mut self, line: &'static str, bar_steps: usize) -> Parsed<()> {
        for bar in line.split('|').filter(|bar| !bar.is_empty()) {
            let (bar, times) = bar.split_once('*').unwrap_or((bar, "1"));
            for _ in 0..number(times.trim_ascii())? as usize {
                let start = self.steps;
                for word in bar.split_ascii_whitespace() {
                    self.add_step(word)?;
                }
                if bar_steps > 0 && self.steps == start {
                    self.steps += bar_steps;
                } else if bar_steps > 0 && self.steps != start + bar_steps {
                    return Err(bar);
                }
            }
        }
        Ok(())
    }

    fn add_step(&mut self, word: &'static str) -> Parsed<()> {
        match word {
            "." => {}
            "-" => {
                let sounding = self.notes.iter_mut().rev();
                sounding
                    .take_while(|note| note.step + note.steps == self.steps)
                    .for_each(|note| note.steps += 1);
            }
            chord => {
                for name in chord.split('+') {
                    let (from, to) = name.split_once('>').unwrap_or((name, name));
                    let pitches = [pitch(from)?, pitch(to)?];
                    let strength = if from.as_bytes()[0].is_ascii_lowercase() { SOFT } else { 1.0 };
                    self.notes.push(Note { step: self.steps, steps: 1, pitches, strength });
                }
            }
        }
        self.steps += 1;
        Ok(())
    }
}
