use super::*;
use crate::{
    rules::{game::Status, maze::Lesson},
    sound::Effect,
    testing::press_of,
    ui::{
        input::{Event, Input, Press},
        sheets::Common,
    },
};

fn started() -> Tester {
    let mut tester = Tester::new();
    tester.open(SMALL).type_text(" ");
    tester
}

#[track_caller]
fn shows(tester: &Tester, words: &str) {
    assert!(tester.text().contains(words), "no {words:?} on: {}", tester.text());
}

#[test]
fn space_and_a_whole_solution_within_one_frame_win_in_par() {
    let (mut tester, keys) = (Tester::new(), solution(Size::LARGE));
    // The keys after the win would retry, then quit, if they reached the review.
    tester.open("?game=maze&size=large&seed=7").type_text(&format!(" {keys}rq"));
    let won = run(&tester);
    assert_eq!((won.game().status(), won.game().keystrokes()), (Status::Won, keys.len() as u32));
    assert!(tester.heard(Effect::MazeKey) && tester.heard(Effect::Victory));
    assert_eq!(tester.wait(1000).scene(), "Outcome");
    shows(&tester, "On par");
    shows(&tester, "3 stars");
}

#[test]
fn nothing_moves_and_no_time_passes_before_space() {
    let mut tester = Tester::new();
    tester.open(SMALL).type_text("$G").wait(2000).type_text(" x");
    assert_eq!(
        run(&tester).to_text().split("[inputs]").last().unwrap().replace("wait 0\n", ""),
        "\nkeys x\n"
    );
}

#[test]
fn modifiers_and_arrows_keep_a_count_and_are_no_keystrokes() {
    let mut tester = started();
    // On a French keyboard a digit takes Shift, and its key is not known by that digit.
    let shifted = |text| Event::Press(Press { text: Some(text), shift: true, ..Press::of(Key::Other) });
    tester.send([shifted('1'), Event::Press(Press::of(Key::Modifier))]).key(Key::Arrow(Dir::Down));
    shows(&tester, "No arrows in here");
    tester.send([Event::Press(Press { ctrl: true, ..Press::of(Key::Letter('l')) }), shifted('2')]);
    assert_eq!((run(&tester).game().pending(), run(&tester).game().keystrokes()), ("12".into(), 2));
    tester.key(Key::Escape);
    assert_eq!((tester.scene(), run(&tester).game().pending()), ("MazeTale", String::new()));
    shows(tester.type_text("J"), "Caps Lock");
    assert_eq!(run(&tester).game().keystrokes(), 4);
}

#[test]
fn every_way_to_pause_stops_the_clock_and_hides_the_maze() {
    let pauses: [fn(&mut Tester); 4] = [
        |tester| _ = tester.type_text("p"),
        |tester| _ = tester.key(Key::Back),
        |tester| _ = tester.send([Event::FocusLost]),
        |tester| _ = tester.press(Common::Settings),
    ];
    for pause in pauses {
        let [mut one, mut other] = ["7", "8"].map(|seed| {
            let mut tester = Tester::new();
            tester.open(&format!("?game=maze&seed={seed}")).type_text(" ").wait(500);
            pause(&mut tester);
            tester.frame(2 * SECOND, Vec::new());
            tester
        });
        let below_header = |tester: &Tester| tester.picture().pixels.split_off(1280 * 60);
        assert!(below_header(&one) == below_header(&other), "two mazes look different while hidden");
        for tester in [&mut one, &mut other] {
            tester.key(Key::Escape).type_text("x");
            assert_eq!((run(tester).game().elapsed(), run(tester).game().keystrokes()), (SECOND / 2, 1));
        }
    }
}

#[test]
fn help_and_sharing_return_to_the_pause() {
    let mut tester = started();
    assert_eq!(tester.type_text("p?").scene(), "Help");
    shows(tester.press(Tab(2)), "1000 points");
    shows(tester.key(Key::Escape), "Paused");
    shows(tester.type_text("s"), "Paused");
    let link = tester.copied().unwrap().to_owned();
    assert_eq!(tester.type_text("px").scene(), "MazeTale");

    let mut friend = Tester::new();
    friend.give(Input::Pasted(link)).type_text(" x");
    assert_eq!(run(&friend).setup(), run(&tester).setup());
}

#[test]
fn a_killed_game_continues_paused_with_its_pending_keys() {
    let mut tester = started();
    let (head, tail) =
        solution(Size::SMALL).split_once("gg").map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
    tester.wait(1500).type_text(&head).wait(300).type_text("g");
    let mut tester = tester.restarted();
    shows(tester.press(MAZE).press_labelled("common.continue").wait(700), "Paused");
    tester.type_text(&format!("pg{tail}"));
    let won = run(&tester);
    assert_eq!((won.game().status(), won.game().elapsed()), (Status::Won, 1_800_000));
    assert_eq!(won.game().keystrokes(), won.game().par().keystrokes);

    let mut tester = tester.restarted();
    assert!(!tester.press(MAZE).text().contains("Continue"));
    shows(tester.press_labelled("maze.options"), "On par · 0:01");
}

#[test]
fn q_quits_to_the_menu_which_can_resume() {
    let mut tester = started();
    assert_eq!(tester.type_text("xq").scene(), "MazeMenu");
    shows(&tester, "Continue, Small 16×24 · 1 key");
}

