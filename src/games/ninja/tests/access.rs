//! What a screen reader is given.

use super::*;
use crate::{rules::grid::Grid, ui::locale::Lang};

fn grid(tester: &Tester) -> &Grid<String> {
    &tester.app.page.grid.as_ref().expect("a described board").cells
}

#[test]
fn cells_say_what_is_on_them_and_every_overlay() {
    let guards = [
        "kind = 'rotating'; at = [2, 1]; facing = 'up'; range = 1",
        "kind = 'patrolling'; path = [[0, 3], [2, 3]]",
        "kind = 'suspicion'; at = [6, 0]; range = 1; forgets = 2",
        "kind = 'chaser'; at = [6, 3]; radius = 1; facing = 'left'",
    ];
    let mut tester = Tester::new();
    play(&mut tester, &level("@.~g... >...... #S..... .....X.", "", &guards));
    for (x, y, words) in [
        (0, 0, "you"),
        (2, 0, "warm tile, now cold, lit, warm next turn"),
        (3, 0, "gold key"),
        (0, 1, "one-way right"),
        (2, 1, "rotating kohlrabi, facing up, next right, range 1"),
        (3, 1, "floor, lit next turn"),
        (6, 1, "floor, watched"),
        (6, 0, "suspicious onion, calm, forgets in 2 turns"),
        (0, 2, "wall"),
        (1, 2, "silver door"),
        (1, 3, "floor, lit, on a patrol's route, dark next turn, the patrolling eggplant comes here"),
        (5, 3, "the gate, lit, in a chaser's radius"),
    ] {
        assert_eq!(grid(&tester)[Cell::new(x, y)], words);
    }
    assert_eq!(grid(tester.type_text("d"))[Cell::new(2, 0)], "warm for 1 turn, fatal");
    assert_eq!(
        tester.announcements.last().unwrap(),
        "Turn 1, column 2, row 1. Up: wall. Right: warm for 1 turn, fatal. Down: floor. Left: floor."
    );
}

/// It knows no rules: it tries each cell beside it that the words do not call lit, and undoes when it is
/// caught or has heard this board before.
fn explore(tester: &mut Tester, heard: &mut Vec<Grid<String>>) -> bool {
    let cells = grid(tester).clone();
    if tester.announcements.iter().any(|said| said == "Level complete") {
        return true;
    } else if tester.text().contains("Caught!") || heard.contains(&cells) {
        return false;
    }
    heard.push(cells.clone());
    let here = cells.cells().find(|&cell| cells[cell].starts_with("you")).unwrap();
    let [up, right, down, left] = here.neighbours();
    [right, down, here, left, up].into_iter().any(|cell| {
        let parts: Vec<&str> = cells.get(cell).map_or("wall", String::as_str).split(", ").collect();
        let open = ["floor", "the gate", "you"].contains(&parts[0]) && !parts.contains(&"lit");
        let won = open && explore(tester.give(Input::Cell(cell)), heard);
        if open && !won {
            tester.press_labelled("ninja.tool.undo");
        }
        won
    })
}

#[test]
fn a_level_is_won_from_the_words_alone() {
    assert!(explore(enter(&mut Tester::new(), 1), &mut Vec::new()));
}

#[test]
fn every_turn_of_the_story_can_be_put_into_vietnamese() {
    for entry in &campaign::LEVELS {
        let mut tester = Tester::with(Tester::new().view, Lang::Vietnamese, false, Default::default());
        enter(&mut tester, entry.number);
        for action in solution(&entry.level()) {
            let said = tester.announcements.len();
            perform(&mut tester, &[action]);
            let words = tester.announcements[said..].concat();
            assert!(!words.is_ascii() && !words.contains("ninja."), "{words}");
            assert!(grid(&tester).cells().all(|cell| !grid(&tester)[cell].contains("ninja.")));
        }
    }
}
