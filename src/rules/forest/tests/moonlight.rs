use super::*;
use crate::rules::forest::bot::Bot;

fn night(game: &Forest) -> &Night {
    game.night.as_ref().unwrap()
}

/// A board with no trees, and a wolf that stays in its den for a minute.
fn clearing(seed: u64) -> Forest {
    let text = Setup::of_moonlight(seed).write().replace("trees = 30", "trees = 0");
    let mut game = Forest::start(&Setup::read(&text).unwrap());
    game.wolves[0].next_step = 60 * SECOND;
    game
}

/// Puts Red beside `cell` and steps onto it, 200 ms after her last step.
fn pick(game: &mut Forest, cell: Cell) -> Vec<Event> {
    let dir = if cell.y > 0 { Dir::Down } else { Dir::Up };
    play(game, "wait 200");
    game.red.at = cell.step(dir.opposite());
    game.apply(&Input::Step(dir))
}

fn feats(events: &[Event]) -> Vec<(Feat, u64)> {
    let feat = |event: &Event| match *event {
        Event::Scored { feat, points, .. } => Some((feat, points)),
        _ => None,
    };
    events.iter().filter_map(feat).collect()
}

#[test]
fn flowers_pay_ten_times_a_chain_that_stops_at_ten_and_breaks_after_two_seconds() {
    let mut game = clearing(1);
    for chain in (1..=10).chain([10, 10]) {
        let flower = game.flowers[0];
        assert_eq!(feats(&pick(&mut game, flower))[0], (Feat::Flower { chain }, 10 * chain));
    }
    assert_eq!((play(&mut game, "wait 1999.999"), night(&game).chain), (vec![], 10));
    assert_eq!((play(&mut game, "wait 0.001"), night(&game).chain), (vec![Event::ChainBroken], 1));
}

#[test]
fn a_garland_pays_only_when_picked_from_end_to_end() {
    for (backwards, skips, pays) in [(false, false, true), (true, false, true), (false, true, false)] {
        let mut game = clearing(2);
        let mut cells = night(&game).garlands[0].cells.clone();
        if backwards {
            cells.reverse();
        }
        if skips {
            cells.swap(1, 2);
        }
        let events: Vec<Event> = cells.iter().flat_map(|&cell| pick(&mut game, cell)).collect();
        assert_eq!(feats(&events).contains(&(Feat::Garland, 100)), pays);
        assert!(matches!(events.last(), Some(Event::GarlandOpened(_))));
    }
}

#[test]
fn garlands_are_paths_of_five_to_eight_that_open_within_six_steps() {
    let (mut opened, mut far) = (0, 0);
    for seed in 0..40 {
        let mut game = Forest::start(&Setup::of_moonlight(seed));
        game.wolves[0].next_step = 60 * SECOND;
        assert_eq!((game.board.width(), game.board.house()), (17, None));
        for _ in 0..20 {
            for cell in night(&game).garlands[0].cells.clone() {
                pick(&mut game, cell);
            }
            let cells = &night(&game).garlands[1].cells;
            assert!((5..=8).contains(&cells.len()));
            assert!(cells
                .windows(2)
                .all(|pair| pair[0].distance(pair[1]) == 1 && game.board.is_free(pair[1])));
            opened += 1;
            far += usize::from(game.board.distances(game.red.at, Tile::carries_red).at(cells[0]) > Some(6));
        }
    }
    // She may finish in a corner that the other garland has closed off.
    assert!(far * 100 <= opened, "{far} of {opened}");
}

#[test]
fn a_close_shave_takes_300_ms_or_less_and_a_flower_since_the_last() {
    let shave = |game: &mut Forest, late: Micros| {
        play(game, "wait 150");
        (game.red.at, game.wolves[0].walker.at) = (cell(1, 0), cell(0, 0));
        game.wolves[0].next_step = game.now + late;
        let events = [game.apply(&Input::Step(Dir::Right)), game.apply(&Input::Wait(late))].concat();
        feats(&events)
    };
    let mut game = clearing(3);
    assert_eq!(shave(&mut game, 300 * MS), []);
    let flower = game.flowers[0];
    pick(&mut game, flower);
    assert_eq!(shave(&mut game, 300 * MS + 1), []);
    assert_eq!(shave(&mut game, 300 * MS), [(Feat::CloseShave, 100)]);
    assert_eq!(shave(&mut game, 100 * MS), []);
}

