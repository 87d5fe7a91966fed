use super::*;
use crate::rules::{
    keys::key_names,
    scroll::{fluent::route, words},
};

const CODE: &str = "fn total(orders: &[Order]) -> u32 {
    let mut total = 0;
    for order in orders.iter().filter(|order| order.is_paid) {
        total += order.price * order.count; // phở, bún, cơm
    }
    total
}

fn main() {}
";

/// The answer, after `keys`, that leads to the `«` in a line of the text.
fn answer(source: &str, keys: &str, marked: &str) -> String {
    let (text, mut cursor) = (Text::open(source).unwrap(), Cursor::default());
    run_keys(&text, &mut cursor, keys);
    let offset = source.find(&marked.replace('«', "")).unwrap() + marked.find('«').unwrap();
    let to = text.cell(source[..offset].chars().count() as u32);
    key_names(&route(&text, &cursor, to, Family::LAST).keys())
}

#[test]
fn the_answer_is_what_a_person_would_type() {
    for (keys, marked, expected) in [
        ("", "fn «total", "w"),
        ("", "&[«Order", "fO"),
        ("", "u32 «{", "$"),
        ("", "«for order", "2j^"),
        ("", "order.pric«e *", "3jfe;"),
        ("", "«is_paid", "/is_<CR>"),
        ("$", "total\n«}", "%"),
        ("", "total\n«}", "}k"),
        ("w", "mut «total", "*"),
        ("2jf.", "order«.is", ";;"),
        ("3j$", "}\n\n«fn main", "}j"),
        ("3j0", "ph«ở", "t,"),
    ] {
        assert_eq!(answer(CODE, keys, marked), expected, "{marked}");
    }
}

#[test]
fn what_is_off_the_screen_is_reached_by_its_number_and_never_by_a_count_or_a_wrap() {
    let source =
        format!("first word\n{}  the last word\nand the end", "  a line like the others\n".repeat(300));
    assert_eq!(answer(&source, "", "«the last"), "302G^");
    assert_eq!(answer(&source, "", "the en«d"), "G$");
    assert_eq!(answer(&source, "302G$b", "first «word"), "#");
    assert_eq!(answer(&source, "w", "last «word"), "*");
}

#[test]
fn the_caret_that_only_neovim_needs_is_not_held_against_the_next_hop() {
    let game = played(&library::lesson(Family::Rows, "en"));
    assert!(game.finished().iter().any(|hop| hop.keys.ends_with("G^")));
    assert!(game.finished().iter().all(|hop| hop.keystrokes == hop.par()));
}

/// It counts lines, uses the line's ends and a word motion or two, and otherwise finds or searches for what it sees.
fn sound_keys(game: &Scroll) -> String {
    let (text, hop) = (game.text(), game.hop().unwrap());
    let lands = |keys: &String| {
        let mut window = game.window.clone();
        run_keys(text, &mut Cursor::default(), keys).iter().for_each(|command| window.run(text, command));
        window.at() == hop.rune
    };
    let down = hop.rune.y - game.at().y;
    let line = match down.abs() {
        0 => String::new(),
        1 => if down > 0 { "j" } else { "k" }.into(),
        2..=12 => format!("{}{}", down.abs(), if down > 0 { 'j' } else { 'k' }),
        _ => format!("{}G", hop.rune.y + 1),
    };
    let letter = text.get(hop.rune).unwrap();
    let finds = |repeats: std::ops::Range<usize>| {
        repeats.flat_map(|again| ['f', 'F'].map(|find| format!("{line}{find}{letter}{}", ";".repeat(again))))
    };
    let start = words::word_at(text, hop.rune).map(|(_, word)| String::from_iter(word.iter().take(3)));
    let jumps = ["*", "#", "%", "\u{F}"].map(String::from).into_iter().filter(|_| hop.errand.is_some());
    let plain = ["", "^", "$", "l", "h", "w", "b", "e", "ww", "bb"].map(|keys| line.clone() + keys);
    let searches = start.into_iter().flat_map(|start| ['/', '?'].map(|search| format!("{search}{start}\r")));
    jumps.chain(plain).chain(finds(0..2)).chain(searches).chain(finds(2..40)).find(lands).unwrap()
}

fn stars_of(setup: &Setup, keys: fn(&Scroll) -> String) -> u64 {
    let mut game = Scroll::start(setup);
    while game.hop().is_some() {
        game.apply(&Input::Keys(keys(&game)));
    }
    game.stars()
}

#[test]
fn sound_habits_win_three_stars_and_crawling_does_not() {
    let own = (0..12).map(|seed| Setup::own("a.rs", include_str!("../../vim/window.rs"), seed).unwrap());
    let setups: Vec<Setup> = (0..24).map(|seed| library::by_seed(seed, Mode::Practice)).chain(own).collect();
    let stars: Vec<u64> = setups.iter().map(|setup| stars_of(setup, sound_keys)).collect();
    assert!(10 * stars.iter().filter(|&&stars| stars == 3).count() >= 9 * stars.len(), "{stars:?}");
    let crawl = |game: &Scroll| {
        let (at, to) = (game.at(), game.target().unwrap());
        let steps = [("j", to.y > at.y), ("k", to.y < at.y), ("l", to.x > at.x), ("h", true)];
        steps.into_iter().find(|step| step.1).unwrap().0.into()
    };
    assert!(setups.iter().take(6).all(|setup| stars_of(setup, crawl) == 1));
}

#[test]
fn the_golfers_mark_is_for_the_shortest_answers() {
    let setup = library::by_seed(7, Mode::Practice);
    let (fluent, mut golf) = (played(&setup), Scroll::start(&setup));
    play_shortest(&mut golf, RUNES);
    assert_eq!([&fluent, &golf].map(|game| (game.stars(), game.is_golfed())), [(3, false), (3, true)]);
}
