//! What holds on any level.

use super::*;
use crate::rules::run::Run;

#[test]
fn undo_restores_exactly_redo_replays_and_the_preview_is_what_happens() {
    let mut captures = 0;
    for seed in 0..800 {
        let random = &mut Random::new(seed, 5);
        let level = if seed < 400 { random_level(random, 9) } else { random_party_level(random, 7, 4) };
        let mut run = Run::<Ninja>::new(level.clone());
        let mut past = Vec::new();
        for _ in 0..60 {
            let before = run.game().state().clone();
            let mut choices = every_action(&before);
            if random.below(3) > 0 {
                choices.retain(|action| !matches!(action, Action::Throw(_)));
            }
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
                let has_guard = !matches!(capture.cause, Cause::Princess | Cause::Wolf(_));
                let may_be_hers = capture.cause == Cause::Warmth && level.princess.is_some();
                assert!(capture.guard.is_some() == has_guard || may_be_hers, "{}", level.to_toml());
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
    for seed in 0..600 {
        let random = &mut Random::new(seed, 6);
        let level = if seed < 300 { random_level(random, 9) } else { random_party_level(random, 7, 4) };
        let mut state = State::start(&level);
        while state.status == Status::Playing && state.ring == 0 && random.below(40) > 0 {
            for cell in level.tiles.cells() {
                let lit = (0..state.guards.len()).any(|guard| state.light_of(&level, guard).contains(cell));
                assert_eq!(state.lit.contains(cell), lit);
                assert!(!lit || !state.is_solid(&level, cell) && state.guard_at(cell).is_none());
            }
            state = state.after(&level, *random.pick(&every_action(&state)).unwrap()).unwrap_or(state);
        }
    }
}

#[test]
fn no_two_bodies_share_a_cell_and_wolves_go_only_from_dark_to_dark() {
    let mut wolf_steps = 0;
    for seed in 0..400 {
        let random = &mut Random::new(seed, 7);
        let level = random_party_level(random, 7, 4);
        let mut state = State::start(&level);
        for _ in 0..40 {
            let next = state.after(&level, *random.pick(&every_action(&state)).unwrap());
            let Some(next) = next.ok().filter(|next| next.status == Status::Playing) else { continue };
            let heroes = next.heroes().filter_map(|hero| next.cell_of(hero));
            let bodies: Vec<Cell> = heroes.chain(next.wolves().iter().copied()).collect();
            assert_eq!(bodies.iter().collect::<HashSet<_>>().len(), bodies.len(), "{}", level.to_toml());
            assert!(bodies.iter().all(|&cell| !next.is_solid(&level, cell) && next.guard_at(cell).is_none()));
            for (&from, &to) in state.wolves().iter().zip(next.wolves()).filter(|(from, to)| from != to) {
                assert!(from.distance(to) == 1 && !next.lit.contains(from) && !next.lit.contains(to));
                wolf_steps += 1;
            }
            state = next;
        }
    }
    assert!(wolf_steps > 200, "{wolf_steps}");
}
