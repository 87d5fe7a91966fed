//! The files that commands name. `-` is standard input.

use super::output::Failure;
use crate::{
    launch::{self, Around, Content, Place},
    platform::file,
    rules::{
        fault::Fault,
        forest::Trail,
        ninja::{self, campaign, code, Level, Pack, PackLevel},
        reading, registry, run,
    },
};
use std::{ffi::OsStr, fs, io, path::Path, rc::Rc};

pub const STDIN: &str = "-";
/// A limit counts UTF-8 with `\n`; with `\r\n` the same text can be this many times longer.
const CRLF_GROWTH: usize = 2;

pub fn exists(name: &OsStr) -> bool {
    name == STDIN || Path::new(name).exists()
}

/// What to call an argument in a message. Of a share code, it is only the start.
pub fn short_name(name: &OsStr) -> String {
    let word = name.to_string_lossy();
    match word.trim().char_indices().nth(24) {
        Some((end, _)) if code::is_code(&word) && !exists(name) => format!("{}…", &word.trim()[..end]),
        _ if name == STDIN => "stdin".into(),
        _ => word.into(),
    }
}

pub fn refusal(name: &OsStr, fault: Fault) -> Failure {
    Failure::of(short_name(name), fault)
}

pub fn text(name: &OsStr, limit: usize) -> Result<String, Failure> {
    let most = limit * CRLF_GROWTH;
    let read = if name == STDIN {
        file::read_at_most_from(io::stdin(), most)
    } else {
        file::read_at_most(name.as_ref(), most)
    };
    let text = match read {
        Ok(bytes) if bytes.len() > most => Err(reading::too_large(limit)),
        Ok(bytes) => reading::decode(&bytes),
        Err(error) => Err(file::fault("fault.cannot_read", &error)),
    };
    text.map_err(|fault| refusal(name, fault))
}

/// What a file holds. If that is not clear it is taken as `expected`, whose reader will say what is wrong.
fn content(name: &OsStr, limit: usize, expected: fn(String) -> Content) -> Result<Content, Failure> {
    let text = text(name, limit)?;
    Ok(match Content::of(&text, Around::Anything, &registry::list()) {
        Content::Text => expected(text),
        content => content,
    })
}

/// Says what a file holds, when the command wanted something else.
fn wrong_content(name: &OsStr, content: &Content) -> Failure {
    let fault = match content {
        Content::Save => Fault::new("fault.is_save"),
        Content::Run(_) => Fault::new("fault.is_run"),
        Content::Pack(_) | Content::Level(_) | Content::Code(_) => Fault::new("fault.is_level"),
        Content::Trail(_) => Fault::new("fault.is_trail"),
        Content::Link(_) => Fault::new("fault.is_link"),
        Content::Text => Fault::new("open.nothing"),
    };
    refusal(name, fault)
}

pub fn file_name(name: &OsStr) -> String {
    short_name(Path::new(name).file_name().unwrap_or_default())
}

/// For `play FILE` and `sim FILE`: what dropping the file on the window would open.
pub fn place(name: &OsStr) -> Result<Place, Failure> {
    let (text, games) = (text(name, run::LONGEST)?, registry::list());
    let place = match Content::of(&text, Around::Message, &games) {
        Content::Text => launch::scroll_place(&file_name(name), &text),
        content => content.place(&games),
    };
    place.map_err(|fault| refusal(name, fault))
}

pub fn run(name: &OsStr) -> Result<String, Failure> {
    let text = text(name, run::LONGEST)?;
    Ok(match Content::of(&text, Around::Anything, &registry::list()) {
        Content::Run(run) => run,
        // The run's reader says that it is not one.
        _ => text,
    })
}

/// The text of a trail that has no fault.
pub fn trail(name: &OsStr) -> Result<String, Failure> {
    match content(name, Trail::MOST_BYTES, Content::Trail)? {
        // A trail with no time and no wolf looks like a level.
        Content::Level(text) if Level::read(&text).is_err() => checked_trail(name, text),
        Content::Trail(text) => checked_trail(name, text),
        other => Err(wrong_content(name, &other)),
    }
}

