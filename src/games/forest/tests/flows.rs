use super::*;
use crate::{
    art::geometry::Vec2,
    rules::{
        grid::{Cell, Dir},
        time::SECOND,
    },
    save::memory::Memory,
    sound::Effect,
    testing::press_of,
    ui::{
        input::{Event, Phase, Tool},
        locale::Lang,
        view::View,
    },
};

fn phone() -> Tester {
    Tester::with(View::new(390.0, 844.0, 1.0, [0.0; 4]), Lang::English, true, Memory::default())
}

/// The game as it stands, seen by pausing and resuming.
fn peek(tester: &mut Tester) -> Forest {
    run(tester.key(Key::Escape).key(Key::Escape)).game().clone()
}

#[test]
fn the_tale_is_played_from_the_title_into_the_deep_woods() {
    let mut tester = Tester::new();
    tester.press(FOREST).key(Key::Enter);
    for (level, news) in [(1, "bombs"), (2, "Hunter's Cloak"), (3, "Play Again")] {
        pass(play_until(count_down(&mut tester), &|_| false), 2000);
        let text = tester.text();
        assert!(text.contains(&format!("LEVEL {level} COMPLETED!")) && text.contains(news), "{text}");
        tester.key(Key::Enter);
    }
    assert_eq!(run(&tester).game().wolves.len(), 2);
    assert_eq!(tester.app.scenes(), ["Title", "ForestMenu", "ForestTale"]);
    for effect in [
        Effect::Count,
        Effect::Go,
        Effect::Footstep,
        Effect::Flower,
        Effect::Item,
        Effect::HouseOpens,
        Effect::Win,
    ] {
        assert!(tester.heard(effect), "{effect:?}");
    }
    let mut again = tester.restarted();
    assert!(again.press(FOREST).text().find("Continue").is_none());
    assert!(again.press(MenuAction::Levels).control(LevelsAction::Level(4)).unwrap().off.is_none());
    assert!(again.control(LevelsAction::Level(5)).unwrap().off.is_some());
}

#[test]
fn after_a_catch_one_key_tries_a_new_board_and_restart_goes_to_level_one() {
    let mut tester = Tester::new();
    pass_until(begin(&mut tester, 3), &|_| false).key(Key::Space).key(Key::Arrow(Dir::Down));
    assert!(tester.heard(Effect::Caught) && run(&tester).game().status() == Status::Caught);
    assert_eq!(
        tester.app.context.save.text(&last_key(&tester.app.context.save, "forest")),
        tester.recorded()
    );
    let setup = run(tester.key(Key::Letter('r'))).setup().clone();
    assert!(setup.level() == Some(3) && setup.seed != 7);
    pass(pass_until(count_down(&mut tester), &|_| false), 1300)
        .press(Action::AskToRestart)
        .press(Action::Restart);
    assert_eq!(run(&tester).setup().level(), Some(1));
}

#[test]
fn nothing_moves_before_go_but_a_held_key_starts_her_on_it() {
    let mut tester = Tester::new();
    tester.open("?game=forest&seed=7").key(Key::Arrow(Dir::Down)).key(Key::Escape);
    count_down(tester.send([Event::Press(press_of(Key::Letter('d')))]));
    assert_eq!(run(&tester).inputs(), [Input::Step(Dir::Right)]);
}

#[test]
fn a_pause_holds_the_chase_and_the_countdown() {
    let mut tester = Tester::new();
    pass(tester.open("?game=forest&seed=7"), 1000).key(Key::Back);
    pass(pass(&mut tester, 3000).key(Key::Escape), 1700).key(Key::Back);
    pass(&mut tester, 3000).key(Key::Escape);
    assert_eq!(peek(&mut tester).now, 300 * MILLISECOND);
}

#[test]
fn coming_back_from_the_settings_gives_the_countdown() {
    let mut tester = Tester::new();
    pass(begin(&mut tester, 1), 300).press(Common::Settings);
    count_down(pass(&mut tester, 3000).key(Key::Escape));
    assert_eq!(peek(&mut tester).now, 300 * MILLISECOND);
}

#[test]
fn the_click_that_brings_the_focus_back_resumes_nothing_and_resuming_counts_down_again() {
    let mut tester = Tester::new();
    pass(begin(&mut tester, 1), 300).send([Event::FocusLost]);
    let resume = pass(&mut tester, 2000).control(PlayAction::Resume).unwrap().rect.center();
    let click = |at| [Phase::Down, Phase::Up].map(|phase| Event::Pointer(Tool::Mouse, phase, at));
    for at in [Vec2::new(20.0, 400.0), resume] {
        assert_eq!(tester.send([Event::FocusLost, Event::FocusGained]).send(click(at)).scene(), "Pause");
    }
    assert_eq!(peek(count_down(pass(&mut tester, 450).send(click(resume)))).now, 300 * MILLISECOND);
}

