//! The real window, played by real key presses. It needs Xvfb, xdotool and setxkbmap.
//! Every test runs with no sound device, and fails if the game prints anything.
#![cfg(target_os = "linux")]

pub mod common;

use common::{
    chase::{self, Board},
    desktop::{sealed_save, Desktop},
    run,
};
use serde_json::Value;
use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

const FOREST: [&str; 4] = ["forest", "--compact", "--seed", "2"];
const MAZE: [&str; 5] = ["maze", "--size", "medium", "--seed", "7"];

fn first_line(game: &[&str]) -> Value {
    run(&[&["sim"], game].concat()).exits(0).last()
}

/// The keys of a shortest solution.
fn ninja_keys(level: &str) -> Vec<&'static str> {
    let key = |step: &Value| {
        let keys = [("up", "Up"), ("right", "Right"), ("down", "Down"), ("left", "Left"), ("wait", "space")];
        keys.into_iter().find(|key| step == key.0).expect("no throw").1
    };
    run(&["solve", level, "--json"]).last()["moves"].as_array().unwrap().iter().map(key).collect()
}

#[test]
fn with_no_display_it_says_so_in_one_line() {
    for arguments in [&[][..], &["play", "maze"]] {
        let ended = run(arguments).exits(2);
        assert!(ended.err.contains("display") && ended.err.lines().count() == 1, "{}", ended.err);
    }
}

#[test]
fn the_forest_is_won() {
    let (mut desktop, start) = (Desktop::default(), first_line(&FOREST));
    // On a busy machine the keys come late, so after a catch the game is slowed.
    let won = ["100", "50", "50", "50", "50", "50"].into_iter().any(|speed| {
        desktop.kill();
        desktop.prepare_save(&[("settings.forest_speed", speed)]);
        desktop.play(&FOREST);
        chase::play(&mut desktop, |state| Board(&start["map"]).careful_key(state)) == "won"
    });
    assert!(won);
    desktop.wait_for("the win to be saved", |desktop| {
        desktop.saved_state("forest.last").filter(|end| end["status"] == "won")
    });
    desktop.kill();
}

#[test]
fn red_is_caught_on_the_board_that_sim_gives() {
    let (mut desktop, start) = (Desktop::default(), first_line(&FOREST));
    desktop.play(&FOREST);
    desktop.wait_for_state("the countdown", |_| true);
    let recorded = desktop.recorded();
    let unplayed = desktop.files.file("unplayed", &recorded[..recorded.find("[inputs]").unwrap() + 8]);
    assert_eq!(run(&["replay", &unplayed, "--json"]).last(), start);
    assert_eq!(chase::play(&mut desktop, |state| Board(&start["map"]).key_toward_wolf(state)), "caught");
    desktop.kill();
}

#[test]
fn a_par_run_typed_at_full_speed_wins_on_three_layouts() {
    let start = first_line(&MAZE);
    let solution = start["solution"].as_str().unwrap();
    assert!(["$", "G", "0", "gg"].iter().all(|keys| solution.contains(keys)));
    let mut desktop = Desktop::default();
    // These key codes are W and Y on a US keyboard; what they type shows that the layout holds.
    for (layout, typed) in [("us", ['w', 'y']), ("fr", ['z', 'y']), ("de", ['w', 'z'])] {
        desktop.tool("setxkbmap", &[layout]);
        desktop.play(&MAZE);
        // Row 1 is where the player stands: the count must outlive the Shift of the G.
        desktop.press(&["space", "25", "29"]);
        desktop.type_text(&format!("1G{solution}"));
        let end = desktop.wait_for_state("the win", |state| state["status"] == "won");
        assert_eq!(end["keystrokes"], start["par"].as_u64().unwrap() + 4, "{layout}");
        assert_eq!(desktop.typed(), format!("{}1G{solution}", String::from_iter(typed)));
        desktop.kill();
    }
}

#[test]
fn a_retry_leaves_the_recording_of_a_win() {
    let mut desktop = Desktop::default();
    desktop.play(&MAZE);
    desktop.type_text(&format!(" {}", first_line(&MAZE)["solution"].as_str().unwrap()));
    desktop.wait_for_state("the win", |state| state["status"] == "won");
    let won = desktop.recorded();
    desktop.wait_for("the retry to be recorded", |desktop| {
        // The outcome ignores a key until it has been let go for a moment.
        std::thread::sleep(Duration::from_millis(500));
        desktop.press(&["r"]);
        fs::metadata(desktop.files.path("run-2")).ok()
    });
    assert_eq!(desktop.recorded(), won);
    desktop.kill();
}

#[test]
fn a_killed_maze_continues_paused_from_where_it_was() {
    let start = first_line(&MAZE);
    let (first, rest) = start["solution"].as_str().unwrap().split_at(21);
    let mut desktop = Desktop::default();
    desktop.play(&MAZE);
    desktop.type_text(&format!(" {first}"));
    desktop.wait_for_state("the first keys", |state| state["keystrokes"] == first.len());

    desktop.play(&MAZE);
    // The x is no keystroke, because the game is paused.
    desktop.press(&["x", "p"]);
    desktop.type_text(rest);
    let end = desktop.wait_for("the win", |desktop| desktop.saved_state("maze.last"));
    assert_eq!([&end["status"], &end["keystrokes"]], [&"won".into(), &start["par"]]);
    desktop.kill();
}

#[test]
fn a_ninja_level_is_won_across_a_kill_with_its_undo_history() {
    let keys = ninja_keys("1");
    let mut desktop = Desktop::default();
    desktop.play_ninja();
    desktop.press(&keys[..6]);
    desktop.wait_for_state("six turns", |state| state["turn"] == 6);

    desktop.play(&["ninja", "1"]);
    // Resume, and two turns undone.
    desktop.press(&["Return", "z", "z"]);
    desktop.press(&keys[4..]);
    let end = desktop.wait_for("the win", |desktop| desktop.saved_state("ninja.last.1"));
    assert!(end["status"] == "won" && end["turn"] == keys.len(), "{end}");
    desktop.kill();
}

