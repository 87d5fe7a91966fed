use super::*;
use crate::rules::random::Random;

/// Par is `$G0gg`: five keys.
fn ring() -> Setup {
    drawn(
        "########
         #S.....#
         ######.#
         #E####.#
         #.####.#
         #.####.#
         #..K...#
         ########",
    )
}

fn advice(keys: &str) -> Vec<(String, String)> {
    let review = Review::of(&played(&ring(), keys));
    review
        .worst
        .into_iter()
        .map(|stretch| (crate::rules::keys::key_names(&stretch.typed), stretch.better))
        .collect()
}

fn pairs(expected: &[(&str, &str)]) -> Vec<(String, String)> {
    expected.iter().map(|&(typed, better)| (typed.into(), better.into())).collect()
}

#[test]
fn a_par_run_needs_no_advice_even_by_other_keys() {
    assert_eq!(advice("$G0gg"), []);
    assert_eq!(advice("$G^3k"), []);
}

#[test]
fn the_three_worst_stretches_come_worst_first_with_better_keys() {
    assert_eq!(advice("lllll5jhh3hkkk"), pairs(&[("lllll", "$"), ("hh3h", "0"), ("5j", "G")]));
}

#[test]
fn going_back_and_keys_that_did_nothing_are_waste_too() {
    assert_eq!(advice("$0$Gp4<Esc>0gg"), pairs(&[("0$G", "G"), ("4<Esc>0", "0")]));
}

#[test]
fn the_routes_list_every_stop_and_a_stretch_knows_its_own() {
    let review = Review::of(&played(&ring(), "$2jhG0gg"));
    let cells = |stops: &[(i32, i32)]| stops.iter().map(|&(x, y)| Cell::new(x, y)).collect::<Vec<_>>();
    assert_eq!(review.best_route, cells(&[(1, 1), (6, 1), (6, 6), (1, 6), (1, 3)]));
    assert_eq!(review.route, cells(&[(1, 1), (6, 1), (6, 3), (6, 6), (1, 6), (1, 3)]));
    assert_eq!(review.route[review.worst[0].stops.clone()], cells(&[(6, 1), (6, 3), (6, 6)]));
}

#[test]
fn an_unfinished_run_is_reviewed_as_far_as_it_got() {
    assert_eq!(advice("lllllj"), pairs(&[("lllll", "$")]));
}

#[test]
fn the_stretches_account_for_all_the_waste_and_their_advice_is_par() {
    let mut random = Random::new(9, 0);
    for seed in 0..40 {
        let mut run = Run::<Maze>::new(super::random(8, 10, seed));
        while run.game().status() == Status::Playing {
            let keys = ["h", "j", "k", "l", "0", "$", "gg", "G", "2", "3", ".", "x", "g"];
            run.play(Input::Keys(random.pick(&keys).unwrap().to_string()));
        }
        let (_, stretches) = super::super::review::stretches(&run);
        let wasted: usize = stretches.iter().map(Stretch::wasted).sum();
        assert_eq!(wasted as u32, run.game().keystrokes() - run.game().par().keystrokes, "seed {seed}");
        let better: String = stretches.iter().map(|stretch| stretch.better.as_str()).collect();
        assert_eq!(better, run.game().par().solution());
    }
}
