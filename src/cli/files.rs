//! The files that commands name.

use super::failure::Failure;
use crate::{
    platform::file,
    rules::{
        fault::Fault,
        forest::Trail,
        ninja::{campaign, code, side::SideLevel, Flaw, Level, Pack, PackLevel},
        options::Options,
        reading, run, scroll,
    },
};
use std::{ffi::OsStr, fs, path::Path, rc::Rc};

/// A limit counts UTF-8 with `\n`; with `\r\n` the same text can be this many times longer.
const CRLF_GROWTH: usize = 2;

fn text(path: &Path, limit: usize) -> Result<String, Failure> {
    let read = || match file::read_at_most(path, limit * CRLF_GROWTH) {
        Ok(bytes) if bytes.len() > limit * CRLF_GROWTH => Err(reading::too_large(limit)),
        Ok(bytes) => reading::decode(&bytes),
        Err(error) => Err(file::fault("fault.cannot_read", &error)),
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

/// Puts a text file into a scroll's options. It is opened once here, so that a fault names the file.
pub fn scroll(path: &Path, options: &mut Options) -> Result<(), Failure> {
    let text = text(path, scroll::MOST_BYTES)?;
    scroll::Text::open(&text).map_err(|fault| Failure::of(path.display(), fault))?;
    options.file = Some(text);
    options.file_name = path.file_name().unwrap_or_default().to_string_lossy().into();
    Ok(())
}

/// What a command's LEVEL argument names.
pub enum Named {
    Level(Rc<Level>),
    /// The text of a whole pack.
    Pack(String),
}

/// A level of the story, a file, a side path's level, `PACK#N` or a share code, tried in that order.
pub fn level_or_pack(name: &OsStr) -> Result<Named, Failure> {
    let (path, word) = (Path::new(name), name.to_string_lossy());
    if let Some(entry) = word.trim().parse().ok().and_then(campaign::level) {
        return Ok(Named::Level(entry.level()));
    }
    let Err(error) = fs::metadata(path) else { return level_or_pack_file(path) };
    // A link has a `#` too, but no file before it.
    let in_pack = word.rsplit_once('#').filter(|(file, _)| Path::new(file).is_file());
    let level = match (SideLevel::labelled(&word), in_pack) {
        (Some(side), _) => side.level(),
        (_, Some((file, number))) => level_of_pack(file, number)?,
        _ if code::is_code(&word) => {
            code::read(&word).map_err(|fault| Failure::of(short_name(name), fault))?
        }
        _ => return Err(Failure::of(short_name(name), file::fault("fault.no_such_level", &error))),
    };
    Ok(Named::Level(level))
}

/// As [`level_or_pack`], but a whole pack is refused.
pub fn level(name: &OsStr) -> Result<Rc<Level>, Failure> {
    let source = name.to_string_lossy();
    match level_or_pack(name)? {
        Named::Level(level) => Ok(level),
        Named::Pack(text) => {
            let fault = Fault::new("fault.pack.which").with("count", pack_levels(&source, &text)?.len());
            Err(Failure::of(&source, fault.with("example", format!("{source}#1"))))
        }
    }
}

/// The text for a game to open: a level, or a pack whose levels are all valid.
pub fn text_to_play(name: &OsStr) -> Result<String, Failure> {
    match level_or_pack(name)? {
        Named::Level(level) => Ok(level.to_toml()),
        Named::Pack(text) => {
            Pack::read_playable(&text).map(|_| text).map_err(|faults| Failure::all(name.display(), faults))
        }
    }
}

pub fn pack_levels(source: &str, text: &str) -> Result<Vec<PackLevel>, Failure> {
    Pack::read_levels(text).map_err(|faults| Failure::all(source, faults))
}

fn level_or_pack_file(path: &Path) -> Result<Named, Failure> {
    let text = text(path, Pack::MAX_BYTES)?;
    if Pack::is_pack(&text) {
        return Ok(Named::Pack(text));
    }
    let faults = |flaws: Vec<Flaw>| flaws.into_iter().map(|flaw| flaw.fault).collect();
    Level::read(&text).map(Named::Level).map_err(|flaws| Failure::all(path.display(), faults(flaws)))
}

fn level_of_pack(file: &str, number: &str) -> Result<Rc<Level>, Failure> {
    let Named::Pack(text) = level_or_pack_file(Path::new(file))? else {
        return Err(Failure::of(file, Fault::new("fault.pack.not_a_pack")));
    };
    let mut levels = pack_levels(file, &text)?;
    let number =
        reading::number("level", number, 1, levels.len() as u64).map_err(|fault| Failure::of(file, fault))?;
    levels.swap_remove(number as usize - 1).map_err(|faults| Failure::all(file, faults))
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
