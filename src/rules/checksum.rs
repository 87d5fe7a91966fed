//! CRC-32, as in zip and PNG. The faster crates cost 16 KB of tables that don't compress.

use crc::{Crc, Digest, CRC_32_ISO_HDLC};
use std::hash::Hasher;

static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub fn checksum(text: &str) -> u32 {
    CRC_32.checksum(text.as_bytes())
}

/// The checksum of all that has been written so far.
pub struct RunningChecksum(Digest<'static, u32>);

impl RunningChecksum {
    pub fn new() -> Self {
        Self(CRC_32.digest())
    }
}

impl Hasher for RunningChecksum {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.clone().finalize().into()
    }
}