#[test]
fn a_bomb_pays_by_the_wolves_that_it_stuns() {
    for (wolves, points) in [(0, None), (1, Some(100)), (2, Some(300)), (3, Some(700)), (4, Some(1500))] {
        let mut game = clearing(4);
        game.wolves = (0..wolves).map(|x| Wolf::new(WolfKind::Grey, cell(6 + x, 6), SECOND)).collect();
        game.held_bombs = 1;
        assert_eq!(feats(&play(&mut game, "bomb")).first().map(|feat| feat.1), points);
    }
}

#[test]
fn a_catch_costs_a_life_and_the_chain_and_the_third_ends_it() {
    let mut game = clearing(5);
    let flower = game.flowers[0];
    pick(&mut game, flower);
    (game.red.at, game.wolves[0].walker.at) = (cell(0, 0), cell(1, 0));
    assert_eq!(
        play(&mut game, "wait 150, right"),
        [Event::LifeLost { by: WolfKind::Grey, from: cell(1, 0) }]
    );
    assert_eq!((night(&game).lives, night(&game).chain, game.wolves[0].at()), (2, 1, cell(16, 16)));
    let events = play(&mut game, "wait 999999");
    assert_eq!(events.iter().filter(|event| matches!(event, Event::LifeLost { .. })).count(), 1);
    assert_eq!((game.status(), night(&game).lives, night(&game).score), (Status::Caught, 0, 10));
}

#[test]
fn a_wolf_joins_every_45_seconds_and_lasting_three_minutes_wins() {
    let mut game = clearing(6);
    game.invisible_until = Some(999 * SECOND);
    for wolves in 1..=4 {
        play(&mut game, "wait 44999.999");
        assert_eq!((game.wolves.len(), game.status()), (wolves, Status::Playing));
        play(&mut game, "wait 0.001");
    }
    assert_eq!((game.wolves.len(), game.status(), game.now), (4, Status::Won, 180 * SECOND));
}

#[test]
fn a_run_reads_back_with_its_own_numbers_and_time_may_be_sliced_anyhow() {
    let text = Setup::of_moonlight(u64::MAX).at_speed(60).write();
    let setup = Setup::read(&text.replace("flower_points = 10", "flower_points = 7")).unwrap();
    let run = Bot::daring(250 * MS).play(setup);
    let read = Run::<Forest>::from_text(&run.to_text()).unwrap();
    assert_eq!((read.setup(), read.game()), (run.setup(), run.game()));
    assert_eq!((night(read.game()).numbers.flower_points, read.setup().speed), (7, 60));
    assert_eq!(&sliced(&run), run.game());
}

/// The mean score, and how many of the games lasted the night.
fn record(bot: Bot, seeds: u64) -> (u64, usize, Vec<Forest>) {
    let games: Vec<Forest> =
        (0..seeds).map(|seed| bot.play(Setup::of_moonlight(seed)).game().clone()).collect();
    let lasted = games.iter().filter(|game| game.status() == Status::Won).count();
    (games.iter().map(|game| night(game).score).sum::<u64>() / seeds, lasted, games)
}

#[test]
fn daring_pays_twice_what_keeping_away_does() {
    let [timid, daring] = [Bot::timid, Bot::daring].map(|bot| record(bot(250 * MS), 4).0);
    assert!(timid > 0 && daring > 2 * timid, "{timid} and {daring}");
}

#[test]
#[ignore = "a measurement, for tuning levels/moonlight.toml"]
fn measure_moonlight_balance() {
    for (name, bot) in [("timid", Bot::timid(250 * MS)), ("daring", Bot::daring(250 * MS))] {
        let (score, lasted, games) = record(bot, 100);
        let mean = |value: fn(&Forest) -> u64| games.iter().map(value).sum::<u64>() / 100;
        let (flowers, shaves) = (mean(Forest::picked), mean(|game| night(game).close_shaves));
        let seconds = mean(|game| game.now) / SECOND;
        println!("{name}: {score} points, {flowers} flowers, {shaves} close shaves, {seconds} s, {lasted} % lasted");
    }
}
