use crate::{
    games::ninja::tests::{perform, solution, together::past_cards},
    launch::Place,
    rules::{daily::Date, game::Game, ninja::Ninja, options::Options},
    save::memory::Memory,
    testing::{Screen, Tester, MAZE},
    ui::{
        input::{Event, Key},
        locale::Lang,
        view::View,
    },
};

pub const SCREENS: &[Screen] = &[
    ("title", |tester| _ = tester.finish_work()),
    ("title-next-level", |tester| _ = win_ninja(tester, "t1").finish_work()),
    ("title-puzzle", |tester| _ = won_daily(win_ninja(tester, "t1"), "together", 1).finish_work()),
    ("title-course", |tester| _ = won_step(win_ninja(tester, "t1"), "00001-1").finish_work()),
    ("title-returning", |tester| _ = returning(tester).finish_work()),
];

/// With the save of someone who has played all of the first release.
fn returning(tester: &mut Tester) -> &mut Tester {
    tester.app.context.save.import(include_bytes!("../../../tests/samples/played-save-1.txt")).unwrap();
    let today = tester.clock().today();
    for days_ago in [0, 1, 2, 4] {
        let day = Date::from_days(today.days() - days_ago);
        for fact in ["kept", "together"] {
            tester.app.context.save.raise(&format!("daily.{day}.{fact}"), 1);
        }
    }
    leave_a_maze(tester, "medium")
}

/// Wins a level by its label, and returns to the title.
fn win_ninja<'t>(tester: &'t mut Tester, label: &str) -> &'t mut Tester {
    let level = Ninja::setup(&Options::default().with("level", label), 0).unwrap();
    past_cards(tester.open(&format!("?game=ninja&level={label}")));
    perform(tester, &solution(&level)).wait(1700).send([Event::Navigate(vec![String::new()])])
}

fn won_daily<'t>(tester: &'t mut Tester, game: &str, days_ago: u32) -> &'t mut Tester {
    let day = Date::from_days(tester.clock().today().days() - days_ago);
    tester.app.context.save.lower(&format!("daily.{day}.{game}"), 0, "");
    tester.app.context.save.raise(&format!("daily.{day}.kept"), 1);
    tester.wait(20)
}

fn won_step<'t>(tester: &'t mut Tester, step: &str) -> &'t mut Tester {
    tester.app.context.save.lower(&format!("course.step.{step}"), tester.now_ms, "");
    tester.wait(20)
}

/// What has the focus when the game is next opened.
fn lead(tester: &Tester) -> String {
    focused(tester.restarted().wait(20)).into()
}

fn focused(tester: &Tester) -> &str {
    &tester.app.page.control(tester.app.focused().unwrap()).unwrap().label
}

fn leave_a_maze<'t>(tester: &'t mut Tester, size: &str) -> &'t mut Tester {
    tester.open(&format!("?game=maze&size={size}&seed=7")).type_text(" ljq").key(Key::Escape).wait(20)
}

#[test]
fn a_newcomer_is_led_straight_into_the_first_tale_and_leaving_leads_to_its_menu() {
    let tester = &mut Tester::new();
    assert!(focused(tester).starts_with("Shadow and Shelter, Light catches"), "{}", focused(tester));
    tester.key(Key::Enter).key(Key::Enter).type_text(" ");
    assert!(tester.recorded().unwrap().ends_with("wait\n"));
    assert_eq!(tester.app.scenes(), ["Title", "TogetherMenu", "NinjaTale"]);
}

#[test]
fn it_needs_no_scrolling_on_a_phone() {
    for lang in Lang::ALL {
        let view = View::new(390.0, 664.0, 1.0, [0.0; 4]);
        for (name, reach) in SCREENS {
            let tester = &mut Tester::with(view, lang, true, Memory::default());
            reach(tester);
            assert_eq!(tester.app.page.most_scroll(), 0.0, "{name} in {}", lang.code());
        }
    }
}

#[test]
fn the_next_level_is_that_of_the_game_played_last() {
    let tester = &mut Tester::new();
    assert!(lead(win_ninja(tester, "1")).starts_with("Next level, Night Ninja: Twilight Voyage, 2."));
    assert!(lead(win_ninja(tester, "t1")).starts_with("Next level, Shadow and Shelter, 2."));
    assert!(lead(win_ninja(tester, "2")).starts_with("Next level, Night Ninja: Twilight Voyage, 3."));
    assert_eq!(tester.restarted().key(Key::Enter).app.scenes(), ["Title", "NinjaMenu", "StoryCard"]);
}

