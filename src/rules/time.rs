//! Game time: whole microseconds, written as milliseconds.

use super::fault::Fault;
use nanoserde::{SerJson, SerJsonState};

pub type Micros = u64;

pub const MILLISECOND: Micros = 1_000;
pub const SECOND: Micros = 1_000_000;

/// Milliseconds with as many decimals as it takes: `150`, `291.6`.
pub fn millis_text(time: Micros) -> String {
    let text = format!("{}.{:03}", time / MILLISECOND, time % MILLISECOND);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// Reads milliseconds such as `150` or `0.25`. Digits below a microsecond are dropped, and a
/// time too long to count is the longest there is.
pub fn parse_millis(text: &str) -> Result<Micros, Fault> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = || whole.bytes().chain(fraction.bytes());
    if digits().next().is_none() || !digits().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::new("fault.millis").with("text", text));
    }
    let micros = whole.bytes().chain(fraction.bytes().chain(*b"000").take(3));
    Ok(micros.fold(0, |sum: Micros, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into())))
}

/// A time, written as exact milliseconds, which a float could not hold.
pub struct Millis(pub Micros);

impl SerJson for Millis {
    fn ser_json(&self, _: usize, state: &mut SerJsonState) {
        state.out += &millis_text(self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn milliseconds_read_back_as_written() {
        for (time, text) in [(0, "0"), (1, "0.001"), (150_000, "150"), (291_600, "291.6")] {
            assert_eq!(millis_text(time), text);
            assert_eq!(parse_millis(text), Ok(time));
        }
        assert_eq!(parse_millis(&"9".repeat(40)), Ok(Micros::MAX));
        for bad in ["", ".", "-1", "1e3", "1.2.3", "soon"] {
            assert!(parse_millis(bad).is_err(), "{bad}");
        }
    }
}
