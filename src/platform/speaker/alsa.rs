//! Asks ALSA for a device without a word on stderr.

use std::ffi::{c_char, c_int};

use quad_alsa_sys as sys;

type Handler = unsafe extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
type VariadicHandler = unsafe extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, ...);

extern "C" fn say_nothing(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}

/// Tries the devices that quad-snd will try.
pub fn has_device() -> bool {
    // SAFETY: stable Rust cannot define a variadic function. This one reads no argument, and on Linux the
    // caller removes them.
    unsafe {
        sys::snd_lib_error_set_handler(Some(std::mem::transmute::<Handler, VariadicHandler>(say_nothing)));
    }
    [c"default", c"pipewire"].iter().any(|name| {
        let mut device = std::ptr::null_mut();
        // SAFETY: the name ends in a zero, and the device is closed only if it was opened.
        unsafe {
            sys::snd_pcm_open(&mut device, name.as_ptr(), sys::SND_PCM_STREAM_PLAYBACK, sys::SND_PCM_NONBLOCK)
                >= 0
                && sys::snd_pcm_close(device) >= 0
        }
    })
}
