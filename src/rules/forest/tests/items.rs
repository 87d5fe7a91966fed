use super::*;

fn equipped(level: u32, text: &str) -> Forest {
    Forest { held_bombs: 9, has_cloak: true, ..map(level, text) }
}

#[test]
fn bombs_appear_every_five_seconds_up_to_three_and_stack() {
    let mut game = map(2, "RoooofH");
    for (line, lying) in [("wait 4999.999", 0), ("wait 0.001", 1), ("wait 5000", 2), ("wait 16000", 3)] {
        play(&mut game, line);
        assert_eq!(game.bombs.len(), lying);
    }
    play(&mut game, &["right, wait 150"; 4].join(","));
    assert_eq!((game.held_bombs, game.bombs.len()), (3, 0));
    assert!(matches!(play(&mut game, "wait 3400")[..], [Event::BombAppeared(at)] if at != game.red.at));
}

#[test]
fn a_level_has_only_its_own_items() {
    for (level, bombs, cloak) in [(1, 0, false), (2, 3, false), (3, 3, true)] {
        let mut game = map(level, "RoooofH");
        play(&mut game, "wait 60000, bomb");
        assert_eq!((game.bombs.len(), game.cloak.is_some(), game.refused), (bombs, cloak, true));
    }
}

#[test]
fn items_land_on_nothing_and_nobody() {
    let mut game = map(3, "Rf#Wo#H");
    game.board.spots = vec![cell(0, 0), cell(1, 0), cell(3, 0), cell(4, 0)];
    assert_eq!(play(&mut game, "wait 60000"), [Event::BombAppeared(cell(4, 0))]);
}

#[test]
fn a_blast_reaches_three_cells_in_x_and_y_through_trees() {
    for (wolf, hit) in [(cell(3, 3), true), (cell(4, 0), false), (cell(0, 4), false)] {
        let mut game = equipped(2, "R#... ##... ..W.. ..... ....H");
        game.wolves[0].walker.at = wolf;
        assert_eq!(play(&mut game, "bomb"), [Event::Blast { at: cell(0, 0), hit }]);
        assert_eq!(
            (game.wolves[0].is_stunned(), game.held_bombs, game.bomb_cooldown()),
            (hit, 8, 5 * SECOND)
        );
    }
}

#[test]
fn a_stunned_wolf_is_an_obstacle_and_steps_one_delay_after_it_wakes() {
    let mut game = equipped(3, "RWfH");
    play(&mut game, "wait 300, bomb, wait 3999.999, right");
    assert_eq!((game.refused, game.stun_left(&game.wolves[0])), (true, 1));
    assert_eq!(play(&mut game, "wait 0.001"), [Event::WolfWoke(cell(1, 0))]);
    play(&mut game, "wait 1000");
    assert_eq!((game.status(), game.now), (Status::Caught, (300 + 4000 + 315) * MS));
}

#[test]
fn each_waking_quickens_the_wolf_five_times_at_most() {
    let mut game = equipped(2, "RWfH");
    for delay in [360_000, 324_000, 291_600, 262_440, 236_196, 236_196] {
        play(&mut game, "bomb, wait 4999.999, bomb");
        assert!(game.refused);
        play(&mut game, "wait 0.001");
        assert_eq!(game.wolves[0].delay, delay);
    }
}

#[test]
fn each_wolf_has_its_own_stuns() {
    let mut game = equipped(4, "R.W#..X#H");
    play(&mut game, "bomb, wait 4000");
    assert_eq!([game.wolves[0].rage, game.wolves[1].rage], [1, 0]);
}

#[test]
fn the_cloak_appears_once_between_20_and_40_seconds() {
    let times: Vec<_> =
        (0..300).map(|seed| Forest::start(&Setup::new(seed, 3, true)).cloak_due.unwrap()).collect();
    assert!((20 * SECOND..21 * SECOND).contains(times.iter().min().unwrap()));
    assert!((39 * SECOND..=40 * SECOND).contains(times.iter().max().unwrap()));
    let mut game = map(3, "RofH");
    game.bomb_due = None;
    assert_eq!(play(&mut game, "wait 40000"), [Event::CloakAppeared(cell(1, 0))]);
    assert_eq!(
        play(&mut game, "right, wait 150, left, wait 99000")[1..],
        [Event::CloakPicked(cell(1, 0)), Event::Stepped]
    );
    assert!(game.has_cloak);
}

#[test]
fn a_bomb_appears_before_the_cloak_at_the_same_instant() {
    let mut game = map(3, "RoofH");
    game.cloak_due = Some(5 * SECOND);
    assert!(matches!(play(&mut game, "wait 5000")[..], [Event::BombAppeared(_), Event::CloakAppeared(_)]));
}

#[test]
fn under_the_cloak_wolves_stand_still_until_one_delay_after_she_reappears() {
    let mut game = equipped(3, "RWfH");
    play(&mut game, "wait 300, cloak, wait 7999.999, right");
    assert_eq!((game.refused, game.invisible_left()), (true, 1));
    assert_eq!(play(&mut game, "wait 1000"), [Event::Reappeared, Event::Caught]);
    assert_eq!(game.now, (300 + 8000 + 350) * MS);
}

#[test]
fn the_cloak_cools_for_40_seconds_and_is_never_used_up() {
    let mut game = equipped(3, "RfH");
    play(&mut game, "cloak, wait 39999.999, cloak");
    assert!(game.refused);
    assert_eq!(play(&mut game, "wait 0.001, cloak"), [Event::Vanished]);
}

#[test]
fn a_stun_and_the_cloak_hold_the_wolf_until_the_later_ends() {
    for (lines, free_at) in [("bomb, cloak", 8000), ("cloak, wait 6000, bomb", 10_000)] {
        let mut game = equipped(3, "RWfH");
        play(&mut game, lines);
        play(&mut game, "wait 20000");
        assert_eq!(game.now, (free_at + 315) * MS);
    }
}
