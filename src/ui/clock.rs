//! The time of day where the player is, and a length of time as a clock shows it.

use crate::rules::{
    daily::Date,
    time::{Micros, SECOND},
};

pub const HOUR_MS: u64 = 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    /// Milliseconds since 1970, UTC.
    pub now_ms: u64,
    /// How far the player's time is ahead of UTC.
    pub utc_offset_minutes: i32,
}

impl Clock {
    /// Milliseconds since 1970 began in the player's time zone.
    pub fn local_ms(self) -> u64 {
        self.now_ms.saturating_add_signed(i64::from(self.utc_offset_minutes) * 60_000)
    }

    pub fn today(self) -> Date {
        Date::from_unix_time(self.local_ms() / 1000)
    }

    pub fn earlier_by(self, ms: u64) -> Self {
        Self { now_ms: self.now_ms.saturating_sub(ms), ..self }
    }
}

/// Such as `9:05`. A part of a second is dropped.
pub fn minutes_and_seconds(time: Micros) -> String {
    format!("{}:{:02}", time / SECOND / 60, time / SECOND % 60)
}
