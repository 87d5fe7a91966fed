use super::*;
use crate::rules::scroll::{fluent, par};

const SOURCE: &str =
    "one two, three, four, five wax is here\nand so on\nand so forth\nand more\nthe end\nof it";

/// The hop that `keys` make after `before`, to wherever they land.
fn hop(before: &str, keys: &str) -> Hop {
    let (text, mut from) = (Text::open(SOURCE).unwrap(), Cursor::default());
    run_keys(&text, &mut from, before);
    let mut cursor = from.clone();
    let commands = run_keys(&text, &mut cursor, keys);
    let [fluent, shortest] =
        [fluent::route, par::best].map(|answer| answer(&text, &from, cursor.at(), Family::LAST));
    let mut hop = Hop::new(from, cursor.at().into(), fluent, shortest);
    keys.chars().for_each(|key| hop.count_key(key));
    commands.into_iter().for_each(|command| hop.note(command));
    hop
}

#[test]
fn each_waste_of_keys_is_named() {
    for (before, keys, habit) in [
        ("", "w", None),
        ("", "lllllll", Some(Habit::Crawling)),
        ("", "jjjj", Some(Habit::LineByLine)),
        ("", "wwwww", Some(Habit::WordByWord)),
        ("f,", "f,", Some(Habit::Retyping)),
        ("", "x3\u{1b}w", Some(Habit::Slips)),
        ("", "wbw", Some(Habit::Detour)),
        ("", "2l", Some(Habit::Overlooking(Family::WordEnds))),
    ] {
        assert_eq!(hop(before, keys).habit(), habit, "{keys}");
    }
    let hops = [hop("", "jjjj"), hop("", "lllllll"), hop("", "llll"), hop("", "w")];
    assert_eq!(costliest_habit(&hops), Some((Habit::Crawling, 8)));
}

#[test]
fn the_coach_speaks_once_at_the_first_key_too_many() {
    let mut game = game_on(SOURCE, 1);
    let spoke: Vec<bool> = (0..9).map(|_| type_keys(&mut game, "x").contains(&Event::OverPar)).collect();
    assert_eq!(spoke, (0..9).map(|index| index == game.par()).collect::<Vec<_>>());
}

#[test]
fn skills_count_a_miss_only_when_it_cost_a_key() {
    let mut skills = Skills::default();
    assert_eq!(skills.most_missed(), []);
    for keys in ["ll", "ll", "e", "w", "llll"] {
        skills.add(&hop("", keys));
    }
    assert_eq!(skills.of(Motion::End), Tally { best: 3, used: 1 });
    assert_eq!(skills.of(Motion::Word), Tally { best: 2, used: 1 });
    assert_eq!(skills.drill(), [Motion::End, Motion::Word]);
}
