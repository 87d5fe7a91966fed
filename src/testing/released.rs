//! A save made by playing the first release opens whole: all that it holds shows on some screen.

use super::Tester;
use crate::{games::forest::tests::MenuAction, save::memory::Memory, ui::input::Key, ui::settings::Setting};

const SAVE: &str = include_str!("../../tests/samples/played-save-1.txt");

fn opened() -> Tester {
    let mut tester = Tester::new();
    tester.store = Memory::holding(SAVE);
    tester.restarted()
}

#[track_caller]
fn shows(tester: &Tester, texts: &[&str]) {
    for text in texts {
        assert!(tester.text().contains(text), "no {text:?} on: {}", tester.text());
    }
}

fn menu(card: &str) -> Tester {
    let mut tester = opened();
    tester.press_labelled(card);
    tester
}

/// The inputs of the run that the sample holds under `key`.
fn stored_inputs(key: &str) -> String {
    let record = SAVE.lines().find(|line| line.split(' ').nth(1) == Some(key)).unwrap();
    record.split("[inputs]").last().unwrap().trim_end_matches('"').replace("\\n", "\n")
}

#[track_caller]
fn is_playing(tester: &Tester, key: &str) {
    assert_eq!(tester.recorded().unwrap().split("[inputs]").last().unwrap(), stored_inputs(key));
}

#[test]
fn the_forests_unlocks_bests_and_last_run_appear() {
    let mut tester = menu("title.forest");
    shows(&tester, &["New game: 1. Over the Brook", "Level 1, 0:27.1", "Level 3, 0:27.7"]);
    let is_open = |level| tester.control(MenuAction::Level(level)).unwrap().off.is_none();
    assert_eq!([4, 5].map(is_open), [true, false]);
    shows(tester.press_labelled("common.watch_last"), &["Level 7"]);
    shows(tester.key(Key::Escape).press_labelled("forest.bests"), &["Level 1, 20×20", "Level 3, 20×20"]);
    assert_eq!(tester.press_labelled("play.watch").scene(), "Viewer");
}

#[test]
fn the_mazes_bests_stars_and_runs_appear() {
    let mut tester = menu("title.maze");
    shows(&tester, &["7 of 7 done", "39 over par · 0:45"]);
    shows(tester.press_labelled("common.watch_last"), &["Small 16×24", "Timeline"]);
    shows(tester.key(Key::Escape).press_labelled("maze.options"), &["947"]);
    shows(tester.press_labelled("common.watch_best"), &["Small 16×24", "Timeline"]);
    tester.key(Key::Escape).key(Key::Escape);
    let text = tester.press_labelled("maze.lessons").text();
    let stars: Vec<_> = text.split(" star").filter_map(|part| part.chars().last()?.to_digit(10)).collect();
    assert_eq!(stars, [1, 1, 3, 3, 3, 2, 2]);
    shows(tester.type_text("1"), &["Your best: 40 over par"]);
}

#[test]
fn the_ninjas_stars_and_bests_appear() {
    let mut tester = menu("title.ninja");
    shows(&tester, &["23 of 33"]);
    // The map shows only the levels near the rabbit.
    let mut text = tester.press_labelled("ninja.menu.levels").text();
    for _ in 0..7 {
        text += &tester.key(Key::Arrow(crate::rules::grid::Dir::Left)).wait(1000).text();
    }
    let text = text.to_lowercase();
    for (stars, best) in [(3, 17), (3, 21), (3, 36), (3, 34), (3, 38), (3, 33), (2, 43), (3, 39)] {
        assert!(text.contains(&format!("{stars} stars, {best} / par")), "{best} in {text}");
    }
    for run in ["common.watch_last", "common.watch_best"] {
        let mut tester = opened();
        tester.open("?game=ninja&level=7").key(Key::Escape).press_labelled(run);
        assert_eq!(tester.scene(), "Viewer");
    }
}

#[test]
fn every_ghost_runs() {
    let lesson = |number: u32| {
        move |tester: &mut Tester| {
            tester
                .press_labelled("title.maze")
                .press_labelled("maze.lessons")
                .type_text(&format!("{number} "));
        }
    };
    let address = |address: &'static str| move |tester: &mut Tester| _ = tester.open(address).type_text(" ");
    type Start = Box<dyn Fn(&mut Tester)>;
    let mut boards: Vec<Start> = vec![
        Box::new(address("?game=forest&level=1&seed=5")),
        Box::new(address("?game=forest&level=3&seed=2")),
        Box::new(address("?game=maze&size=16x24&seed=11")),
    ];
    boards.extend((1..=7).map(|number| Box::new(lesson(number)) as Start));
    for (index, start) in boards.iter().enumerate() {
        let [haunted, alone] = ["1", "0"].map(|ghosts| {
            let mut tester = opened();
            tester.app.context.save.put(Setting::Ghosts.key(), ghosts);
            start(tester.send([]));
            (0..20).for_each(|_| _ = tester.frame(150_000, Vec::new()));
            tester.app.quads.len()
        });
        assert!(haunted > alone, "board {index}");
    }
}

#[test]
fn every_game_in_progress_continues() {
    for (card, label, key) in [
        ("title.maze", "Continue, Large 32×48", "maze.current"),
        ("title.ninja", "Continue, 3. ", "ninja.run"),
    ] {
        let mut tester = menu(card);
        shows(&tester, &[label]);
        shows(tester.press_labelled("common.continue"), &["Paused"]);
        is_playing(&tester, key);
    }
    for (game, key) in [("forest", "forest.game.daily"), ("maze", "maze.current.daily")] {
        let mut tester = opened();
        shows(tester.open(&format!("?game={game}&daily=2026-12-25")), &["Paused"]);
        is_playing(&tester, key);
    }
}

#[test]
fn the_draft_opens_in_the_editor() {
    let mut tester = menu("title.editor");
    shows(&tester, &["8×8"]);
    assert_eq!(tester.press_labelled("ninja.custom").scene(), "Editor");
}

/// Some keys of the save are checksums of written setups. A release wrote these samples.
#[test]
fn a_stored_setup_is_written_as_it_always_was() {
    use crate::rules::{forest::Forest, game::Game, maze::Maze, ninja::Ninja, run::Run, scroll::Scroll};
    fn check<G: Game>(samples: &[&str]) {
        for sample in samples {
            let text =
                std::fs::read_to_string(format!("{}/tests/samples/{sample}.run", env!("CARGO_MANIFEST_DIR")))
                    .unwrap();
            let heading = Run::<G>::heading(Run::<G>::from_text(&text).unwrap().setup());
            assert_eq!(text[..heading.len()], heading);
        }
    }
    check::<Forest>(&["forest", "forest-moonlight", "forest-trail", "forest-trail-own"]);
    check::<Ninja>(&["ninja"]);
    check::<Maze>(&["maze", "maze-lesson"]);
    check::<Scroll>(&["scroll", "scroll-lesson"]);
}
