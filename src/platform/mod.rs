//! All that differs between the desktop, the browser and Android.

#[cfg(not(target_arch = "wasm32"))]
pub mod folder;

pub mod speaker;
#[cfg(not(target_arch = "wasm32"))]
pub mod recorder;
