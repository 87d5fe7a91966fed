//! Reading and writing whole files, on desktops and Android.

#[cfg(not(target_os = "android"))]
use crate::rules::fault::Fault;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};
use tempfile::NamedTempFile;

/// How the name of a file that is still being written begins.
pub const DRAFT_PREFIX: &str = ".gridtales-";

/// Turns UTF-16 into UTF-8, and drops a byte-order mark. Bytes with no mark pass unchanged.
pub fn as_utf8(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// A file as UTF-8, up to one byte more than `limit`, so that endless input ends.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_at_most_from(File::open(path)?, limit)
}

pub fn read_at_most_from(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    as_utf8(source).take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Makes the file hold all of `text`, or leaves it as it was. A link stays a link, a file keeps its
/// permissions, and a new file is its owner's alone. It does not wait for the disk.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = behind_links(path)?;
    let draft = draft_beside(&path, text)?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft.persist(path).map(drop)?)
}

/// Writes all of `text` to a new file, or makes none. If `a.txt` is taken it is `a-2.txt`, and so on.
#[cfg(not(target_os = "android"))]
pub fn create_numbered(path: &Path, text: &str) -> io::Result<PathBuf> {
    let (mut draft, mut free, mut number) = (draft_beside(path, text)?, path.to_owned(), 1);
    loop {
        match draft.persist_noclobber(&free) {
            Ok(_) => return Ok(free),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
            Err(failed) => return Err(failed.error),
        }
        number += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        free = path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default());
    }
}

/// A fault that quotes the system's reason, without its number.
#[cfg(not(target_os = "android"))]
pub fn fault(key: &'static str, error: &io::Error) -> Fault {
    Fault::new(key).with("reason", error.to_string().split(" (os error").next().unwrap_or_default())
}

/// It is deleted when dropped. Only a rename within one folder is sure to be all or nothing.
fn draft_beside(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let draft = NamedTempFile::with_prefix_in(DRAFT_PREFIX, path.parent().unwrap_or(path))?;
    draft.as_file().write_all(text.as_bytes())?;
    Ok(draft)
}

/// Where a path leads, even if there is no file there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Err(error), Ok(target)) if error.kind() == ErrorKind::NotFound => {
            behind_links(&path.with_file_name("").join(target))
        }
        (Err(error), _) if error.kind() == ErrorKind::NotFound => Ok(path.to_owned()),
        (found, _) => found,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::os::unix::fs::{symlink, PermissionsExt};

    fn mode(path: &Path) -> u32 {
        path.metadata().unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_link_stays_a_link_and_its_file_keeps_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [link, real] = ["save.txt", "dotfiles/save"].map(|name| folder.path().join(name));
        fs::create_dir(real.parent().unwrap()).unwrap();
        symlink("dotfiles/save", &link).unwrap();
        replace(&link, "one").unwrap();
        assert_eq!((fs::read_to_string(&real).unwrap().as_str(), mode(&real)), ("one", 0o600));
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&link, "two").unwrap();
        assert_eq!((fs::read_to_string(&real).unwrap().as_str(), mode(&real)), ("two", 0o640));
        assert!(link.is_symlink());
    }

    #[test]
    fn a_write_that_fails_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let [taken, circle] = ["taken", "circle"].map(|name| folder.path().join(name));
        fs::create_dir(&taken).unwrap();
        symlink("circle", &circle).unwrap();
        assert!(replace(&taken, "text").is_err() && replace(&circle, "text").is_err());
        assert!(create_numbered(&folder.path().join("x".repeat(300)), "text").is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_name_that_is_taken_gets_a_number() {
        let folder = tempfile::tempdir().unwrap();
        let create = |name| create_numbered(&folder.path().join(name), name).unwrap();
        let made = ["v1.0.run", "v1.0.run", "v1.0.run", "best", "best"].map(create);
        assert_eq!(
            made,
            ["v1.0.run", "v1.0-2.run", "v1.0-3.run", "best", "best-2"].map(|name| folder.path().join(name))
        );
    }
}
