//! The daily tale, played through the whole app.

use super::{calendar::CalendarAction, Action};
use crate::{
    games::{
        forest::tests::{count_down, pass_until, play_until},
        ninja::tests::{perform, solution},
    },
    launch::Place,
    playthrough::daily::{self as ledger, Win},
    rules::{daily::Date, forest::Forest, game::Game, maze::Maze, ninja::Ninja, run::Run, time::SECOND},
    testing::{Screen, Tester},
    ui::input::Key,
};

const HOUR_MS: u64 = 60 * 60 * 1000;
const DAY_MS: u64 = 24 * HOUR_MS;

const DAILY: Place = Place::Daily { game: None, date: None };

pub const SCREENS: &[Screen] = &[
    ("daily", |tester| _ = tester.press(DAILY)),
    ("daily-played", |tester| _ = with_history(tester)),
    ("daily-past", |tester| _ = tester.open("?daily=2025-09-24")),
    ("daily-calendar", |tester| _ = with_history(tester).press(Action::Calendar)),
    ("daily-ninja", |tester| _ = enter_ninja(tester.press(DAILY).press_labelled("title.ninja"))),
    ("daily-future", |tester| _ = tester.open("?daily=2099-09-24")),
];

fn today(tester: &Tester) -> Date {
    tester.clock().today()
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
    let keys = Maze::start(&Maze::daily(date)).par().solution();
    tester
        .press_labelled("title.maze")
        .type_text(" ")
        .type_text(waste)
        .type_text(&keys)
        .frame(SECOND, Vec::new());
    assert_eq!(tester.key(Key::Enter).scene(), "DailyTale");
    tester
}

fn with_history(tester: &mut Tester) -> &mut Tester {
    tester.press(DAILY);
    for days in [0, 1, 3, 1, 1] {
        let date = today(later(tester, days * DAY_MS));
        ledger::note_win("ninja", date, date, Win { score: 4, helped: true }, &mut tester.app.context);
    }
    ledger::note_win(
        "ninja",
        Date::from_days(today(tester).days() - 9),
        today(tester),
        Win { score: 0, helped: false },
        &mut tester.app.context,
    );
    win_maze(tester, today(tester), "kk")
}

