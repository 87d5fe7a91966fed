use super::*;

#[test]
fn the_effects_file_has_a_section_for_each_effect_and_no_other() {
    let sections = EFFECTS.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(']'));
    let (mut sections, mut names) = (sections.collect::<Vec<_>>(), EFFECT_NAMES.to_vec());
    sections.sort_unstable();
    names.sort_unstable();
    assert_eq!(sections, names);
}

#[test]
fn a_tune_has_three_or_more_parts_of_one_length() {
    for tune in Tune::ALL {
        let score = Score::parse(tune.score()).unwrap();
        let lengths: Vec<_> = score.parts.iter().map(|part| part.steps).collect();
        assert!(
            lengths.len() >= 3 && lengths.iter().all(|&steps| steps == score.steps()),
            "{tune:?}: {lengths:?}"
        );
    }
}

#[test]
fn holds_rests_chords_slides_and_repeats_are_read() {
    let score = Score::parse("bar=3\n\npure level=50:\nA4+c5 - . | *2 | . Bb3>A5 - *2").unwrap();
    let read: Vec<_> =
        score.parts[0].notes.iter().map(|n| (n.step, n.steps, n.pitches, n.strength < 1.0)).collect();
    let slide = |step| (step, 2, [-11.0, 12.0], false);
    assert_eq!(read, [(0, 2, [0.0; 2], false), (0, 2, [3.0; 2], true), slide(10), slide(13)]);
    assert_eq!((score.steps(), score.parts[0].level), (15, 50.0));
}

#[test]
fn a_mistake_is_named() {
    for (text, mistake) in [
        ("tempo=9", "tempo=9"),
        ("step=fast", "fast"),
        ("step=9\nA4", "A4"),
        ("step=9\nkazoo: A4", "kazoo"),
        ("step=9\npure: H4", "H4"),
        ("step=9\npure: A", "A"),
        ("bar=2\npure:A4 A4|B4", "B4"),
    ] {
        assert_eq!(Score::parse(text).err(), Some(mistake));
    }
}
