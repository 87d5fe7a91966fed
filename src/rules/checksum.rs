//! CRC-32, as in zip and PNG.

use crc::{Crc, Digest, CRC_32_ISO_HDLC};

static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub fn checksum(text: &str) -> u32 {
    CRC_32.checksum(text.as_bytes())
}

/// For a text that comes in pieces.
pub fn running_checksum() -> Digest<'static, u32> {
    CRC_32.digest()
}