#[test]
fn mashing_space_for_a_bomb_does_not_skip_game_over() {
    let mut tester = Tester::new();
    pass_until(begin(&mut tester, 3), &|_| false);
    for _ in 0..20 {
        pass(tester.send([Event::Press(press_of(Key::Space)), Event::Release(Key::Space)]), 150);
    }
    tester.shows("GAME OVER");
    assert_eq!(pass(&mut tester, 300).send([Event::Press(press_of(Key::Space))]).scene(), "ForestTale");
}

#[test]
fn an_address_plays_a_later_level_and_unlocks_nothing() {
    let mut tester = Tester::new();
    assert_eq!(records::reached(&win(&mut tester, 3).app.context.save), 1);
    assert_eq!(records::reached(&win(&mut tester, 1).shows("Continue to Level 2").app.context.save), 2);
}

#[test]
fn a_best_time_stays_in_the_menu_at_another_size_or_speed() {
    let mut tester = Tester::new();
    let time = crate::ui::clock::stopwatch(run(win(&mut tester, 1)).game().now);
    tester.press(PlayAction::Leave).press(MenuAction::Levels).shows(&format!("Level 1, {time}")).view =
        phone().view;
    tester.send([]).shows(&format!("Level 1, ({time})"));
}

#[test]
fn a_long_frame_pauses_and_a_slow_one_moves_no_wolf_twice() {
    let mut tester = Tester::new();
    begin(&mut tester, 1).frame(60 * SECOND, Vec::new());
    assert_eq!((tester.scene(), run(&tester).game().now), ("Pause", 0));
    count_down(tester.key(Key::Enter))
        .key(Key::Escape)
        .key(Key::Enter)
        .frame(60 * SECOND, Vec::new())
        .frame(450 * MILLISECOND, Vec::new());
    let fastest = (0..5).fold(330 * MILLISECOND, |delay, _| delay * 9 / 10);
    assert!((1..fastest).contains(&peek(&mut tester).now));
}

#[test]
fn no_key_stays_held_after_the_focus_is_lost() {
    let mut tester = Tester::new();
    begin(&mut tester, 1).send([Event::Press(press_of(Key::Arrow(Dir::Right))), Event::FocusLost]);
    assert_eq!(peek(pass(count_down(tester.press(PlayAction::Resume)), 900)).red.at, Cell::new(1, 0));
}

#[test]
fn continue_brings_the_same_position_back_paused() {
    let mut tester = Tester::new();
    let paused = run(play_until(begin(&mut tester, 2), &|game| game.held_bombs > 0).key(Key::Escape));
    let mut again = tester.restarted();
    pass(again.press(FOREST).key(Key::Enter), 3000);
    assert!(again.text().contains("Paused"));
    assert_eq!(peek(count_down(again.key(Key::Enter))), *paused.game());
    pass_until(&mut again, &|_| false);
    assert!(again.restarted().press(FOREST).text().find("Continue").is_none());
}

#[test]
fn a_damaged_saved_game_costs_only_itself() {
    let mut tester = Tester::new();
    tester.app.context.save.put("forest.playing.1", "\ngridtales run 1 forest\nseed = ");
    tester.app.context.save.put("forest.level", &u64::MAX.to_string());
    assert!(tester.press(FOREST).text().find("Continue").is_none());
    assert_eq!(tester.press(MenuAction::Play).scene(), "ForestTale");
}

#[test]
fn a_swipe_steps_once_and_a_held_one_runs_and_steers_with_finger_or_mouse() {
    for tool in [Tool::Finger(1), Tool::Mouse] {
        let at = |phase, x, y| Event::Pointer(tool, phase, Vec2::new(x, y));
        let mut tester = phone();
        begin(&mut tester, 3).send([at(Phase::Down, 150.0, 700.0), at(Phase::Up, 190.0, 700.0)]);
        assert_eq!(peek(pass(&mut tester, 400)).red.at, Cell::new(1, 0));
        pass(tester.send([at(Phase::Down, 150.0, 700.0), at(Phase::Move, 190.0, 700.0)]), 400);
        // Trees stand under [4, 0] and [5, 0], so she runs on to the gap before turning.
        pass(tester.send([at(Phase::Move, 190.0, 740.0)]), 900);
        assert_eq!(peek(tester.send([at(Phase::Up, 190.0, 740.0)])).red.at, Cell::new(6, 4));
    }
}

