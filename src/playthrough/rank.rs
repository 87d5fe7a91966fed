//! How good a result is. The save holds each as one number, the lower the better.

use crate::{
    rules::time::{Micros, MILLISECOND},
    ui::{
        clock::{minutes_and_seconds, stopwatch},
        locale::{tr, Lang},
    },
};

/// More points are better, so they are stored as how far they are under this, which none can reach.
const TOP_POINTS: u64 = 1_000_000_000_000_000;
/// Added to a count that may be negative.
const BIAS: i64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rank {
    Time(Micros),
    /// Par doesn't order results on one board, but the daily tale goes by it.
    Turns {
        turns: u64,
        par: u64,
    },
    Points(u64),
    /// Keys over a par that can't be beaten, and then time.
    OverPar {
        keys: u32,
        time: Micros,
    },
    /// Keys over or under a par that can be beaten, and then time.
    AgainstPar {
        keys: i64,
        time: Micros,
    },
    /// Keys over or under the shortest answers that the game knows, and then time.
    AgainstShortest {
        keys: i64,
        time: Micros,
    },
    /// Runes taken in a fixed time, and then keys.
    Runes {
        runes: i64,
        keys: u32,
    },
}

/// Which kind of [`Rank`] a stored number is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Time,
    Turns,
    Points,
    OverPar,
    AgainstPar,
    AgainstShortest,
    Runes,
}

impl Measure {
    pub fn read(self, number: u64) -> Rank {
        let (first, second) = ((number >> 32) as u32, number as u32);
        let time = u64::from(second) * MILLISECOND;
        match self {
            Self::Time => Rank::Time(number),
            Self::Turns => Rank::Turns { turns: number, par: 0 },
            Self::Points => Rank::Points(TOP_POINTS.saturating_sub(number)),
            Self::OverPar => Rank::OverPar { keys: first, time },
            Self::AgainstPar => Rank::AgainstPar { keys: i64::from(first) - BIAS, time },
            Self::AgainstShortest => Rank::AgainstShortest { keys: i64::from(first) - BIAS, time },
            Self::Runes => Rank::Runes { runes: BIAS - i64::from(first), keys: second },
        }
    }
}

impl Rank {
    pub fn number(self) -> u64 {
        let pair = |first: i64, second: u64| {
            (first.clamp(0, u32::MAX.into()) as u64) << 32 | second.min(u32::MAX.into())
        };
        match self {
            Self::Time(time) => time,
            Self::Turns { turns, .. } => turns,
            Self::Points(points) => TOP_POINTS.saturating_sub(points),
            Self::OverPar { keys, time } => pair(keys.into(), time / MILLISECOND),
            Self::AgainstPar { keys, time } | Self::AgainstShortest { keys, time } => {
                pair(keys + BIAS, time / MILLISECOND)
            }
            Self::Runes { runes, keys } => pair(BIAS - runes, keys.into()),
        }
    }

    /// What the daily tale keeps of it: milliseconds, turns over par, or the first of two figures.
    pub fn daily_score(self) -> u64 {
        match self {
            Self::Time(time) => time / MILLISECOND,
            Self::Turns { turns, par } => turns.saturating_sub(par),
            _ => self.number() >> 32,
        }
    }

    /// Its first figure alone.
    pub fn headline(self, lang: Lang) -> String {
        match self {
            Self::Time(time) => stopwatch(time),
            Self::Turns { turns, .. } => tr!(lang, "rank.turns", n = turns),
            Self::Points(points) => tr!(lang, "rank.points", n = points),
            Self::OverPar { keys, .. } => against_par(lang, keys.into()),
            Self::AgainstPar { keys, .. } => against_par(lang, keys),
            Self::AgainstShortest { keys: 0, .. } => tr!(lang, "rank.shortest"),
            Self::AgainstShortest { keys: keys @ 1.., .. } => tr!(lang, "rank.over_shortest", n = keys),
            Self::AgainstShortest { keys, .. } => tr!(lang, "rank.under_shortest", n = -keys),
            Self::Runes { runes, .. } => tr!(lang, "rank.runes", n = runes),
        }
    }

    pub fn text(self, lang: Lang) -> String {
        match self {
            Self::OverPar { time, .. }
            | Self::AgainstPar { time, .. }
            | Self::AgainstShortest { time, .. } => {
                format!("{} · {}", self.headline(lang), minutes_and_seconds(time))
            }
            _ => self.headline(lang),
        }
    }
}

pub fn against_par(lang: Lang, keys_over: i64) -> String {
    match keys_over {
        0 => tr!(lang, "rank.on_par"),
        1.. => tr!(lang, "rank.over_par", n = keys_over),
        _ => tr!(lang, "rank.under_par", n = -keys_over),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rank_reads_back_and_the_better_has_the_lower_number() {
        let time = 61 * 1000 * MILLISECOND;
        for (measure, better, worse) in [
            (Measure::Time, Rank::Time(5), Rank::Time(6)),
            (Measure::Turns, Rank::Turns { turns: 5, par: 0 }, Rank::Turns { turns: 6, par: 0 }),
            (Measure::Points, Rank::Points(6), Rank::Points(5)),
            (Measure::OverPar, Rank::OverPar { keys: 0, time }, Rank::OverPar { keys: 1, time: 0 }),
            (
                Measure::AgainstShortest,
                Rank::AgainstShortest { keys: -2, time },
                Rank::AgainstShortest { keys: 0, time: 0 },
            ),
            (Measure::AgainstPar, Rank::AgainstPar { keys: -2, time }, Rank::AgainstPar { keys: 0, time }),
            (Measure::Runes, Rank::Runes { runes: 6, keys: 90 }, Rank::Runes { runes: 5, keys: 9 }),
        ] {
            assert!(better.number() < worse.number());
            assert_eq!([better, worse].map(|rank| measure.read(rank.number())), [better, worse]);
        }
    }
}
