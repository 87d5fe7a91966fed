use super::{card, progress, today, CARD, PLACEMENT, REHEARSAL, TODAY};
use crate::{
    games::scroll::tests::type_keys,
    launch::Place,
    playthrough::PlayAction,
    rules::{
        course::{Exercise, Position, Record, Skill, DAYS},
        game::Game,
        keys::{ctrl, BACKSPACE, ENTER, ESCAPE},
        maze::Maze,
        run::Run,
        time::SECOND,
    },
    save::memory::Memory,
    testing::{save_keys, Screen, Tester, MAZE},
    typing::Action,
    ui::{
        input::{Event, Key, Press},
        keys,
        locale::{tr, Lang},
    },
};

fn next(tester: &Tester) -> (u32, usize) {
    let next = progress::next(&tester.app.context.save);
    (next.day, next.index + 1)
}

/// The keys that the screen says to type, if it does.
fn advice(tester: &Tester) -> Option<String> {
    let (lang, text) = (tester.app.context.lang, tester.text());
    let leads = ["scroll.try", "scroll.from_here", "course.type", "course.not_that", "mend.seal_it"]
        .map(|key| tr!(lang, key) + " ");
    let mut rest = text.lines().find_map(|line| leads.iter().find_map(|lead| line.strip_prefix(lead)))?;
    let mut typed = String::new();
    while let Some(first) = rest.chars().next() {
        let is_named = |key: &char| rest.starts_with(&keys::spoken(lang, &key.to_string()));
        let key = [ENTER, ESCAPE, ' ', BACKSPACE, ctrl('o')].into_iter().find(is_named).unwrap_or(first);
        rest = rest[keys::spoken(lang, &key.to_string()).len()..].trim_start();
        typed.push(key);
    }
    Some(typed)
}

/// Types what is shown, and waits for it where it is held back.
fn follow_advice(tester: &mut Tester) {
    for _ in 0..4 {
        if advice(tester).is_none() {
            tester.frame(3 * SECOND, Vec::new());
        }
    }
    // From memory, a wrong key brings the answer.
    if advice(tester).is_none() && tester.scene() == "Terminal" {
        tester.type_text("z");
    }
    let Some(keys) = advice(tester) else {
        return assert_eq!(tester.scene(), "Outcome", "{}", tester.text());
    };
    for key in keys.chars() {
        if key == ctrl('o') {
            let press = Press { ctrl: true, ..crate::testing::press_of(Key::Letter('o')) };
            tester.send([Event::Press(press), Event::Release(press.key)]);
        } else {
            type_keys(tester, &key.to_string());
        }
    }
}

/// From a step's briefing to its outcome, or through the rehearsal. A maze shows no answers, and is played at par.
fn win_step(tester: &mut Tester) -> &mut Tester {
    let (before, scene) = (next(tester), tester.scene());
    if scene != "Terminal" {
        tester.key(Key::Space);
    }
    if scene == "MazeTale" {
        let run = Run::<Maze>::from_text(tester.recorded().unwrap()).unwrap();
        tester.type_text(&run.game().par().solution());
    }
    for _ in 0..30 {
        if next(tester) == before {
            follow_advice(tester);
        }
    }
    assert_ne!(next(tester), before, "{}", tester.text());
    tester.frame(3 * SECOND, Vec::new()).frame(3 * SECOND, Vec::new())
}

/// With Enter alone, from the course's screen or a day's card to the next card.
fn play_day(tester: &mut Tester) -> &mut Tester {
    let day = next(tester).0;
    tester.key(Key::Enter);
    while next(tester).0 == day {
        if tester.scene() != "Terminal" {
            let position = progress::next(&tester.app.context.save);
            tester.shows(&super::words::position(tester.app.context.lang, position));
        }
        if win_step(tester).scene() == "Outcome" {
            tester.key(Key::Enter);
        }
    }
    assert_eq!(tester.scene(), "CourseCard");
    tester
}

fn open_course(tester: &mut Tester) -> &mut Tester {
    tester.press(MAZE).press(TODAY.place())
}

