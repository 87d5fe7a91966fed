use super::*;
use crate::rules::time::SECOND;

/// Floor lies beyond each of the four walls that the start faces.
fn cross() -> Setup {
    drawn(
        "##############################
         ##############.###############
         ##############################
         ##############.###############
         ##############.###############
         ##############.###############
         #.#...........S............#.#
         ####K#E#######.###############
         ##############.###############
         ##############.###############
         ##############.###############
         ##############################
         ##############.###############
         ##############################",
    )
}

/// Checks where each line of keys ends, as an offset from the start at [14, 6].
#[track_caller]
fn lands(cases: &[(&str, i32, i32)]) {
    for &(keys, dx, dy) in cases {
        assert_eq!(played(&cross(), keys).game().at(), Cell::new(14 + dx, 6 + dy), "{keys}");
    }
}

#[test]
fn hjkl_step_one_tile_or_their_count() {
    lands(&[("h", -1, 0), ("j", 0, 1), ("k", 0, -1), ("l", 1, 0)]);
    lands(&[("5h", -5, 0), ("3j", 0, 3), ("2k", 0, -2), ("10l", 10, 0)]);
}

#[test]
fn nothing_jumps_a_wall_or_wraps() {
    lands(&[("13h", -11, 0), ("6j", 0, 4), ("5k", 0, -3), ("14l", 12, 0), ("$l", 12, 0), ("lj", 1, 0)]);
}

#[test]
fn line_motions_go_as_far_as_the_passage_and_ignore_a_count() {
    lands(&[("0", -11, 0), ("^", -11, 0), ("$", 12, 0), ("3^", -11, 0), ("3$", 12, 0), ("3$h", 11, 0)]);
}

#[test]
fn gg_and_capital_g_go_to_the_ends_or_toward_a_row() {
    lands(&[("gg", 0, -3), ("G", 0, 4)]);
    lands(&[("4G", 0, -2), ("4gg", 0, -2), ("8G", 0, 2), ("8gg", 0, 2), ("6G", 0, 0), ("10gg", 0, 4)]);
    lands(&[("1G", 0, -3), ("12G", 0, 4), ("999gg", 0, 4)]);
}

#[test]
fn dot_repeats_the_last_motion_with_its_count() {
    lands(&[(".", 0, 0), ("3.", 0, 0), ("3.l", 1, 0), ("l.", 2, 0), ("3l..", 9, 0), ("3l<Esc>x.", 6, 0)]);
}

#[test]
fn dot_repeats_a_motion_that_went_nowhere() {
    lands(&[("2lj.", 2, 0), ("$ll3.", 12, 0)]);
}

#[test]
fn a_count_on_dot_replaces_the_old_one_from_then_on() {
    lands(&[("3l2.", 5, 0), ("3l2..", 7, 0), ("G4.", 0, -2), ("4G8.", 0, 2), ("$3.", 12, 0)]);
}

#[test]
fn zero_after_a_digit_is_part_of_the_count() {
    lands(&[("10", 0, 0), ("10h", -10, 0), ("02l", -9, 0), ("1<Esc>0", -11, 0)]);
}

#[test]
fn a_count_of_any_length_stops_at_9999() {
    let digits = "9876543210".repeat(30);
    assert_eq!(played(&cross(), &digits).game().pending(), "9999");
    lands(&[(&format!("{digits}l"), 12, 0), ("65536l", 12, 0)]);
}

#[test]
fn g_with_anything_else_drops_both_keys_and_the_count() {
    lands(&[("gl", 0, 0), ("3gll", 1, 0), ("g3l", 1, 0), ("gG", 0, 0), ("g0", 0, 0), ("lg.", 1, 0)]);
    lands(&[("8gxgg", 0, -3)]);
}

#[test]
fn escape_and_meaningless_keys_drop_what_is_pending() {
    lands(&[("5<Esc>l", 1, 0), ("5xl", 1, 0), ("5 l", 1, 0), ("5Ll", 1, 0), ("g<Esc>g", 0, 0), ("٣l", 1, 0)]);
}

#[test]
fn pending_keys_show_as_typed() {
    for (keys, pending) in [("", ""), ("1", "1"), ("10", "10"), ("g", "g"), ("12g", "12g"), ("12gg", "")] {
        assert_eq!(played(&cross(), keys).game().pending(), pending, "{keys}");
    }
}

