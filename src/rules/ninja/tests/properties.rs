//! What holds on any level.

use super::*;
use crate::rules::run::Run;

#[test]
fn undo_restores_exactly_redo_replays_and_the_preview_is_what_happens() {
    let mut captures = 0;
    for seed in 0..400 {
        let random = &mut Random::new(seed, 5);
        let level = random_level(random, 9);
        let mut run = Run::<Ninja>::new(level.clone());
        let mut past = Vec::new();
        for _ in 0..60 {
            let before = run.game().state().clone();
            let choices = if random.below(3) == 0 { every_action(&before) } else { Action::MOVES.to_vec() };
            let action = *random.pick(&choices).unwrap();
            let preview = before.after(&level, action);
            let events = run.play(Input::Act(action));
            assert_eq!(run.game().state(), preview.as_ref().unwrap_or(&before));
            if let Action::Throw(target) = action {
                assert_eq!(before.throw_targets(&level).contains(&target), preview.is_ok());
            }
            if preview.is_err() {
                continue;
            }
            if let Some(capture) = run.game().capture() {
                assert_eq!(capture.guard.is_none(), capture.cause == Cause::Princess, "{}", level.to_toml());
                captures += 1;
            }
            run.play(Input::Undo);
            assert_eq!(run.game().state(), &before);
            if preview.as_ref().is_ok_and(|next| next.status == Status::Playing) {
                assert_eq!(run.play(Input::Redo), events);
                assert_eq!(Ok(run.game().state()), preview.as_ref());
                past.push(before);
            }
        }
        let mut again = Run::<Ninja>::from_text(&run.to_text()).unwrap();
        assert_eq!((again.game().state(), again.game().turn()), (run.game().state(), past.len()));
        while let Some(earlier) = past.pop() {
            again.play(Input::Undo);
            assert_eq!(again.game().state(), &earlier);
        }
    }
    assert!(captures > 200);
}

#[test]
fn light_is_the_guards_lights_and_never_lies_on_anything_solid_or_on_a_guard() {
    for seed in 0..300 {
        let random = &mut Random::new(seed, 6);
        let level = random_level(random, 9);
        let mut state = State::start(&level);
        while state.status == Status::Playing && state.ring == 0 && random.below(40) > 0 {
            for cell in level.tiles.cells() {
                let lit = (0..state.guards.len()).any(|guard| state.light_of(&level, guard).contains(cell));
                assert_eq!(state.lit.contains(cell), lit);
                assert!(!lit || !state.is_solid(&level, cell) && state.guard_at(cell).is_none());
            }
            state = state.after(&level, *random.pick(&Action::MOVES).unwrap()).unwrap_or(state);
        }
    }
}