/// `GRIDTALES_KILLS` sets how many times.
#[test]
fn a_kill_while_saving_loses_nothing() {
    let kills = std::env::var("GRIDTALES_KILLS").map_or(8, |count| count.parse().unwrap());
    let mut desktop = Desktop::default();
    let data = desktop.files.path("data");
    let (data, mut interrupted) = (Path::new(&data), 0);
    for kill in 0..kills {
        // A small save is rewritten for each key. Beside a large one, only what is recent is.
        let treasure = "x".repeat(if kill % 2 == 0 { 1 << 14 } else { 1 << 20 });
        fs::remove_dir_all(data).and_then(|()| fs::create_dir(data)).unwrap();
        desktop.prepare_save(&[("treasure", &treasure)]);
        desktop.play(&["maze", "--size", "8x8", "--seed", &kill.to_string()]);
        desktop.type_text(" x");
        desktop.wait_for_state("a key to be saved", |state| state["keystrokes"] == 1);
        let typist = desktop.start_tool("xdotool", &["type", "--delay", "4", &"x".repeat(500)]);
        let spin_until = |done: &dyn Fn() -> bool, limit: Duration| {
            let start = Instant::now();
            while !done() && start.elapsed() < limit {}
        };
        spin_until(&|| data.join("save.tmp").exists(), Duration::from_secs(1));
        // Scattered over the write, the renames and just after.
        spin_until(&|| false, Duration::from_micros(kill * 7919 % 4000));
        desktop.kill();
        drop(typist);
        desktop.tool("xdotool", &["keyup", "x"]);

        interrupted += u64::from(data.join("save.tmp").exists());
        assert!(fs::read_to_string(data.join("save.txt")).unwrap().contains(&treasure));
        for name in ["save.txt", "save.previous.txt", "save.recent.txt"] {
            let Ok(text) = fs::read_to_string(data.join(name)) else { continue };
            let records = text.lines().filter(|line| line.ends_with('"')).map(|line| line[9..].to_owned());
            assert!(text == sealed_save(records), "{name} after kill {kill}");
        }
        let [saved, shown] = [desktop.saved_state("maze.playing."), desktop.state()]
            .map(|state| state.unwrap()["keystrokes"].as_u64());
        assert!(saved >= shown, "a key that was shown was not saved");
        assert!(!data.join("save.damaged-1.txt").exists());
    }
    println!("{interrupted} of {kills} kills fell in the middle of a save");
}

/// With no ambient motion, a screen rests at once.
fn without_motion() -> Desktop {
    let desktop = Desktop::default();
    desktop.prepare_save(&[("settings.reduced_motion", "1")]);
    desktop
}

#[test]
fn a_key_just_behind_a_nudge_of_the_mouse_acts_with_no_further_input() {
    let mut desktop = without_motion();
    desktop.play_ninja();
    for turn in 1..=3 {
        desktop.wait_for_rest();
        desktop.while_stopped(|| {
            desktop.tool("xdotool", &["mousemove_relative", "1", "1", "key", "space"]);
        });
        desktop.wait_for_state("the wait", |state| state["turn"] == turn);
    }
    desktop.kill();
}

#[test]
fn a_resting_window_is_drawn_again_when_it_is_shown() {
    let mut desktop = without_motion();
    desktop.open(&[]);
    let window = desktop.window().unwrap();
    let is_black = |desktop: &Desktop| desktop.picture().chunks(4).all(|pixel| pixel[..3] == [0; 3]);
    for _ in 0..3 {
        desktop.tool("xdotool", &["windowunmap", "--sync", &window]);
        desktop.wait_for_rest();
        assert!(is_black(&desktop));
        desktop.tool("xdotool", &["windowmap", &window]);
        desktop.wait_for("the picture", |desktop| (!is_black(desktop)).then_some(()));
    }
    desktop.kill();
}

#[test]
fn the_maze_rests_between_the_ticks_of_its_clock_and_runs_out_unattended() {
    let mut desktop = without_motion();
    desktop.play(&["maze", "--seed", "7"]);
    desktop.type_text(" x");
    desktop.wait_for_state("the start", |state| state["keystrokes"] == 1);
    for _ in 0..2 {
        desktop.wait_for_rest();
        let before = desktop.picture();
        desktop.wait_for("the clock to tick", |desktop| (desktop.picture() != before).then_some(()));
    }
    desktop.play(&["maze", "--seed", "8", "--time-limit", "2"]);
    desktop.type_text(" x");
    desktop.wait_for_state("the time to run out", |state| state["status"] == "timeout");
    desktop.kill();
}

/// Once ambient motion has ended, in a window of the usual size.
fn print_processor_time(name: &str, desktop: &Desktop) {
    desktop.tool("xdotool", &["windowsize", &desktop.window().unwrap(), "1280", "800"]);
    std::thread::sleep(Duration::from_secs(15));
    let before = desktop.processor_time();
    std::thread::sleep(Duration::from_secs(5));
    println!("{name}: {:.2} ms/s", (desktop.processor_time() - before) as f64 / 5e6);
}

#[test]
#[ignore = "a benchmark"]
fn bench_resting_window() {
    let mut desktop = Desktop::default();
    desktop.open(&[]);
    print_processor_time("a still window", &desktop);
    desktop.play(&MAZE);
    desktop.type_text(" x");
    print_processor_time("a maze with only its clock running", &desktop);
}
