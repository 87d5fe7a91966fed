mod carving;
mod formats;
mod motions;
mod par;
mod review;

use super::*;
use crate::rules::{game::GameInput, run::Run};

const EVERY_MOTION: &str = r#"motions = ["line", "column", "row", "repeat"]
largest_count = 9999"#;

fn lesson_text(limits: &str, map: &str) -> String {
    format!("format = 1\nlesson = \"test\"\n{limits}\nmap = \"\"\"\n{map}\n\"\"\"")
}

fn drawn(map: &str) -> Setup {
    Setup::from_toml(&lesson_text(EVERY_MOTION, map)).unwrap()
}

fn random(rows: i32, columns: i32, seed: u64) -> Setup {
    Setup::Random {
        size: Size::new(rows, columns).unwrap(),
        seed,
        time_limit: DEFAULT_TIME_LIMIT,
        motions: Motions::All,
    }
}

/// `keys` as `sim` would take them.
fn typed(keys: &str) -> Input {
    Input::parse(&format!("keys {keys}")).unwrap()
}

fn played(setup: &Setup, keys: &str) -> Run<Maze> {
    let mut run = Run::new(setup.clone());
    run.play(typed(keys));
    run
}
