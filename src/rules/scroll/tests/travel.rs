//! Runes on the player's own text.

use super::*;
use crate::rules::{run::Run, scroll::words};

const RUST: &str = "// Copyright, and a licence that nobody reads.
use std::fmt;

fn main() {
    let basket = fill(3);
    for pear in basket.pears() {
        println!(\"{} is in the basket\", weigh(pear));
        other.fill(pear);
    }
}
GAP
fn weigh(pear: u32) -> u32 {
    pear * 2
}

fn fill(count: u32) -> Basket {
    Basket::of(count)
}
";
const PYTHON: &str = "\"\"\"A licence.\"\"\"
LIMIT = 3

def count(pears):
    total = 0
    for pear in pears:
        total += weigh(pear)

    return min(total, LIMIT)
GAP
def weigh(pear):
    return pear * 2
";

/// Each errand that some seed gives, as its name, the word that it starts on and the line that it leads to.
fn errands(name: &str, source: &str) -> Vec<String> {
    let setup = Setup::own(name, &source.replace("GAP", &"\n".repeat(20)), 0).unwrap();
    let (text, mut errands) = (&*setup.text, Vec::new());
    for seed in 0..40 {
        let runes = setup.again(seed, None).unwrap().runes.unwrap();
        for (index, rune) in runes.iter().enumerate() {
            match rune.errand {
                None => assert!(rune.cell.y >= setup.first_line, "a hop into the header"),
                Some(Errand::Back) => assert_eq!(rune.cell, runes[index - 2].cell),
                Some(errand) => {
                    let from = runes[index - 1].cell;
                    let word = words::word_at(text, from)
                        .map_or(text.written_line(from.y), |word| String::from_iter(word.1));
                    errands.push(format!(
                        "{} {}: {}",
                        errand.name(),
                        word.trim(),
                        text.written_line(rune.cell.y).trim()
                    ));
                }
            }
        }
    }
    errands.sort();
    errands.dedup();
    errands
}

#[test]
fn errands_lead_where_their_words_say() {
    let [rust, python] = [errands("a.rs", RUST), errands("a.py", PYTHON)];
    let of = |errands: &[String], kind: &str| {
        Vec::from_iter(errands.iter().filter_map(|errand| errand.strip_prefix(kind)).map(String::from))
    };
    assert_eq!(
        of(&rust, "definition "),
        [
            "basket: let basket = fill(3);",
            "fill: fn fill(count: u32) -> Basket {",
            "weigh: fn weigh(pear: u32) -> u32 {"
        ]
    );
    assert_eq!(of(&rust, "block_end "), ["fn main() {: }", "for pear in basket.pears() {: }"]);
    assert!(rust.contains(&"next_use basket: for pear in basket.pears() {".into()));
    assert!(!rust.iter().any(|errand| errand.starts_with("next_use basket: println")), "that is in a string");
    assert_eq!(of(&python, "definition "), ["LIMIT: LIMIT = 3", "weigh: def weigh(pear):"]);
    assert_eq!(of(&python, "block_end "), ["def count(pears):: return min(total, LIMIT)"]);
}

#[test]
fn a_game_starts_in_the_code_or_on_the_line_that_is_asked_for() {
    let setup = Setup::own("", RUST, 1).unwrap();
    assert_eq!(
        (Scroll::start(&setup).at(), crate::rules::scroll::opening(&setup.text, setup.first_line).as_str()),
        (Cell::new(0, 3), "fn main() {")
    );
    for (line, start) in [(6, 6), (9999, 17)] {
        assert_eq!(Scroll::start(&setup.again(1, Some(line)).unwrap()).at(), Cell::new(0, start));
    }
}

#[test]
fn a_run_keeps_its_runes_and_errands_whatever_its_seed_would_give() {
    let setup = Setup { seed: 99, ..Setup::own("a.rs", RUST, 1).unwrap() };
    assert!(setup.runes.iter().flat_map(|runes| runes.iter()).any(|rune| rune.errand.is_some()));
    let read = Run::<Scroll>::from_text(&Run::<Scroll>::new(setup.clone()).to_text()).unwrap();
    assert_eq!(read.setup().runes, setup.runes);
}
