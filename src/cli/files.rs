//! The files that commands name.

use super::failure::{cannot, Failure};
use crate::{
    launch::Target,
    platform::folder::read_at_most,
    rules::{
        ninja::{self, Level},
        reading,
        run::{self, AnyRun},
    },
};
use std::{ffi::OsStr, fs::File, path::Path, rc::Rc};

/// A limit counts UTF-8 with `\n`; in UTF-16 with `\r\n` the same text can be this much longer.
pub const WIDEST_ENCODING: usize = 4;

fn text(path: &Path, limit: usize) -> Result<String, Failure> {
    let read = || match read_at_most(path, limit * WIDEST_ENCODING) {
        Ok(bytes) if bytes.len() > limit * WIDEST_ENCODING => Err(reading::too_large(limit)),
        Ok(bytes) => reading::decode(&bytes),
        Err(error) => Err(cannot("fault.cannot_read", &error)),
    };
    read().map_err(|fault| Failure::of(path.display(), fault))
}

pub fn run(path: &Path) -> Result<AnyRun, Failure> {
    AnyRun::from_text(&text(path, run::LONGEST)?).map_err(|fault| Failure::of(path.display(), fault))
}

/// A level of the story, a file or a share code, tried in that order.
pub fn ninja(name: &OsStr) -> Result<Target, Failure> {
    if let Ok(story @ Target::Campaign(_)) = Target::ninja(&name.to_string_lossy()) {
        return Ok(story);
    }
    let level = Level::read(&text(name.as_ref(), ninja::MAX_BYTES)?).map_err(|flaws| Failure::Input {
        source: name.display().to_string(),
        faults: flaws.into_iter().map(|flaw| flaw.fault).collect(),
    })?;
    Ok(Target::Level(level))
}

pub fn level(name: &OsStr) -> Result<Rc<Level>, Failure> {
    match ninja(name)? {
        Target::Level(level) => Ok(level),
        _ => Err(crate::rules::fault::Fault::new("fault.no_level").into()),
    }
}

/// Leaves an existing file as it is.
pub fn can_write(path: &Path) -> Result<(), Failure> {
    let opened = File::options().append(true).create(true).open(path);
    opened.map(drop).map_err(|error| Failure::of(path.display(), cannot("fault.cannot_write", &error)))
}
