//! The forest's trails and Moonlight, tried on the real binary.
#![cfg(unix)]

pub mod common;

use common::{feed, read, run, Scratch};
use serde_json::json;

const TRAIL: &str = "levels/forest/08-rotten-planks.toml";

#[test]
fn a_trail_has_its_tiles_and_wolves_and_no_seed() {
    let state = run(&["sim", "forest", "--trail", "11"]).exits(0).last();
    assert_eq!((&state["map"][0], &state["seed"]), (&json!("....~~.....~~...."), &json!(null)));
    assert_eq!(
        (&state["wolves"][3]["kind"], &state["wolves"][3]["state"]),
        (&json!("sleeper"), &json!("asleep"))
    );
    assert_eq!((&state["golden"], &state["stranded"]), (&json!([16, 13]), &json!(false)));
}

#[test]
fn a_trails_run_replays_and_its_inputs_win_the_trail_by_number_or_by_file() {
    let path = TRAIL.replace(".toml", ".run");
    let end = run(&["replay", &path, "--json"]).exits(0).last();
    assert_eq!((&end["status"], &end["has_golden"]), (&json!("won"), &json!(true)));
    for trail in ["8", TRAIL] {
        let inputs = read(&path).split("[inputs]").last().unwrap().to_owned();
        assert_eq!(feed(&["sim", "forest", "--trail", trail], inputs).exits(0).last(), end);
    }
}

#[test]
fn moonlight_has_its_score_and_a_long_wait_ends_it() {
    let states = feed(&["sim", "forest", "--moonlight", "--seed", "7"], "wait 99999999999").exits(0).states();
    let tally = |line: usize| json!(["status", "score", "chain", "lives"].map(|field| &states[line][field]));
    assert_eq!([tally(0), tally(1)], [json!(["playing", 0, 1, 3]), json!(["caught", 0, 1, 0])]);
}

#[test]
fn the_samples_of_each_mode_still_play_to_the_same_end() {
    let end =
        |name: &str| run(&["replay", &format!("tests/samples/forest-{name}.run"), "--json"]).exits(0).last();
    assert_eq!((&end("trail")["status"], &end("trail")["ms"]), (&json!("won"), &json!(42900)));
    assert_eq!((&end("moonlight")["status"], &end("moonlight")["score"]), (&json!("caught"), &json!(3700)));
}

#[test]
fn options_that_do_not_go_together_and_bad_files_are_refused_by_name() {
    let scratch = Scratch::default();
    let bad = scratch.file("bad.toml", read(TRAIL).replace("..#...-...#..", "\n\n..x...-...#.."));
    for (arguments, words) in [
        (&["--trail", "13"][..], &["from 1 to 12"][..]),
        (&["--trail", "2", "--seed", "1"], &["\"seed\" does not go with \"trail\""]),
        (&["--moonlight", "--level", "2"], &["\"level\" does not go with \"moonlight\""]),
        (&["--score", "2"], &["only for moonlight"]),
        (&["--trail", "nowhere.toml"], &["nowhere.toml", "cannot be read"]),
        (&["--trail", &bad], &["bad.toml", "line 10:", "\"x\" at [2, 1]"]),
    ] {
        run(&[&["sim", "forest"], arguments].concat()).refuses_with(words);
    }
}
