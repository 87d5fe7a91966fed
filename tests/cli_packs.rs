//! Packs in commands, and the floor that every side path's level is held to.
#![cfg(unix)]

pub mod common;

use common::{feed, lines, read, run, Scratch};
use serde_json::{json, Value};
use std::collections::BTreeSet;

const SAMPLE: &str = "tests/samples/pack.toml";

fn side_paths() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/ninja/side")).unwrap();
    folder.map(|entry| entry.unwrap().path().to_str().unwrap().into()).collect()
}

#[test]
fn every_side_level_meets_the_floor() {
    let (mut with_a_throw, mut up_or_left, mut ends) = (0, 0, BTreeSet::new());
    assert_eq!(side_paths().len(), 7);
    for path in side_paths() {
        let reports = run(&["check", &path, "--json"]).exits(0).states();
        assert_eq!(reports.len(), if path.ends_with("1-garden-gate.toml") { 1 } else { 6 }, "{path}");
        for report in reports {
            let (name, moves) = (report["level"].as_str().unwrap(), lines(&report["moves"]));
            let par = report["par"].as_u64().expect(name);
            assert!((8..=26).contains(&par), "{name}: par {par}");
            assert_eq!(report["idle_guards"], json!([]), "{name}");
            assert!(report["turns_added"].as_u64() >= Some(3), "{name}: {}", report["turns_added"]);
            // The first trick is to stand still under a light.
            assert!(
                name.contains("1-garden-gate") || 4 * moves.matches("wait").count() as u64 <= par,
                "{name}: {moves}"
            );
            let changes = report["changes"].as_array().unwrap();
            assert!(changes.iter().all(|change| change["matters"] == true), "{name}: {changes:?}");

            let states = feed(&["sim", "ninja", name], &moves).exits(0).states();
            let (start, goal) = (&states[0], states.last().unwrap());
            assert_eq!(goal["status"], "won", "{name}");
            let sum =
                |state: &Value| state["at"].as_array().unwrap().iter().flat_map(Value::as_u64).sum::<u64>();
            up_or_left += usize::from(sum(goal) <= sum(start));
            with_a_throw += usize::from(moves.contains("throw"));
            ends.insert(format!("{} {}", start["at"], goal["at"]));
        }
    }
    assert!(
        with_a_throw >= 8 && (10..=26).contains(&up_or_left),
        "{with_a_throw} throw, {up_or_left} lead up or left"
    );
    assert!(ends.len() >= 33, "{ends:?}");
}

#[test]
fn a_level_of_a_pack_is_named_by_its_number() {
    let second = format!("{SAMPLE}#2");
    assert_eq!(run(&["solve", &second, "--json"]).exits(0).last()["solvable"], true);
    let code = run(&["share", &second]).exits(0).out;
    assert_eq!(run(&["check", code.trim(), "--json"]).last()["name"], "Hòn sỏi");
    assert_eq!(
        run(&["solve", "4a"]).exits(0).out,
        run(&["solve", "levels/ninja/side/4-hedge-rounds.toml#1"]).out
    );

    run(&["solve", SAMPLE]).refuses_with(&["a pack of 2 levels", "pack.toml#1"]);
    run(&["sim", "ninja", SAMPLE]).refuses_with(&["a pack of 2 levels"]);
    // The window takes the whole pack, and gets as far as it does with one level.
    assert_eq!(run(&["play", "ninja", SAMPLE]).err, run(&["play", "ninja", "1"]).err);
    for number in ["0", "3", "two", ""] {
        run(&["share", &format!("{SAMPLE}#{number}")]).refuses_with(&[SAMPLE, "1 to 2"]);
    }
    run(&["solve", "tests/examples/chaser.toml#1"]).refuses_with(&["not a pack"]);
}

#[test]
fn a_file_whose_own_name_has_a_hash_is_that_file() {
    let scratch = Scratch::default();
    scratch.file("mine", read(SAMPLE));
    assert_eq!(run(&["solve", &scratch.file("mine#1", "map = '@X'"), "--json"]).last()["par"], 1);
}

#[test]
fn check_reports_every_level_of_a_pack_and_names_a_bad_one_by_number_and_line() {
    let scratch = Scratch::default();
    let text = read(SAMPLE)
        .replace("at = [2, 1]", "at = [1, 1]")
        .replace("stones = 1", "tileset = 'moon'\nstones = 1");
    let path = scratch.file("pack.toml", text.replace('\n', "\r\n"));
    let ended = run(&["check", &path, "--json"]).exits(2);
    let [bad, sound] = &ended.states()[..] else { panic!("{}", ended.out) };
    assert_eq!(
        [&bad["level"], &bad["valid"], &bad["errors"][0]["line"]],
        [&json!(format!("{path}#1")), &json!(false), &json!(17)]
    );
    assert_eq!([&sound["level"], &sound["solvable"]], [&json!(format!("{path}#2")), &json!(true)]);
    assert!(ended.err.contains("pack.toml: level 1: line 17: guard 1"), "{}", ended.err);
    assert!(run(&["check", &format!("{path}#2")]).exits(0).out.contains("no tileset \"moon\""));
    run(&["play", "ninja", &path]).refuses_with(&["level 1: line 17"]);
}
