//! What the save holds of the daily tale: each day's wins, and the streak.

use crate::{
    rules::daily::Date,
    save::Save,
    scene::Context,
    ui::{
        clock::{Clock, HOUR_MS},
        dates,
        locale::Lang,
    },
};

const LONGEST: &str = "daily.longest";
/// Set by the first win that was dated by the player's own clock. The first release went by UTC.
const LOCAL_DAYS: &str = "daily.local";
/// A game that runs on past midnight still counts for its day, for this long.
const GRACE_MS: u64 = HOUR_MS;
/// Added to the score of a win with help, so that any win without ranks above it.
const HELPED: u64 = 1 << 40;

#[derive(Clone, Copy)]
pub struct Win {
    /// The lower the better.
    pub score: u64,
    pub helped: bool,
}

fn key(date: Date, fact: &str) -> String {
    format!("daily.{date}.{fact}")
}

pub fn win(save: &Save, game: &str, date: Date) -> Option<Win> {
    save.number(&key(date, game)).map(|rank| Win { score: rank % HELPED, helped: rank >= HELPED })
}

/// Whether something was won on the day itself.
pub fn is_kept(save: &Save, date: Date) -> bool {
    save.number(&key(date, "kept")).is_some()
}

/// The kept days in a row that end on `last`, or on the day before while `last` is still open.
pub fn streak(save: &Save, last: Date) -> u64 {
    let kept = |days: u32| is_kept(save, Date::from_days(days));
    let excused = |days: u32| save.number(&key(Date::from_days(days), "excused")).is_some();
    let end = last.days() + u32::from(kept(last.days()));
    (0..end).rev().take_while(|&days| kept(days) || excused(days)).filter(|&days| kept(days)).count() as u64
}

pub fn longest_streak(save: &Save) -> u64 {
    save.number(LONGEST).unwrap_or(0)
}

/// A day that has not come yet can be played, but earns nothing.
pub fn note_win(game: &str, date: Date, win: Win, context: &mut Context) {
    let (save, today) = (&mut context.save, context.clock.today());
    if date > today {
        return;
    }
    save.lower(&key(date, game), win.score.min(HELPED - 1) + HELPED * u64::from(win.helped));
    if date == today || date == context.clock.earlier_by(GRACE_MS).today() {
        save.raise(&key(date, "kept"), 1);
        save.raise(LOCAL_DAYS, 1);
        save.raise(LONGEST, streak(save, today));
    }
}

/// East of Greenwich the player's day can be one ahead of UTC's, so the change from one to the other
/// may skip a day of a streak that was never broken. That day is excused.
pub fn carry_streak_over(save: &mut Save, clock: Clock) {
    let (today, utc) = (clock.today(), Clock { utc_offset_minutes: 0, ..clock }.today());
    let was_alive = !is_kept(save, utc) && streak(save, utc) > 0;
    if today > utc && was_alive && save.number(LOCAL_DAYS).is_none() {
        save.raise(&key(utc, "excused"), 1);
        save.raise(LOCAL_DAYS, 1);
    }
}

/// The day whose challenge the first release opened last, by which it knew a daily board.
pub fn last_opened(save: &Save, game: &str) -> Option<Date> {
    Date::parse(save.text(&opened_key(game))?).ok()
}

fn opened_key(game: &str) -> String {
    format!("daily.opened.{game}")
}

pub fn title(lang: Lang, date: Date) -> String {
    dates::text(lang, "daily.title", date, 0)
}
