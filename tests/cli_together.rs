//! Shadow and Shelter in commands.
#![cfg(unix)]

pub mod common;

use common::{feed, lines, read, run};
use serde_json::json;

#[test]
fn what_solve_prints_wins_in_sim() {
    let code = read("tests/samples/code-3.txt");
    let levels: [&[&str]; 6] = [
        &["t1"],
        &["T24"],
        &["tests/samples/level-2.toml"],
        &["tests/samples/together-pack.toml#1"],
        &[code.trim()],
        &["--daily", "2027-01-08", "--together"],
    ];
    for level in levels {
        let answer = run(&[&["solve", "--json"], level].concat()).exits(0).last();
        let end = feed(&[&["sim", "ninja"], level].concat(), lines(&answer["moves"])).exits(0).last();
        assert_eq!((&end["status"], &end["turn"]), (&json!("won"), &answer["par"]), "{level:?}");
        assert_eq!((&end["home"][1], &end["red"]), (&json!("red"), &json!(null)), "{level:?}");
    }
}

#[test]
fn the_sample_run_still_ends_with_all_three_home() {
    let end = run(&["replay", "--json", "tests/samples/ninja-together.run"]).exits(0).last();
    assert_eq!((&end["turn"], &end["home"]), (&json!(16), &json!(["rabbit", "red", "knight"])));
}

#[test]
fn check_judges_a_level_with_red_and_the_princess_like_any_other() {
    let report = run(&["check", "t24", "--json"]).exits(0).last();
    let changes = report["changes"].as_array().unwrap().iter();
    assert_eq!(
        json!(Vec::from_iter(changes.map(|change| [&change["change"], &change["solvable"]]))),
        json!([
            ["no_shadows", false],
            ["no_shelter", false],
            ["no_wolves", true],
            ["no_wolf", true],
            ["no_wolf", true]
        ])
    );
    feed(&["check", "-"], "format = 2\nmap = '@R#X'\n[princess]").exits(1);
}

#[test]
fn together_goes_only_with_the_ninjas_daily() {
    assert!(run(&["sim", "ninja", "--daily", "2027-01-08"]).exits(0).last().get("red").is_none());
    run(&["sim", "maze", "--daily", "2027-01-08", "--together"]).refuses_with(&["together", "ninja"]);
    run(&["sim", "ninja", "t1", "--together"]).refuses_with(&["daily"]);
}
