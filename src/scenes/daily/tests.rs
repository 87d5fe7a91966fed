//! The daily tale and the endless mode, played through the whole app.

use super::{ledger, Action};
use crate::{
    rules::{
        daily::{self, Date},
        game::Game,
        maze::Maze,
        ninja::{generator::Difficulty, Ninja},
        run::Run,
        time::SECOND,
    },
    scenes::{
        forest::tests::{count_down, pass_until, play_until},
        ninja::{
            play::Deed,
            tests::{perform, solution, with_progress},
        },
        routes::Go,
    },
    testing::{Screen, Tester},
    ui::input::Key,
};

const HOUR_MS: u64 = 60 * 60 * 1000;
const DAY_MS: u64 = 24 * HOUR_MS;

pub const SCREENS: &[Screen] = &[
    ("daily", |tester| _ = tester.press(Go::Daily)),
    ("daily-played", |tester| _ = with_history(tester)),
    ("daily-past", |tester| _ = tester.open("?daily=2025-09-24")),
    ("daily-calendar", |tester| _ = with_history(tester).press(Action::Calendar)),
    ("daily-ninja", |tester| _ = enter_ninja(tester.press(Go::Daily).press(Go::Ninja))),
    ("ninja-endless", |tester| _ = endless(tester)),
];

fn today(tester: &Tester) -> Date {
    ledger::date_at(tester.now_ms)
}

fn streak(tester: &Tester) -> u64 {
    ledger::streak(&tester.app.context.save, today(tester))
}

fn later(tester: &mut Tester, ms: u64) -> &mut Tester {
    tester.now_ms += ms;
    tester.send([])
}

/// From the day's screen and back to it, with `waste` typed first.
fn win_maze<'t>(tester: &'t mut Tester, date: Date, waste: &str) -> &'t mut Tester {
    let keys = Maze::start(&daily::maze(date)).par().solution();
    tester.press(Go::Maze).type_text(" ").type_text(waste).type_text(&keys).frame(SECOND, Vec::new());
    assert_eq!(tester.key(Key::Enter).scene(), "DailyTale");
    tester
}

fn with_history(tester: &mut Tester) -> &mut Tester {
    tester.press(Go::Daily);
    for days in [0, 1, 3, 1, 1] {
        let date = today(later(tester, days * DAY_MS));
        ledger::note_ninja(date, 4, true, &mut tester.app.context);
    }
    ledger::note_ninja(Date::from_days(today(tester).days() - 9), 0, false, &mut tester.app.context);
    win_maze(tester, today(tester), "kk")
}

/// Waits for the level, and turns past the Guide's cards.
fn enter_ninja(tester: &mut Tester) -> &mut Tester {
    while tester.finish_work().scene() != "NinjaPlay" {
        tester.key(Key::Enter);
    }
    tester
}

fn ninja_run(tester: &Tester) -> Run<Ninja> {
    Run::from_text(tester.recorded().unwrap()).unwrap()
}

fn win_ninja(tester: &mut Tester) -> &mut Tester {
    let moves = solution(ninja_run(enter_ninja(tester)).setup());
    perform(tester, &moves).frame(SECOND, Vec::new())
}

fn endless(tester: &mut Tester) -> &mut Tester {
    with_progress(tester, 12).press(Go::Ninja).press_labelled("daily.endless")
}

#[test]
fn all_three_are_won_and_the_copied_result_spoils_nothing() {
    let mut tester = Tester::new();
    play_until(count_down(tester.press(Go::Daily).key(Key::Enter)), &|_| false)
        .key(Key::Enter)
        .key(Key::Enter);
    assert_eq!(win_ninja(tester.press(Go::Ninja)).key(Key::Enter).scene(), "DailyTale");
    let date = today(&tester);
    let copied = win_maze(&mut tester, date, "k").press(Action::Copy).copied().unwrap().to_owned();
    let mut lines: Vec<&str> = copied.lines().collect();
    assert!(lines.remove(1).starts_with("🌼 Home in 0:"), "{copied}");
    let link = "https://example.org/play/?daily=2026-03-14";
    assert_eq!(
        lines,
        ["Gridtales daily tale 2026-03-14", "🥷 On par", "🗝️ 1 key over par", "🔥 1-day streak", link]
    );
    assert_eq!(tester.app.context.save.number("forest.level"), None, "it opens no level of the tale");
    assert!(tester.restarted().press(Go::Daily).text().contains("1 key over par"));
    assert!(Tester::new().give(crate::ui::input::Input::Pasted(copied)).text().contains("14 March 2026"));
}

