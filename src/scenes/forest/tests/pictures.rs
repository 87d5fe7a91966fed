use super::*;
use crate::{rules::forest::Setup, scenes::forest::ghost::Ghost};

#[test]
fn a_ghost_walks_its_run_at_any_frame_rate() {
    let best = bot::play(Setup::new(7, 2, false), 150 * MILLISECOND);
    let (mut smooth, mut jerky) = (Ghost::of(&best), Ghost::of(&best));
    for frame in 0..3000 {
        smooth.catch_up(frame * 16_667);
        if frame % 97 == 0 {
            jerky.catch_up(frame * 16_667);
            assert_eq!(smooth.game, jerky.game);
        }
    }
    assert_eq!(&smooth.game, best.game());
}

#[test]
fn retrying_a_won_board_shows_its_ghost_unless_that_is_switched_off() {
    let mut tester = Tester::new();
    pass(count_down(win(&mut tester, 1).press(Action::SameBoard)), 900);
    let haunted = tester.app.quads.len();
    tester.app.context.save.put("settings.ghosts", "0");
    assert!(tester.send([]).app.quads.len() < haunted);
    let save = &tester.app.context.save;
    assert!(records::best_on_board(save, &Setup::new(7, 1, false)).is_some());
    assert!(records::best_on_board(save, &Setup::new(8, 1, false)).is_none());
}

#[test]
fn a_paused_game_draws_no_frames() {
    let mut tester = Tester::new();
    assert_eq!(begin(&mut tester, 1).next_frame, Some(0.0));
    assert_eq!(pass(tester.key(Key::Escape), 300).next_frame, None);
}
