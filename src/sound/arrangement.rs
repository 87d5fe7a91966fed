//! Makes each section of a game's tune afresh, so that it follows the play and does not repeat.

use super::score::{Note, Part, Score, SOFT};

/// What a game tells its tune.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mood {
    /// How far into the game, from 0. Each act has its key, its pace and its first instruments.
    pub act: usize,
    pub danger: bool,
}

impl Mood {
    /// The last half minute is danger.
    pub fn against_clock(act: usize, micros_left: Option<u64>) -> Self {
        Self { act, danger: micros_left.is_some_and(|left| left < 30_000_000) }
    }
}

/// Semitones from the written key, and the percentage of the written step.
const ACTS: [(f32, f32); 6] =
    [(0.0, 100.0), (2.0, 97.0), (-2.0, 104.0), (3.0, 95.0), (-3.0, 101.0), (1.0, 93.0)];
/// The percentage of a step that it takes in danger.
const HURRY: f32 = 92.0;
/// The share of its level that a tune keeps in danger, which leaves room for the parts that join.
const CROWDED: f32 = 0.9;
/// The strength of a note that another doubles.
const DOUBLED: f32 = 0.85;
const OCTAVE: f32 = 12.0;

/// The section that is heard after `count` others. A tune with no sections is returned whole.
pub fn arrange(mut score: Score, mood: Mood, count: usize) -> Score {
    let length = score.section_steps;
    if length == 0 {
        return score;
    }
    // A round has each section once, and every other round takes them backward.
    let sections = score.steps() / length;
    let (round, place) = (count / sections, count % sections);
    let section = if round % 2 == 0 { place } else { (sections - place) % sections };
    let (key, pace) = ACTS[mood.act % ACTS.len()];
    score.step *= pace / 100.0;
    if mood.danger {
        score.step *= HURRY / 100.0;
        score.level *= CROWDED;
    }
    score.parts.retain(|part| mood.danger || !part.is_for_danger);
    for part in &mut score.parts {
        part.cut(section * length, length);
        part.notes.iter_mut().for_each(|note| note.pitches = note.pitches.map(|pitch| pitch + key));
        // Three instruments, four treatments and five textures come round together only after 60 rounds.
        if part.is_melody() {
            let turn = (round + mood.act) % part.instruments.len();
            part.instruments.swap(0, turn);
            vary_melody(part, round + section);
        }
        thin(part, round);
    }
    score
}

fn vary_melody(part: &mut Part, turn: usize) {
    let written = std::mem::take(&mut part.notes);
    let mut add =
        |note: Note| part.notes.insert(part.notes.partition_point(|other| other.step <= note.step), note);
    for note in written {
        let (is_strong, half) = (note.strength > SOFT, note.steps / 2);
        let soft =
            |by: f32| Note { pitches: note.pitches.map(|pitch| pitch + by), strength: SOFT * SOFT, ..note };
        match turn % 4 {
            // A long note is answered an octave higher.
            1 if is_strong && half > 0 => {
                add(Note { steps: note.steps - half, ..note });
                add(Note { step: note.step + note.steps - half, steps: half, ..soft(OCTAVE) });
            }
            // A short one is doubled there.
            1 if is_strong => {
                [Note { strength: DOUBLED, ..note }, soft(OCTAVE)].into_iter().for_each(&mut add)
            }
            // The passing notes are left out.
            2 if !is_strong => {}
            // The strong notes are doubled an octave lower.
            3 if is_strong => {
                [Note { strength: DOUBLED, ..note }, soft(-OCTAVE)].into_iter().for_each(&mut add)
            }
            _ => add(note),
        }
    }
}

fn thin(part: &mut Part, turn: usize) {
    let (is_melody, half) = (part.is_melody(), part.steps / 2);
    match turn % 5 {
        _ if part.is_for_danger => {}
        2 if !is_melody => part.notes.retain(|note| note.step >= half || note.step % (half / 4) == 0),
        3 if !is_melody => {
            part.notes.retain(|note| note.strength > SOFT);
            part.notes.iter_mut().for_each(|note| note.steps = note.steps.div_ceil(2));
        }
        4 if is_melody => part.notes.retain(|note| note.step >= half / 2),
        _ => {}
    }
}
