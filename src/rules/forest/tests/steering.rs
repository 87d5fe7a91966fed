use super::*;
use crate::rules::run::Run;
use Dir::*;

/// Plays timed presses (`true`) and releases on a treeless board, in frames of `frame`, and gives
/// the run's inputs. The last entry only ends the script.
fn steer_in_frames(script: &[(u64, Dir, bool)], frame: Micros) -> String {
    let mut setup = Setup::new(1, 1, false);
    setup.numbers.trees = 0;
    let (mut run, mut steering) = (Run::<Forest>::new(setup), Steering::default());
    for &(ms, dir, down) in script {
        while run.game().now < ms * MS {
            steering.advance(frame.min(ms * MS - run.game().now), &mut run);
        }
        match down {
            true => drop(steering.press(dir, &mut run)),
            false => steering.release(dir),
        }
    }
    run.inputs().iter().map(Input::to_string).collect::<Vec<_>>().join(", ")
}

fn steer(script: &[(u64, Dir, bool)]) -> String {
    let inputs = steer_in_frames(script, SECOND);
    assert_eq!(steer_in_frames(script, 16_667), inputs);
    assert_eq!(steer_in_frames(script, MS), inputs);
    inputs
}

fn taps(dirs: &[Dir]) -> Vec<(u64, Dir, bool)> {
    let taps = (0..).zip(dirs).flat_map(|(ms, &dir)| [(ms, dir, true), (ms, dir, false)]);
    taps.chain([(1000, Up, false)]).collect()
}

#[test]
fn two_early_presses_wait_their_turn_and_a_third_is_dropped() {
    assert_eq!(steer(&taps(&[Right, Down, Right, Down])), "right, wait 150, down, wait 150, right, wait 700");
}

#[test]
fn a_blocked_early_press_costs_the_next_no_time() {
    assert_eq!(steer(&taps(&[Right, Up, Down])), "right, wait 150, up, down, wait 850");
}

#[test]
fn a_key_runs_only_once_held_for_over_200_ms() {
    assert_eq!(steer(&[(0, Right, true), (200, Right, false), (900, Up, false)]), "right, wait 900");
    assert_eq!(
        steer(&[(0, Right, true), (400, Right, false), (900, Up, false)]),
        "right, wait 200.001, right, wait 150, right, wait 549.999"
    );
}

#[test]
fn the_newer_held_key_leads_and_the_older_takes_over_when_it_is_let_go() {
    let inputs = steer(&[(0, Right, true), (300, Down, true), (700, Down, false), (900, Right, false)]);
    assert_eq!(
        inputs,
        "right, wait 200.001, right, wait 150, down, wait 150, down, wait 150, down, wait 150, right, wait 99.999"
    );
}

#[test]
fn a_blocked_newer_key_leaves_the_lead_to_the_older() {
    let inputs = steer(&[(0, Right, true), (300, Up, true), (600, Right, false), (2000, Up, false)]);
    assert_eq!(inputs, "right, wait 200.001, right, wait 150, up, right, wait 150, right, wait 1499.999");
}
