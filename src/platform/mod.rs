//! All that differs between the desktop, the browser and Android.

#[cfg(not(target_arch = "wasm32"))]
pub mod folder;

#[cfg(not(target_arch = "wasm32"))]
pub mod recorder;
pub mod speaker;
