use super::buffer::{buffer_on, keys_of, type_keys};
use crate::rules::vim::{cursor::Cursor, tests::run_keys, text::Text, text::MOST_BYTES, Editor};
use std::time::{Duration, Instant};

/// The median of 21 rounds.
fn median(mut round: impl FnMut() -> Duration) -> Duration {
    let mut times = [(); 21].map(|()| round());
    times.sort();
    times[times.len() / 2]
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

fn one_line_of_json(bytes: usize) -> String {
    let item = |n| format!(r#"{{"id":{n},"name":"item {n}","tags":["a","b"],"at":{{"x":1.5,"y":-2}}}},"#);
    let items: String = (0..bytes / 70).map(item).collect();
    format!("[{items}0]")
}

#[test]
#[ignore = "a benchmark"]
fn bench_motions_on_one_long_line() {
    let source = one_line_of_json(869_000);
    for keys in ["%", "l%", "99999w", "$", "fZ", "*", "/none\r", "500000|"] {
        let (text, mut cursor) = (Text::new(&source, Editor::Vim).unwrap(), Cursor::default());
        let mut round = || timed(|| run_keys(&text, &mut cursor, &format!("0{keys}")));
        let (first, later) = (round(), median(round));
        println!(
            "{keys:?} on {} KB of JSON in one line: {first:.1?} at first, then {later:.1?}",
            source.len() / 1000
        );
    }
}

/// Each round changes the text, so that nothing is answered from what the last one found.
#[test]
#[ignore = "a benchmark"]
fn bench_editing_keys() {
    let code = include_str!("../text.rs").lines().filter(|line| line.len() > 40).cycle().take(20_000);
    let mut lines: String = code.flat_map(|line| [line, "\n"]).collect();
    lines.truncate(lines.floor_char_boundary(MOST_BYTES));
    let commands =
        "x ia<Esc> ciwword<Esc> o<Esc> ywP >> xu xj$k0 xfe x* x/none<CR> x% xdi(u yl99999999p 9999999ix<Esc>";
    for (what, source) in
        [("lines of code", lines), ("JSON in one line", one_line_of_json(MOST_BYTES - 20_000))]
    {
        let slowest_key = |command: &str| {
            let mut buffer = buffer_on(&source);
            let round = || {
                type_keys(&mut buffer, "gg9w");
                keys_of(command).chars().map(|key| timed(|| buffer.press(key))).max().unwrap()
            };
            format!("{command} {:.1?}", median(round))
        };
        let times: Vec<String> = commands.split(' ').map(slowest_key).collect();
        println!(
            "the slowest key of each edit, on {} KB of {what}: {}",
            source.len() / 1000,
            times.join(", ")
        );
    }
    let passage = buffer_on(&include_str!("../text.rs").split_inclusive('\n').take(60).collect::<String>());
    println!("a trial of ciw on 60 lines: {:.1?}", median(|| timed(|| passage.trial("ciwword\u{1b}"))));
}
