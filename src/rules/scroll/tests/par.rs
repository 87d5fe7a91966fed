use super::*;
use crate::rules::scroll::{par, sight};
use std::collections::{BTreeMap, BTreeSet};

/// Every command that par may use on this text, with its length.
fn all_commands(text: &Text, taught: Family) -> Vec<(Command, u32)> {
    let pieces = |length: usize, typable: fn(char) -> bool| -> BTreeSet<String> {
        let pieces =
            text.letters().windows(length).filter(|piece| piece.iter().all(|&letter| typable(letter)));
        pieces.map(String::from_iter).collect()
    };
    let mut commands = Vec::new();
    for &motion in Motion::ALL {
        let arguments = match motion {
            _ if motion.takes_letter() => pieces(1, sight::is_findable),
            _ if motion.takes_pattern() => {
                (1..=3).flat_map(|length| pieces(length, sight::is_searchable)).collect()
            }
            _ => BTreeSet::from([String::new()]),
        };
        let most = match motion {
            Motion::LineStart => 0,
            Motion::Down | Motion::Up | Motion::Bottom => text.line_count() as u32 + 1,
            _ => 4,
        };
        for count in [None].into_iter().chain((1..=most).map(Some)) {
            commands.extend(arguments.iter().map(|argument| Command {
                motion,
                count,
                argument: argument.clone(),
            }));
        }
    }
    commands.retain(|command| command.needs() <= taught);
    commands.into_iter().map(|command| (command.clone(), command.to_string().len() as u32)).collect()
}

/// The fewest keys to each cell that takes at most `most`, trying every command from every cursor.
fn plain_search(
    text: &Text,
    from: &Cursor,
    lines: (i32, i32),
    taught: Family,
    most: u32,
) -> BTreeMap<Cell, u32> {
    let mut commands = all_commands(text, taught);
    commands.sort_by_key(|command| command.1);
    let mut due = vec![BTreeSet::new(); most as usize + 1];
    due[0].insert(from.clone());
    let mut fewest = BTreeMap::from([(from.at(), 0)]);
    for keys in 0..most {
        for cursor in std::mem::take(&mut due[keys as usize]) {
            for (command, length) in commands.iter().take_while(|command| keys + command.1 <= most) {
                let (mut next, total) = (cursor.clone(), keys + length);
                next.run(text, command);
                if (lines.0..=lines.1).contains(&next.at().y) && next != cursor {
                    let best = fewest.entry(next.at()).or_insert(total);
                    *best = total.min(*best);
                    if total < most {
                        due[total as usize].insert(next);
                    }
                }
            }
        }
    }
    fewest
}

/// Checks par for every cell of one line, from a cursor that remembers a find and a search.
fn compare_with_plain_search(seed: u64, most: u32) {
    let mut random = Random::new(seed, 3);
    let text = awkward_text(&mut random, 26, 30);
    let taught = if seed % 3 == 2 { *random.pick(&Family::ALL).unwrap() } else { Family::LAST };
    let mut from = Cursor::default();
    let habits = ["", "ta/a\r", "Fé*", "f ?e\r$"][random.below(4)];
    run_keys(&text, &mut from, &format!("{}G{}l{habits}", random.between(1, 26), random.between(1, 20)));
    let y =
        (0..4).map(|_| random.between(0, text.line_count() - 1)).max_by_key(|&y| text.line(y).len()).unwrap();
    // On a text of up to 9 lines, the lines in reach are the same for every rune.
    let rows = if text.line_count() <= 9 { 0..text.line_count() } else { y..y + 1 };
    let fewest = plain_search(&text, &from, (y - SIGHT_LINES, y + SIGHT_LINES), taught, most);
    for rune in text.cells_from(rows.start).take_while(|cell| cell.y < rows.end) {
        let answer = par::best_within(&text, &from, rune, taught, most);
        assert_eq!(
            answer.as_ref().map(Answer::keystrokes),
            fewest.get(&rune).copied(),
            "{seed} {rune:?} {answer:?}"
        );
        if let Some(answer) = answer {
            let mut cursor = from.clone();
            assert_eq!(run_keys(&text, &mut cursor, &answer.keys()), answer.0);
            assert_eq!(cursor.at(), rune);
        }
    }
}

#[test]
fn par_is_what_a_plain_search_finds() {
    (0..12).for_each(|seed| compare_with_plain_search(seed, 4));
    (12..14).for_each(|seed| compare_with_plain_search(seed, 5));
}

#[test]
#[ignore = "for scripts/soak"]
fn longer_pars_are_what_a_plain_search_finds() {
    (100..160).for_each(|seed| compare_with_plain_search(seed, 5));
    (160..163).for_each(|seed| compare_with_plain_search(seed, 6));
}

fn best_after(source: &str, keys: &str, rune: (i32, i32)) -> String {
    let (text, mut cursor) = (Text::open(source).unwrap(), Cursor::default());
    run_keys(&text, &mut cursor, keys);
    par::best(&text, &cursor, Cell::new(rune.0, rune.1), Family::LAST).keys()
}

#[test]
fn of_equally_short_answers_the_ordinary_one_is_shown() {
    let source = "one two, three, four, five wax\nand so on\nand so forth\nand more\nthe end";
    assert_eq!(best_after(source, "", (4, 0)), "w");
    assert_eq!(best_after(source, "", (2, 0)), "e");
    assert_eq!(best_after(source, "l", (1, 2)), "2j");
    assert_eq!(best_after(source, "", (16, 0)), "ff");
    assert_eq!(best_after(source, "Gw", (0, 0)), "{");
}

#[test]
fn par_uses_what_the_cursor_remembers() {
    let source = "one two, three, four, five wax\nno\nand so forth, and so on";
    assert_eq!(best_after(source, "f,", (14, 0)), ";");
    assert_eq!(best_after(source, "9lj", (9, 2)), "j");
    assert_eq!(best_after(source, "/so\r", (18, 2)), "n");
}

#[test]
fn from_far_away_the_first_motion_comes_within_sight() {
    let source = "a line like all the others\n".repeat(300);
    assert_eq!(best_after(&source, "", (0, 149)), "149j");
    assert_eq!(best_after(&source, "", (2, 60)), "60jw");
}

#[test]
fn a_rune_that_no_search_could_reach_in_time_still_has_an_answer() {
    let source = "é".repeat(40_000);
    assert_eq!(best_after(&source, "", (20_000, 0)), "1G20000l");
}
