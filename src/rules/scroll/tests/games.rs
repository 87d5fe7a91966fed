use super::*;
use crate::rules::{
    run::Run,
    scroll::{letters, par},
    time::SECOND,
};
use std::collections::BTreeSet;

fn played(setup: &Setup) -> Scroll {
    let mut game = Scroll::start(setup);
    play_par(&mut game, RUNES);
    game
}

fn runes(game: &Scroll) -> Vec<Cell> {
    game.finished().iter().map(|hop| hop.rune).collect()
}

fn assert_runes_are_in_sight(game: &Scroll) {
    for pair in runes(game).windows(2) {
        assert!(pair[0] != pair[1] && letters::may_hold_rune(game.text().get(pair[1]).unwrap()));
        assert!(
            (pair[0].x - pair[1].x).abs() <= SIGHT_COLUMNS && (pair[0].y - pair[1].y).abs() <= SIGHT_LINES
        );
    }
}

#[test]
fn every_text_gives_ten_runes_in_sight_with_many_different_answers() {
    for (seed, name) in library::names().into_iter().enumerate() {
        let game = played(&library::open(Some(name), seed as u64, Mode::Practice).unwrap());
        assert_eq!((game.status(), game.keystrokes(), game.streak()), (Status::Won, game.par(), RUNES));
        assert!(game.setup().is_built_in());
        assert_runes_are_in_sight(&game);
        let commands = game.finished().iter().flat_map(|hop| &hop.best.0);
        let families: BTreeSet<Family> = commands.map(|command| command.motion.family()).collect();
        assert!(families.len() >= 6, "{name}: {families:?}");
    }
}

