use super::*;

fn sectioned() -> impl Iterator<Item = Tune> {
    Tune::ALL.iter().copied().filter(|tune| ![Tune::Title, Tune::Ending].contains(tune))
}

/// What is played, and on what.
fn music(score: &Score) -> String {
    let sounding = score.parts.iter().filter(|part| !part.notes.is_empty());
    sounding.map(|part| format!("{:?} {:?}", part.instruments[0], part.notes)).collect()
}

fn section(tune: Tune, mood: Mood, count: usize) -> Score {
    arrange(Score::parse(tune.score()).unwrap(), mood, count)
}

#[test]
fn in_ten_minutes_of_any_mood_no_section_is_heard_twice() {
    for (tune, act, danger) in
        sectioned().flat_map(|tune| [(tune, 0, false), (tune, 0, true), (tune, 5, true)])
    {
        let (mut heard, mut milliseconds) = (std::collections::HashSet::new(), 0.0);
        while milliseconds < 600_000.0 {
            let score = section(tune, Mood { act, danger }, heard.len());
            milliseconds += score.steps() as f32 * score.step;
            assert!(score.parts.iter().all(|part| part.notes.is_sorted_by_key(|note| note.step)), "{tune:?}");
            assert!(heard.insert(music(&score)), "{tune:?} repeats after {} sections", heard.len());
        }
    }
}

#[test]
fn each_act_sounds_its_own_and_danger_is_quicker_and_fuller() {
    for tune in [Tune::Forest, Tune::Ninja, Tune::Maze, Tune::Scroll] {
        let acts: Vec<_> = (0..6).map(|act| music(&section(tune, Mood { act, danger: false }, 0))).collect();
        assert!((1..6).all(|act| !acts[..act].contains(&acts[act])), "{tune:?}");
        let [calm, tense] = [false, true].map(|danger| section(tune, Mood { act: 0, danger }, 0));
        assert!(tense.step < calm.step && tense.parts.len() > calm.parts.len(), "{tune:?}");
    }
}

#[test]
fn a_tune_is_whole_sections() {
    for tune in sectioned() {
        let score = Score::parse(tune.score()).unwrap();
        assert!(score.steps().is_multiple_of(score.section_steps) && score.steps() > score.section_steps);
    }
}
