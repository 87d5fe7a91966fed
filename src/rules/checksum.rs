//! CRC-32, as in zip and PNG.

use crc::{Crc, Digest, Table, CRC_32_ISO_HDLC};
use std::sync::LazyLock;

/// Sixteen bytes at a step. Its table is made at the first use, since it would add 16 KB to the page.
static CRC_32: LazyLock<Crc<u32, Table<16>>> = LazyLock::new(|| Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC));

pub fn checksum(text: &str) -> u32 {
    CRC_32.checksum(text.as_bytes())
}

/// For a text that comes in pieces.
pub fn running_checksum() -> Digest<'static, u32, Table<16>> {
    CRC_32.digest()
}
