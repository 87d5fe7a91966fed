use super::*;
use crate::rules::{run::Run, scroll::sight, time::SECOND, vim::Editor};
use std::collections::BTreeSet;

fn golfed(setup: &Setup) -> Scroll {
    let mut game = Scroll::start(setup);
    play_shortest(&mut game, RUNES);
    game
}

fn runes(game: &Scroll) -> Vec<Cell> {
    game.finished().iter().map(|hop| hop.rune).collect()
}

fn assert_runes_are_in_sight(game: &Scroll) {
    for pair in runes(game).windows(2) {
        assert!(pair[0] != pair[1] && sight::may_hold_rune(game.text().get(pair[1]).unwrap()));
        assert!(
            (pair[0].x - pair[1].x).abs() <= SIGHT_COLUMNS && (pair[0].y - pair[1].y).abs() <= SIGHT_LINES
        );
    }
}

#[test]
fn every_text_gives_ten_runes_in_sight_with_many_different_answers() {
    for (seed, name) in library::names().into_iter().enumerate() {
        let game = golfed(&library::open(Some(name), seed as u64, Mode::Practice).unwrap());
        assert_eq!((game.status(), game.keystrokes(), game.stars()), (Status::Won, game.shortest_par(), 3));
        assert!(game.setup().is_built_in());
        assert_runes_are_in_sight(&game);
        let commands = game.finished().iter().flat_map(|hop| &hop.shortest.0);
        let families: BTreeSet<Family> = commands.map(|command| command.motion.family()).collect();
        assert!(families.len() >= 6, "{name}: {families:?}");
    }
}

#[test]
fn texts_with_hardly_anywhere_to_go_still_play() {
    let far_apart = format!("x{}ab\n{}{}", " ".repeat(99), "\n".repeat(40), "漢".repeat(30));
    for source in ["a".repeat(20), "é\n".repeat(20), "\n".repeat(500) + &"z".repeat(20), far_apart] {
        assert_runes_are_in_sight(&golfed(&Setup::own("", &source, 3).unwrap()));
    }
}

#[test]
fn runes_do_not_depend_on_how_they_are_reached() {
    let setup = library::by_seed(7, Mode::Practice);
    let mut game = Scroll::start(&setup);
    while let Some(Cell { x, y }) = game.target() {
        type_keys(
            &mut game,
            &format!("fe/e<CR>{}G0{}", y + 1, if x > 0 { format!("{x}l") } else { String::new() }),
        );
    }
    assert_eq!(runes(&game), runes(&golfed(&setup)));
    assert_ne!(runes(&game), runes(&golfed(&Setup { seed: 8, ..setup })));
}

#[test]
fn passing_over_a_rune_does_not_take_it() {
    let mut game = Scroll::start(&library::lesson(Family::Counts, "en"));
    let rune = game.target().unwrap();
    assert!((1..game.text().last_column(rune.y)).contains(&rune.x));
    type_keys(&mut game, &format!("{}99l99h", "j".repeat(rune.y as usize)));
    assert_eq!((game.at(), game.finished().len()), (Cell::new(0, rune.y), 0));
}

#[test]
fn a_lesson_bars_what_it_has_not_taught() {
    let mut game = Scroll::start(&library::lesson(Family::Steps, "en"));
    assert!(type_keys(&mut game, "w").contains(&Event::Barred(Family::Words)));
    assert!(type_keys(&mut game, "9l").contains(&Event::Barred(Family::Counts)));
    assert_eq!((game.at(), game.keystrokes()), (Cell::default(), 3));
}

#[test]
fn p_and_q_are_keys_only_when_something_is_pending() {
    let mut game = game_on("a quip about a map and a quilt", 1);
    assert_eq!(type_keys(&mut game, "pq"), []);
    type_keys(&mut game, "2/qu");
    assert_eq!((game.pending().as_str(), game.keystrokes()), ("2/qu", 4));
    type_keys(&mut game, "<Esc>fp");
    assert_eq!((game.pending().as_str(), game.at().x), ("", 5));
    assert!(type_keys(&mut game, ".").contains(&Event::Dropped('.')));
}