#[test]
fn the_pad_steps_at_a_tap_runs_while_held_and_still_takes_a_swipe() {
    let mut tester = phone();
    let game = peek(begin(&mut tester, 3));
    let pad =
        super::super::layout::Layout::new(tester.view, tester.view.below_header(), &game, true).pad.unwrap();
    let at = |phase, x, y| Event::Pointer(Tool::Finger(1), phase, pad.center() + Vec2::new(x, y));
    let place = |tester: &mut Tester| {
        let cell = peek(pass(tester, 300)).red.at;
        tester.app.set_touch(true);
        tester.send([]);
        cell
    };
    assert_eq!(place(&mut tester), Cell::new(0, 0));
    assert_eq!(place(tester.send([at(Phase::Down, 60.0, 0.0), at(Phase::Up, 60.0, 0.0)])), Cell::new(1, 0));
    // This swipe goes right, though it begins on the left arrow.
    assert_eq!(place(tester.send([at(Phase::Down, -60.0, 0.0), at(Phase::Up, 0.0, 0.0)])), Cell::new(2, 0));
    pass(tester.send([at(Phase::Down, 60.0, 0.0)]), 600);
    assert!(place(tester.send([at(Phase::Up, 60.0, 0.0)])).x >= 4);
}

#[test]
fn items_are_taught_once_and_used_by_key_slot_or_thumb() {
    let tap = |tester: &mut Tester, action| _ = tester.tap(tester.control(action).unwrap().rect.center());
    for action in [None, Some(Action::Slot(Item::Bomb)), Some(Action::Thumb(Item::Bomb))] {
        let mut tester = phone();
        assert!(begin(&mut tester, 2).text().contains("Swipe anywhere"));
        assert!(tester.control(Action::Slot(Item::Bomb)).unwrap().off.is_some());
        play_until(&mut tester, &|game| game.held_bombs > 0).app.set_touch(true);
        assert!(tester.send([]).text().contains("Tap the bomb"));
        match action {
            Some(action) => tap(&mut tester, action),
            None => _ = tester.key(Key::Space),
        }
        assert_eq!(run(&tester).inputs().last(), Some(&Input::Bomb));
        assert!(records::knows(&tester.app.context.save, "bomb"));
    }
}

#[test]
fn the_board_is_chosen_by_the_window_at_the_start_and_survives_a_resize() {
    for (side, size) in [(419.0, 15), (420.0, 20)] {
        let view = View::new(side * 2.0, 1600.0, 2.0, [0.0; 4]);
        let mut tester = Tester::with(view, Lang::English, true, Memory::default());
        begin(&mut tester, 1).view = View::new(900.0, 839.0 - side, 1.0, [0.0; 4]);
        assert_eq!(peek(tester.send([])).board.width(), size);
    }
}

#[test]
fn a_shared_link_or_a_typed_seed_gives_the_same_board() {
    let mut tester = phone();
    let board = peek(begin(&mut tester, 2)).board;
    let link = tester.key(Key::Escape).press(PlayAction::Share).copied().unwrap().to_owned();
    assert!(tester.text().contains("Paused"));
    assert_eq!(run(Tester::new().give(crate::ui::input::Input::Pasted(link))).game().board, board);
    let mut typed = phone();
    typed
        .press(FOREST)
        .press(MenuAction::Levels)
        .press(LevelsAction::AskSeed)
        .type_text("7")
        .key(Key::Enter)
        .press(LevelsAction::NewGame);
    assert_eq!(run(&typed).setup().seed, 7);
}

#[test]
fn slowing_down_mid_run_marks_it_and_keeps_its_best_apart() {
    let mut tester = Tester::new();
    pass(begin(&mut tester, 1), 300).press(Common::Settings);
    tester.app.context.save.put("settings.forest_speed", "50");
    assert_eq!(peek(pass(count_down(tester.send([]).key(Key::Escape)), 1200)).now, 900 * MILLISECOND);
    tester.app.context.save.put("settings.forest_speed", "100");
    assert_eq!(run(&tester).setup().speed, 50);
    tester.app.context.save.put("settings.forest_speed", "95");
    let won = run(play_until(count_down(tester.key(Key::Escape).press(PlayAction::Retry)), &|_| false));
    let save = &tester.app.context.save;
    assert!(records::best(save, won.setup()).is_some());
    assert_eq!(records::best(save, &won.setup().clone().at_speed(100)), None);
}

#[test]
fn the_settings_show_the_games_rows_from_the_pause_too() {
    let mut tester = Tester::new();
    assert!(begin(&mut tester, 2).key(Key::Escape).press(Common::Settings).text().contains("0/25"));
    assert_eq!(run(tester.press(Action::AskToRestart).press(Action::Restart)).setup().level(), Some(1));
    assert_eq!(tester.app.scenes(), ["Title", "ForestMenu", "ForestTale"]);
}

#[test]
fn a_screen_reader_hears_the_goal_the_wolf_and_the_end() {
    let mut tester = Tester::new();
    pass_until(play_until(begin(&mut tester, 1), &|game| game.picked() > 0), &|_| false);
    let said = tester.announcements.join("\n");
    for words in
        ["Level 1. Pick all 20 flowers", "GO!", "1/20. Nearest flower: ", "Wolf: ", "The wolf caught you!"]
    {
        assert!(said.contains(words), "{words} in {said}");
    }
}
