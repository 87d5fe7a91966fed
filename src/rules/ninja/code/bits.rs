//! Numbers as bits, high bit first, and bits as base64url digits.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS: usize = 6;

#[derive(Default)]
pub struct Writer(Vec<bool>);

impl Writer {
    pub fn flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    pub fn fixed(&mut self, value: u32, bits: u32) {
        for bit in (0..bits).rev() {
            self.flag(value >> bit & 1 == 1);
        }
    }

    /// Exponential-Golomb: 0 takes one bit, 1 and 2 three, 3 to 6 five.
    pub fn number(&mut self, value: u32) {
        let more = (value + 1).ilog2();
        self.fixed(0, more);
        self.fixed(value + 1, more + 1);
    }

    /// The last digit is filled with zeros.
    pub fn digits(&self) -> String {
        let value =
            |bits: &[bool]| (0..DIGIT_BITS).fold(0, |sum, i| 2 * sum + (bits.get(i) == Some(&true)) as usize);
        self.0.chunks(DIGIT_BITS).map(|bits| char::from(DIGITS[value(bits)])).collect()
    }
}

/// Each method gives `None` once the bits run out.
pub struct Reader(std::vec::IntoIter<bool>);

impl Reader {
    pub fn new(digits: &str) -> Option<Self> {
        let mut bits = Writer::default();
        for digit in digits.bytes() {
            bits.fixed(DIGITS.iter().position(|&known| known == digit)? as u32, DIGIT_BITS as u32);
        }
        Some(Self(bits.0.into_iter()))
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.0.next()
    }

    pub fn fixed(&mut self, bits: u32) -> Option<u32> {
        (0..bits).try_fold(0, |sum, _| Some(sum << 1 | u32::from(self.flag()?)))
    }

    pub fn number(&mut self) -> Option<u32> {
        let more = self.0.position(|bit| bit).filter(|&zeros| zeros < 32)? as u32;
        Some((1 << more | self.fixed(more)?) - 1)
    }

    /// Whether nothing is left but the filling of the last digit.
    pub fn is_spent(&self) -> bool {
        self.0.len() < DIGIT_BITS && !self.0.as_slice().contains(&true)
    }
}
