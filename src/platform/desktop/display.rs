//! miniquad panics when it can't open a window. This turns that into one line and an exit status.

use crate::ui::locale::{tr, Lang};
use std::{
    io::Write,
    panic,
    process::{self, ExitCode},
    sync::atomic::{AtomicBool, Ordering},
};

static OPENING: AtomicBool = AtomicBool::new(true);

pub fn open(lang: Lang, run: impl FnOnce()) -> ExitCode {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !OPENING.load(Ordering::Relaxed) {
            return usual(panic);
        }
        let cause = panic.payload_as_str().and_then(|text| text.lines().next()).unwrap_or_default();
        let message = if cause.contains("XOpenDisplay") {
            tr!(lang, "display.none")
        } else if cfg!(windows) {
            tr!(lang, "display.no_opengl", cause = cause)
        } else {
            tr!(lang, "display.failed", cause = cause)
        };
        let _ = writeln!(std::io::stderr(), "gridtales: {message}");
        #[cfg(windows)]
        super::os::alert(&message);
        process::exit(2);
    }));
    run();
    ExitCode::SUCCESS
}

/// From here on a panic is a fault of ours, and is reported as one.
pub fn opened() {
    OPENING.store(false, Ordering::Relaxed);
}
