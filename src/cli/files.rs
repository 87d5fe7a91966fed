//! The files that commands name.

use super::failure::{cannot, Failure};
use crate::{
    platform::folder::read_at_most,
    rules::{
        forest::Trail,
        ninja::{self, campaign, code, Level},
        reading, run,
    },
};
use std::{
    ffi::OsStr,
    fs::{self, File},
    path::Path,
    rc::Rc,
};

/// A limit counts UTF-8 with `\n`; with `\r\n` the same text can be this many times longer.
const CRLF_GROWTH: usize = 2;

fn text(path: &Path, limit: usize) -> Result<String, Failure> {
    let read = || match read_at_most(path, limit * CRLF_GROWTH) {
        Ok(bytes) if bytes.len() > limit * CRLF_GROWTH => Err(reading::too_large(limit)),
        Ok(bytes) => reading::decode(&bytes),
        Err(error) => Err(cannot("fault.cannot_read", &error)),
    };
    read().map_err(|fault| Failure::of(path.display(), fault))
}

pub fn run(path: &Path) -> Result<String, Failure> {
    text(path, run::LONGEST)
}

/// The text of a trail file that has no fault.
pub fn trail(path: &Path) -> Result<String, Failure> {
    let text = text(path, Trail::MOST_BYTES)?;
    Trail::read(&text).map_err(|fault| Failure::of(path.display(), fault))?;
    Ok(text)
}

/// A level of the story, a file or a share code, tried in that order.
pub fn level(name: &OsStr) -> Result<Rc<Level>, Failure> {
    let (path, word) = (Path::new(name), name.to_string_lossy());
    match (word.trim().parse().ok().and_then(campaign::stage), fs::metadata(path)) {
        (Some(stage), _) => Ok(stage.level()),
        (_, Ok(_)) => level_file(path),
        _ if code::is_code(&word) => code::read(&word).map_err(|fault| Failure::of(short_name(name), fault)),
        (_, Err(error)) => Err(Failure::of(short_name(name), cannot("fault.no_such_level", &error))),
    }
}

fn level_file(path: &Path) -> Result<Rc<Level>, Failure> {
    Level::read(&text(path, ninja::MAX_BYTES)?).map_err(|flaws| Failure::Input {
        source: path.display().to_string(),
        faults: flaws.into_iter().map(|flaw| flaw.fault).collect(),
    })
}

/// What to call a level in a message: its argument, but only the start of a share code.
pub fn short_name(name: &OsStr) -> String {
    let word = name.to_string_lossy();
    match word.trim().char_indices().nth(24) {
        Some((end, _)) if code::is_code(&word) && !Path::new(name).exists() => {
            format!("{}…", &word.trim()[..end])
        }
        _ => word.into(),
    }
}

/// Leaves an existing file as it is.
pub fn can_write(path: &Path) -> Result<(), Failure> {
    let opened = File::options().append(true).create(true).open(path);
    opened.map(drop).map_err(|error| Failure::of(path.display(), cannot("fault.cannot_write", &error)))
}
