//! A tune or an effect, and its instruments, read from their text.

/// An error is the text that made no sense.
pub type Parsed<T> = Result<T, &'static str>;

const INSTRUMENTS: &str = embedded!("assets/tunes/instruments.txt");
/// The strength of a note written in lower case.
pub const SOFT: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub step: usize,
    pub steps: usize,
    /// Semitones above A4, at the note's start and at its end.
    pub pitches: [f32; 2],
    pub strength: f32,
}

pub struct Part {
    /// The first plays. A melody has others, which take it by turns.
    pub instruments: Vec<Instrument>,
    /// Whether it rests unless there is danger.
    pub is_for_danger: bool,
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
    /// The length of each section of a game's tune, and 0 in any other score.
    pub section_steps: usize,
    pub parts: Vec<Part>,
}

impl Score {
    pub fn parse(text: &'static str) -> Parsed<Self> {
        let mut score = Self { step: 100.0, room: 60.0, level: 100.0, section_steps: 0, parts: Vec::new() };
        let Self { step, room, level, section_steps, parts } = &mut score;
        let (mut bar_steps, mut section_bars) = (0.0, 0.0);
        let mut settings = [
            ("step", step),
            ("room", room),
            ("level", level),
            ("bar", &mut bar_steps),
            ("section", &mut section_bars),
        ];
        let mut lines = lines(text);
        for word in lines.next().ok_or(text)?.split_ascii_whitespace() {
            set(word, &mut settings)?;
        }
        *section_steps = (section_bars * bar_steps) as usize;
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
        let instruments =
            words.next().ok_or(heading)?.split('/').map(Instrument::named).collect::<Parsed<_>>()?;
        let (mut level, mut pan, mut echo, mut danger) = (100.0, 0.0, 0.0, 0.0);
        for word in words {
            set(
                word,
                &mut [("level", &mut level), ("pan", &mut pan), ("echo", &mut echo), ("danger", &mut danger)],
            )?;
        }
        Ok(Self { instruments, is_for_danger: danger > 0.0, level, pan, echo, notes: Vec::new(), steps: 0 })
    }

    pub fn is_melody(&self) -> bool {
        self.instruments.len() > 1
    }

    /// Keeps only so many `steps` from `start`.
    pub fn cut(&mut self, start: usize, steps: usize) {
        self.notes.retain(|note| (start..start + steps).contains(&note.step));
        for note in &mut self.notes {
            note.step -= start;
            note.steps = note.steps.min(steps - note.step);
        }
        self.steps = steps;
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

#[derive(Debug)]
pub struct Layer {
    /// Of the note's frequency.
    pub ratio: f32,
    pub level: f32,
    /// In milliseconds; 0 holds the level.
    pub half_life: f32,
    /// The Q of a band of noise; a sine wave has none.
    pub narrowness: Option<f32>,
}

/// A few sine waves and bands of noise, each dying away at its own rate.
#[derive(Debug, Default)]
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

/// The lines that are neither blank nor comments.
pub fn lines(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.split('\n').map(str::trim_ascii).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// What follows the heading `[name]`, up to the next.
pub fn section(text: &'static str, name: &str) -> &'static str {
    text.split("\n[").find_map(|rest| rest.strip_prefix(name)?.strip_prefix(']')).unwrap_or_default()
}

fn number(word: &'static str) -> Parsed<f32> {
    word.parse::<i32>().map(|number| number as f32).map_err(|_| word)
}

/// Reads `name=number` into the value of that name.
fn set(word: &'static str, values: &mut [(&str, &mut f32)]) -> Parsed<()> {
    let (name, value) = word.split_once('=').ok_or(word)?;
    *values.iter_mut().find(|(known, _)| *known == name).ok_or(word)?.1 = number(value)?;
    Ok(())
}

/// Semitones above A4, from a name such as `C4`, `F#5` or `Bb2`.
pub fn pitch(word: &'static str) -> Parsed<f32> {
    let (letter, shift, octave) = match *word.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return Err(word),
    };
    let letter = letter.to_ascii_uppercase();
    match b"CcDdEFfGgAaB".iter().position(|&known| known == letter) {
        Some(semitone) if octave.is_ascii_digit() => {
            Ok((i32::from(octave - b'0') * 12 + semitone as i32 + shift - 57) as f32)
        }
        _ => Err(word),
    }
}
