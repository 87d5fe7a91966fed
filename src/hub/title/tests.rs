use crate::{
    launch::Place,
    rules::daily::Date,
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
        let tester = &mut Tester::with(view, lang, true, Memory::default());
        assert_eq!(tester.wait(20).app.page.most_scroll(), 0.0, "a newcomer's");
        assert_eq!(returning(tester).app.page.most_scroll(), 0.0, "with progress");
    }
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