/// Waits for the level, and turns past the Guide's cards.
fn enter_ninja(tester: &mut Tester) -> &mut Tester {
    while tester.finish_work().scene() != "NinjaTale" {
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

#[test]
fn challenges_are_won_and_the_copied_result_spoils_nothing() {
    let mut tester = Tester::new();
    play_until(count_down(tester.press(DAILY).press_labelled("title.forest")), &|_| false)
        .key(Key::Enter)
        .key(Key::Enter);
    assert_eq!(win_ninja(tester.press_labelled("title.ninja")).key(Key::Enter).scene(), "DailyTale");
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
    assert!(tester.restarted().press(DAILY).text().contains("1 key over par"));
    assert!(Tester::new().give(crate::ui::input::Input::Pasted(copied)).text().contains("14 March 2026"));
}

#[test]
fn a_streak_needs_a_win_on_each_day_and_the_longest_is_remembered() {
    let mut tester = Tester::new();
    tester.press(DAILY);
    for (days, before, after) in [(0, 0, 1), (1, 1, 2), (1, 2, 3), (2, 0, 1)] {
        let date = today(later(&mut tester, days * DAY_MS));
        assert_eq!(streak(&tester), before);
        assert_eq!(streak(win_maze(&mut tester, date, "")), after);
    }
    assert!(tester.text().contains("1-day streak · longest 3"), "{}", tester.text());
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_mends_no_streak() {
    let (mut tester, date) = (Tester::new(), Date::parse("2026-02-28").unwrap());
    tester.press(DAILY).press(Action::Calendar);
    assert!(
        tester.control(CalendarAction::Day(Date::parse("2026-03-15").unwrap())).is_none(),
        "tomorrow is not told yet"
    );
    win_maze(tester.key(Key::PageUp).press(CalendarAction::Day(date)), date, "");
    assert!(!ledger::is_kept(&tester.app.context.save, date));
    assert_eq!(
        tester.press(Action::Calendar).control(CalendarAction::Day(date)).unwrap().label,
        "28 February, 1 won"
    );
}

#[test]
fn a_game_that_runs_past_midnight_counts_for_its_day_for_an_hour() {
    for (hours, kept) in [(12, true), (13, false)] {
        let mut tester = Tester::new();
        let date = today(&tester);
        tester.open("?game=maze&daily").type_text(" ");
        later(&mut tester, hours * HOUR_MS).type_text(&Maze::start(&Maze::daily(date)).par().solution());
        assert!(ledger::win(&tester.app.context.save, "maze", date).is_some());
        assert_eq!(ledger::is_kept(&tester.app.context.save, date), kept);
    }
}

#[test]
fn being_caught_retries_the_days_board() {
    let mut tester = Tester::new();
    let seed = format!("{}", Forest::daily(today(&tester)).seed);
    pass_until(count_down(tester.open("?game=forest&daily")), &|_| false).key(Key::Enter);
    let run = tester.key(Key::Enter).recorded().unwrap();
    assert!(run.contains(&seed) && run.ends_with("[inputs]\n"), "{run}");
}

#[test]
fn each_challenge_goes_on_after_a_restart_and_replaces_no_other_game() {
    let mut tester = Tester::new();
    count_down(tester.open("?game=forest&seed=7")).type_text("d").key(Key::Escape);
    tester.open("?game=maze&seed=7").type_text(" G");
    let others = |tester: &Tester| {
        let mut again = tester.restarted();
        again.open("?menu=forest").press_labelled("play.all_in_progress").shows("Level 1, ");
        again.open("?menu=maze").press_labelled("play.all_in_progress").shows("Small 16×24 · 1 key");
    };
    count_down(tester.open("?game=forest&daily")).wait(300).key(Key::Escape);
    tester.open("?game=maze&daily").type_text(" $G");
    let level = ninja_run(enter_ninja(tester.open("?game=ninja&daily"))).setup().clone();
    assert_eq!(level, Ninja::daily(today(&tester)));
    perform(&mut tester, &solution(&level)[..3]);
    others(&tester);
    tester.open("?game=maze&daily=2026-01-01").type_text(" G");
    assert_eq!(tester.restarted().press(DAILY).text().matches("In progress").count(), 3);
    for game in ["title.forest", "title.maze"] {
        assert!(tester.restarted().press(DAILY).press_labelled(game).text().contains("Paused"));
    }
    assert_eq!(
        ninja_run(tester.restarted().press(DAILY).press_labelled("title.ninja").finish_work()).game().turn(),
        3
    );
}

const LOS_ANGELES: i32 = -8 * 60;
const HANOI: i32 = 7 * 60;

/// At this hour of the player's day.
fn at(tester: &mut Tester, date: Date, hour: u64, utc_offset_minutes: i32) -> &mut Tester {
    let local_ms = u64::from(date.days()) * DAY_MS + hour * HOUR_MS;
    tester.now_ms = local_ms.saturating_add_signed(-60_000 * i64::from(utc_offset_minutes));
    tester.utc_offset_minutes = utc_offset_minutes;
    tester.send([])
}

fn january(day: u32) -> Date {
    Date::parse(&format!("2027-01-{day}")).unwrap()
}

#[test]
fn the_day_is_the_players_own_so_evenings_and_a_morning_make_one_streak() {
    let mut tester = Tester::new();
    at(&mut tester, january(13), 19, LOS_ANGELES).press(DAILY).shows("13 January").shows("in 5 hours");
    for (day, hour) in [(13, 19), (14, 8), (15, 19)] {
        win_maze(at(&mut tester, january(day), hour, LOS_ANGELES), january(day), "");
    }
    tester.shows("3-day streak · longest 3").press(Action::Calendar);
    assert_eq!(tester.app.focused(), Some(tester.control(CalendarAction::Day(january(15))).unwrap().id()));
}

#[test]
fn a_streak_that_was_kept_by_utc_carries_over_on_either_side_of_it() {
    // Each last won yesterday by their own clock, and the first release dated that 12 January.
    for (zone, day, hour) in [(HANOI, 14, 6), (LOS_ANGELES, 12, 19), (0, 13, 12)] {
        let (mut tester, mut old) = (Tester::new(), crate::save::Save::default());
        for kept in 10..=12 {
            old.raise(&format!("daily.{}.kept", january(kept)), 1);
        }
        at(&mut tester, january(day), hour, zone).app.context.save.import(old.export().as_bytes()).unwrap();
        assert_eq!(streak(tester.press(DAILY)), 3, "{zone}");
        win_maze(&mut tester, january(day), "");
        assert!(streak(win_maze(at(&mut tester, january(day + 1), hour, zone), january(day + 1), "")) > 3);
        assert_eq!(streak(at(&mut tester, january(day + 3), hour, zone).press(Action::Calendar)), 0);
    }
}

#[test]
fn yesterday_mends_no_streak_if_it_is_begun_after_midnight() {
    let mut tester = Tester::new();
    win_maze(at(&mut tester, january(12), 12, 0).press(DAILY), january(12), "");
    win_maze(at(&mut tester, january(14), 0, 0).open("?daily=2027-01-13"), january(13), "");
    assert_eq!(streak(&tester), 0);
}

#[test]
fn a_date_that_a_flight_skips_breaks_no_streak_but_a_missed_one_does() {
    const SYDNEY: i32 = 11 * 60;
    for (from, to, day, days) in [
        (LOS_ANGELES, SYDNEY, 15, 3),
        (0, SYDNEY, 15, 3),
        (LOS_ANGELES, SYDNEY, 16, 1),
        (SYDNEY, LOS_ANGELES, 15, 1),
        (0, 60, 15, 1),
    ] {
        let mut tester = Tester::new();
        tester.press(DAILY);
        for day in [12, 13] {
            win_maze(at(&mut tester, january(day), 18, from), january(day), "");
        }
        assert_eq!(streak(at(&mut tester, january(day), 21, to)), days - 1, "{from} to {to}");
        assert_eq!(streak(win_maze(&mut tester, january(day), "")), days);
    }
}

#[test]
fn a_future_day_plays_and_earns_nothing() {
    let mut tester = Tester::new();
    win_maze(at(&mut tester, january(13), 12, 0).open("?daily=2027-01-14"), january(14), "")
        .shows("earns nothing");
    assert_eq!(tester.app.context.save.keys("daily.").next(), None);
}
