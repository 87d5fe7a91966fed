//! The words that instruments and scores are written in. An error is the text that made no sense.

pub type Parsed<T> = Result<T, &'static str>;

/// The lines that are neither blank nor comments.
pub fn lines(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.split('\n').map(str::trim_ascii).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// What follows the heading `[name]`, up to the next.
pub fn section(text: &'static str, name: &str) -> &'static str {
    text.split("\n[").find_map(|rest| rest.strip_prefix(name)?.strip_prefix(']')).unwrap_or_default()
}

pub fn number(word: &'static str) -> Parsed<f32> {
    word.parse::<i32>().map(|number| number as f32).map_err(|_| word)
}

/// Reads `name=number` into the value of that name.
pub fn set(word: &'static str, values: &mut [(&str, &mut f32)]) -> Parsed<()> {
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
