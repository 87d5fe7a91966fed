//! The twelve trails, and the run beside each.

use super::{
    search::{Search, PACE},
    *,
};
use std::{fs, path::PathBuf};

fn setup(number: u32) -> Setup {
    let text = fs::read_to_string(run_path(number).with_extension("toml")).unwrap();
    Setup::of_trail(Trail::read(&text).unwrap().into())
}

fn run_path(number: u32) -> PathBuf {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/forest")).unwrap();
    let mut names = folder.map(|entry| entry.unwrap().path());
    let is_it =
        |path: &PathBuf| path.file_name().unwrap().to_str().unwrap().starts_with(&format!("{number:02}-"));
    names.find(is_it).unwrap().with_extension("run")
}

pub fn medal_run(number: u32) -> Run<Forest> {
    Run::from_text(&fs::read_to_string(run_path(number)).unwrap()).unwrap()
}

#[test]
fn each_trails_run_earns_three_medals_at_a_persons_pace() {
    for number in 1..=TRAILS {
        let (trail, run) = (Trail::of_story(number), medal_run(number));
        assert!(*run.setup() == setup(number), "trail {number} has changed since its run was made");
        assert_eq!(trail.number(), Some(number));
        assert_eq!(run.game().medals(&trail), [true; 3], "trail {number}");
        let (mut game, mut steps) = (Forest::start(run.setup()), Vec::new());
        for input in run.inputs() {
            let events = game.apply(input);
            assert!(!game.refused);
            steps.extend(events.contains(&Event::Stepped).then_some(game.now));
        }
        assert!(steps.windows(2).all(|pair| pair[1] - pair[0] >= PACE), "trail {number}");
        // No padding: she is walking for nine tenths of it, and the time to beat is not far above it.
        assert!(steps.len() as u64 * PACE * 10 >= game.now * 9, "trail {number}");
        assert!(trail.time * 10 <= game.now * 12, "trail {number}");
    }
}

/// All of them, or those of `TRAILS=3,7`.
fn chosen_trails() -> Vec<u32> {
    match std::env::var("TRAILS") {
        Ok(list) => list.split(',').map(|number| number.parse().unwrap()).collect(),
        Err(_) => (1..=TRAILS).collect(),
    }
}

/// How the bot with a person's limits ends so many games.
fn endings(setup: &Setup, games: u64) -> Vec<Forest> {
    (0..games).map(|seed| person::play(setup, seed)).collect()
}

fn wins(endings: &[Forest]) -> usize {
    endings.iter().filter(|game| game.status() == Status::Won).count()
}

#[test]
fn a_bot_with_a_persons_limits_wins_each_trail_and_ever_less_often() {
    let won: Vec<usize> = (1..=TRAILS).map(|number| wins(&endings(&setup(number), 20))).collect();
    let least = [12, 12, 12, 12, 4, 4, 4, 4, 4, 1, 1, 1];
    assert!(won.iter().zip(least).all(|(&won, least)| won >= least), "{won:?}");
    // Twenty games are too few to rank neighbours, so the trails are compared in threes.
    let by_threes: Vec<usize> = won.chunks(3).map(|three| three.iter().sum()).collect();
    assert!(by_threes.windows(2).all(|pair| pair[0] >= pair[1] + 5), "{won:?}");
}

#[test]
fn a_trail_that_teaches_is_short_and_planks_come_late() {
    for number in 1..=9 {
        let game = Forest::start(&setup(number));
        assert!((12..=25).contains(&game.flowers.len()), "trail {number}");
        assert!(number >= 8 || game.board.planks().is_empty(), "trail {number}");
    }
}

/// Whether, in this run, a wolf is dazed by a charge, or left behind a fallen plank with no way to Red.
fn beats_a_wolf(run: &Run<Forest>) -> bool {
    let mut game = Forest::start(run.setup());
    let hunters = |game: &Forest| {
        let reach = game.board.distances(game.red.at, Tile::carries_wolves);
        game.wolves.iter().filter(|wolf| wolf.is_up() && reach.at(wolf.at()).is_some()).count()
    };
    run.inputs().iter().any(|input| {
        let before = hunters(&game);
        let events = game.apply(input);
        let is_ground = |event: &Event| matches!(event, Event::Crashed(_) | Event::PlankFell(_));
        events.iter().any(is_ground) && hunters(&game) < before
    })
}

#[test]
fn on_four_trails_or_more_the_ground_beats_a_wolf() {
    let trails: Vec<u32> = (1..=TRAILS).filter(|&number| beats_a_wolf(&medal_run(number))).collect();
    assert!(trails.len() >= 4, "{trails:?}");
}

#[test]
#[ignore = "a measurement, for tuning the trails"]
fn measure_trail_balance() {
    let games = std::env::var("GAMES").map_or(200, |games| games.parse().unwrap());
    for number in chosen_trails() {
        let ends = endings(&setup(number), games);
        let count = |test: fn(&&Forest) -> bool| ends.iter().filter(test).count();
        let in_time = |game: &&Forest| game.medals(&Trail::of_story(number))[1];
        println!(
            "trail {number}, of {games}: {} won ({} of the first 20, {} in time), {} caught, {} stranded, {} stalled; {} with the cake",
            wins(&ends),
            wins(&ends[..20]),
            ends.iter().filter(in_time).count(),
            count(|game| game.status() == Status::Caught),
            count(|game| game.stranded),
            count(|game| game.is_playing()),
            wins(&endings(&setup(number).with_cake(true), games)),
        );
    }
}

/// `WIDTH` sets the breadth of the search, and `NO_ITEMS=1` only reports
/// whether there is a run with no bomb or cloak.
#[test]
#[ignore = "a tool: rewrites the runs in levels/forest"]
fn remake_trail_runs() {
    let setting = |name| std::env::var(name).ok();
    let width = setting("WIDTH").map_or(1000, |width| width.parse().unwrap());
    let search = Search { width, uses_items: setting("NO_ITEMS").is_none() };
    for number in chosen_trails() {
        let Some(run) = search.run(&setup(number)) else {
            println!("trail {number}: no run found");
            continue;
        };
        let count = |input| run.inputs().iter().filter(|&&played| played == input).count();
        let steps: usize = Dir::ALL.map(|dir| count(Input::Step(dir))).iter().sum();
        let (time, bombs, cloaks) = (run.game().now / MS, count(Input::Bomb), count(Input::Cloak));
        println!("trail {number}: {time} ms, {steps} steps, {bombs} bombs, {cloaks} cloaks");
        println!(
            "trail {number}: edition {}, the ground beats a wolf: {}",
            run.setup().edition(),
            beats_a_wolf(&run)
        );
        if search.uses_items {
            fs::write(run_path(number), run.to_text()).unwrap();
        }
    }
}

#[test]
fn time_may_be_sliced_anyhow_on_every_trail() {
    for run in (1..=TRAILS).map(medal_run) {
        assert_eq!(&sliced(&run), run.game());
    }
}
