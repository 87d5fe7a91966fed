use super::fake::{FakeSpeaker, CLOCK, DECODES, STATUS};
use super::*;

type Jukebox = super::Jukebox<FakeSpeaker>;

fn jukebox(music: f32, effects: f32, tune: Option<Tune>) -> Jukebox {
    let mut jukebox = Jukebox::new();
    jukebox.set_volumes(music, effects);
    jukebox.set_tune(tune);
    jukebox
}

/// Returns whether another frame is wanted, and how many slices were made.
fn frame(jukebox: &mut Jukebox, most_slices: usize) -> (bool, usize) {
    CLOCK.set(CLOCK.get() + 1.0 / 60.0);
    let mut asked = 0;
    let busy = jukebox.work(&mut || {
        asked += 1;
        asked < most_slices
    });
    (busy, asked)
}

/// Runs frames until no more are wanted, and returns how many slices were made.
fn rest(jukebox: &mut Jukebox) -> usize {
    let mut slices = 0;
    for _ in 0..600 {
        let (busy, made) = frame(jukebox, 100);
        slices += made;
        if !busy {
            return slices;
        }
    }
    panic!("still busy after ten seconds");
}

fn heard(jukebox: &mut Jukebox) -> Vec<(usize, Command)> {
    std::mem::take(&mut jukebox.speaker.as_mut().unwrap().heard)
}

fn played(jukebox: &mut Jukebox) -> Vec<(usize, f32)> {
    let play = |(slot, command)| if let Command::Play(gain) = command { Some((slot, gain)) } else { None };
    heard(jukebox).into_iter().filter_map(play).collect()
}

#[test]
fn muted_it_opens_no_device() {
    for volume in [0.0, -1.0, f32::NAN] {
        let mut jukebox = jukebox(volume, volume, Some(Tune::Title));
        jukebox.play(Effect::Win);
        assert_eq!(rest(&mut jukebox), 0);
        assert!(jukebox.speaker.is_none());
    }
}

#[test]
fn without_a_working_device_it_makes_nothing_and_rests() {
    for status in [Status::Absent, Status::Opening] {
        STATUS.set(status);
        let mut jukebox = jukebox(1.0, 1.0, Some(Tune::Title));
        jukebox.play(Effect::Win);
        assert_eq!(rest(&mut jukebox), 0);
    }
}

#[test]
fn it_rests_while_nothing_is_decoded_and_plays_if_that_changes() {
    DECODES.set(false);
    let mut jukebox = jukebox(0.5, 1.0, Some(Tune::Forest));
    rest(&mut jukebox);
    jukebox.play(Effect::Win);
    rest(&mut jukebox);
    assert_eq!(played(&mut jukebox), []);
    DECODES.set(true);
    rest(&mut jukebox);
    assert_eq!(played(&mut jukebox), [(slot_of(Tune::Forest), 0.25)]);
}

#[test]
fn an_early_effect_jumps_the_queue_but_is_never_played_late() {
    let mut jukebox = jukebox(1.0, 1.0, Some(Tune::Title));
    jukebox.play(Effect::Erase);
    (0..3).for_each(|_| assert!(frame(&mut jukebox, 10).0));
    assert_eq!(played(&mut jukebox), [(Effect::Erase as usize, 1.0)]);
    jukebox.play(Effect::Howl);
    (0..30).for_each(|_| assert!(frame(&mut jukebox, 1).0));
    rest(&mut jukebox);
    assert_eq!(played(&mut jukebox), [(slot_of(Tune::Title), 1.0)]);
}

#[test]
fn an_effect_does_not_pile_up_and_muted_music_is_not_made() {
    let mut jukebox = jukebox(0.0, 7.0, Some(Tune::Title));
    rest(&mut jukebox);
    assert_eq!(heard(&mut jukebox).len(), EFFECT_COUNT);
    [Effect::Step, Effect::Key, Effect::Step].into_iter().for_each(|effect| jukebox.play(effect));
    CLOCK.set(CLOCK.get() + 0.05);
    jukebox.play(Effect::Step);
    let expected = [Effect::Step, Effect::Key, Effect::Step].map(|effect| (effect as usize, 1.0));
    assert_eq!(played(&mut jukebox), expected);
}