#[test]
fn every_games_next_level_opens() {
    for tale in crate::app::TALES.iter().filter(|tale| tale.rules.mode_of.is_none()) {
        let tester = &mut Tester::new();
        let next = (tale.card.next_level)(Lang::English, &tester.app.context.save).unwrap();
        let scenes = tester.open(&next.place.address()).app.scenes();
        assert!(scenes.len() >= 3 && !scenes.contains(&"Dialog"), "{scenes:?}");
    }
}

#[test]
fn a_game_in_progress_leads_and_then_the_puzzle_the_ten_minutes_and_the_next_level() {
    let tester = &mut Tester::new();
    won_step(won_daily(win_ninja(tester, "t1"), "maze", 2), "00001-1");
    let busy = &mut Tester::new();
    won_daily(leave_a_maze(busy, "small"), "maze", 2);
    assert!(lead(busy).starts_with("Continue"));
    assert_eq!(lead(tester), "Today's puzzle, VIM Maze");
    assert!(lead(won_daily(tester, "maze", 0)).starts_with("Today's ten minutes, Learn Vim, Day 1 · step 2"));
    (2..=5).for_each(|step| _ = won_step(tester, &format!("00001-{step}")));
    assert!(lead(tester).starts_with("Next level, Shadow and Shelter, 2."));
    // After a week with no puzzle, the course is the only habit left.
    tester.now_ms += 8 * 24 * crate::ui::clock::HOUR_MS;
    let later = &mut tester.restarted();
    assert!(later.wait(20).text().contains("Today's ten minutes, Learn Vim, Day 2 · step 1"));
}

#[test]
fn continue_leads_and_resumes_the_game_that_was_played_last() {
    let tester = &mut Tester::new();
    leave_a_maze(leave_a_maze(tester, "large"), "small");
    let again = &mut tester.restarted();
    assert!(focused(again).starts_with("Continue, VIM Maze, Small"), "{}", focused(again));
    assert_eq!(again.key(Key::Enter).app.scenes()[..2], ["Title", "MazeMenu"]);
    assert_eq!(again.app.scenes().len(), 3);
}

#[test]
fn it_needs_no_scrolling_in_a_laptops_window_of_any_height() {
    for lang in Lang::ALL {
        for height in (600..=800).step_by(10) {
            let view = View::new(1366.0, height as f32, 1.0, [0.0; 4]);
            let tester = &mut Tester::with(view, lang, false, Memory::default());
            assert_eq!(tester.wait(20).app.page.most_scroll(), 0.0, "a newcomer's, at {height}");
            assert_eq!(returning(tester).app.page.most_scroll(), 0.0, "with progress, at {height}");
        }
    }
}

#[test]
fn continue_follows_another_window() {
    let first = &mut Tester::new();
    leave_a_maze(&mut first.restarted(), "small");
    assert!(!first.text().contains("Continue"));
    first.send([Event::FocusGained]).wait(20).shows("Continue");
}

#[test]
fn a_card_has_its_pitch_until_there_is_progress_to_show() {
    let tester = &mut Tester::new();
    let label = |tester: &Tester| tester.control(MAZE).unwrap().label.clone();
    assert!(label(tester).contains("Get faster in Vim"));
    tester.app.context.save.raise("maze.stars.lesson.steps", 2);
    assert!(label(tester.wait(20)).contains("1 of 7 lessons"), "{}", label(tester));
}

#[test]
fn the_daily_shows_the_streak_and_the_days_own_board() {
    let tester = &mut Tester::new();
    tester.app.context.save.put(crate::ui::settings::Setting::ReducedMotion.key(), "1");
    let boards = |tester: &mut Tester| {
        let strip =
            tester.wait(20).finish_work().control(Place::Daily { game: None, date: None }).unwrap().rect;
        let picture = tester.picture();
        let row = strip.center().y as usize * picture.width;
        picture.pixels[row + strip.x as usize..row + strip.center().x as usize].to_vec()
    };
    let today = boards(tester.wait(1000));
    assert_eq!(boards(tester), today);
    tester.now_ms += 24 * crate::ui::clock::HOUR_MS;
    assert_ne!(boards(tester), today);
    let kept = format!("daily.{}.kept", tester.clock().today());
    tester.app.context.save.raise(&kept, 1);
    tester.wait(20).shows("1-day streak");
    assert_eq!(tester.wait(11_000).next_frame, None);
}
