//! Whole journeys through the screens.

use super::{super::guide::demo, *};
use crate::{
    rules::ninja::generator::Difficulty,
    sound::{Effect, Tune},
    testing::press_of,
    ui::input::{Event, Press},
};

/// Reads on through story and Guide cards, and returns how many there were.
pub fn read_cards(tester: &mut Tester) -> usize {
    for count in 0..20 {
        if tester.scene() == "NinjaTale" {
            return count;
        }
        tester.key(Key::Enter);
    }
    panic!("stuck on {}", tester.text());
}

fn saved(tester: &Tester, fact: &str, number: usize) -> Option<u64> {
    tester.app.context.save.number(&format!("ninja.{fact}.{number}"))
}

#[test]
fn the_whole_story_is_played_by_keyboard_from_an_empty_save_to_the_ending() {
    let mut tester = Tester::new();
    tester.press(NINJA).key(Key::Enter);
    let mut cards = 0;
    for entry in &campaign::LEVELS {
        cards += read_cards(&mut tester);
        assert_eq!(*game(&tester).level(), entry.level());
        perform(&mut tester, &solution(&entry.level()));
        if entry.built_in().par.is_some() {
            assert!(tester.frame(900_000, Vec::new()).text().contains("3 stars"), "{}", tester.text());
            tester.key(Key::Enter);
        }
        if let Some(trick) = SideLevel::detour_after(entry.number) {
            cards += read_cards(&mut tester);
            perform(&mut tester, &solution(&trick.level())).frame(900_000, Vec::new()).key(Key::Enter);
        }
    }
    assert_eq!(
        cards,
        campaign::ACTS + TOPICS.len() - 3,
        "each card shows once, but for the companions' three"
    );
    get_caught(&mut tester);
    assert!(!tester.text().contains("Retry") && progress::is_finished(&tester.restarted().app.context.save));
    tester.wait(2500);
    assert_eq!((tester.scene(), tester.app.tune()), ("StoryCard", Tune::Ending));
    assert!(tester.key(Key::Enter).key(Key::Enter).key(Key::Enter).text().contains("33 of 33 stars"));
    assert_eq!(tester.key(Key::Enter).app.scenes(), ["Title", "NinjaMenu"]);
    for effect in [
        Effect::Step,
        Effect::Throw,
        Effect::Key,
        Effect::Door,
        Effect::Alert,
        Effect::Complete,
        Effect::Princess,
    ] {
        assert!(tester.heard(effect), "{effect:?}");
    }
}

#[test]
fn continue_brings_back_the_position_its_undo_history_and_the_use_of_a_hint() {
    let (mut tester, moves) = (Tester::new(), solution(&story_level(1)));
    perform(take_hint(enter(&mut tester, 1)), &moves[..6]).type_text("z");
    let mut again = tester.restarted();
    assert!(again.press(NINJA).text().contains("turn 5"));
    assert!(again.key(Key::Enter).text().contains("Paused"));
    assert_eq!(game(again.key(Key::Enter)).state(), game(&tester).state());
    assert_eq!(actions(again.type_text("zzyyy")), &moves[..6]);
    perform(&mut again, &moves[6..]);
    assert_eq!(saved(&again.restarted(), "stars", 1), Some(2), "par, but with a hint");
    assert!(!again.restarted().press(NINJA).text().contains("turn"));
}

#[test]
fn a_worse_win_keeps_the_best_run_and_becomes_the_last() {
    let (mut tester, level) = (Tester::new(), story_level(1));
    let moves = solution(&level);
    perform(enter(&mut tester, 1).type_text(" z"), &moves).wait(900).type_text("r");
    let waited = State::start(&level).after(&level, Action::Wait).unwrap();
    let waited = (0..moves.len()).fold(waited, |state, _| state.after(&level, Action::Wait).unwrap());
    let Outcome::Solved(rest) = Search::onward(&level, &waited, MAX_STATES).finish() else { panic!() };
    perform(perform(&mut tester, &vec![Action::Wait; moves.len() + 1]), &rest).wait(900);
    assert!(tester.text().contains("1 star\n"), "{}", tester.text());
    assert_eq!((saved(&tester, "stars", 1), saved(&tester, "best", 1)), (Some(3), Some(moves.len() as u64)));
    let inputs = |fact| {
        Run::<Ninja>::from_text(tester.app.context.save.text(&format!("ninja.{fact}.1")).unwrap())
            .unwrap()
            .inputs()
            .len()
    };
    assert_eq!((inputs("best"), inputs("last")), (moves.len(), moves.len() + 1 + rest.len()));
    assert!(tester.control(PlayAction::WatchBest).is_some());
}

