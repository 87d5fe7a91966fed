//! Windows' default device. A stream that is opened on the wave mapper moves when the default changes.

use super::mixer::{Block, BLOCKS_AHEAD, BLOCK_FRAMES, DEVICE_RATE};
use std::{
    ptr::null_mut,
    time::{Duration, Instant},
};
use windows_sys::Win32::Media::Audio::*;

const HEADER_BYTES: u32 = size_of::<WAVEHDR>() as u32;
const FRAME_BYTES: u16 = 4;
/// A device that finishes no block for this long has gone.
const PATIENCE: Duration = Duration::from_secs(2);

/// Windows reads the block and marks the header while they are queued.
#[repr(C)]
struct Buffer {
    header: WAVEHDR,
    block: Block,
}

pub struct Output {
    device: HWAVEOUT,
    /// The oldest is first.
    buffers: [*mut Buffer; BLOCKS_AHEAD],
}

impl Output {
    pub fn open() -> Option<Self> {
        let format = WAVEFORMATEX {
            wFormatTag: WAVE_FORMAT_PCM as u16,
            nChannels: 2,
            nSamplesPerSec: DEVICE_RATE,
            nAvgBytesPerSec: DEVICE_RATE * u32::from(FRAME_BYTES),
            nBlockAlign: FRAME_BYTES,
            wBitsPerSample: 16,
            cbSize: 0,
        };
        let mut device = null_mut();
        // SAFETY: both pointers are to what the call asks for.
        if unsafe { waveOutOpen(&mut device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) } != 0 {
            return None;
        }
        let buffer =
            |_| Box::into_raw(Box::new(Buffer { header: WAVEHDR::default(), block: [[0; 2]; BLOCK_FRAMES] }));
        Some(Self { device, buffers: std::array::from_fn(buffer) })
    }

    /// Waits until the device has taken it. Returns whether the device is still there.
    pub fn write(&mut self, block: &Block) -> bool {
        let (buffer, start) = (self.buffers[0], Instant::now());
        self.buffers.rotate_left(1);
        // SAFETY: the buffer lives as long as the device, and is changed only while it is out of the queue.
        unsafe {
            let header = &raw mut (*buffer).header;
            while header.read_volatile().dwFlags & WHDR_INQUEUE != 0 {
                if start.elapsed() > PATIENCE {
                    return false;
                }
                std::thread::sleep(Duration::from_millis(5));
            }
            waveOutUnprepareHeader(self.device, header, HEADER_BYTES);
            (*buffer).block = *block;
            *header = WAVEHDR {
                lpData: (&raw mut (*buffer).block).cast(),
                dwBufferLength: size_of::<Block>() as u32,
                ..WAVEHDR::default()
            };
            waveOutPrepareHeader(self.device, header, HEADER_BYTES) == 0
                && waveOutWrite(self.device, header, HEADER_BYTES) == 0
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // SAFETY: the buffers are freed only if the device has closed, and so has given them all back.
        unsafe {
            waveOutReset(self.device);
            for buffer in self.buffers {
                waveOutUnprepareHeader(self.device, &raw mut (*buffer).header, HEADER_BYTES);
            }
            if waveOutClose(self.device) == 0 {
                self.buffers.into_iter().for_each(|buffer| drop(Box::from_raw(buffer)));
            }
        }
    }
}
