//! The sound device. No call waits for it, and none fails: without a device nothing is heard.

#[cfg_attr(any(target_os = "linux", windows), path = "speaker/streamed.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "speaker/quad.rs")]
mod mixer;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(any(target_os = "linux", windows))]
#[cfg_attr(target_os = "linux", path = "speaker/alsa.rs")]
#[cfg_attr(windows, path = "speaker/wave_out.rs")]
mod output;
#[cfg(not(target_arch = "wasm32"))]
mod resample;
#[cfg(all(test, target_os = "linux"))]
mod tests;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::Device;
#[cfg(target_arch = "wasm32")]
pub use web::Device;

/// A browser holds back what is played before the first click, then plays all of it at once.
const MOST_COPIES_PLAYING: usize = 3;
