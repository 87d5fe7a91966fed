//! All that differs between the desktop, the browser and Android.
//!
//! Each has a `System` with the same methods, which the one loop in `window` calls.

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub mod recorder;
pub mod speaker;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use desktop::start;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
use desktop::System;
#[cfg(target_arch = "wasm32")]
pub use web::start;
#[cfg(target_arch = "wasm32")]
use web::System;