#[test]
fn a_streak_needs_a_win_on_each_day_and_the_longest_is_remembered() {
    let mut tester = Tester::new();
    tester.press(Go::Daily);
    for (days, before, after) in [(0, 0, 1), (1, 1, 2), (1, 2, 3), (2, 0, 1)] {
        let date = today(later(&mut tester, days * DAY_MS));
        assert_eq!(streak(&tester), before);
        assert_eq!(streak(win_maze(&mut tester, date, "")), after);
    }
    assert!(tester.text().contains("1-day streak · longest 3"), "{}", tester.text());
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_mends_no_streak() {
    let (mut tester, date) = (Tester::new(), Date::new(2026, 2, 28).unwrap());
    tester.press(Go::Daily).press(Action::Calendar);
    assert!(tester.control(Date::new(2026, 3, 15).unwrap()).is_none(), "tomorrow is not told yet");
    win_maze(tester.key(Key::PageUp).press(date), date, "");
    assert!(!ledger::is_kept(&tester.app.context.save, date));
    assert_eq!(tester.press(Action::Calendar).control(date).unwrap().label, "28 February, 1 of 3 won");
}

#[test]
fn a_game_that_runs_past_midnight_counts_for_its_day_for_an_hour() {
    for (hours, kept) in [(12, true), (13, false)] {
        let mut tester = Tester::new();
        let date = today(&tester);
        tester.open("?game=maze&daily").type_text(" ");
        later(&mut tester, hours * HOUR_MS).type_text(&Maze::start(&daily::maze(date)).par().solution());
        assert!(ledger::wins(&tester.app.context.save, date)[2].is_some());
        assert_eq!(ledger::is_kept(&tester.app.context.save, date), kept);
    }
}

#[test]
fn being_caught_retries_the_days_board() {
    let mut tester = Tester::new();
    let seed = format!("{}", daily::forest(today(&tester)).seed);
    pass_until(count_down(tester.open("?game=forest&daily")), &|_| false).key(Key::Enter);
    let run = tester.key(Key::Enter).recorded().unwrap();
    assert!(run.contains(&seed) && run.ends_with("[inputs]\n"), "{run}");
}

#[test]
fn each_challenge_goes_on_after_a_restart_and_replaces_no_other_game() {
    let mut tester = Tester::new();
    count_down(tester.open("?game=forest&seed=7")).key(Key::Escape);
    tester.open("?game=maze&seed=7").type_text(" G");
    let others = |tester: &Tester| {
        ["forest.game", "maze.current"].map(|key| tester.app.context.save.text(key).unwrap().to_owned())
    };
    let before = others(&tester);
    count_down(tester.open("?game=forest&daily")).wait(300).key(Key::Escape);
    tester.open("?game=maze&daily").type_text(" $G");
    let level = ninja_run(enter_ninja(tester.open("?game=ninja&daily"))).setup().clone();
    assert_eq!(level, daily::ninja(today(&tester)).finish().level);
    perform(&mut tester, &solution(&level)[..3]);
    assert_eq!(others(&tester), before);
    for game in [Go::Forest, Go::Maze] {
        assert!(tester.restarted().press(Go::Daily).press(game).text().contains("Paused"));
    }
    assert_eq!(ninja_run(enter_ninja(tester.restarted().press(Go::Daily).press(Go::Ninja))).game().turn(), 3);
}

#[test]
fn the_endless_mode_opens_after_the_story_and_leads_from_level_to_level() {
    assert_eq!(Tester::new().press(Go::Ninja).press_labelled("daily.endless").scene(), "NinjaMenu");
    let mut tester = Tester::new();
    let first = ninja_run(win_ninja(endless(&mut tester).press(Difficulty::Medium))).setup().clone();
    assert_ne!(*ninja_run(enter_ninja(tester.press(Deed::Onward))).setup(), first);
    let menu = endless(&mut tester.restarted()).text();
    assert!(menu.contains("Easy 1") && menu.contains("Medium 2"), "{menu}");
}
