use super::*;
use crate::{
    save::memory::Memory,
    ui::{locale::Lang, settings::Setting, view::View},
};

#[test]
fn while_only_the_clock_ticks_a_frame_is_asked_for_each_second() {
    let mut tester = Tester::new();
    tester.open(SMALL).type_text(" $G");
    assert!(tester.next_frame < Some(0.05));
    (0..11).for_each(|_| _ = tester.frame(SECOND, Vec::new()));
    assert_eq!(tester.next_frame, Some(1.0));
    assert_eq!(tester.wait(250).next_frame, Some(0.75));
    assert_eq!(tester.type_text("p").wait(500).next_frame, None);
}

#[test]
fn five_keys_a_second_take_at_most_fifteen_frames_a_second() {
    let at_par: String = solution(Size::LARGE).chars().take(60).collect();
    for keys in [at_par, "lhjk".repeat(4)] {
        let mut tester = Tester::new();
        tester.open("?game=maze&size=large&seed=7").type_text(" ").wait(430);
        let frames: usize =
            keys.chars().map(|key| 1 + tester.type_text(&key.to_string()).frames_asked(200)).sum();
        assert!((keys.len() + 1..=3 * keys.len()).contains(&frames), "{frames} frames for {keys}");
    }
}

#[test]
fn the_largest_maze_takes_no_more_quads_than_the_large_one() {
    for (width, height) in
        [(1280.0, 800.0), (1920.0, 1080.0), (3840.0, 2160.0), (390.0, 844.0), (844.0, 390.0)]
    {
        let [large, largest] = [Size::LARGE, Size::new(100, 100).unwrap()].map(|size| {
            let mut tester = Tester::with(
                View::new(width, height, 1.0, [0.0; 4]),
                Lang::English,
                false,
                Memory::default(),
            );
            play(&mut tester, &format!("?game=maze&size={size}&seed=7"), &partway(size));
            tester.app.quads.len()
        });
        assert!(largest <= large, "{largest} against {large} at {width}x{height}");
    }
}

#[test]
fn the_hero_glides_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let mut tester = Tester::new();
        tester.app.context.save.put(Setting::ReducedMotion.key(), &u8::from(reduced).to_string());
        tester.open(SMALL).type_text(" ").wait(300);
        tester.type_text(&partway(Size::SMALL));
        assert_eq!(tester.next_frame < Some(0.05), !reduced);
        assert!(tester.wait(1000).frames_asked(1000) <= 4, "the picture has caught up");
    }
}

#[test]
fn a_retry_races_the_best_run_unless_ghosts_are_off() {
    let picture = |won_before: bool, ghosts: &str| {
        let mut tester = Tester::new();
        tester.app.context.save.put(Setting::Ghosts.key(), ghosts);
        if won_before {
            let (head, keys) = (partway(Size::SMALL), solution(Size::SMALL));
            play(&mut tester, SMALL, &head);
            tester.type_text(&keys[head.len()..]);
        }
        let mut tester = tester.send([]).restarted();
        tester.open(SMALL).type_text(" ").wait(800).picture().pixels
    };
    let alone = picture(false, "1");
    assert!(picture(true, "1") != alone);
    assert!(picture(true, "0") == alone);
}
