//! The game's answers against the real editors, and runs from before they judged tabs and wide letters.

use super::*;
use crate::rules::{
    run::Run,
    scroll::fluent::route,
    vim::{
        tests::judge::{assert_agrees, Case},
        Editor,
    },
};

/// Lessons, drills, every built-in text, and texts full of what Vim treats specially, some too long for a screen.
fn all_kinds_of_setup() -> Vec<Setup> {
    let practice = library::names().map(|name| library::open(Some(name), 5, Mode::Practice).unwrap());
    let drills = [Motion::Bottom, Motion::Bracket, Motion::Star]
        .map(|motion| library::by_seed(1, Mode::Drill(vec![motion])));
    let awkward = (0..30).map(|seed| awkward_text(&mut Random::new(seed, 2), 60, 16).source().to_owned());
    let own = (0..).zip(awkward).map(|(seed, source)| Setup::own("a.c", &source, seed).unwrap());
    let code = (0..10).map(|seed| Setup::own("a.rs", include_str!("../fluent.rs"), seed).unwrap());
    all_lessons().chain(practice).chain(drills).chain(own).chain(code).collect()
}

/// The keys of each hop with its rune, after those that lead to the first line.
fn case(game: &Scroll, answer: fn(&Hop) -> &Answer) -> Case {
    let line = game.setup().first_line;
    let start = (format!("{}0", "j".repeat(line as usize)), Cell::new(0, line));
    let hops = game.finished().iter().map(|hop| (answer(hop).keys(), hop.rune));
    Case::of_landings(game.text(), [start].into_iter().chain(hops))
}

#[test]
fn shortest_answers_land_in_their_own_editor_and_fluent_ones_in_both() {
    let (setups, mut fluent) = (all_kinds_of_setup(), Vec::new());
    for editor in Editor::ALL {
        let mut shortest = Vec::new();
        for setup in &setups {
            let mut game = Scroll::start(&setup.clone().in_editor(editor).unwrap());
            fluent.push(case(&played(game.setup()), |hop| &hop.fluent));
            play_shortest(&mut game, RUNES);
            shortest.push(case(&game, |hop| &hop.shortest));
        }
        assert_agrees(editor, &shortest);
    }
    Editor::ALL.into_iter().for_each(|editor| assert_agrees(editor, &fluent));
}

#[test]
fn a_fluent_route_between_any_two_cells_lands_in_both_editors_and_types_only_ascii() {
    let cases = (0..60).map(|seed| {
        let mut random = Random::new(seed, 4);
        let text =
            Text::new(&awkward_source(&mut random, 50, 30, &["\t", "漢字", "ที่นี่"]), Editor::Vim).unwrap();
        let mut cursor = Cursor { editor: Editor::ALL[seed as usize % 2], ..Cursor::default() };
        let landings = (0..40).map(|_| {
            let lines = [0, 3, 50][random.below(3)];
            let y = cursor.at().y + random.between(-lines, lines);
            let to = text.nearest(Cell::new(random.between(-5, 50), y));
            let keys = route(&text, &cursor, to, Family::LAST).keys();
            assert!(keys.chars().all(|key| key.is_ascii_graphic() || key == '\r'), "{keys:?}");
            run_keys(&text, &mut cursor, &keys);
            (keys, to)
        });
        Case::of_landings(&text, landings)
    });
    let cases: Vec<Case> = cases.collect();
    Editor::ALL.into_iter().for_each(|editor| assert_agrees(editor, &cases));
}

fn run_in_format(format: u32, keys: &str) -> Run<Scroll> {
    let lines = r#"["\tone 漢字かな and two", "and then a line that is longer", "the end"]"#;
    let setup =
        format!("format = {format}\nseed = \"1\"\nmode = \"practice\"\nfirst_line = 1\nlines = {lines}");
    let run = Run::<Scroll>::from_text(&format!("gridtales run 1 scroll\n{setup}\n[inputs]\nkeys {keys}\n"));
    Run::from_text(&run.unwrap().to_text()).unwrap()
}

#[test]
fn a_run_of_format_1_keeps_its_columns_its_words_and_its_idle_keys() {
    for (keys, then, now) in [
        ("3l", (3, 0), (3, 0)),
        ("www", (17, 0), (7, 0)),
        ("fwj", (22, 1), (26, 1)),
        ("+<CR><Space>L", (0, 0), (0, 2)),
        ("zj", (0, 1), (0, 0)),
        ("/x<C-u>end<CR>", (0, 0), (4, 2)),
    ] {
        let ends = [1, 2].map(|format| run_in_format(format, keys).game().at());
        assert_eq!(ends, [then, now].map(|(x, y)| Cell::new(x, y)), "{keys}");
    }
}

#[test]
fn a_run_records_the_height_of_its_window_at_no_cost() {
    let game = run_in_format(2, "<Lines-1>L").game().clone();
    assert_eq!((game.at(), game.keystrokes()), (Cell::new(1, 0), 1));
}
