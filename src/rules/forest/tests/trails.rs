//! Each tile, item and wolf of the trails, on a tiny map.

use super::*;

/// A trail from rows parted by spaces. A digit is a wolf on grass: the first of `wolves` is `1`, and
/// each is a kind with a step of 400 ms, then any more of its TOML.
fn trail(rows: &str, wolves: &[&str]) -> Forest {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let map = rows.join("\n").replace(char::is_numeric, ".");
    let mut text = format!("time_ms = 1000\nmap = '''\n{map}'''\n");
    for (wolf, digit) in wolves.iter().zip('1'..) {
        let (y, x) = rows.iter().enumerate().find_map(|(y, row)| Some((y, row.find(digit)?))).unwrap();
        let (kind, more) = wolf.split_once(' ').unwrap_or((wolf, ""));
        text += &format!("[[wolf]]\nkind = '{kind}'\nat = [{x}, {y}]\nstep_ms = 400\n{more}\n");
    }
    Forest::start(&Setup::of_trail(Trail::read(&text).unwrap().into()))
}

/// Steps as soon as Red is ready: `r` is right, and so on.
fn walk(game: &mut Forest, steps: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for letter in steps.chars() {
        let dir = Dir::ALL.into_iter().find(|dir| dir.name().starts_with(letter)).unwrap();
        events.extend(game.apply(&Input::Wait(game.red_wait())));
        events.extend(game.apply(&Input::Step(dir)));
    }
    events
}

fn wolf(game: &Forest) -> (Cell, WolfState) {
    (game.wolves[0].at(), game.wolves[0].state)
}

#[test]
fn water_stops_everybody_but_at_a_bridge() {
    let mut game = trail("R~1 .=. fGH", &["grey"]);
    assert_eq!(walk(&mut game, "r"), [Event::Refused(Input::Step(Dir::Right))]);
    play(&mut game, "wait 800");
    assert_eq!(wolf(&game).0, cell(1, 1));
}

#[test]
fn the_step_out_of_mud_takes_twice_as_long_for_red_and_for_wolves() {
    let mut game = trail("Rm....m1 fG#####H", &["grey"]);
    walk(&mut game, "r");
    assert_eq!(game.red_wait(), 300 * MS);
    play(&mut game, "wait 1199");
    assert_eq!(wolf(&game).0, cell(6, 0));
    play(&mut game, "wait 1");
    assert_eq!(wolf(&game).0, cell(5, 0));
}

#[test]
fn a_wolf_waits_at_the_mouth_of_a_log_until_the_time_limit() {
    let mut game = trail("Ro..1 ##fGH", &["grey"]);
    walk(&mut game, "r");
    assert_eq!(play(&mut game, "wait 99999999999"), [Event::TimeUp]);
    assert_eq!((wolf(&game).0, game.status(), game.now), (cell(2, 0), Status::Timeout, 600 * SECOND));
}

#[test]
fn a_plank_falls_behind_red_and_shuts_the_wolf_out() {
    let mut game = trail("1.R-.fGH", &["grey"]);
    assert!(!walk(&mut game, "r").contains(&Event::PlankFell(cell(3, 0))));
    assert!(walk(&mut game, "r").contains(&Event::PlankFell(cell(3, 0))));
    play(&mut game, "wait 9000");
    assert_eq!((game.status(), wolf(&game).0, game.blocks(Dir::Left)), (Status::Playing, cell(0, 0), true));
}

#[test]
fn she_is_stranded_as_soon_as_no_order_of_crossings_is_left() {
    // The island can still be reached after the first crossing, but not left again.
    let rows = "f-R.-G .~.~~f .-.~~H";
    let mut game = trail(rows, &[]);
    assert_eq!(walk(&mut game, "lr").last(), Some(&Event::Stranded));
    assert_eq!((game.status(), game.stranded), (Status::Timeout, true));
    assert_eq!(walk(&mut trail(rows, &[]), "rrr").last(), Some(&Event::Stranded));
    assert_eq!(walk(&mut trail(rows, &[]), "llddrruurrrdd").last(), Some(&Event::Won));
}

#[test]
fn in_tall_grass_far_wolves_go_to_where_they_last_saw_her() {
    let mut game = trail("1..R,,,, fGH#####", &["grey"]);
    walk(&mut game, "rrrr");
    play(&mut game, "wait 9000");
    assert_eq!(wolf(&game), (cell(3, 0), WolfState::Searching));
    walk(&mut game, "l");
    assert_eq!(wolf(&game).1, WolfState::Searching);
    walk(&mut game, "l");
    assert_eq!(wolf(&game).1, WolfState::Hunting);
}

#[test]
fn a_berry_gives_five_seconds_of_100_ms_steps() {
    let mut game = trail("Rb..fGH", &[]);
    walk(&mut game, "r");
    play(&mut game, "wait 4999, right");
    assert_eq!(game.red_wait(), 100 * MS);
    walk(&mut game, "r");
    assert_eq!(game.red_wait(), 150 * MS);
}

