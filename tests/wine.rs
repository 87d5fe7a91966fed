//! The Windows program, under Wine. `scripts/test wine` builds it, and names it in `GRIDTALES_EXE`.
#![cfg(target_os = "linux")]

pub mod common;

use common::{desktop::Desktop, run};

const MAZE: [&str; 5] = ["maze", "--size", "8x8", "--seed", "7"];

/// Ends the server that Wine leaves running for this test's own prefix.
struct Prefix(String);

impl Drop for Prefix {
    fn drop(&mut self) {
        let _ = std::process::Command::new("wineserver").arg("--kill").env("WINEPREFIX", &self.0).status();
    }
}

#[test]
#[ignore = "needs Wine and a Windows build"]
fn commands_print_and_a_maze_is_won_across_a_restart() {
    let program = std::env::var("GRIDTALES_EXE").expect("run scripts/test wine");
    let mut desktop = Desktop::default();
    let prefix = Prefix(desktop.files.path("wine"));
    desktop.program = vec!["wine".into(), program.clone()];
    desktop.environment = vec![
        ("WINEPREFIX", prefix.0.clone()),
        ("WINEDEBUG", "-all".into()),
        // Or Wine would offer to download .NET and a browser, and look for a sound device.
        ("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv=".into()),
    ];
    let _manager = desktop.start_window_manager();

    // A program's header says whether Windows opens a console for it: 2 means no.
    let header = std::fs::read(&program).unwrap();
    assert_eq!(header[usize::from(u16::from_le_bytes([header[0x3C], header[0x3D]])) + 92], 2);
    let solved = desktop.tool("wine", &[&program, "solve", "1", "--json"]);
    assert_eq!(solved, run(&["solve", "1", "--json"]).out);

    let start = run(&[&["sim"], &MAZE[..]].concat()).last();
    let (first, rest) = start["solution"].as_str().unwrap().split_at(9);
    desktop.play(&MAZE);
    desktop.wait_for_state("the first frame", |_| true);
    desktop.type_text(" ");
    // A save after each key, so that some are written while the one before is being flushed.
    for (typed, key) in first.chars().enumerate() {
        desktop.type_text(&key.to_string());
        desktop.wait_for_state("the key", |state| state["keystrokes"] == typed + 1);
        assert_eq!(desktop.saved_state("maze.playing.").unwrap()["keystrokes"], typed + 1);
    }
    desktop.play(&MAZE);
    desktop.wait_for_state("the saved game", |state| state["keystrokes"] == first.len());
    desktop.type_text(&format!("p{rest}"));
    let end = desktop.wait_for("the win", |desktop| desktop.saved_state("maze.last"));
    assert_eq!([&end["status"], &end["keystrokes"]], [&"won".into(), &start["par"]]);

    for (key, size) in [("F11", "640x480"), ("alt+Return", "480x440")] {
        desktop.press(&[key]);
        desktop.wait_for_size(size);
    }
    desktop.kill();
}
