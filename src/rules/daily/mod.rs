//! The days that have a daily tale, 1970 to 9999, and the seeds that they give to everyone.

#[cfg(test)]
mod tests;

use super::{fault::Fault, random::Random};
use chrono::{Datelike, NaiveDate};
use std::{fmt, ops::RangeInclusive};

const YEARS: RangeInclusive<i32> = 1970..=9999;
const LAST_DAY: NaiveDate = NaiveDate::from_ymd_opt(*YEARS.end(), 12, 31).unwrap();
const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;

/// Nine digits are short enough to read out.
const SEEDS: usize = 1_000_000_000;

/// Each game takes a number of its own for `game`: the forest, the maze, the ninja and scrolls have 0 to 3,
/// and Shadow and Shelter 4.
pub fn seed(date: Date, game: u64) -> u64 {
    Random::new(date.days().into(), game).below(SEEDS) as u64
}

/// Displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(NaiveDate);

impl Date {
    pub fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        NaiveDate::from_ymd_opt(year, month, day).and_then(Self::in_range)
    }

    /// Only year, month, day: other orders are read differently in different countries.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let date = match text.split('-').map(str::trim).collect::<Vec<_>>()[..] {
            [year, month, day] => Self::of_numbers(year, month, day),
            _ => None,
        };
        date.ok_or_else(|| Fault::new("fault.date").with("text", text))
    }

    fn of_numbers(year: &str, month: &str, day: &str) -> Option<Self> {
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    fn in_range(date: NaiveDate) -> Option<Self> {
        YEARS.contains(&date.year()).then_some(Self(date))
    }

    /// The day that is this many after 1970-01-01, or the last there is.
    pub fn from_days(days: u32) -> Self {
        let date = days.try_into().ok().and_then(NaiveDate::from_epoch_days);
        date.and_then(Self::in_range).unwrap_or(Self(LAST_DAY))
    }

    /// The UTC date at this many seconds since 1970.
    pub fn from_unix_time(seconds: u64) -> Self {
        Self::from_days((seconds / SECONDS_IN_A_DAY).try_into().unwrap_or(u32::MAX))
    }

    /// Since 1970-01-01.
    pub fn days(self) -> u32 {
        self.0.to_epoch_days().unsigned_abs()
    }

    pub fn year(self) -> u32 {
        self.0.year().unsigned_abs()
    }

    /// Months and days count from 1.
    pub fn month(self) -> u32 {
        self.0.month()
    }

    pub fn day(self) -> u32 {
        self.0.day()
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        self.0.weekday().num_days_from_monday()
    }

    /// The number of days in this date's month.
    pub fn month_length(self) -> u32 {
        self.0.num_days_in_month().into()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
