//! Dates in the player's language.

use super::locale::{tr, Lang};
use crate::rules::daily::Date;

/// The text of `key`, which may name any part of the date, and `n`.
pub fn text(lang: Lang, key: &str, date: Date, n: usize) -> String {
    let (weekday, month) =
        (listed(lang, "daily.weekdays", date.weekday()), listed(lang, "daily.months", date.month() - 1));
    tr!(lang, key, weekday = weekday, day = date.day(), month = month, year = date.year(), n = n)
}

pub fn short_weekday(lang: Lang, weekday: u32) -> String {
    listed(lang, "daily.weekdays.short", weekday)
}

/// One of the comma-separated names under `key`.
fn listed(lang: Lang, key: &str, index: u32) -> String {
    tr!(lang, key).split(", ").nth(index as usize).unwrap_or_default().to_owned()
}
