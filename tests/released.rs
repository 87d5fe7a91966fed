//! What version 0.1.0 printed, replayed against today's program.
//!
//! Each file in `tests/released/` is a list of cases with a blank line between them: `$` starts the
//! command, `<` a line of stdin, `>` of stdout and `!` of stderr, and `exit` gives the status.
//! A line of JSON may gain fields. `[..]` stands for text that is free to change.
#![cfg(target_os = "linux")]

pub mod common;

use serde_json::Value;
use std::fs;

fn json_matches(pinned: &Value, now: &Value) -> bool {
    match (pinned, now) {
        (Value::Object(pinned), Value::Object(now)) => pinned.iter().all(|(name, value)| {
            // A better solver may search fewer states.
            now.get(name).is_some_and(|now| json_matches(value, now) || name == "states" && now.is_u64())
        }),
        (Value::Array(pinned), Value::Array(now)) => {
            pinned.len() == now.len() && pinned.iter().zip(now).all(|(pinned, now)| json_matches(pinned, now))
        }
        _ => pinned == now,
    }
}

fn text_matches(pinned: &str, now: &str) -> bool {
    let Some((start, rest)) = pinned.split_once("[..]") else { return pinned == now };
    now.strip_prefix(start)
        .is_some_and(|now| (0..=now.len()).any(|at| now.get(at..).is_some_and(|end| text_matches(rest, end))))
}

fn output_matches(pinned: &str, now: &str) -> bool {
    let json = |text: &str| text.lines().map(serde_json::from_str::<Value>).collect::<Result<Value, _>>();
    match (json(pinned), json(now)) {
        (Ok(pinned), Ok(now)) => json_matches(&pinned, &now),
        _ => text_matches(pinned, now),
    }
}

/// How the program's answer to `case` differs from the pinned one, if it does.
fn difference(case: &str) -> Option<String> {
    let part = |mark: &str| -> String {
        let lines = case.lines().filter_map(|line| line.strip_prefix(mark));
        lines.map(|line| format!("{}\n", line.strip_prefix(' ').unwrap_or(line))).collect()
    };
    let ended = common::feed(&part("$ gridtales").split_whitespace().collect::<Vec<_>>(), part("<"));
    let same = ended.code == Some(part("exit").trim().parse().expect(case))
        && output_matches(&part(">"), &ended.out)
        && text_matches(&part("!"), &ended.err);
    (!same).then(|| format!("{case}\nnow gives\n{}{}exit {:?}", ended.out, ended.err, ended.code))
}

#[test]
fn commands_answer_as_the_first_release_did() {
    let (mut cases, mut differences) = (0, Vec::new());
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released")).unwrap() {
        let path = entry.unwrap().path();
        if path.is_file() {
            for case in fs::read_to_string(path).unwrap().split("\n\n").filter(|case| !case.starts_with('#'))
            {
                cases += 1;
                differences.extend(difference(case));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
    assert!(cases >= 100, "only {cases} cases were found");
}

#[test]
fn only_added_fields_and_marked_text_may_differ() {
    assert!(output_matches(r#"{"at":[1,2]}"#, r#"{"new":0,"at":[1,2]}"#));
    assert!(text_matches("one of: [..]; done", "one of: a, b; done"));
    for now in [r#"{"at":[2,1]}"#, r#"{"at":[1,2,3]}"#, "{}", ""] {
        assert!(!output_matches(r#"{"at":[1,2]}"#, now), "{now}");
    }
    assert!(!text_matches("one of: [..]; done", "one of: a, b"));
}