/// Fills the save as a learner would have who got better each day, and avoided `f`.
fn lived(tester: &mut Tester, steps: usize) -> &mut Tester {
    for position in (1..).flat_map(Position::of_day).take(steps) {
        let day = position.day;
        let text = format!("{} 40 10 {} 7 0 4 3 900", 42 + 50 / (day + 1) + day % 3, 22_000 + 70_000 / day);
        let text = if day < 4 { text.split(" 7 ").next().unwrap() } else { &text };
        progress::keep(position, Record::read(position, text), &mut tester.app.context);
    }
    tester.send([])
}

fn answer_placement(tester: &mut Tester, count: usize) -> &mut Tester {
    Exercise::Placement.tasks().iter().take(count).for_each(|task| _ = type_keys(tester, &task.answer));
    tester
}

pub const SCREENS: &[Screen] = &[
    ("course-first-day", |tester| _ = open_course(tester)),
    ("course-fifth-day", |tester| _ = open_course(lived(tester, 25))),
    ("course-practice", |tester| {
        tester.app.context.save.keep_text("main.rs", include_str!("today.rs"));
        open_course(lived(tester, 41));
    }),
    ("course-step", |tester| _ = open_course(lived(tester, 1)).press(today::Action::Begin)),
    ("course-step-won", |tester| _ = win_step(open_course(tester).press(today::Action::Begin))),
    ("course-edit-briefing", |tester| _ = open_course(lived(tester, 2)).press(today::Action::Begin)),
    ("course-review", |tester| _ = open_course(lived(tester, 10)).press(today::Action::Begin)),
    ("course-edit-grammar", |tester| _ = tester.open("?game=scroll&lesson=19")),
    ("course-edit-lesson", |tester| {
        _ = open_course(lived(tester, 3)).press(today::Action::Begin).press(PlayAction::Start)
    }),
    ("course-edit-won", |tester| _ = win_step(open_course(lived(tester, 3)).press(today::Action::Begin))),
    ("course-lesson-list", |tester| {
        for skill in (1..=21).filter_map(Skill::numbered) {
            tester.app.context.save.raise(crate::save::Key::found("scroll.stars").of(skill.name()), 2);
        }
        tester.open("?menu=scroll&screen=lessons");
    }),
    ("course-rehearsal", |tester| _ = tester.open(&REHEARSAL.place().address())),
    ("course-rehearsal-refused", |tester| _ = tester.open(&REHEARSAL.of(8).address())),
    ("course-rehearsal-stuck", |tester| _ = tester.open(&REHEARSAL.of(9).address()).type_text("q")),
    ("course-placement", |tester| _ = answer_placement(open_course(tester).press(PLACEMENT.place()), 6)),
    ("course-placed", |tester| {
        answer_placement(open_course(tester).press(PLACEMENT.place()), 6).press(Action::Another);
    }),
    ("course-card-empty", |tester| _ = tester.open(&CARD.place().address())),
    ("course-card-first", |tester| _ = open_course(lived(tester, 5)).press(CARD.place())),
    ("course-card-last", |tester| _ = open_course(lived(tester, 41)).press(CARD.place())),
];

#[test]
fn a_newcomer_does_the_whole_course_and_a_day_more_by_typing_what_is_shown() {
    for lang in Lang::ALL {
        let mut tester = Tester::with(Tester::new().app.context.view, lang, false, Memory::default());
        tester.press(MAZE).key(Key::Enter);
        for day in 1..=DAYS + 1 {
            play_day(&mut tester).shows(&tr!(lang, "course.in_vim"));
            assert_eq!(tester.app.scenes(), ["Title", "MazeMenu", "CourseDay", "CourseCard"]);
            assert_eq!(tester.text().contains(&tr!(lang, "course.week_done")), day == DAYS);
        }
        let records = progress::records(&tester.app.context.save);
        assert!(records.len() == 47 && records.iter().all(|record| record.keys <= record.par), "{records:?}");
        save_keys::assert_all_listed(&tester);
        tester.open("?menu=scroll").shows(&tr!(lang, "typing.lessons_done", done = 24, all = 24));
    }
}

