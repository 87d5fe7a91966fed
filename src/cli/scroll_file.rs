//! A scroll's FILE, which may also be `FILE:LINE` or a folder.

use super::{files, output::Failure};
use crate::rules::{
    fault::Fault,
    options::Options,
    random::Random,
    registry::RulesEntry,
    scroll::{mending::Mending, Syntax, Text, MOST_BYTES},
    vim::Editor,
};
use std::{
    ffi::OsStr,
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

/// Of a folder, this many entries are listed at most, and this many files are opened.
const MOST_LISTED: usize = 50_000;
const MOST_OPENED: usize = 100;
/// A file is worth a game if it is code of this many lines, and is not minified.
const FEWEST_LINES: i32 = 40;
const MOST_COLUMNS: i32 = 300;

/// Whether only a scroll could be meant by this argument.
pub fn is_line_or_folder(name: &OsStr) -> bool {
    split_line(name).is_some() || Path::new(name).is_dir()
}

/// Puts the text into a scroll's options. It is opened once here, so that a fault names the file.
pub fn read(name: &OsStr, mut options: Options) -> Result<Options, Failure> {
    if Path::new(name).is_dir() {
        // The seed chooses the file, so that the one that is printed gives this game again.
        let seed = options.seed(RandomState::new().hash_one(()) >> 32)?;
        if options.get("seed").is_none() {
            options = options.with("seed", seed);
        }
        let chosen = choose(Path::new(name), seed);
        let (path, text) = chosen.ok_or_else(|| files::refusal(name, Fault::new("fault.scroll_folder")))?;
        return Ok(options.with_file(&files::file_name(path.as_ref()), text));
    }
    let (name, line) = split_line(name).map_or((name, None), |(name, line)| (name, Some(line)));
    if let Some(line) = line {
        if options.get("line").is_some() {
            return Err(Fault::new("fault.scroll_options")
                .with("first", "FILE:LINE")
                .with("second", "line")
                .into());
        }
        options = options.with("line", line);
    }
    let text = files::text(name, MOST_BYTES)?;
    // Only runes need a text with room for them.
    let is_edited = RulesEntry::of::<Mending>().is_switched_on(&options);
    let opened = if is_edited { Text::new(&text, Editor::Vim) } else { Text::open(&text) };
    opened.map_err(|fault| files::refusal(name, fault))?;
    Ok(options.with_file(&files::file_name(name), text))
}

/// The file and the line of `FILE:LINE`, or of a compiler's `FILE:LINE:COLUMN`, unless a file has that very name.
fn split_line(name: &OsStr) -> Option<(&OsStr, &str)> {
    let mut rest = name.to_str().filter(|_| !files::exists(name))?.trim_end_matches(':');
    for _ in 0..2 {
        let (file, line) =
            rest.rsplit_once(':').filter(|(_, line)| line.bytes().all(|byte| byte.is_ascii_digit()))?;
        if files::exists(file.as_ref()) {
            return Some((file.as_ref(), line));
        }
        rest = file;
    }
    None
}

/// A file of code that git would not ignore, or else any text. Links and hidden files are passed over.
fn choose(folder: &Path, seed: u64) -> Option<(PathBuf, String)> {
    let walk = ignore::WalkBuilder::new(folder).require_git(false).sort_by_file_name(OsStr::cmp).build();
    let entries =
        walk.take(MOST_LISTED).flatten().filter(|entry| entry.file_type().is_some_and(|kind| kind.is_file()));
    let mut paths: Vec<PathBuf> = entries.map(ignore::DirEntry::into_path).collect();
    Random::new(seed, 2).shuffle(&mut paths);
    paths.sort_by_cached_key(|path| !Syntax::is_source_file(&files::file_name(path.as_ref())));
    let mut any_text = None;
    for path in paths.into_iter().take(MOST_OPENED) {
        let Ok(source) = files::text(path.as_ref(), MOST_BYTES) else { continue };
        let Ok(text) = Text::open(&source) else { continue };
        if text.line_count() >= FEWEST_LINES && text.width() <= MOST_COLUMNS {
            return Some((path, source));
        }
        any_text.get_or_insert((path, source));
    }
    any_text
}
