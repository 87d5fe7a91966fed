//! What the save holds of the daily tale. `docs/daily.md` lists the keys.

use crate::{
    rules::{
        daily::{self, Date},
        forest::{self, Forest},
        game::{Game, Status},
        maze::{self, Maze},
        run::{GameKind, Run},
        time::MILLISECOND,
    },
    save::Save,
    scenes::Context,
};

const LONGEST: &str = "daily.longest";
/// A game that runs on past midnight still counts for its day, for this long.
const GRACE_MS: u64 = 60 * 60 * 1000;
/// Added to the score of a win with help, so that any win without ranks above it.
const HELPED: u64 = 1 << 40;

/// Milliseconds in the forest; elsewhere, turns or keys over par.
#[derive(Clone, Copy)]
pub struct Win {
    pub score: u64,
    /// By a hint, or by a slower forest.
    pub helped: bool,
}

pub fn date_at(now_ms: u64) -> Date {
    Date::from_unix_time(now_ms / 1000)
}

fn key(fact: &str, date: Date) -> String {
    format!("daily.{date}.{fact}")
}

fn opened_key(game: GameKind) -> String {
    format!("daily.opened.{}", game.name())
}

pub fn wins(save: &Save, date: Date) -> [Option<Win>; 3] {
    GameKind::NAMES.map(|game| {
        save.number(&key(game, date)).map(|rank| Win { score: rank % HELPED, helped: rank >= HELPED })
    })
}

/// Whether something was won on the day itself.
pub fn is_kept(save: &Save, date: Date) -> bool {
    save.number(&key("kept", date)).is_some()
}

/// The kept days in a row that end on `last`, or on the day before while `last` is still open.
pub fn streak(save: &Save, last: Date) -> u64 {
    let end = last.days() + u32::from(is_kept(save, last));
    (0..end).rev().take_while(|&days| is_kept(save, Date::from_days(days))).count() as u64
}

pub fn longest_streak(save: &Save) -> u64 {
    save.number(LONGEST).unwrap_or(0)
}

/// A seed does not tell its date, so the day whose challenge was opened last is remembered.
pub fn note_opened(save: &mut Save, game: GameKind, date: Date) {
    save.put(&opened_key(game), &date.to_string());
}

/// So that a win counts however the board was reached: by a link, say, or by its seed.
fn date_of(game: GameKind, context: &Context, matches: &dyn Fn(Date) -> bool) -> Option<Date> {
    let opened = context.save.text(&opened_key(game)).and_then(|date| Date::parse(date).ok());
    opened.filter(|&date| matches(date)).or(Some(date_at(context.now_ms)).filter(|&date| matches(date)))
}

pub fn date_of_forest(setup: &forest::Setup, context: &Context) -> Option<Date> {
    date_of(GameKind::Forest, context, &|date| {
        let daily = daily::forest(date);
        (daily.seed, daily.level, daily.numbers()) == (setup.seed, setup.level, setup.numbers())
    })
}

pub fn date_of_maze(setup: &maze::Setup, context: &Context) -> Option<Date> {
    date_of(GameKind::Maze, context, &|date| daily::maze(date) == *setup)
}

/// Call when any run of the forest has ended.
pub fn note_forest(run: &Run<Forest>, context: &mut Context) {
    if let Some(date) = date_of_forest(run.setup(), context).filter(|_| run.game().status() == Status::Won) {
        let win = Win { score: run.game().now / MILLISECOND, helped: run.setup().is_assisted() };
        note(GameKind::Forest, date, win, context);
    }
}

/// Call when any run of a maze has ended.
pub fn note_maze(run: &Run<Maze>, context: &mut Context) {
    let maze = run.game();
    if let Some(date) = date_of_maze(run.setup(), context).filter(|_| maze.status() == Status::Won) {
        note(GameKind::Maze, date, Win { score: maze.over_par().into(), helped: false }, context);
    }
}

pub fn note_ninja(date: Date, over_par: usize, hinted: bool, context: &mut Context) {
    note(GameKind::Ninja, date, Win { score: over_par as u64, helped: hinted }, context);
}

fn note(game: GameKind, date: Date, win: Win, context: &mut Context) {
    let (save, now_ms) = (&mut context.save, context.now_ms);
    save.lower(&key(game.name(), date), win.score.min(HELPED - 1) + HELPED * u64::from(win.helped));
    if date == date_at(now_ms) || date == date_at(now_ms.saturating_sub(GRACE_MS)) {
        save.raise(&key("kept", date), 1);
        save.raise(LONGEST, streak(save, date_at(now_ms)));
    }
}
