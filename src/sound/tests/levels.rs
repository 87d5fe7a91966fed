use super::*;
use crate::sound::speaker::LOOP_UNIT;

/// Heard several times a second.
const FREQUENT: [&str; 10] =
    ["Quill", "MenuMove", "Footstep", "Step", "Wait", "Type", "Glide", "Leap", "Paint", "Erase"];

#[test]
fn any_tune_with_any_two_effects_stays_under_full_scale() {
    let loudest = |is_tune| takes(is_tune).map(|take| peak(&take.frames)).fold(0.0, f32::max);
    assert!(loudest(true) + 2.0 * loudest(false) < 1.0, "{} and {}", loudest(true), loudest(false));
}

#[test]
fn nothing_starts_or_ends_with_a_click() {
    for Take { piece, frames } in TAKES.iter() {
        assert!(peak(&frames[..1]) < 0.004, "{} starts at {:?}", piece.name, frames[0]);
    }
    for Take { piece, frames } in TAKES.iter().filter(|take| !take.piece.is_looped()) {
        assert!(peak(&frames[..4]) < 0.1 * peak(frames), "{} starts abruptly", piece.name);
        assert!(peak(&frames[frames.len() - 20..]) < 0.0005, "{} ends abruptly", piece.name);
    }
}

#[test]
fn nothing_has_an_offset() {
    for Take { piece, frames } in TAKES.iter() {
        for side in 0..2 {
            let mean = frames.iter().map(|frame| f64::from(frame[side])).sum::<f64>() / frames.len() as f64;
            assert!(mean.abs() < 0.0002, "{}: {mean}", piece.name);
        }
    }
}

#[test]
fn loops_fit_the_device_and_join_smoothly() {
    for take in takes(true).filter(|take| take.piece.is_looped()) {
        let name = &take.piece.name;
        assert!((25.0..45.0).contains(&take.seconds()), "{name}: {} s", take.seconds());
        assert_eq!(take.frames.len() % LOOP_UNIT, 0, "{name}");
        assert!(take.seam() < 1.5, "{name}: {}", take.seam());
        assert!(peak(&take.frames[..RATE / 100]) > 0.002, "{name}: its end does not ring on into its start");
    }
}

#[test]
fn loudness_is_in_its_band() {
    for take in TAKES.iter() {
        let name = take.piece.name.as_str();
        let (band, longest) = match take.piece.is_tune {
            true if take.piece.is_looped() => (-29.0..-24.0, 45.0),
            true => (-34.0..-24.0, 30.0),
            false if FREQUENT.contains(&name) => (-36.0..-28.0, 0.25),
            false => (-29.0..-17.0, 4.0),
        };
        assert!(band.contains(&take.loudness()), "{name}: {} dB", take.loudness());
        assert!(take.seconds() < longest, "{name}: {} s", take.seconds());
    }
}

#[test]
fn slicing_does_not_change_the_samples() {
    for take in takes(true).take(1).chain(takes(false)) {
        assert!(take.piece.record(7).frames() == take.frames, "{}", take.piece.name);
    }
}

#[test]
fn a_note_sounds_at_its_pitch() {
    for (text, hertz) in
        [("step=1000\npure: A4", 440), ("step=1000\npure: C6", 1047), ("step=1000\npure: F#2", 92)]
    {
        let frames = Piece::effect(text, text).record(1000).frames();
        let cycles = frames[..RATE].windows(2).filter(|pair| pair[0][0] > 0.0 && pair[1][0] <= 0.0).count();
        assert!(cycles.abs_diff(hertz) <= 1, "{text}: {cycles}");
    }
}

#[test]
fn no_part_of_a_tune_is_lost_in_the_mix() {
    // The fullest of Moonlight's tunes has every part of the others.
    for tune in
        Tune::ALL.iter().filter(|tune| ![Tune::Moonlight1, Tune::Moonlight2, Tune::Moonlight3].contains(tune))
    {
        let piece = || Piece { name: format!("{tune:?}"), text: tune.score(), is_tune: true, section: None };
        let take = |score| {
            let mut performance = Performance::new(score, true);
            while !performance.advance(1000) {}
            Take { piece: piece(), frames: performance.into_recording().frames() }
        };
        let whole = take(piece().score()).loudness();
        for at in 0..piece().score().parts.len() {
            let mut score = piece().score();
            score.parts = vec![score.parts.swap_remove(at)];
            let solo = take(score);
            let loudest = 10.0 * solo.powers().into_iter().fold(0.0, f32::max).log10();
            assert!((-24.0..9.0).contains(&(loudest - whole)), "{tune:?}, part {at}: {} dB", loudest - whole);
        }
    }
}
