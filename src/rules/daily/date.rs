//! Days of the Gregorian calendar, from 1970 to 9999.

use crate::rules::fault::Fault;
use std::fmt;

const FIRST_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;
const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;

/// Displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let date = Self { year, month, day };
        let known = (FIRST_YEAR..=LAST_YEAR).contains(&year) && (1..=12).contains(&month);
        (known && (1..=date.month_length()).contains(&day)).then_some(date)
    }

    /// Only year, month, day: other orders are read differently in different countries.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut numbers = text.trim().split('-').map(|part| part.parse().ok());
        let mut next = || numbers.next().flatten();
        let date = (|| Self::new(next()?, next()?, next()?))().filter(|_| numbers.next().is_none());
        date.ok_or_else(|| Fault::new("fault.date").with("text", text))
    }

    /// The day that is this many after 1970-01-01, or the last there is.
    pub fn from_days(days: u32) -> Self {
        let days = days.min(days_before(LAST_YEAR + 1) - 1);
        let mut year = FIRST_YEAR + days / 366;
        while days_before(year + 1) <= days {
            year += 1;
        }
        let mut date = Self { year, month: 1, day: days - days_before(year) + 1 };
        while date.day > date.month_length() {
            date = Self { year, month: date.month + 1, day: date.day - date.month_length() };
        }
        date
    }

    /// The UTC date at this many seconds since 1970.
    pub fn from_unix_time(seconds: u64) -> Self {
        Self::from_days((seconds / SECONDS_IN_A_DAY).try_into().unwrap_or(u32::MAX))
    }

    /// Since 1970-01-01.
    pub fn days(self) -> u32 {
        let earlier_months: u32 = (1..self.month).map(|month| Self { month, ..self }.month_length()).sum();
        days_before(self.year) + earlier_months + self.day - 1
    }

    pub fn year(self) -> u32 {
        self.year
    }

    pub fn month(self) -> u32 {
        self.month
    }

    pub fn day(self) -> u32 {
        self.day
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        // 1970 began on a Thursday.
        (self.days() + 3) % 7
    }

    /// The number of days in this date's month.
    pub fn month_length(self) -> u32 {
        match self.month {
            2 => 28 + leap_years_to(self.year) - leap_years_to(self.year - 1),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

fn leap_years_to(year: u32) -> u32 {
    year / 4 - year / 100 + year / 400
}

fn days_before(year: u32) -> u32 {
    365 * (year - FIRST_YEAR) + leap_years_to(year - 1) - leap_years_to(FIRST_YEAR - 1)
}
