//! What the save holds of the daily tale: each day's wins, and the streak.

use crate::{
    rules::daily::Date,
    save::{Highest, Key, Latest, Lowest, Save},
    scene::Context,
    ui::{
        clock::{Clock, HOUR_MS},
        dates,
        locale::Lang,
    },
};

const LONGEST: Key<Highest> = Key::new("daily.longest");
/// The player's offset from UTC, in minutes, at the last win that counted for the streak.
pub const ZONE: Key<Latest> = Key::new("daily.zone");
/// A journey this many minutes east can take a whole date, as from London to Sydney.
const FAR_EAST: i32 = 8 * 60;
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

fn win_key(game: &str, date: Date) -> Key<Lowest> {
    Key::new("daily").of(date).of(game)
}

fn kept_key(date: Date) -> Key<Highest> {
    Key::new("daily").of(date).of("kept")
}

/// A day that is excused breaks no streak.
pub fn excused_key(date: Date) -> Key<Highest> {
    Key::new("daily").of(date).of("excused")
}

pub fn win(save: &Save, game: &str, date: Date) -> Option<Win> {
    save.number(&win_key(game, date)).map(|rank| Win { score: rank % HELPED, helped: rank >= HELPED })
}

/// Whether something was won on the day itself.
pub fn is_kept(save: &Save, date: Date) -> bool {
    save.number(&kept_key(date)).is_some()
}

/// The kept days in a row that end on `last`, or on the day before while `last` is still open.
pub fn streak(save: &Save, last: Date) -> u64 {
    let kept = |days: u32| is_kept(save, Date::from_days(days));
    let excused = |days: u32| save.number(&excused_key(Date::from_days(days))).is_some();
    let end = last.days() + u32::from(kept(last.days()));
    (0..end).rev().take_while(|&days| kept(days) || excused(days)).filter(|&days| kept(days)).count() as u64
}

pub fn longest_streak(save: &Save) -> u64 {
    save.number(&LONGEST).unwrap_or(0)
}

/// A day that has not come yet can be played, but earns nothing. `opened_on` is the day on which
/// the player sat down to this game.
pub fn note_win(game: &str, date: Date, opened_on: Date, win: Win, context: &mut Context) {
    let (save, today) = (&mut context.save, context.clock.today());
    if date > today {
        return;
    }
    save.lower(win_key(game, date), win.score.min(HELPED - 1) + HELPED * u64::from(win.helped), "");
    if date == today || date == opened_on && date == context.clock.earlier_by(GRACE_MS).today() {
        save.raise(kept_key(date), 1);
        save.put(ZONE, &context.clock.utc_offset_minutes.to_string());
        save.raise(LONGEST, streak(save, today));
    }
}

/// A player who won two days ago, and has since flown far to the east, may have had no yesterday.
pub fn excuse_skipped_day(save: &mut Save, clock: Clock) {
    let Some(zone) = save.text(&ZONE).and_then(|zone| zone.parse().ok()) else { return };
    let days_ago = |days| Date::from_days(clock.today().days().saturating_sub(days));
    let has_flown = clock.utc_offset_minutes.saturating_sub(zone) >= FAR_EAST;
    if has_flown && is_kept(save, days_ago(2)) && !is_kept(save, days_ago(1)) {
        save.raise(excused_key(days_ago(1)), 1);
    }
}

pub fn title(lang: Lang, date: Date) -> String {
    dates::text(lang, "daily.title", date, 0)
}