#[test]
fn tunes_change_by_small_steps_and_only_two_are_kept() {
    let mut jukebox = jukebox(1.0, 0.0, None);
    for tune in [Tune::Forest, Tune::Ending, Tune::Title] {
        jukebox.set_tune(Some(tune));
        rest(&mut jukebox);
        CLOCK.set(CLOCK.get() + 5.0);
    }
    jukebox.set_tune(Some(Tune::Ninja));
    (0..10).for_each(|_| assert!(frame(&mut jukebox, 1).0));
    jukebox.set_tune(Some(Tune::Title));
    assert_eq!(rest(&mut jukebox), 0, "a change of mind fades back in");
    jukebox.set_tune(Some(Tune::Ending));
    assert_eq!(rest(&mut jukebox), 0, "the tune before is still there");

    let (mut loaded, mut volume, mut started) = (0, 0.0, Vec::new());
    for (slot, command) in heard(&mut jukebox) {
        match command {
            Command::Load { .. } => loaded += 1,
            Command::Unload => loaded -= 1,
            Command::Suspend(_) => panic!("it was never in the background"),
            Command::Stop => assert_eq!(volume, 0.0),
            Command::Play(gain) => {
                assert_eq!(std::mem::replace(&mut volume, gain), 0.0);
                started.push(slot);
            }
            Command::SetVolume(gain) => assert!((std::mem::replace(&mut volume, gain) - gain).abs() < 0.07),
        }
        assert!(loaded <= TUNES_KEPT);
    }
    assert_eq!(started, [Tune::Forest, Tune::Ending, Tune::Title, Tune::Ending].map(slot_of));
    jukebox.set_volumes(0.0, 0.0);
    assert!(matches!(heard(&mut jukebox)[..], [(_, Command::SetVolume(0.0))]), "muting needs no frame");
}

#[test]
fn sections_follow_on_the_beat_with_frames_only_when_asked_for_and_hear_of_a_passing_danger() {
    let mut jukebox = jukebox(1.0, 0.0, Some(Tune::Forest));
    rest(&mut jukebox);
    let mut sections = vec![jukebox.playing.unwrap()];
    jukebox.set_mood(Mood { act: 0, danger: true });
    jukebox.set_mood(Mood::default());
    for _ in 0..9 {
        CLOCK.set(CLOCK.get() + f64::from(jukebox.next_work_in().unwrap()));
        rest(&mut jukebox);
        assert!(jukebox.made.len() <= TUNES_KEPT);
        sections.extend(jukebox.playing.filter(|now| now.slot != sections[sections.len() - 1].slot));
    }
    let lengths: Vec<f64> = sections.iter().map(|section| section.seconds.unwrap()).collect();
    assert!(lengths.len() >= 4 && lengths[1] < lengths[0] && lengths[2] == lengths[0], "{lengths:?}");
    assert!(sections.windows(2).zip(lengths).all(|(pair, length)| pair[1].since == pair[0].since + length));
    let mut volumes = [0.0; 2];
    for (slot, command) in heard(&mut jukebox) {
        match command {
            Command::Play(gain) | Command::SetVolume(gain) => volumes[slot - slot_of(Tune::Forest)] = gain,
            Command::Stop | Command::Unload => assert_eq!(volumes[slot - slot_of(Tune::Forest)], 0.0),
            _ => {}
        }
    }
}

#[test]
fn a_clock_that_is_set_back_does_not_stop_the_music_and_a_loop_needs_no_frames() {
    let mut jukebox = jukebox(1.0, 0.0, Some(Tune::Forest));
    rest(&mut jukebox);
    CLOCK.set(CLOCK.get() - 900.0);
    rest(&mut jukebox);
    assert_eq!(played(&mut jukebox).len(), 2);
    jukebox.set_tune(Some(Tune::Title));
    rest(&mut jukebox);
    assert_eq!(jukebox.next_work_in(), None);
}

#[test]
fn the_tune_dips_under_a_fanfare_and_comes_back() {
    let mut jukebox = jukebox(1.0, 1.0, Some(Tune::Forest));
    rest(&mut jukebox);
    let mut volumes_after = |effect| {
        jukebox.play(effect);
        rest(&mut jukebox);
        let volume = |(_, command)| if let Command::SetVolume(gain) = command { Some(gain) } else { None };
        heard(&mut jukebox).into_iter().filter_map(volume).collect::<Vec<_>>()
    };
    assert!(volumes_after(Effect::Flower).is_empty());
    let volumes = volumes_after(Effect::Win);
    assert!(volumes.contains(&0.25) && volumes.last() == Some(&1.0), "{volumes:?}");
}

#[test]
fn with_no_time_to_spare_it_still_comes_to_rest() {
    let mut jukebox = jukebox(1.0, 0.0, Some(Tune::Maze));
    assert!((0..2000).any(|_| !jukebox.work(&mut || false)));
    assert_eq!(played(&mut jukebox), [(slot_of(Tune::Maze), 1.0)]);
}

#[test]
fn the_device_is_told_once_of_each_move_to_the_background_and_back() {
    let mut jukebox = jukebox(1.0, 0.0, Some(Tune::Title));
    frame(&mut jukebox, 1);
    for suspended in [false, true, true, false] {
        jukebox.suspend(suspended);
    }
    assert!(matches!(heard(&mut jukebox)[..], [(_, Command::Suspend(true)), (_, Command::Suspend(false))]));
}