fn checked_trail(name: &OsStr, text: String) -> Result<String, Failure> {
    Trail::read(&text).map(|_| text).map_err(|fault| refusal(name, fault))
}

/// What a command's LEVEL argument names.
pub enum Named {
    Level(Rc<Level>),
    /// The text of a whole pack.
    Pack(String),
    /// A forest trail that has no fault.
    Trail,
}

/// A level of the story, a file, a label such as `4a` or `t1`, `PACK#N` or a share code, tried in that order.
pub fn named(name: &OsStr) -> Result<Named, Failure> {
    let word = name.to_string_lossy();
    if let Some(entry) = word.trim().parse().ok().and_then(campaign::level) {
        return Ok(Named::Level(entry.level()));
    }
    let error = match fs::metadata(name) {
        Err(error) if name != STDIN => error,
        _ => return named_file(name),
    };
    // A link has a `#` too, but no file before it.
    let in_pack = word.rsplit_once('#').filter(|(file, _)| Path::new(file).is_file());
    let level = match (ninja::labelled(&word), in_pack) {
        (Some(level), _) => level,
        (_, Some((file, number))) => level_of_pack(file.as_ref(), number)?,
        _ if code::is_code(&word) => code::read(&word).map_err(|fault| refusal(name, fault))?,
        _ => return Err(refusal(name, file::fault("fault.no_such_level", &error))),
    };
    Ok(Named::Level(level))
}

fn named_file(name: &OsStr) -> Result<Named, Failure> {
    match content(name, Pack::MAX_BYTES, Content::Level)? {
        Content::Pack(text) => Ok(Named::Pack(text)),
        Content::Level(text) => Level::read(&text).map(Named::Level).map_err(|flaws| {
            Failure::all(short_name(name), flaws.into_iter().map(|flaw| flaw.fault).collect())
        }),
        Content::Code(level) => level.map(Named::Level).map_err(|fault| refusal(name, fault)),
        Content::Trail(text) => checked_trail(name, text).map(|_| Named::Trail),
        other => Err(wrong_content(name, &other)),
    }
}

/// As [`named`], but only one level will do.
pub fn level(name: &OsStr) -> Result<Rc<Level>, Failure> {
    match named(name)? {
        Named::Level(level) => Ok(level),
        Named::Pack(text) => {
            let fault = Fault::new("fault.pack.which").with("count", pack_levels(name, &text)?.len());
            let example = if name == STDIN { "FILE".as_ref() } else { name };
            Err(refusal(name, fault.with("example", format!("{}#1", example.display()))))
        }
        Named::Trail => Err(refusal(name, Fault::new("fault.is_trail"))),
    }
}

/// The text for Night Ninja to open: a level, or a pack whose levels are all valid.
pub fn level_or_pack(name: &OsStr) -> Result<String, Failure> {
    match named(name)? {
        Named::Level(level) => Ok(level.to_toml()),
        Named::Pack(text) => {
            Pack::read_playable(&text).map(|_| text).map_err(|faults| Failure::all(short_name(name), faults))
        }
        Named::Trail => Err(refusal(name, Fault::new("fault.is_trail"))),
    }
}

pub fn pack_levels(name: &OsStr, text: &str) -> Result<Vec<PackLevel>, Failure> {
    Pack::read_levels(text).map_err(|faults| Failure::all(short_name(name), faults))
}

fn level_of_pack(file: &OsStr, number: &str) -> Result<Rc<Level>, Failure> {
    let Named::Pack(text) = named_file(file)? else {
        return Err(refusal(file, Fault::new("fault.pack.not_a_pack")));
    };
    let mut levels = pack_levels(file, &text)?;
    let number =
        reading::number("level", number, 1, levels.len() as u64).map_err(|fault| refusal(file, fault))?;
    levels.swap_remove(number as usize - 1).map_err(|faults| Failure::all(file.display(), faults))
}
