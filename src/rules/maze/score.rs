//! The score, in whole numbers so that every platform agrees.

use crate::rules::time::Micros;

const FULL: u64 = 1000;
/// A microsecond costs one part in this many of a point.
const PARTS: u64 = 10_000_000;
/// Mazes with more rows × columns than this multiply the score.
const PLAIN_AREA: u64 = 500;

/// A score and its parts. Only `points` is exact; the parts are rounded, for showing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub points: u32,
    pub time_tenths: u64,
    pub keystroke_tenths: u64,
    pub factor_hundredths: u64,
}

impl Score {
    pub fn new(area: u32, time: Micros, keystrokes: u32) -> Self {
        let base = (FULL * PARTS).saturating_sub(time).saturating_sub(u64::from(keystrokes) * PARTS / 2);
        let area = u64::from(area).max(PLAIN_AREA);
        Self {
            points: rounded(base * area, PARTS * PLAIN_AREA).min(FULL) as u32,
            time_tenths: rounded(time, PARTS / 10),
            keystroke_tenths: u64::from(keystrokes) * 5,
            factor_hundredths: rounded(area * 100, PLAIN_AREA),
        }
    }
}

fn rounded(value: u64, divisor: u64) -> u64 {
    value.saturating_add(divisor / 2) / divisor
}
