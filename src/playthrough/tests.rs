//! No game in progress is lost by looking at another.

use super::PlayAction;
use crate::{
    games::forest::tests::count_down,
    launch::Place,
    testing::{screens, Tester, FOREST, MAZE, NINJA},
    ui::{
        input::{Event, Key},
        sheets::Common,
        view::View,
    },
};

fn leave(tester: &mut Tester) -> &mut Tester {
    tester.key(Key::Back);
    if tester.scene() == "Pause" {
        tester.press(PlayAction::Leave);
    }
    tester.press(Common::Back).wait(1)
}

/// Opens an address and makes these moves.
fn play<'t>(tester: &'t mut Tester, address: &str, keys: &str) -> &'t mut Tester {
    tester.open(address);
    match tester.scene() {
        "ForestTale" => count_down(tester).wait(200),
        "MazeTale" => tester.type_text(" ").wait(200),
        _ => tester,
    };
    tester.type_text(keys)
}

/// Two boards of each game, a move, the game's menu, and what Continue says of the first board.
const BOARDS: [([&str; 2], &str, Place, &str); 3] = [
    (["?game=forest&level=3&seed=7", "?game=forest&level=1&seed=7"], "d", FOREST, "Continue, Level 3, "),
    (["?game=maze&size=large&seed=7", "?game=maze&seed=7"], "G", MAZE, "Continue, Large 32×48 · 1 key"),
    (["?game=ninja&level=3", "?game=ninja&level=1"], "d", NINJA, "Continue, 3. The Weave, turn 1"),
];

#[test]
fn opening_another_board_loses_nothing_and_one_only_looked_at_does_not_take_the_lead() {
    for ([first, second], keys, menu, label) in BOARDS {
        for second_keys in ["", keys] {
            let mut tester = Tester::new();
            leave(play(leave(play(&mut tester, first, keys)), second, second_keys));
            let mut again = tester.restarted();
            let text = again.press(menu.clone()).text();
            let leading = text.lines().find(|line| line.starts_with("Continue")).unwrap();
            assert_eq!(leading.starts_with(label), second_keys.is_empty(), "{text}");
            if !second_keys.is_empty() {
                again.press_labelled("play.all_in_progress").shows(label.trim_start_matches("Continue, "));
            }
        }
    }
}

#[test]
fn a_link_to_the_board_in_progress_resumes_it_and_after_a_retry_the_new_run_is_the_one_kept() {
    for ([first, _], keys, menu, label) in BOARDS {
        let mut tester = Tester::new();
        let run = leave(play(&mut tester, first, keys)).recorded().unwrap().to_owned();
        let mut again = tester.restarted();
        assert_eq!(again.open(first).shows("Paused").recorded(), Some(run.as_str()));
        leave(again.press(PlayAction::Retry)).press(menu).shows(label.split(['·', ',']).next().unwrap());
        assert!(again.restarted().open(first).recorded().unwrap().ends_with("[inputs]\n"), "{first}");
    }
}

#[test]
fn the_last_five_boards_of_a_size_are_kept_and_any_can_be_thrown_away() {
    let mut tester = Tester::new();
    leave(play(&mut tester, "?game=maze&size=large&seed=7", "G"));
    for seed in 1..=7 {
        leave(play(&mut tester, &format!("?game=maze&seed={seed}"), &"x".repeat(seed)));
    }
    let text = tester
        .press(MAZE)
        .shows("All 6 games")
        .press(Place::screen("maze", "in-progress"))
        .shows("Large")
        .text();
    assert_eq!(
        (1..=7).filter(|keys| text.contains(&format!("24 · {keys} key"))).collect::<Vec<_>>(),
        [3, 4, 5, 6, 7]
    );
    tester.press_labelled("play.discard.named").press_labelled("play.discard").press(Common::Back);
    assert!(!tester.shows("All 5 games").text().contains("7 keys"));
}

#[test]
fn continue_brings_back_the_same_picture_with_the_mazes_footprints_and_keypad() {
    let mut tester = Tester::new();
    tester.app.context.save.put("settings.reduced_motion", "1");
    tester.open("?game=maze&seed=7").press(PlayAction::Start).type_text("$G0G$3").frame(0, Vec::new());
    assert!(tester.control(crate::typing::Action::Type("gg".into())).is_some(), "the keypad shows");
    let mut again = tester.restarted();
    again.press(MAZE).key(Key::Enter).key(Key::Enter).send([]);
    assert!(again.picture().pixels == tester.picture().pixels);
}

#[test]
fn a_menu_follows_what_another_window_does() {
    let mut first = Tester::new();
    let mut second = play(&mut first, "?game=ninja&level=1", "d").restarted();
    second.press(NINJA).shows("turn 1");
    first.wait(100).type_text("d");
    second.send([Event::FocusGained]).send([]).shows("turn 2");
}

