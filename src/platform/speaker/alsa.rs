//! ALSA's default device, opened without a word on stderr.

use super::mixer::{Block, BLOCKS_AHEAD, BLOCK_FRAMES, DEVICE_RATE};
use std::{
    ffi::{c_char, c_int, CStr},
    time::Duration,
};

use quad_alsa_sys as sys;

type Handler = unsafe extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
type VariadicHandler = unsafe extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, ...);

extern "C" fn say_nothing(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}

/// In microseconds.
const LATENCY: u32 = ((BLOCKS_AHEAD * BLOCK_FRAMES) as u64 * 1_000_000 / DEVICE_RATE as u64) as u32;
/// A device that takes nothing for this many milliseconds has gone.
const PATIENCE: c_int = 2000;

pub struct Output(*mut sys::snd_pcm_t);

impl Output {
    pub fn open() -> Option<Self> {
        // SAFETY: stable Rust cannot define a variadic function. This one reads no argument, and on Linux the
        // caller removes them. No other thread uses ALSA, and this one has no device open.
        unsafe {
            sys::snd_lib_error_set_handler(Some(std::mem::transmute::<Handler, VariadicHandler>(
                say_nothing,
            )));
            // ALSA keeps the settings that it read for the cards that were there at first.
            sys::snd_config_update_free_global();
        }
        [c"default", c"pipewire"].into_iter().find_map(Self::named)
    }

    fn named(name: &CStr) -> Option<Self> {
        let mut device = std::ptr::null_mut();
        // SAFETY: the name ends in a zero, and the device is used only if it was opened.
        unsafe {
            // Blocking, it would wait for a busy device for ever.
            if sys::snd_pcm_open(
                &mut device,
                name.as_ptr(),
                sys::SND_PCM_STREAM_PLAYBACK,
                sys::SND_PCM_NONBLOCK,
            ) < 0
            {
                return None;
            }
            let output = Self(device);
            let (format, access) = (sys::SND_PCM_FORMAT_S16_LE, sys::SND_PCM_ACCESS_RW_INTERLEAVED);
            (sys::snd_pcm_set_params(device, format, access, 2, DEVICE_RATE, 1, LATENCY) >= 0)
                .then_some(output)
        }
    }

    /// Waits until the device has taken it. Returns whether the device is still there.
    pub fn write(&mut self, block: &Block) -> bool {
        let mut rest = &block[..];
        while !rest.is_empty() {
            // Some devices, such as `null`, never make a writer wait.
            std::thread::sleep(Duration::from_millis(1));
            // SAFETY: the device is open, and takes frames of two samples.
            let is_there = unsafe {
                match sys::snd_pcm_writei(self.0, rest.as_ptr().cast(), rest.len() as _) as c_int {
                    written @ 0.. => {
                        rest = &rest[written as usize..];
                        true
                    }
                    // If the wait ends in an error, so does the next write.
                    error if error == -libc::EAGAIN => sys::snd_pcm_wait(self.0, PATIENCE) != 0,
                    // This mends an underrun, or the computer's having slept.
                    error => sys::snd_pcm_recover(self.0, error, 1) >= 0,
                }
            };
            if !is_there {
                return false;
            }
        }
        true
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // SAFETY: it is open, and is not used again.
        unsafe { sys::snd_pcm_close(self.0) };
    }
}
