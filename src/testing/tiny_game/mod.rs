//! The proof of "A game" in `docs/developing/adding.md`: a game that writes only its rules, picture,
//! controls, ranking and menu, and so gets all the rest.

mod rules;
mod tale;

use super::Tester;
use crate::{
    launch::Place,
    playthrough::{PlayAction, TaleEntry},
    rules::game::Game,
    save::memory::Memory,
    ui::{
        input::{Input, Key},
        locale::Lang,
        settings::Setting,
    },
};

const TALES: &[TaleEntry] = &[TaleEntry::of::<tale::StrideTale>()];
const MENU: Place = Place::Menu("stride");
/// Its goal is 6.
const PATH: &str = "?game=stride&seed=7";

fn tester() -> Tester {
    Tester::with_tales(TALES, Tester::new().view, Lang::English, false, Memory::default())
}

#[test]
fn its_rules_keep_the_contract() {
    super::contract::assert_kept::<rules::Stride>();
}

#[test]
fn it_pauses_and_continues_after_a_kill() {
    let mut tester = tester();
    tester.open(&MENU.address()).press(()).key(Key::Escape).shows("Paused").press(PlayAction::Leave);
    let mut again = tester.open(PATH).wait(300).type_text("2").restarted();
    again.press(MENU).shows("Continue, Path 7 · 2 of 6").key(Key::Enter).shows("Paused");
    again.key(Key::Enter).type_text("4").wait(1000).shows("You won!");
    assert!(!again.restarted().open(&MENU.address()).text().contains("Continue"));
}

#[test]
fn it_has_bests_a_ghost_and_replays() {
    let mut tester = tester();
    tester.open(PATH).wait(200).type_text("3").wait(600).type_text("3").wait(1000);
    let haunted = tester.press(PlayAction::Retry).wait(300).app.quads.len();
    tester.app.context.save.put(Setting::Ghosts.key(), "0");
    assert_eq!(tester.send([]).app.quads.len(), haunted - 1);
    tester.type_text("6").wait(1000).shows("New best!");
    tester.press(PlayAction::Retry).wait(500).type_text("6").wait(1000).shows("Your best: 0:00.3");
    tester.press(PlayAction::Retry).type_text("52").wait(1000).shows("Game over");
    assert!(tester.recorded().unwrap().ends_with("step 5\nstep 2\n"));
    tester.press_labelled("common.watch_best").wait(1000).shows("6 of 6");
    assert_eq!(tester.press_labelled("replay.play_board").scene(), "StrideTale");
}

#[test]
fn it_has_links() {
    let mut sender = tester();
    let link = sender.open(PATH).key(Key::Escape).press(PlayAction::Share).copied().unwrap().to_owned();
    assert_eq!(link, format!("https://example.org/play/{PATH}"));
    tester().give(Input::Pasted(link)).key(Key::Escape).shows("Path 7");
    tester().open("?game=stride&seed=x").shows("seed must be a whole number");
}

#[test]
fn its_screens_and_its_outcome_come_back_after_a_reload() {
    tester().open(&MENU.address()).press(Place::screen("stride", "help")).reloaded().shows("overshoot");
    tester().open(PATH).type_text("6").wait(1000).reloaded().shows("You won!");
}

#[test]
fn it_has_a_daily() {
    let mut tester = tester();
    let today = tester.clock().today();
    let goal = rules::Stride::start(&rules::Stride::daily(today)).goal;
    tester
        .press(Place::Daily { game: None, date: None })
        .press(Place::Daily { game: Some("stride"), date: Some(today) })
        .wait(250);
    tester.type_text(&goal.to_string()).wait(1000).key(Key::Enter).shows("250 ms").shows("1-day streak");
}