#[test]
fn texts_with_hardly_anywhere_to_go_still_play() {
    let far_apart = format!("x{}ab\n{}{}", " ".repeat(99), "\n".repeat(40), "漢".repeat(30));
    for source in ["a".repeat(20), "é\n".repeat(20), "\n".repeat(500) + &"z".repeat(20), far_apart] {
        assert_runes_are_in_sight(&played(&Setup::own("", &source, 3).unwrap()));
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
    assert_eq!(runes(&game), runes(&played(&setup)));
    assert_ne!(runes(&game), runes(&played(&Setup { seed: 8, ..setup })));
}

#[test]
fn passing_over_a_rune_does_not_take_it() {
    let mut game = Scroll::start(&library::lesson(Family::Counts, "en"));
    let rune = game.target().unwrap();
    assert!((1..game.text().last_column(rune.y)).contains(&rune.x));
    type_keys(&mut game, &format!("{}99l99h", "j".repeat(rune.y as usize)));
    assert_eq!((game.at(), game.finished().len()), (Cell::new(0, rune.y), 0));
}

fn hops_that_need_more_than(game: &Scroll, taught: Family) -> usize {
    let needs_more =
        |hop: &&Hop| par::best_within(game.text(), &hop.from, hop.rune, taught, hop.par()).is_none();
    game.finished().iter().filter(needs_more).count()
}

#[test]
fn no_lesson_reaches_par_without_its_new_motions() {
    for (family, code) in Family::ALL.into_iter().flat_map(|family| [(family, "en"), (family, "vi")]) {
        let game = played(&library::lesson(family, code));
        assert_runes_are_in_sight(&game);
        let hops = game.finished();
        assert!(hops.iter().flat_map(|hop| &hop.best.0).all(|command| command.needs() <= family));
        let Some(before) = family.previous() else { continue };
        assert!(hops_that_need_more_than(&game, before) > RUNES / 2, "{family:?} in {code}");
    }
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
    play_par(&mut game, 25);
    assert_runes_are_in_sight(&game);
    assert_eq!(game.apply(&Input::Wait(SPRINT_TIME - 1)), []);
    let par = game.par();
    assert_eq!(game.apply(&Input::Wait(SECOND)), [Event::Won]);
    assert_eq!(game.par(), par, "the hop that was cut short had begun");
    assert_eq!((game.status(), game.elapsed(), game.target()), (Status::Won, SPRINT_TIME, None));
    assert_eq!(type_keys(&mut game, "w"), []);
}

#[test]
fn a_drill_asks_for_its_motions() {
    let motions = vec![Motion::TillBack, Motion::BigEnd, Motion::SearchBack];
    for seed in 0..5 {
        let game = played(&library::by_seed(seed, Mode::Drill(motions.clone())));
        let drilled =
            game.finished().iter().filter(|hop| motions.iter().any(|&motion| hop.best.uses(motion)));
        assert!(drilled.count() >= 8, "{seed}");
    }
}

#[test]
fn a_run_holds_its_text_and_reads_back() {
    let source =
        "say \"\"\"hi\"\"\" \\n\t[inputs]\n[inputs]\nformat = 9  \n\u{1b}[0m and '''more''' words\n\n";
    let own = Setup { first_line: 2, ..Setup::own("my \"file\".txt", source, u64::MAX).unwrap() };
    let drill = library::by_seed(1, Mode::Drill(vec![Motion::StarBack, Motion::BigBackEnd]));
    for setup in [own, drill, library::by_seed(1, Mode::Sprint), library::lesson(Family::Search, "vi")] {
        let mut run = Run::<Scroll>::new(setup.clone());
        run.play(Input::Keys("f /a<x\u{8}\r3\u{1b}w".into()));
        let padded = run.to_text().replace('\n', " \r\n");
        let read = Run::<Scroll>::from_text(&padded).unwrap();
        assert_eq!((read.setup(), read.inputs(), read.game().at()), (&setup, run.inputs(), run.game().at()));
    }
}

/// Runs and links hold a seed, not the runes, so these must never change.
#[test]
fn seeds_give_the_runes_of_the_catalogue() {
    let lessons = Family::ALL
        .into_iter()
        .flat_map(|family| library::LANGUAGES.map(|code| library::lesson(family, code)));
    let mut catalogue = String::new();
    for setup in lessons.chain((0..24).map(|seed| library::by_seed(seed, Mode::Practice))) {
        let label = setup.lesson().map_or(setup.seed.to_string(), |family| family.name().into());
        catalogue += &format!("{} {label}:", setup.name);
        for hop in played(&setup).finished() {
            catalogue += &format!(
                "  {},{} {}",
                hop.rune.x,
                hop.rune.y,
                crate::rules::keys::key_names(&hop.best.keys())
            );
        }
        catalogue.push('\n');
    }
    let pinned = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/catalogue/scroll.txt"));
    assert!(catalogue == pinned.unwrap(), "it is now:\n{catalogue}");
}

/// How well a seed suits a lesson: every hop needs the new motions, all of them come up, the first hops
/// are short, and the runes spread over the text.
fn lesson_merit(setup: &Setup, family: Family) -> i32 {
    let game = played(setup);
    let hops = game.finished();
    let needed = family.previous().map_or(0, |before| hops_that_need_more_than(&game, before));
    let uses = family.motions().map(|motion| hops.iter().filter(|hop| hop.best.uses(motion)).count().min(2));
    let lines: BTreeSet<i32> = hops.iter().map(|hop| hop.rune.y).collect();
    let columns: BTreeSet<i32> = hops.iter().map(|hop| hop.rune.x / 4).collect();
    let opening: usize = hops[..3].iter().map(|hop| hop.best.0.len()).sum();
    (needed * 12 + uses.map(|uses| [0, 14, 20][uses]).sum::<usize>() + lines.len() * 2 + columns.len() * 2)
        as i32
        - opening as i32 * 3
        - hops.iter().filter(|hop| hop.par() > 3).count() as i32 * 2
}

#[test]
#[ignore = "a tool for whoever changes a lesson"]
fn print_the_best_seed_for_each_lesson() {
    for (code, family) in
        library::LANGUAGES.into_iter().flat_map(|code| Family::ALL.map(|family| (code, family)))
    {
        let lesson = library::lesson(family, code);
        let best = (1..=100).max_by_key(|&seed| lesson_merit(&Setup { seed, ..lesson.clone() }, family));
        println!("{code} {} {}", family.name(), best.unwrap());
    }
}
