//! For `scripts/soak`: plays the real window with random keys and clicks, and watches its memory.
//! It needs what `desktop.rs` does.
#![cfg(target_os = "linux")]

pub mod common;

use common::desktop::Desktop;
use std::{
    fs,
    time::{Duration, Instant},
};

const MINUTES: usize = 10;
const KEYS: &str =
    "h j k l 0 dollar G g w a s d z r v q p space Return Return Escape Escape Right Down Left Up";
/// An address, and what the save holds once that has been played.
const TRIPS: [(&str, &str); 7] = [
    ("?game=forest&level=4", "level = 4"),
    ("?game=forest&trail=9", "dark = true"),
    ("?game=forest&moonlight=1&seed=4242", "seed = \"4242\""),
    ("?game=ninja&level=7", "ninja.playing."),
    ("?game=maze&size=large", "maze.playing."),
    ("?game=scroll&text=rust", "scroll.playing."),
    ("?game=scroll&mend=1&text=python", "mend.playing."),
];

/// Games of Moonlight in progress, each with all four wolves out. Returns their addresses.
fn save_four_wolves(desktop: &Desktop) -> Vec<String> {
    let run = include_str!("examples/four-wolves.run").replace('\n', "\\n");
    let keys: Vec<_> = (0..MINUTES).map(|index| format!("forest.playing.wolves-{index}")).collect();
    let texts: Vec<_> = keys.iter().map(|key| format!("saved=1&category={key}\\n{run}")).collect();
    desktop.prepare_save(&keys.iter().zip(&texts).map(|(key, text)| (&**key, &**text)).collect::<Vec<_>>());
    keys.iter().map(|key| format!("?menu=forest&continue={key}")).collect()
}

fn paste(desktop: &mut Desktop, address: &str) {
    let link = desktop.files.file("link", address);
    let _owner = desktop.start_tool("xclip", &["-quiet", "-selection", "clipboard", &link]);
    desktop.wait_for("the link to be copied", |desktop| {
        (desktop.tool("xclip", &["-out", "-selection", "clipboard"]) == address).then_some(())
    });
    // A game in play ignores a paste, and Esc turns between play and its pause.
    for key in ["ctrl+v", "Escape", "ctrl+v"] {
        desktop.press(&[key]);
        std::thread::sleep(Duration::from_millis(200));
    }
}

#[test]
#[ignore = "takes ten minutes"]
fn soak() {
    let keys: Vec<&str> = KEYS.split(' ').collect();
    let (mut desktop, mut sizes, mut luck) = (Desktop::default(), Vec::new(), 1_usize);
    let mut below = |limit: usize| {
        luck = luck * 48_271 % 0x7fff_ffff;
        luck % limit
    };
    let mut unvisited = TRIPS.map(|trip| trip.1).to_vec();
    let four_wolves = save_four_wolves(&desktop);
    desktop.open(&[]);
    for (minute, wolves) in four_wolves.iter().enumerate() {
        for address in TRIPS.map(|trip| trip.0).into_iter().chain([wolves.as_str()]) {
            let end = Instant::now() + Duration::from_secs(60) / (TRIPS.len() as u32 + 1);
            paste(&mut desktop, address);
            while Instant::now() < end {
                if below(8) == 0 {
                    let [x, y] = [below(480), below(440)].map(|pixel| pixel.to_string());
                    desktop.tool("xdotool", &["mousemove", &x, &y, "click", "1"]);
                }
                desktop.press(&[keys[below(keys.len())]]);
                let save = fs::read_to_string(desktop.files.path("data/save.txt")).unwrap_or_default()
                    + &fs::read_to_string(desktop.files.path("data/save.recent.txt")).unwrap_or_default();
                unvisited.retain(|mark| !save.contains(mark));
            }
        }
        let pages: u64 = desktop.process_file("statm").split(' ').nth(1).unwrap().parse().unwrap();
        println!("minute {}: {} KB resident", minute + 1, pages * 4);
        sizes.push(pages);
    }
    assert_eq!(unvisited, [""; 0]);
    assert!(sizes[MINUTES - 1] * 100 < sizes[MINUTES / 2 - 1] * 105, "{sizes:?}");
    desktop.kill();
}
