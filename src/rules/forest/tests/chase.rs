use super::*;

#[test]
fn red_steps_at_once_and_then_needs_150_ms() {
    let mut game = map(1, "R..f. ....H");
    play(&mut game, "right");
    assert_eq!((game.red.at, game.refused), (cell(1, 0), false));
    play(&mut game, "wait 149.999, right");
    assert_eq!((game.red.at, game.refused), (cell(1, 0), true));
    play(&mut game, "wait 0.001, right");
    assert_eq!((game.red.at, game.refused), (cell(2, 0), false));
}

#[test]
fn trees_the_edge_and_the_shut_house_refuse_a_step_at_no_cost() {
    let mut game = map(1, ".f. #RH");
    for line in ["left", "down", "right"] {
        assert!(matches!(play(&mut game, line)[..], [Event::Refused(_)]));
    }
    assert_eq!(play(&mut game, "up"), [Event::Stepped, Event::FlowerPicked(cell(1, 0)), Event::HouseOpened]);
    assert_eq!(play(&mut game, "wait 150, right, wait 150, down").last(), Some(&Event::Won));
    play(&mut game, "wait 1000, up");
    assert_eq!((game.status(), game.now, game.red.at), (Status::Won, 300 * MS, cell(2, 1)));
}

#[test]
fn the_wolf_steps_each_delay_and_prefers_up_right_down_left() {
    let mut game = map(1, "R... .#.. ..W. ...H");
    play(&mut game, "wait 499.999");
    assert_eq!(game.wolves[0].at(), cell(2, 2));
    play(&mut game, "wait 0.001");
    assert_eq!(game.wolves[0].at(), cell(2, 1));
    assert_eq!(play(&mut game, "wait 9000"), [Event::Caught]);
    assert_eq!((game.status(), game.now), (Status::Caught, 2 * SECOND));
}

#[test]
fn a_wolf_with_no_path_but_through_the_house_stays_put() {
    let mut game = map(1, "#R WH");
    play(&mut game, "wait 5000");
    assert_eq!((game.wolves[0].at(), game.status()), (cell(0, 1), Status::Playing));
}

#[test]
fn a_wolf_steps_before_red_at_the_same_instant() {
    let mut game = map(1, "fRWH");
    play(&mut game, "wait 500, left");
    assert_eq!((game.status(), game.red.at), (Status::Caught, cell(1, 0)));
}

#[test]
fn meeting_head_on_they_never_pass() {
    for gap in 0..8 {
        for delay in [100_000, 150_000, 236_196, 262_440, 291_600, 300_000, 350_000, 500_000] {
            for start in (0..500).step_by(25) {
                let mut game = map(1, &format!("R{}W..fH", ".".repeat(gap)));
                game.wolves[0] = Wolf::new(WolfKind::Grey, game.wolves[0].at(), delay);
                game.apply(&Input::Wait(start * MS));
                while game.is_playing() {
                    assert!(game.red.at.x < game.wolves[0].at().x);
                    play(&mut game, "right, wait 150");
                }
                assert_eq!((game.status(), game.red.at), (Status::Caught, game.wolves[0].at()));
            }
        }
    }
}

#[test]
fn added_wolves_aim_ahead_of_red_until_they_are_near() {
    let first_steps = |text: &str| {
        let mut game = map(4, text);
        play(&mut game, "right");
        game.apply(&Input::Wait(game.numbers.ambusher_step));
        game.wolves[1].walker.heading
    };
    // Four ahead of her is [5, 0]; a tree shortens that to [2, 0].
    assert_eq!(first_steps("R......#W .#.##.### ....X...H"), Some(Dir::Right));
    assert_eq!(first_steps("R..#...#W .#.##.### ....X...H"), Some(Dir::Left));
    assert_eq!(first_steps("R......#W .#.#..### ...X....H"), Some(Dir::Left));
}

#[test]
fn wolves_never_share_a_cell_and_always_end_the_longest_wait() {
    for seed in 0..60 {
        let mut run = bot::play(Setup::new(seed, 7, true), 400 * MS);
        let mut game = Forest::start(run.setup());
        for input in &run.inputs()[..run.inputs().len() / 2] {
            game.apply(input);
            let [a, b, c] = [0, 1, 2].map(|index| game.wolves[index].at());
            assert!(a != b && b != c && a != c);
        }
        game.apply(&Input::Wait(Micros::MAX));
        assert_eq!(game.status(), Status::Caught);
        run.play(Input::Wait(Micros::MAX));
        assert!(run.game().now < 400 * SECOND);
    }
}

#[test]
fn slicing_time_changes_nothing() {
    let mut random = Random::new(9, 0);
    for seed in 0..24 {
        let run = bot::play(Setup::new(seed, 2 + seed as u32 % 6, false), 200 * MS);
        let (mut whole, mut sliced) = (Forest::start(run.setup()), Forest::start(run.setup()));
        for input in run.inputs().iter().chain(&[Input::Wait(SECOND)]) {
            let mut events = Vec::new();
            match *input {
                Input::Wait(mut left) => {
                    while left > 0 {
                        let slice = if seed % 2 == 0 { MS } else { random.below(40_000) as Micros }.min(left);
                        events.extend(sliced.apply(&Input::Wait(slice)));
                        left -= slice;
                    }
                }
                _ => events = sliced.apply(input),
            }
            assert_eq!(whole.apply(input), events);
            assert_eq!(whole, sliced);
        }
    }
}