#[test]
fn the_cake_takes_one_catch_whoever_makes_the_step() {
    for (meeting, when) in [("wait 150, right", 150), ("wait 400", 400)] {
        let mut game = trail("R+1 fGH", &["grey"]);
        walk(&mut game, "r");
        assert_eq!(play(&mut game, meeting), [Event::CakeEaten(cell(2, 0))]);
        assert_eq!(
            (game.red.at, game.has_cake, game.stun_left(&game.wolves[0])),
            (cell(1, 0), false, 2 * SECOND)
        );
        play(&mut game, "wait 9000");
        assert_eq!((game.status(), game.now), (Status::Caught, (when + 2360) * MS));
    }
}

#[test]
fn a_sleeper_wakes_within_two_cells_of_red_or_six_of_a_bomb_but_not_for_the_cloak() {
    let asleep = || trail("RBC.....1 fGH......", &["sleeper"]);
    let mut game = asleep();
    walk(&mut game, "rrrrr");
    assert_eq!((play(&mut game, "wait 9000"), wolf(&game)), (vec![], (cell(8, 0), WolfState::Asleep)));
    assert!(walk(&mut game, "r").contains(&Event::WolfWoke(cell(8, 0))));
    for (steps, state) in [("r", WolfState::Asleep), ("rr", WolfState::Hunting)] {
        let mut game = asleep();
        walk(&mut game, steps);
        play(&mut game, "bomb");
        assert_eq!(wolf(&game).1, state);
    }
    let mut game = asleep();
    walk(&mut game, "rr");
    play(&mut game, "cloak");
    walk(&mut game, "rrrrr");
    assert_eq!(wolf(&game).1, WolfState::Asleep);
    assert_eq!(play(&mut game, "wait 5400"), [Event::Reappeared, Event::WolfWoke(cell(8, 0))]);
}

#[test]
fn a_pacer_keeps_its_round_and_hunts_only_while_it_sees_her() {
    let mut game = trail("......1.. R######## fGH######", &["pacer round = [[8, 0]]"]);
    let round = [(); 5].map(|()| (play(&mut game, "wait 400"), wolf(&game).0.x).1);
    assert_eq!(round, [7, 8, 7, 6, 7]);
    assert!(walk(&mut game, "u").contains(&Event::Spotted(cell(7, 0))));
    play(&mut game, "wait 480");
    assert_eq!(wolf(&game), (cell(4, 0), WolfState::Hunting));
    walk(&mut game, "d");
    play(&mut game, "wait 560");
    assert_eq!(wolf(&game), (cell(6, 0), WolfState::Pacing));
}

#[test]
fn a_charger_crouches_runs_its_line_and_is_dazed() {
    let mut game = trail("#....1 #R#### fGH###", &["charger"]);
    assert!(walk(&mut game, "u").contains(&Event::Crouched(cell(5, 0))));
    walk(&mut game, "d");
    play(&mut game, "wait 449");
    assert_eq!(wolf(&game), (cell(5, 0), WolfState::Crouching(Dir::Left)));
    play(&mut game, "wait 241");
    assert_eq!(wolf(&game), (cell(1, 0), WolfState::Charging(Dir::Left)));
    assert_eq!(play(&mut game, "wait 80"), [Event::Crashed(cell(1, 0))]);
    assert_eq!((game.stun_left(&game.wolves[0]), game.blocks(Dir::Up)), (1500 * MS, true));
    assert_eq!(play(&mut game, "wait 1500"), [Event::Crouched(cell(1, 0))]);
    assert_eq!(game.wolves[0].delay, 400 * MS);
}

#[test]
fn a_charge_catches_her_on_its_line_and_dazes_a_wolf_in_its_way() {
    let mut game = trail("R....1 fGH###", &["charger"]);
    play(&mut game, "wait 9000");
    assert_eq!((game.now, game.catcher().map(|wolf| wolf.kind)), (920 * MS, Some(WolfKind::Charger)));
    let mut game = trail("R...2.1 fGH####", &["charger", "sleeper"]);
    play(&mut game, "wait 680");
    assert!(game.wolves.iter().all(|wolf| wolf.state == WolfState::Dazed));
}

#[test]
fn in_the_dark_she_sees_four_cells_and_remembers_them() {
    let text = "time_ms = 1000\ndark = true\nmap = 'R.......fGH'";
    let mut game = Forest::start(&Setup::of_trail(Trail::read(text).unwrap().into()));
    walk(&mut game, "rrll");
    let seen = game.seen.as_ref().unwrap();
    assert_eq!(
        seen.rows(|cell| if game.is_in_sight(cell) {
            '*'
        } else if seen[cell] {
            '.'
        } else {
            '#'
        }),
        ["*****..####"]
    );
}

#[test]
fn medals_need_the_house_and_then_the_time_or_the_golden_flower() {
    let trail = Trail::read("time_ms = 1000\nmap = 'GRfH'").unwrap();
    let medals = |wait: &str, steps: &str| {
        let mut game = Forest::start(&Setup::of_trail(trail.clone().into()));
        play(&mut game, wait);
        walk(&mut game, steps);
        game.medals(&trail)
    };
    assert_eq!(medals("wait 0", "lrr"), [false; 3]);
    assert_eq!(medals("wait 850", "rr"), [true, true, false]);
    assert_eq!(medals("wait 551", "lrrr"), [true, false, true]);
    assert_eq!(trail.number(), None);
}
