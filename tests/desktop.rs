//! What a desktop game owes its player: any keyboard layout, fullscreen, its size, and the clipboard.
//! It needs what `window.rs` does, and Openbox and xclip.
#![cfg(target_os = "linux")]

pub mod common;

use common::desktop::Desktop;

/// X's codes for the keys where a US keyboard has these.
const W: &str = "25";
const A: &str = "38";
const D: &str = "40";
const Z: &str = "52";
const J: &str = "44";
const K: &str = "45";
const BACKQUOTE: &str = "49";
const KEYPAD_4: &str = "83";
const KEYPAD_6: &str = "85";

#[test]
fn the_ninja_walks_by_place_and_undoes_by_letter_on_any_layout() {
    let mut desktop = Desktop::default();
    desktop.play_ninja();
    // The layout changes under the running game. With two, xdotool switches to the one that has `z`.
    let cases: [(&[&str], &[&str]); 5] = [
        (&["ru"], &[D, A, Z, Z]),
        (&["fr"], &[D, A, Z, Z]),
        (&["us", "-variant", "dvorak"], &[D, A, "z", "z"]),
        (&["us", "-variant", ""], &[KEYPAD_6, KEYPAD_4, Z, Z]),
        (&["ru,de"], &[D, A, "z", "z"]),
    ];
    for (layout, keys) in cases {
        let steps = |desktop: &Desktop| desktop.inputs().iter().filter(|input| *input == "left").count();
        let before = steps(&desktop);
        desktop.tool("setxkbmap", layout);
        desktop.press(keys);
        desktop.wait_for(layout[0], |desktop| {
            let is_done = desktop.inputs().ends_with(&["right", "left", "undo", "undo"].map(String::from));
            (is_done && steps(desktop) > before).then_some(())
        });
    }
    desktop.kill();
}

#[test]
fn vims_keys_reach_the_maze_from_any_layout() {
    let cases: [(&str, &[&str], &str); 4] = [
        ("ru", &[J, K], "jk"),
        ("fr", &[W], "z"),
        ("de", &[BACKQUOTE, "space"], "^"),
        ("us", &["3", "ctrl+bracketleft", "l"], "3<Esc>l"),
    ];
    let mut desktop = Desktop::default();
    desktop.play(&["maze", "--seed", "7"]);
    desktop.type_text(" x");
    desktop.wait_for_state("the start", |state| state["keystrokes"] == 1);
    let mut expected = "x".to_owned();
    for (layout, keys, typed) in cases {
        desktop.tool("setxkbmap", &[layout]);
        desktop.press(keys);
        expected += typed;
        desktop.wait_for(typed, |desktop| (desktop.typed() == expected).then_some(()));
    }
    desktop.kill();
}

#[test]
fn fullscreen_comes_and_goes_and_the_window_opens_as_it_was_left() {
    let mut desktop = Desktop::default();
    let _manager = desktop.start_window_manager();
    let wait_for_file = |desktop: &mut Desktop, text: &str| {
        let path = desktop.files.path("data/window.toml");
        desktop.wait_for(text, |_| std::fs::read_to_string(&path).ok().filter(|file| file.contains(text)));
    };
    desktop.open(&[]);
    wait_for_file(&mut desktop, "[480.0, 440.0]");
    for (key, size) in [("F11", "640x480"), ("alt+Return", "480x440"), ("alt+Return", "640x480")] {
        desktop.press(&[key]);
        desktop.wait_for_size(size);
        wait_for_file(&mut desktop, &format!("fullscreen = {}", size == "640x480"));
    }
    let window = desktop.launch(&[]);
    desktop.wait_for_size("640x480");
    desktop.tool("xdotool", &["windowfocus", "--sync", &window, "key", "F11"]);
    desktop.wait_for_size("480x440");
    desktop.kill();
}

#[test]
fn ctrl_c_leaves_the_clipboard_alone_and_ctrl_v_opens_what_it_holds() {
    let mut desktop = Desktop::default();
    let link = desktop.files.file("link", "?game=maze&seed=7");
    let _owner = desktop.start_tool("xclip", &["-quiet", "-selection", "clipboard", &link]);
    let clipboard = |desktop: &Desktop| desktop.tool("xclip", &["-out", "-selection", "clipboard"]);
    desktop.wait_for("the link to be copied", |desktop| clipboard(desktop).contains("maze").then_some(()));
    desktop.open(&[]);
    desktop.press(&["ctrl+c", "ctrl+v"]);
    desktop.wait_for("the maze", |desktop| {
        desktop.type_text(" x");
        desktop.saved_run("maze.playing.").filter(|run| run.contains('7'))
    });
    assert_eq!(clipboard(&desktop), "?game=maze&seed=7");
    desktop.kill();
}