#[test]
fn every_key_but_p_and_q_is_a_keystroke() {
    assert_eq!(played(&cross(), "3l<Esc>jx HJ.é").game().keystrokes(), 10);
    assert_eq!(played(&cross(), "3pql").game().keystrokes(), 2);
    lands(&[("3pql", 3, 0), ("gpg", 0, -3)]);
}

#[test]
fn only_a_thwarted_motion_bumps() {
    for (keys, bumps) in
        [("$", false), ("12l", false), ("13l", true), ("$$", true), ("lj", true), ("6G", false)]
    {
        let events = Maze::start(&cross()).apply(&typed(keys));
        assert!(matches!(events.last(), Some(Event::Walked { walk, .. }) if walk.bumped == bumps), "{keys}");
    }
}

#[test]
fn the_key_is_taken_in_passing_and_the_exit_then_wins_at_once() {
    let mut maze = Maze::start(&drawn("########\n#S.K.E.#\n########"));
    assert_eq!((maze.to_key(), maze.to_exit(), maze.score()), (Some(2), 4, None));
    assert_eq!(maze.apply(&typed("$0l"))[1..], [Event::GotKey, Event::Won]);
    assert_eq!((maze.at(), maze.status(), maze.keystrokes()), (Cell::new(5, 1), Status::Won, 1));
    assert_eq!((maze.to_key(), maze.to_exit()), (None, 0));
    assert_eq!((maze.apply(&Input::Wait(SECOND)), maze.elapsed()), (vec![], 0));
}

#[test]
fn without_the_key_the_exit_is_floor() {
    let mut maze = Maze::start(&drawn("########\n#S.E.K.#\n########"));
    assert_eq!(maze.apply(&typed("$"))[1..], [Event::ExitLocked, Event::GotKey]);
    assert_eq!((maze.at(), maze.status()), (Cell::new(6, 1), Status::Playing));
    maze.apply(&typed("0"));
    assert_eq!((maze.at(), maze.status()), (Cell::new(3, 1), Status::Won));
}

#[test]
fn a_lesson_bars_what_it_does_not_list() {
    let map = "##############\n#S.........KE#\n#.############\n##############";
    let setup = Setup::from_toml(&lesson_text("largest_count = 3", map)).unwrap();
    for keys in ["l$", "l0", "l^", "lG", "lgg", "l2G", "l4l", "l."] {
        let mut maze = Maze::start(&setup);
        assert!(matches!(maze.apply(&typed(keys)).last(), Some(Event::Barred(_))), "{keys}");
        assert_eq!((maze.at(), maze.pending()), (Cell::new(2, 1), String::new()), "{keys}");
    }
    assert_eq!(played(&setup, "3l").game().at(), Cell::new(4, 1));
}

#[test]
fn time_runs_out_at_the_limit_and_nothing_moves_after() {
    let mut maze = Maze::start(&random(8, 8, 1));
    assert_eq!(maze.apply(&Input::Wait(600 * SECOND - 1)), []);
    assert_eq!(maze.clone().apply(&Input::Wait(1)), [Event::TimeRanOut]);
    maze.apply(&Input::Wait(Micros::MAX));
    assert_eq!(maze.apply(&typed("jl")), []);
    assert_eq!((maze.status(), maze.elapsed(), maze.score()), (Status::Timeout, 600 * SECOND, None));
}

#[test]
fn with_no_limit_any_wait_can_still_be_won() {
    let mut maze =
        Maze::start(&Setup::Random { size: Size::SMALL, seed: 1, time_limit: 0, motions: Motions::All });
    maze.apply(&Input::Wait(Micros::MAX));
    maze.apply(&Input::Wait(Micros::MAX));
    maze.apply(&Input::Keys(maze.par().solution()));
    assert_eq!(maze.score().map(|score| score.points), Some(0));
}

#[test]
fn the_score_follows_its_formula() {
    let small = Score { points: 954, time_tenths: 60, keystroke_tenths: 400, factor_hundredths: 100 };
    assert_eq!(Score::new(16 * 24, 60 * SECOND, 80), small);
    let large = Score { points: 1000, time_tenths: 180, keystroke_tenths: 1000, factor_hundredths: 307 };
    assert_eq!(Score::new(32 * 48, 180 * SECOND, 200), large);
    // 400 × 1.536 = 614.4; a half rounds up; fractions of a second count.
    assert_eq!(Score::new(24 * 32, 1000 * SECOND, 1000).points, 614);
    assert_eq!(Score::new(64, 0, 1).points, 1000);
    assert_eq!(Score::new(64, 1, 1).points, 999);
    assert_eq!(Score::new(10_000, Micros::MAX, u32::MAX).points, 0);
}
