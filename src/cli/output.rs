//! What commands print, and how they end. Text from a user never reaches the terminal raw.

use crate::{
    platform::file,
    rules::{fault::Fault, json::Object, reading},
    ui::locale::Lang,
};
use nanoserde::SerJson;
use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    process::ExitCode,
    time::{Duration, Instant},
};

/// Exit statuses, from the least to the most serious.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done,
    Limit,
    Unsolvable,
    Refused,
}

impl Exit {
    pub fn code(self) -> ExitCode {
        ExitCode::from(match self {
            Self::Done => 0,
            Self::Unsolvable => 1,
            Self::Refused => 2,
            Self::Limit => 3,
        })
    }
}

/// Why a command stopped early.
pub enum Failure {
    /// `source` is the file or the like; it is empty for a fault of the command line itself.
    Input {
        source: String,
        faults: Vec<Fault>,
    },
    Output(io::Error),
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::of("", fault)
    }
}

impl Failure {
    pub fn of(source: impl Display, fault: Fault) -> Self {
        Self::all(source, vec![fault])
    }

    pub fn all(source: impl Display, faults: Vec<Fault>) -> Self {
        Self::Input { source: source.to_string(), faults }
    }

    pub fn report(&self, lang: Lang) -> Exit {
        match self {
            Self::Input { source, faults } => {
                let separator = if source.is_empty() { "" } else { ": " };
                faults
                    .iter()
                    .for_each(|fault| complain(&format!("{source}{separator}{}", lang.explain(fault))));
                Exit::Refused
            }
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Done,
            Self::Output(error) => Self::of("stdout", file::fault("fault.cannot_write", error)).report(lang),
        }
    }
}

/// Writes a line and flushes it.
pub fn print(line: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(format!("{line}\n").as_bytes()).and_then(|()| out.flush()).map_err(Failure::Output)
}

/// Writes a line to stderr, ignoring a failure to do so.
pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "gridtales: {}", reading::visible(message));
}

/// JSON allows U+009B and U+202E in a string, but a terminal would obey them.
pub fn print_json(object: &Object) -> Result<(), Failure> {
    let mut line = String::new();
    for letter in object.serialize_json().chars() {
        if reading::is_invisible(letter) {
            line += &format!("\\u{:04x}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    print(&line)
}

/// Quicker searches show nothing.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);

/// A line on stderr that shows a long search is alive. Only a terminal gets it.
pub struct Progress {
    started: Instant,
    /// When the line is next written; never, if stderr is not a terminal.
    due: Option<Duration>,
    /// Of the line on the terminal.
    width: usize,
}

impl Progress {
    pub fn start() -> Self {
        Self {
            started: Instant::now(),
            due: io::stderr().is_terminal().then_some(PROGRESS_INTERVAL),
            width: 0,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn show(&mut self, status: impl FnOnce() -> String) {
        if self.due.is_some_and(|due| self.elapsed() >= due) {
            let line = format!("{} ({} s)", status(), self.elapsed().as_secs());
            self.width = self.width.max(line.len());
            let _ = write!(io::stderr(), "\r{line:0$}", self.width);
            self.due = Some(self.elapsed() + PROGRESS_INTERVAL);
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
