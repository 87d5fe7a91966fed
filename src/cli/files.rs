//! The files that commands name.

use super::{
    failure::{cannot, Failure},
    or_today,
};
use crate::{
    launch::Target,
    platform::folder::read_at_most,
    rules::{
        daily,
        fault::Fault,
        ninja::{
            self,
            campaign::{self, Stage},
            code, Level,
        },
        reading,
        run::{self, AnyRun},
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

pub fn run(path: &Path) -> Result<AnyRun, Failure> {
    AnyRun::from_text(&text(path, run::LONGEST)?).map_err(|fault| Failure::of(path.display(), fault))
}

/// A level of the story, a file or a share code, tried in that order.
pub fn ninja(name: &OsStr) -> Result<Target, Failure> {
    let (path, word) = (Path::new(name), name.to_string_lossy());
    match (Target::ninja(&word), fs::metadata(path)) {
        (Ok(story @ Target::Campaign(_)), _) => Ok(story),
        (_, Ok(_)) => level_file(path).map(Target::Level),
        (shared, _) if code::is_code(&word) => shared.map_err(|fault| Failure::of(short_name(name), fault)),
        (_, Err(error)) => Err(Failure::of(short_name(name), cannot("fault.no_such_level", &error))),
    }
}

fn level_file(path: &Path) -> Result<Rc<Level>, Failure> {
    Level::read(&text(path, ninja::MAX_BYTES)?).map_err(|flaws| Failure::Input {
        source: path.display().to_string(),
        faults: flaws.into_iter().map(|flaw| flaw.fault).collect(),
    })
}

pub fn level(name: &OsStr) -> Result<Rc<Level>, Failure> {
    Ok(level_of(ninja(name)?)?)
}

pub fn level_of(target: Target) -> Result<Rc<Level>, Fault> {
    let level = match target {
        Target::Daily { game: None, .. } => return Err(Fault::new("fault.no_game").with("option", "daily")),
        Target::Daily { date, .. } => Some(daily::ninja(or_today(date)).finish().level),
        Target::Campaign(number) => campaign::stage(number).map(Stage::level),
        Target::Level(level) => Some(level),
        _ => None,
    };
    level.ok_or_else(|| Fault::new("fault.no_level"))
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
