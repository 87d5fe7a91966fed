//! A line on stderr that shows a long search is alive. Only a terminal gets it.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

/// Quicker searches show nothing.
const INTERVAL: Duration = Duration::from_millis(500);

pub struct Progress {
    started: Instant,
    /// When the line is next written; never, if stderr is not a terminal.
    due: Option<Duration>,
    /// Of the line on the terminal.
    width: usize,
}

impl Progress {
    pub fn start() -> Self {
        Self { started: Instant::now(), due: io::stderr().is_terminal().then_some(INTERVAL), width: 0 }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn show(&mut self, status: impl FnOnce() -> String) {
        if self.due.is_some_and(|due| self.elapsed() >= due) {
            let line = format!("{} ({} s)", status(), self.elapsed().as_secs());
            self.width = self.width.max(line.len());
            let _ = write!(io::stderr(), "\r{line:0$}", self.width);
            self.due = Some(self.elapsed() + INTERVAL);
        }
    }
}

impl Drop for Progress {
    /// Erases the line, for the answer to take its place.
    fn drop(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.width));
        }
    }
}