#[test]
fn each_screen_of_the_way_into_a_game_has_an_address_that_leads_back_to_it() {
    let mut tester = Tester::new();
    tester.press(MAZE).press_labelled("maze.lessons").type_text("2 l");
    let place = tester.app.addresses();
    assert_eq!(place[..3], ["", "?menu=maze", "?menu=maze&screen=lessons"]);
    let mut again = tester.restarted();
    assert_eq!(again.open(&place[3]).shows("Paused").app.addresses(), ["", "?menu=maze", &place[3]]);
}

#[test]
fn the_main_button_of_an_outcome_is_in_view_in_the_smallest_windows() {
    let ends = ["-won", "-complete", "-over"];
    let mut checked = 0;
    for (name, reach) in
        screens::all().into_iter().filter(|screen| ends.iter().any(|end| screen.0.ends_with(end)))
    {
        let mut tester = Tester::new();
        reach(&mut tester);
        for (width, height) in [(320.0, 480.0), (480.0, 320.0), (844.0, 390.0)] {
            tester.view = View::new(width, height, 1.0, [0.0; 4]);
            if tester.wait(200).scene() == "Outcome" {
                let page = &tester.app.page;
                let main = page.controls.iter().find(|control| control.primary).unwrap();
                assert!(
                    main.rect.bottom() <= page.scrolling.unwrap().area.bottom(),
                    "{name} {width}x{height}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked >= 12);
}

#[test]
fn a_stale_window_catches_up_with_the_further_game() {
    let mut first = Tester::new();
    play(&mut first, "?game=maze&seed=7", &"x".repeat(14)).type_text("p");
    let mut second = first.reloaded();
    second.type_text("p").type_text(&"x".repeat(26));
    first.type_text("x").shows("Paused").type_text("p").type_text("x").shows("41 keys");
    first.restarted().shows("41 keys");
}

#[test]
fn looking_at_boards_never_costs_a_game_with_real_play() {
    let mut tester = Tester::new();
    leave(play(&mut tester, "?game=maze&seed=100", &"x".repeat(30)));
    for seed in 0..70 {
        leave(play(&mut tester, &format!("?game=maze&seed={seed}"), "xx"));
    }
    tester.press(MAZE).press_labelled("play.all_in_progress").shows("30 keys");
}

#[test]
fn the_game_played_last_leads_whatever_the_clock_says() {
    let mut tester = Tester::new();
    leave(play(&mut tester, "?game=maze&seed=7", "xxx")).now_ms -= 365 * 24 * 3_600_000;
    leave(play(&mut tester, "?game=ninja&level=1", "d"));
    tester.restarted().shows(", turn 1");
}

#[test]
fn a_saved_game_is_listed_from_its_notes_and_in_the_language_of_the_moment() {
    let mut tester = Tester::new();
    leave(play(&mut tester, "?game=maze&seed=7", "xxx"));
    tester.press(Common::Language).finish_work().shows("3 phím").press(Common::Language).finish_work();
    let save = &mut tester.app.context.save;
    let key = save.keys("maze.playing.").next().unwrap().to_owned();
    let notes = save.text(&key).unwrap().lines().next().unwrap().to_owned();
    save.put(&key, &notes);
    tester.send([]).restarted().shows("3 keys");
}

#[test]
fn a_story_level_that_was_retuned_keeps_its_game_in_progress() {
    let mut tester = Tester::new();
    leave(play(&mut tester, "?game=ninja&level=1", "d"));
    let save = &mut tester.app.context.save;
    let key = save.keys("ninja.playing.").next().unwrap().to_owned();
    let older = save.text(&key).unwrap().replacen("map = ", "stones = 7\nmap = ", 1);
    save.put(&key, &older);
    for address in ["?game=ninja&level=1".into(), format!("?menu=ninja&continue={key}")] {
        let mut again = tester.send([]).restarted();
        assert!(again.open(&address).shows("Paused").shows("1. ").recorded().unwrap().contains("stones = 7"));
    }
}

#[test]
fn a_new_game_on_a_trail_is_not_the_old_one() {
    let mut tester = Tester::new();
    tester.app.context.save.raise("forest.level", 4);
    leave(play(&mut tester, "?game=forest&trail=1", "d"));
    tester
        .press(FOREST)
        .press_labelled("forest.levels")
        .press_labelled("forest.new_game")
        .press_labelled("forest.trail.go");
    assert!(tester.recorded().unwrap().ends_with("[inputs]\n"));
}

#[test]
fn going_back_closes_one_screen_and_going_forward_resumes_the_game_paused() {
    let mut tester = Tester::new();
    tester.open("?game=maze&seed=7").key(Key::Space).type_text("jj");
    let play = tester.app.addresses();
    assert_eq!(tester.press(Common::Settings).app.addresses()[..3], play);
    for height in [3, 2, 1] {
        assert_eq!(tester.send([Event::Navigate(play[..height].to_vec())]).app.scenes().len(), height);
    }
    assert_eq!(tester.send([Event::Navigate(play.clone())]).scene(), "Pause");
    assert_eq!(tester.key(Key::Escape).shows("2 keys").app.addresses(), play);
}
