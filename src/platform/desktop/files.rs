//! Exporting and picking files.

use crate::{platform::file, save, ui::input::Input};
use macroquad::DroppedFile;
use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// More than this many entries would be no use in a list on screen.
const MOST_ENTRIES: usize = 300;

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Writes a new file, numbering its name rather than replacing one that is there.
pub fn export(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let name = name.replace(|c: char| !c.is_alphanumeric() && !"-_.".contains(c), "-");
    let name = name.trim_start_matches(['.', '-']);
    file::create_numbered(&folder.join(name), text)
}

pub fn dropped(file: DroppedFile) -> Option<Input> {
    let name = file.path.map(|path| name_of(&path)).unwrap_or_default();
    Some(Input::File { name, bytes: file::read_at_most_from(&file.bytes?[..], save::LARGEST).ok()? })
}

pub fn nearest_folder(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_default();
    path.ancestors().find(|folder| folder.is_dir()).unwrap_or(&path).to_owned()
}

/// A file's contents, or a folder's listing: the way up, files newest first, then folders.
pub fn open(path: &Path) -> io::Result<Input> {
    if !path.is_dir() {
        return Ok(Input::File { name: name_of(path), bytes: file::read_at_most(path, save::LARGEST)? });
    }
    let mut found: Vec<_> = fs::read_dir(path)?
        .filter_map(|entry| entry.ok().map(|entry| entry.path()))
        .filter_map(|path| Some((path.metadata().ok()?, path)))
        .filter(|(about, path)| {
            !name_of(path).starts_with('.')
                && (about.is_dir() || (about.is_file() && about.len() <= save::LARGEST as u64))
        })
        .map(|(about, path)| {
            (about.is_dir(), std::cmp::Reverse(about.modified().ok().filter(|_| about.is_file())), path)
        })
        .collect();
    found.sort();
    let entry = |name: String, path: &Path| (name, path.to_string_lossy().into_owned());
    let up = path.parent().map(|parent| entry("../".to_owned(), parent));
    let listed =
        found.iter().map(|(is_dir, _, path)| entry(name_of(path) + if *is_dir { "/" } else { "" }, path));
    Ok(Input::Folder {
        path: path.display().to_string(),
        entries: up.into_iter().chain(listed).take(MOST_ENTRIES).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_stays_in_its_folder_replaces_nothing_and_can_be_picked() {
        let folder = tempfile::tempdir().unwrap();
        let first = export(folder.path(), "../my level.toml", "one").unwrap();
        let second = export(folder.path(), "../my level.toml", "two").unwrap();
        assert_eq!([first.parent(), second.parent()], [Some(folder.path()); 2]);
        assert_eq!(
            open(&first).unwrap(),
            Input::File { name: "my-level.toml".into(), bytes: b"one".to_vec() }
        );
        let Input::Folder { entries, .. } = open(folder.path()).unwrap() else {
            panic!("a folder is listed")
        };
        assert!(entries.iter().any(|entry| entry.0 == "my-level-2.toml"));
    }
}
