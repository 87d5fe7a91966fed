//! The time of day where the player is, and a length of time as a clock shows it.

use crate::rules::{
    daily::Date,
    time::{Micros, SECOND},
};

pub const HOUR_MS: u64 = 60 * 60 * 1000;
const DAY_MS: u64 = 24 * HOUR_MS;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    /// Milliseconds since 1970, UTC.
    pub now_ms: u64,
    /// How far the player's time is ahead of UTC.
    pub utc_offset_minutes: i32,
    /// How long it is until the player's next day begins.
    pub until_midnight_ms: u64,
}

impl Clock {
    /// `offset_at` gives the player's offset from UTC, in minutes, at a time.
    pub fn new(now_ms: u64, offset_at: &dyn Fn(u64) -> i32) -> Self {
        let clock = Self { now_ms, utc_offset_minutes: offset_at(now_ms), until_midnight_ms: 0 };
        let usual = now_ms + DAY_MS - clock.local_ms() % DAY_MS;
        let tonight = offset_at(usual);
        let moved = usual.saturating_add_signed(i64::from(clock.utc_offset_minutes - tonight) * 60_000);
        // Where the clocks go forward at midnight itself, the day is no shorter.
        let midnight = if offset_at(moved) == tonight { moved } else { usual };
        Self { until_midnight_ms: midnight.saturating_sub(now_ms), ..clock }
    }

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

/// As `1:05.3`.
pub fn stopwatch(time: Micros) -> String {
    let tenths = time / (SECOND / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_that_the_clocks_change_is_an_hour_shorter_or_longer() {
        // The hour at which they change, by the old time; by how many minutes; the hours left at 01:00.
        for (hour, change, left) in [(2, 0, 23), (2, 60, 22), (2, -60, 24), (24, 60, 23), (24, -60, 24)] {
            for zone in [-8 * 60, 0, 10 * 60] {
                let at = |hour: u64| (20_000 * DAY_MS + hour * HOUR_MS).saturating_add_signed(-60_000 * zone);
                let offset_at = |ms| zone as i32 + if ms >= at(hour) { change } else { 0 };
                assert_eq!(
                    Clock::new(at(1), &offset_at).until_midnight_ms,
                    left * HOUR_MS,
                    "{hour} {change}"
                );
            }
        }
    }
}