#[test]
fn a_sprint_goes_past_ten_runes_and_ends_after_a_minute() {
    let mut game = Scroll::start(&library::by_seed(2, Mode::Sprint));
    play_shortest(&mut game, 25);
    assert_runes_are_in_sight(&game);
    assert_eq!(game.apply(&Input::Wait(SPRINT_TIME - 1)), []);
    type_keys(&mut game, "x");
    let pars = |game: &Scroll| (game.shortest_par(), game.par(), game.counted_keys());
    let sum = |part: fn(&Hop) -> u32| game.finished().iter().map(part).sum::<u32>();
    let finished = (sum(|hop| hop.shortest.keystrokes()), sum(Hop::par), sum(|hop| hop.keystrokes));
    assert_ne!(pars(&game), finished);
    assert_eq!(game.apply(&Input::Wait(SECOND)), [Event::Won]);
    assert_eq!(pars(&game), finished, "the hop that was cut short does not count");
    assert_eq!((game.status(), game.elapsed(), game.target()), (Status::Won, SPRINT_TIME, None));
    assert_eq!(type_keys(&mut game, "w"), []);
}

#[test]
fn a_run_holds_its_text_and_reads_back() {
    let source =
        "say \"\"\"hi\"\"\" \\n\t[inputs]\n[inputs]\nformat = 9  \n\u{1b}[0m and '''more''' words\n\n";
    let own = Setup::own("my \"file\".txt", source, 0).unwrap().again(u64::MAX, Some(2)).unwrap();
    let drill = library::by_seed(1, Mode::Drill(vec![Motion::StarBack, Motion::BigBackEnd]));
    for setup in [own, drill, library::by_seed(1, Mode::Sprint), library::lesson(Family::Search, "vi")] {
        let mut run = Run::<Scroll>::new(setup.clone());
        run.play(Input::Keys("f /a<x\u{8}\r3\u{1b}w".into()));
        let padded = run.to_text().replace('\n', " \r\n");
        let read = Run::<Scroll>::from_text(&padded).unwrap();
        assert_eq!((read.setup(), read.inputs(), read.game().at()), (&setup, run.inputs(), run.game().at()));
    }
}

const FORMAT_1_LESSON_SEEDS: [u64; 28] = [
    99, 99, 73, 30, 9, 52, 9, 39, 59, 18, 89, 67, 99, 52, 65, 28, 61, 57, 83, 37, 66, 1, 87, 100, 87, 79, 59,
    27,
];

/// Links and the runs of format 1 hold a seed, not the runes, so these must never change.
#[test]
fn seeds_give_the_runes_of_the_catalogue() {
    let flat =
        |setup: Setup| Setup { text: Text::flat(setup.text.source()).unwrap().into(), runes: None, ..setup };
    let lessons =
        all_lessons().zip(FORMAT_1_LESSON_SEEDS).map(|(lesson, seed)| Setup { seed, ..flat(lesson) });
    let mut catalogue = String::new();
    for setup in lessons.chain((0..24).map(|seed| library::by_seed(seed, Mode::Practice))) {
        let label = setup.lesson().map_or(setup.seed.to_string(), |family| family.name().into());
        catalogue += &format!("{} {label}:", setup.name);
        for hop in golfed(&setup).finished() {
            catalogue += &format!(
                "  {},{} {}",
                hop.rune.x,
                hop.rune.y,
                crate::rules::keys::key_names(&hop.shortest.keys())
            );
        }
        catalogue.push('\n');
    }
    let pinned = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/catalogue/scroll.txt"));
    assert!(catalogue == pinned.unwrap(), "it is now:\n{catalogue}");
}

#[test]
fn runes_that_a_run_cannot_have_are_refused() {
    let run = Run::<Scroll>::new(library::lesson(Family::Steps, "en")).to_text();
    for unfit in ["[2, 2]", "[0, 0]", "[99, 0]", "[-1, 0]", "[5, 0], [2, 0]"] {
        let fault = Run::<Scroll>::from_text(&run.replacen("[2, 0]", unfit, 1)).err();
        assert_eq!(fault.map(|fault| fault.key), Some("fault.scroll_runes"), "{unfit}");
    }
}

#[test]
fn a_seed_gives_the_same_runes_in_either_editor() {
    for (seed, mode) in (0..12).zip([Mode::Practice, Mode::Drill(vec![Motion::Bottom])].iter().cycle()) {
        let setup = library::by_seed(seed, mode.clone());
        assert_eq!(runes(&played(&setup.clone().in_editor(Editor::Neovim).unwrap())), runes(&played(&setup)));
    }
}

#[test]
fn a_mebibyte_of_quotes_is_written_and_read_as_a_run() {
    let source = ("\"'\\".repeat(21) + "\n").repeat(MOST_BYTES / 64);
    let setup = Setup::own("quotes", &source, 1).unwrap();
    let read = Run::<Scroll>::from_text(&Run::<Scroll>::new(setup.clone()).to_text()).unwrap();
    assert!(*read.setup() == setup);
}
