//! Why a command stopped early.

use super::{complain, Exit};
use crate::{platform::file, rules::fault::Fault, ui::locale::Lang};
use std::{fmt::Display, io};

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
