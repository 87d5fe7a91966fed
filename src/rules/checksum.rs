//! CRC-32, as in zip and PNG.

pub use crc32fast::Hasher as RunningChecksum;

pub fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}