#[test]
fn time_runs_out_by_the_clock_alone() {
    let mut tester = Tester::new();
    tester.open("?game=maze&seed=7&time-limit=2").type_text(" ").wait(1999);
    shows(&tester, "0:01 left");
    assert!(!tester.heard(Effect::Timeout));
    shows(tester.wait(1000), "Time ran out!");
    assert_eq!(tester.scene(), "Outcome");
    assert_eq!(run(&tester).game().status(), Status::Timeout);
    assert!(!tester.type_text("qo").text().contains("Your best"));
}

#[test]
fn the_review_names_better_keys_and_one_key_retries_or_plays_anew() {
    let mut tester = Tester::new();
    win_clumsily(&mut tester);
    assert_eq!(tester.text().matches("could be G").count(), 1, "only the best tip");
    shows(tester.press(Action::ToggleDetails), "l × 4 could be $");
    let first = run(&tester).setup().clone();
    tester.type_text(&format!("r {}", solution(Size::SMALL))).wait(1000);
    assert_eq!(run(&tester).setup(), &first);
    shows(&tester, "New best!");
    tester.type_text("n x");
    assert!(
        matches!(run(&tester).setup(), Setup::Random { size: Size::SMALL, seed, time_limit: 600, motions: Motions::All } if *seed != 7)
    );
}

#[test]
fn the_par_run_plays_to_its_end_and_steps_both_ways() {
    let (mut tester, par) = (Tester::new(), solution(Size::SMALL).len());
    win_clumsily(&mut tester);
    shows(tester.type_text("w").type_text("lllh").wait(2000), &format!("2 keys · par {par}"));
    tester.requests.clear();
    tester.key(Key::Space);
    (0..2 * par).for_each(|_| _ = tester.frame(SECOND / 4, Vec::new()));
    shows(&tester, &format!("{par} keys · par {par}"));
    assert!(tester.heard(Effect::Victory));
}

#[test]
fn the_menus_options_make_the_maze_and_are_remembered() {
    let mut tester = Tester::new();
    tester
        .press(MAZE)
        .press_labelled("maze.options")
        .press_labelled("maze.size.custom")
        .press_labelled("maze.rows")
        .press_labelled("maze.time_limit");
    let mut tester = tester.restarted();
    tester
        .press(MAZE)
        .press_labelled("maze.options")
        .press_labelled("common.seed")
        .type_text("99999999999999999999")
        .press_labelled("common.ok");
    shows(&tester, "seed must be a whole number");
    tester.press_labelled("common.seed").type_text("42").press_labelled("common.ok").type_text("n x");
    assert_eq!(
        run(&tester).setup(),
        &Setup::Random { size: Size::new(14, 12).unwrap(), seed: 42, time_limit: 900, motions: Motions::All }
    );
}

#[test]
fn the_lessons_lead_one_to_the_next_and_keep_their_stars() {
    let mut tester = Tester::new();
    lesson(&mut tester, "1");
    shows(tester.type_text(" $"), "not part of this lesson");
    tester.type_text("pr");
    for index in 0..Lesson::COUNT {
        let keys = Maze::start(&Setup::lesson(index)).par().solution();
        tester.type_text(&format!(" {keys}")).frame(SECOND, Vec::new()).type_text("n");
    }
    shows(&tester, "Small 16×24");
    let mut tester = tester.restarted();
    shows(tester.press(MAZE), "7 of 7 done");
    assert_eq!(tester.press_labelled("maze.lessons").text().matches("3 stars").count(), Lesson::COUNT);
}

#[test]
fn counts_only_has_its_own_par_bests_and_link() {
    let setup = Setup::Random { size: Size::SMALL, seed: 7, time_limit: 600, motions: Motions::Counts };
    let keys = Maze::start(&setup).par().solution();
    assert!(keys.chars().all(|key| key.is_ascii_digit() || "hjkl".contains(key)), "{keys}");
    let mut tester = Tester::new();
    tester.open(&format!("{SMALL}&motions=counts")).type_text(" $").shows("Counts only here");
    assert_eq!((run(&tester).setup(), run(&tester).game().at()), (&setup, Maze::start(&setup).at()));
    tester.type_text("p").press(PlayAction::Retry);
    play(&mut tester, "", &keys);
    tester.wait(1000).shows("3 stars").press(PlayAction::Share);
    assert!(tester.copied().unwrap().ends_with("motions=counts"));
    assert!(!tester.press(PlayAction::Leave).press_labelled("maze.options").text().contains("Your best"));
    tester.press_labelled("maze.motions.counts").shows("Your best at 16×24");
}

#[test]
fn caps_lock_still_pauses_and_quits_and_ctrl_c_is_escape() {
    let mut tester = Tester::new();
    tester.open(SMALL).type_text(" 3");
    let ctrl_c = Press { ctrl: true, text: None, ..press_of(Key::Letter('c')) };
    tester.act([Event::Press(ctrl_c)]);
    assert_eq!((run(&tester).game().pending().as_str(), run(&tester).game().keystrokes()), ("", 2));
    assert_eq!(tester.type_text("P").scene(), "Pause");
    assert_eq!(tester.type_text("PQ").scene(), "MazeMenu");
}