#[test]
fn being_caught_names_the_guard_and_offers_retry_undo_and_in_time_a_skip() {
    let mut tester = Tester::new();
    let caught = game(get_caught(enter(&mut tester, 1)));
    assert!(tester.text().contains("tomato saw you") && tester.heard(Effect::Spotted));
    assert_eq!(game(tester.type_text("d ")).turn(), caught.turn(), "held keys do not clear the board away");
    assert_eq!(game(tester.type_text("z")).turn(), caught.turn() - 1);
    assert!(get_caught(&mut tester).control(NinjaAction::Onward).is_none());
    assert_eq!(game(tester.key(Key::Enter)).turn(), 0);
    get_caught(&mut tester).press(NinjaAction::Onward);
    read_cards(&mut tester);
    assert_eq!((game(&tester).level(), saved(&tester, "stars", 1)), (&story_level(2), None));
    assert!(
        progress::is_open(&tester.app.context.save, 2) && !progress::is_open(&tester.app.context.save, 3)
    );
}

#[test]
fn an_address_plays_any_level_but_unlocks_neither_the_story_nor_its_ending() {
    let mut tester = Tester::new();
    perform(enter(&mut tester, 5), &solution(&story_level(5))).wait(900).shows("3 stars");
    assert!(tester.control(NinjaAction::Onward).is_none());
    get_caught(perform(enter(&mut tester, 12), &solution(&story_level(12)))).wait(3000).shows("Retry");
    assert!((2..=12).all(|number| !progress::is_open(&tester.app.context.save, number)));
}

#[test]
fn undo_takes_back_a_restart_even_after_being_caught() {
    let mut tester = Tester::new();
    let before = actions(half_way(&mut tester, 1));
    assert_eq!(game(tester.type_text("r")).turn(), 0);
    assert_eq!(actions(tester.type_text("rz")), before);
    let caught = game(get_caught(&mut tester)).turn();
    assert_eq!(game(tester.type_text("rz")).turn(), caught - 1);
}

#[test]
fn sharing_a_win_counts_it_only_once() {
    let mut tester = Tester::new();
    play(&mut tester, &level("@..X", "", &[])).type_text(" ddd").wait(900).type_text("rddd").wait(900);
    let (saved, sounds) = (tester.shows("New best!").app.context.save.export(), tester.requests.len());
    tester.press(PlayAction::Share).shows("New best!");
    assert_eq!(tester.app.context.save.export(), saved);
    assert!(!tester.requests[sounds..].contains(&crate::scene::context::Request::Play(Effect::Star)));
}

#[test]
fn the_endless_mode_opens_after_the_story_and_leads_from_level_to_level() {
    fn endless(tester: &mut Tester) -> &mut Tester {
        with_progress(tester, 12).press(NINJA).press_labelled("daily.endless")
    }
    assert_eq!(Tester::new().press(NINJA).press_labelled("daily.endless").scene(), "NinjaMenu");
    let mut tester = Tester::new();
    read_cards(endless(&mut tester).press(Difficulty::Medium).finish_work());
    let (first, moves) = (game(&tester).level().clone(), solution(game(&tester).level()));
    let mut tester = perform(&mut tester, &moves[..2]).restarted();
    tester.press(NINJA).shows("Continue, Medium 1, turn 2").key(Key::Enter).key(Key::Enter);
    read_cards(perform(&mut tester, &moves[2..]).wait(900).press(NinjaAction::Onward).finish_work());
    assert_ne!(*game(&tester).level(), first);
    endless(&mut tester.restarted()).shows("Easy 1").shows("Medium 2");
}

#[test]
fn a_level_of_ones_own_finds_its_par_and_its_run_can_be_watched() {
    let mut tester = Tester::new();
    assert!(play(&mut tester, &level("@..X", "", &[])).finish_work().text().contains("par 3"));
    assert!(tester.type_text(" ddd").wait(900).text().contains("2 stars"), "{}", tester.text());
    assert_eq!(tester.press(PlayAction::Watch).scene(), "Viewer");
    assert_eq!(progress::total_stars(&tester.app.context.save).0, 0);
}

#[test]
fn every_guide_board_is_won_by_its_script_soon_and_then_rests() {
    for (index, topic) in TOPICS.into_iter().enumerate() {
        let run = demo(topic);
        assert_eq!((run.game().status(), topic.name()), (Status::Won, topic.name()));
        assert!(run.inputs().len() <= 14 && topic.is_in(run.setup()), "{}", topic.name());
        let mut tester = Tester::new();
        tester.push(GuideCard::browsing(index, Skin::of_act(1)));
        (0..30).for_each(|_| _ = tester.frame(500_000, Vec::new()));
        assert_eq!(tester.next_frame, None);
    }
}

#[test]
fn a_held_undo_stops_at_a_restart() {
    let mut tester = Tester::new();
    let before = game(half_way(&mut tester, 1)).turn();
    let held = Event::Press(Press { repeat: true, ..press_of(Key::Letter('z')) });
    tester.type_text("r  ").act([Event::Press(press_of(Key::Letter('z'))), held.clone(), held.clone(), held]);
    assert_eq!(game(&tester).turn(), 0);
    assert_eq!(game(tester.act([Event::Release(Key::Letter('z'))]).type_text("z")).turn(), before);
}
