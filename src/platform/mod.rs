//! All that differs between the desktop, the browser and Android.
//!
//! Each has a `System` with the same methods, which the one loop in `window` calls.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
pub mod file;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;
mod gamepad;
mod keys;
#[cfg(not(target_arch = "wasm32"))]
mod listener;
#[cfg(not(target_arch = "wasm32"))]
mod pace;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub mod recorder;
mod speaker;
// The part of Android's code that can be tested on a desktop.
#[cfg(all(test, not(target_os = "android")))]
#[path = "android/visibility.rs"]
mod visibility;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(target_os = "android")]
use android as system;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
use desktop as system;
#[cfg(target_arch = "wasm32")]
use web as system;

#[cfg(windows)]
pub use desktop::attach_console;
pub use system::start;
use system::System;

#[cfg(target_arch = "wasm32")]
fn utc_offset_minutes(at_ms: u64) -> i32 {
    web::page::utc_offset_minutes(at_ms as f64)
}

#[cfg(not(target_arch = "wasm32"))]
fn utc_offset_minutes(at_ms: u64) -> i32 {
    let time = chrono::DateTime::from_timestamp_millis(at_ms as i64).unwrap_or_default();
    time.with_timezone(&chrono::Local).offset().local_minus_utc() / 60
}