#[test]
fn every_kind_of_step_is_still_one_after_a_reload_back_and_continue() {
    let on_own_text = |tester: &mut Tester| {
        let save = &mut tester.app.context.save;
        let text = save.keep_text("today.rs", include_str!("today.rs"));
        progress::choose_text(save, Some(text));
    };
    for steps in [0, 1, 2, 10, 11, 41, 42] {
        let mut tester = Tester::new();
        on_own_text(lived(&mut tester, steps));
        open_course(&mut tester).key(Key::Enter).key(Key::Space).type_text("lh");
        assert_eq!(tester.recorded().unwrap().contains("today.rs"), steps > 40);
        let (addresses, before) = (tester.app.addresses(), next(&tester));
        tester.send([Event::Navigate(addresses[..3].to_vec())]).send([Event::Navigate(addresses.clone())]);
        assert_eq!(tester.reloaded().app.addresses(), addresses);
        let mut again = tester.restarted();
        again.press_labelled("common.continue").press(PlayAction::Retry);
        let mut ended = win_step(&mut again).reloaded();
        assert_eq!((ended.scene(), next(&ended).0), ("Outcome", before.0 + u32::from(steps == 10)));
        ended.type_text("n").shows(if steps == 10 { "Day 2 done" } else { "· step" });
    }
}

#[test]
fn two_windows_share_one_course_and_only_the_first_try_at_a_step_counts() {
    let mut first = Tester::new();
    open_course(&mut first).key(Key::Enter);
    let mut second = first.reloaded();
    win_step(&mut first).key(Key::Enter);
    win_step(&mut first);
    let records = progress::records(&first.app.context.save);
    second.send([Event::FocusGained]).wait(500);
    assert_eq!(next(&second), (1, 3));
    second.key(Key::Space).type_text("hhh");
    let run = Run::<Maze>::from_text(second.recorded().unwrap()).unwrap();
    second.type_text(&run.game().par().solution()).wait(2000).type_text("n").shows("step 3 of 5");
    assert_eq!(progress::records(&second.app.context.save), records);
}

#[test]
fn an_address_cannot_finish_a_later_day() {
    let mut tester = Tester::new();
    tester.open("?game=maze&lesson=1&series=course-5-1").key(Key::Space);
    let par = Maze::start(&crate::rules::maze::Setup::lesson(0)).par().solution();
    assert_eq!(next(tester.type_text(&par).wait(2000)), (1, 1));
}

#[test]
fn the_placement_skips_the_days_that_are_known_and_never_sends_anyone_back() {
    let mut tester = Tester::new();
    answer_placement(open_course(&mut tester).press(PLACEMENT.place()), 7);
    let mut tester = tester.reloaded();
    tester.shows("closing bracket").type_text("q").shows("Day 4").key(Key::Enter);
    assert_eq!((tester.scene(), next(&tester)), ("CourseDay", (4, 1)));
    tester.type_text("j").key(Key::Enter).type_text("llll").shows("Day 4").key(Key::Enter);
    answer_placement(tester.key(Key::Enter), 14).shows("Day 8").key(Key::Enter);
    play_day(&mut tester).press(card::Action::GoOn).shows("Day 9");
}

#[test]
fn forgetting_the_chosen_text_leaves_no_trace_of_it_in_the_course() {
    let mut tester = Tester::new();
    let text = tester.app.context.save.keep_text("secret.rs", include_str!("today.rs"));
    open_course(lived(&mut tester, 41)).wait(100);
    progress::choose_text(&mut tester.app.context.save, Some(text));
    tester.wait(100).shows("secret.rs").app.context.save.forget_text(text);
    assert_eq!(tester.app.context.save.keys("course.text").count(), 0);
    tester.wait(100).press(Place::screen("scroll", "own-text"));
}

#[test]
fn a_reviews_briefing_recalls_the_keys_that_it_is_on() {
    open_course(lived(&mut Tester::new(), 10)).press(today::Action::Begin).shows("write before the cursor");
}

#[test]
fn advice_goes_on_from_the_keys_that_are_pending() {
    let mut tester = Tester::new();
    assert_eq!(advice(tester.open("?game=scroll&lesson=7").key(Key::Space)).unwrap(), "fZ");
    assert_eq!(advice(type_keys(&mut tester, "f")).unwrap(), "Z");
    assert_eq!(advice(type_keys(&mut tester, "\u{1b}3")).unwrap(), "\u{1b}fZ");
}
