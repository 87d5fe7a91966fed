use super::*;
use crate::{
    art::{damage::Damage, geometry::Vec2},
    games::forest::{captions, layout::Layout, ForestTale},
    playthrough::Ghost,
    rules::{grid::Dir, run::Script},
    ui::view::View,
};

#[test]
fn a_message_nearly_always_finds_a_place_and_never_one_over_red_or_a_wolf() {
    for (width, height) in [(320.0, 480.0), (844.0, 390.0), (390.0, 844.0), (1280.0, 800.0)] {
        let view = View::new(width, height, 1.0, [0.0; 4]);
        let played = bot::play(Setup::new(3, 7, width.min(height) < 420.0), 150 * MILLISECOND);
        let mut game = Forest::start(played.setup());
        let layout = Layout::new(view, view.safe, &game, true);
        let (size, mut row, mut placed) = (Vec2::new(layout.camera.board.w * 0.7, 36.0), 0, 0);
        for input in played.inputs() {
            game.apply(input);
            let Some(found) = captions::clear_place(&layout, &game, size, row) else { continue };
            for cell in game.wolves.iter().map(|wolf| wolf.at()).chain([game.red.at]) {
                assert_eq!(layout.camera.rect(cell).overlap(found.1), None);
            }
            (row, placed) = (found.0, placed + 1);
        }
        assert!(placed * 100 >= played.inputs().len() * 95, "{width}: {placed} of {}", played.inputs().len());
    }
}

#[test]
fn a_ghost_walks_its_run_at_any_frame_rate() {
    let best = bot::play(Setup::new(7, 2, false), 150 * MILLISECOND);
    let ghost = || Ghost::<ForestTale>::of(Script::read(&best.to_text(), None).unwrap());
    let (mut smooth, mut jerky) = (ghost(), ghost());
    let context = &mut Tester::new().app.context;
    for frame in 0..3000 {
        while !smooth.step_toward(frame * 16_667, context) {}
        if frame % 97 == 0 {
            while !jerky.step_toward(frame * 16_667, context) {}
            assert_eq!(smooth.game, jerky.game);
        }
    }
    assert_eq!(&smooth.game, best.game());
}

#[test]
fn retrying_a_won_board_shows_its_ghost_unless_that_is_switched_off() {
    let mut tester = Tester::new();
    pass(count_down(win(&mut tester, 1).press(PlayAction::Retry)), 900);
    let haunted = tester.app.quads.len();
    tester.app.context.save.put("settings.ghosts", "0");
    assert!(tester.send([]).app.quads.len() < haunted);
    tester.app.context.save.put("settings.ghosts", "1");
    tester.send([]);
    for (seed, has_ghost) in [(7, true), (8, false)] {
        let mut again = tester.restarted();
        again.open(&format!("?game=forest&seed={seed}&compact=0"));
        assert_eq!(again.text().contains("Ghost"), has_ghost, "{}", again.text());
    }
}

#[test]
fn a_paused_game_draws_no_frames() {
    let mut tester = Tester::new();
    assert_eq!(begin(&mut tester, 1).next_frame, Some(crate::ui::painter::NEXT_FRAME));
    assert_eq!(pass(tester.key(Key::Escape), 300).next_frame, None);
}

#[test]
fn the_treetops_are_never_repainted_during_a_chase() {
    for address in ["?game=forest&seed=7", "?game=forest&trail=9", "?game=forest&moonlight=1&seed=7"] {
        let (mut tester, mut damage) = (Tester::new(), Damage::default());
        damage.repairs(&pass(count_down(tester.open(address)), 300).app.quads);
        for dir in [Dir::Right, Dir::Left].repeat(4) {
            let quads = &pass(tester.key(Key::Arrow(dir)), 150).app.quads;
            let repairs = damage.repairs(quads).expect("most of the window is as it was");
            // Left of the board and under the clock's sign there is nothing else.
            assert!(
                !repairs.is_empty() && repairs.iter().all(|quad| quad.xs[0] >= 200.0 || quad.ys[1] < 320.0)
            );
        }
    }
}
