//! The twelve trails, and the run beside each.

use super::{
    search::{Search, PACE},
    *,
};
use crate::rules::forest::bot::Bot;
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
fn each_trails_run_earns_three_medals_at_a_persons_pace_and_together_they_last_eight_minutes() {
    let mut total = 0;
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
        assert!((30 * SECOND..=90 * SECOND).contains(&game.now), "trail {number}");
        total += game.now;
    }
    assert!(total >= 8 * 60 * SECOND, "{total}");
}

/// How a careful bot that uses no item ends, at each of `paces`. A trail has no seed to vary.
fn bot_endings(number: u32, paces: impl Iterator<Item = u64>) -> Vec<Forest> {
    let bots = paces.map(|pace| Bot { uses_items: false, ..Bot::careful(pace * MS) });
    bots.map(|bot| bot.play(setup(number)).game().clone()).collect()
}

/// All of them, or those of `TRAILS=3,7`.
fn chosen_trails() -> Vec<u32> {
    match std::env::var("TRAILS") {
        Ok(list) => list.split(',').map(|number| number.parse().unwrap()).collect(),
        Err(_) => (1..=TRAILS).collect(),
    }
}

fn wins(endings: &[Forest]) -> usize {
    endings.iter().filter(|game| game.status() == Status::Won).count()
}

#[test]
fn a_bot_that_ignores_the_ideas_wins_the_first_trail_and_mostly_loses_from_the_fifth() {
    let paces = || (230..=270).step_by(4);
    assert_eq!(wins(&bot_endings(1, paces())), 11);
    for number in 5..=TRAILS {
        assert!(wins(&bot_endings(number, paces())) <= 5, "trail {number}");
    }
}

#[test]
#[ignore = "a measurement, for tuning the trails"]
fn measure_trail_balance() {
    for number in chosen_trails() {
        let [quick, slow] = [150..=190, 230..=270].map(|paces| bot_endings(number, paces.step_by(2)));
        let count = |test: fn(&&Forest) -> bool| slow.iter().filter(test).count();
        println!(
            "trail {number}, of 21: {} won at 150 to 190 ms; at 230 to 270 ms {} won, {} caught, {} stranded, {} stalled",
            wins(&quick),
            wins(&slow),
            count(|game| game.status() == Status::Caught),
            count(|game| game.stranded),
            count(|game| game.is_playing()),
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
