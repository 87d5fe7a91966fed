use super::*;

#[test]
fn a_run_reads_back_to_the_same_game_with_its_own_numbers() {
    let mut setup = Setup::new(u64::MAX, 3, true).at_speed(70);
    setup.numbers.wolf_step = 777 * MS;
    let run = bot::play(setup, 150 * MS);
    let read = Run::<Forest>::from_text(&run.to_text()).unwrap();
    assert_eq!((read.setup(), read.game()), (run.setup(), run.game()));
    assert!(read.setup().is_assisted() && read.setup().is_compact());
}

#[test]
fn every_level_is_within_the_limits_of_a_run() {
    for level in (1..40).chain([LAST_LEVEL]) {
        for setup in [false, true].map(|compact| Setup::new(1, level, compact)) {
            assert_eq!(Setup::read(&setup.write()), Ok(setup));
        }
    }
}

#[test]
fn a_bad_setup_is_refused_by_name() {
    let text = Setup::new(1, 1, false).write();
    let fault = |old, new| Setup::read(&text.replace(old, new)).unwrap_err();
    assert_eq!(fault("level = 1", "level = 0").line, Some(2));
    assert_eq!(fault("flowers", "flwers").suggestion.as_deref(), Some("flowers"));
    assert_eq!(fault("speed = 100", "").key, "fault.missing_field");
    assert_eq!(fault("size = 20", "size = ").key, "fault.toml");
    for bad in ["trees = 81", "trees = -1", "trees = 1.5", "trees = [1]", "trees = 99999999999999999999"] {
        assert_eq!(fault("trees = 60", bad).values[0].1, "trees");
    }
}

#[test]
fn the_most_extreme_setups_generate_play_and_end() {
    let mut random = Random::new(3, 0);
    for seed in 0..150 {
        let mut setup = Setup::new(seed, 1, false);
        for slot in setup.numbers.slots() {
            *slot.value = [*slot.range.start(), *slot.range.end()][random.below(2)] * slot.unit();
        }
        let numbers = &mut setup.numbers;
        numbers.trees = numbers.trees.min(numbers.size.pow(2) / 5);
        numbers.flowers = numbers.flowers.min(numbers.size.pow(2) / 4);
        numbers.cloak_latest = numbers.cloak_latest.max(numbers.cloak_earliest);
        let mut game = Forest::start(&Setup::read(&setup.write()).unwrap());
        (game.held_bombs, game.has_cloak) = (game.numbers.has_bombs().into(), game.numbers.has_cloak());
        play(&mut game, "right, bomb, cloak, wait 99999999999999999999999");
        assert_eq!(game.status(), Status::Caught);
    }
}

#[test]
fn inputs_take_any_case_and_name_their_faults() {
    assert_eq!(Input::parse("WAIT \t 0.5"), Ok(Input::Wait(500)));
    assert_eq!(Input::parse("Left"), Ok(Input::Step(Dir::Left)));
    for (line, key) in
        [("wait", "fault.millis"), ("up 3", "fault.forest_extra"), ("bmob", "fault.unknown_word")]
    {
        assert_eq!(Input::parse(line).unwrap_err().key, key);
    }
}
