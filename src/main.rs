//! Gridtales: pixel-art grid games. `docs/developing/architecture.md` shows how the parts fit.

// Or Windows would open a console beside the window.
#![cfg_attr(not(test), windows_subsystem = "windows")]

/// The text of a file in `assets/` or `levels/`, by its path from the crate's root. `build.rs` blanks its comments.
macro_rules! embedded {
    ($($path:literal),+) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $($path),+))
    };
}

/// Whether the languages are embedded too. The page downloads each when it is first wanted.
macro_rules! embeds_languages {
    () => {
        !cfg!(target_arch = "wasm32")
    };
}

mod app;
mod art;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod cli;
mod course;
mod games;
mod hub;
#[cfg_attr(any(target_arch = "wasm32", target_os = "android"), allow(dead_code))]
mod launch;
mod platform;
mod playthrough;
// Parts of these serve only the command line or files. The desktop's build finds what is really dead.
#[cfg_attr(any(target_arch = "wasm32", target_os = "android"), allow(dead_code, unused_imports))]
mod rules;
#[cfg_attr(target_arch = "wasm32", allow(unused_imports))]
mod save;
mod scene;
mod sound;
#[cfg(test)]
mod testing;
mod typing;
mod ui;

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
fn main() -> std::process::ExitCode {
    use std::ops::ControlFlow;
    #[cfg(windows)]
    platform::attach_console();
    match cli::run() {
        ControlFlow::Break(code) => code,
        ControlFlow::Continue(launch) => platform::start(launch),
    }
}

/// With no command line, the platform finds out what to open.
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
fn main() {
    platform::start();
}
