//! The downloads, as a player meets them. `scripts/test package` makes them, and runs this.
#![cfg(target_os = "linux")]

pub mod common;

use common::{desktop::Desktop, run};
use std::{fs, process::Command};

const MAZE: [&str; 5] = ["maze", "--size", "8x8", "--seed", "7"];

/// Ends the server that Wine leaves running for this test's own prefix.
struct Prefix(String);

impl Drop for Prefix {
    fn drop(&mut self) {
        let _ = Command::new("wineserver").arg("--kill").env("WINEPREFIX", &self.0).status();
    }
}

fn download(ending: &str) -> String {
    format!("{}-{ending}", std::env::var("GRIDTALES_DOWNLOADS").expect("run scripts/test package"))
}

#[test]
#[ignore = "needs the downloads"]
fn linux_installs_into_an_empty_home_plays_and_leaves_only_the_save() {
    let mut desktop = Desktop::default();
    let (home, unpacked) = (desktop.files.path("a \"home\" of $5"), desktop.files.path("unpacked"));
    fs::create_dir(&home).and_then(|()| fs::create_dir(&unpacked)).unwrap();
    desktop.environment = vec![("HOME", home.clone()), ("XDG_DATA_HOME", String::new())];
    let archive = download(&format!("linux-{}.tar.gz", std::env::consts::ARCH));
    desktop.tool("tar", &["-xzf", &archive, "-C", &unpacked, "--strip-components", "1"]);
    // The second time is an upgrade.
    for _ in 0..2 {
        assert!(desktop.tool(&format!("{unpacked}/install"), &[]).contains("gridtales-uninstall"));
    }
    fs::remove_dir_all(unpacked).unwrap();
    let entry = format!("{home}/.local/share/applications/gridtales.desktop");
    assert!(Command::new("desktop-file-validate").arg(&entry).status().unwrap().success());
    let icon = fs::read(format!("{home}/.local/share/icons/hicolor/256x256/apps/gridtales.png")).unwrap();
    assert!(icon.starts_with(b"\x89PNG"));

    let program = format!("{home}/.local/bin/gridtales");
    desktop.program = vec![program.clone()];
    win_a_maze_across_a_restart(&mut desktop);
    desktop.kill();

    // A menu starts whatever is there.
    fs::write(&program, "#!/bin/sh\necho started").unwrap();
    assert_eq!(desktop.tool("gio", &["launch", &entry]), "started\n");

    let save = format!("{home}/.local/share/gridtales");
    fs::rename(desktop.files.path("data"), &save).unwrap();
    let files = |folder: &str| desktop.tool("find", &[folder, "-type", "f"]);
    let saved = files(&save);
    desktop.tool(&format!("{program}-uninstall"), &[]);
    assert!(saved.contains("save.txt"));
    assert_eq!(files(&home), saved);
}

#[test]
#[ignore = "needs the downloads, and Wine"]
fn windows_prints_plays_and_says_when_it_has_no_opengl() {
    let mut desktop = Desktop::default();
    desktop.tool("unzip", &[&download("windows-x86_64.zip"), "-d", &desktop.files.path("game")]);
    let [program, twin] =
        ["exe", "com"].map(|ending| desktop.files.path(&format!("game/gridtales.{ending}")));
    let prefix = Prefix(desktop.files.path("wine"));
    desktop.program = vec!["wine".into(), program.clone()];
    desktop.environment = vec![
        ("WINEPREFIX", prefix.0.clone()),
        ("WINEDEBUG", "-all".into()),
        // Or Wine would offer to download .NET and a browser, and look for a sound device.
        ("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv=".into()),
    ];
    let _manager = desktop.start_window_manager();

    // A program's header says whether it is a window's (2) or a console's (3).
    for (file, subsystem) in [(&program, 2), (&twin, 3)] {
        let header = fs::read(file).unwrap();
        assert_eq!(header[usize::from(u16::from_le_bytes([header[0x3C], header[0x3D]])) + 92], subsystem);
        assert_eq!(desktop.tool("wine", &[file, "solve", "1", "--json"]), run(&["solve", "1", "--json"]).out);
    }
    assert_eq!(desktop.tool("sh", &["-c", "wine \"$0\" solve nothing; echo $?", &twin]), "2\n");

    win_a_maze_across_a_restart(&mut desktop);
    for (key, size) in [("F11", "640x480"), ("alt+Return", "480x440")] {
        desktop.press(&[key]);
        desktop.wait_for_size(size);
    }
    desktop.kill();

    // With no driver Windows has only OpenGL 1.1, and Explorer gives no console. Only the box has a fixed size.
    desktop.environment.push(("MESA_GL_VERSION_OVERRIDE", "1.1".into()));
    let _game = desktop.start_tool("setsid", &["wine", &program, "--data-dir", &desktop.files.path("data")]);
    desktop.wait_for("the message box", |desktop| {
        let windows = desktop.tool("xdotool", &["search", "--onlyvisible", "--name", "^Gridtales$"]);
        let is_dialog = |window| desktop.tool("xprop", &["-id", window]).contains("maximum size");
        windows.lines().any(is_dialog).then_some(())
    });
}

fn win_a_maze_across_a_restart(desktop: &mut Desktop) {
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
}
