//! The game's answers against the real editors, and runs from before they judged tabs and wide letters.

use super::*;
use crate::rules::{
    run::Run,
    vim::{
        tests::judge::{assert_agrees, Case},
        Editor,
    },
};

#[test]
fn par_answers_typed_into_the_editor_land_on_their_runes() {
    for editor in Editor::ALL {
        let lessons = Family::ALL
            .into_iter()
            .flat_map(|family| library::LANGUAGES.map(|code| library::lesson(family, code)));
        let practice = library::names().map(|name| library::open(Some(name), 5, Mode::Practice).unwrap());
        let awkward = (0..30)
            .map(|seed| Setup::own("", awkward_text(&mut Random::new(seed, 2), 30, 16).source(), seed));
        let cases = lessons.chain(practice).chain(awkward.flatten()).map(|setup| {
            let mut game = Scroll::start(&setup.in_editor(editor).unwrap());
            play_par(&mut game, RUNES);
            Case::of_landings(game.text(), game.finished().iter().map(|hop| (hop.best.keys(), hop.rune)))
        });
        assert_agrees(editor, &cases.collect::<Vec<_>>());
    }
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
