//! Saves in a folder, on desktops and Android.

use super::file::{self, read_at_most};
use crate::save::{Old, Slot, Store, StoreError, TextStore, LARGEST};
use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    rc::Rc,
    sync::{
        mpsc::{sync_channel, SyncSender},
        Arc, Mutex,
    },
    thread,
    time::{Duration, SystemTime},
};

const CURRENT: &str = "save.txt";
const PREVIOUS: &str = "save.previous.txt";
const RECENT: &str = "save.recent.txt";
/// Followed by a number and `.txt`.
const DAMAGED: &str = "save.damaged-";
/// Holds the current save while another replaces it.
const SPARE: &str = "save.previous.tmp";
const LOCK: &str = "save.lock";
const TEXTS: &str = "texts";
/// How the names of all that the game puts in the folder begin.
const OUR_NAMES: [&str; 5] = ["save.", TEXTS, "exports", "window.toml", file::DRAFT_PREFIX];
/// Another window holds the lock for about a millisecond, unless it has been suspended.
const LOCK_TRIES: u32 = 500;

/// Held while a file is open to be flushed. Wine, and Windows on some disks, will not replace such a file.
static FLUSHING: Mutex<()> = Mutex::new(());

/// When the save and the recent records were written, and their lengths.
type Version = [Option<(SystemTime, u64)>; 2];

pub struct Folder {
    path: PathBuf,
    lock: Option<File>,
    /// Another window would not let go of the lock.
    shut_out: bool,
    flusher: Option<SyncSender<()>>,
    /// The last that this window read or wrote.
    known: Arc<Mutex<Version>>,
}

impl Folder {
    /// The folder is made if it is missing.
    pub fn new(path: PathBuf) -> Self {
        let mut folder = Self { path, lock: None, shut_out: false, flusher: None, known: Arc::default() };
        folder.lock();
        folder.make_private();
        folder.unlock();
        folder
    }

    /// Has `wake` called on another thread soon after another window writes, until this is dropped.
    #[cfg(not(target_os = "android"))]
    pub fn watched(self, wake: impl Fn() + Send + 'static) -> Self {
        let (path, known) = (self.path.clone(), Arc::downgrade(&self.known));
        thread::spawn(move || {
            while let Some(known) = known.upgrade() {
                if known.lock().is_ok_and(|known| *known != version(&path)) {
                    wake();
                }
                thread::sleep(Duration::from_millis(500));
            }
        });
        self
    }

    /// `--data-dir` may name a folder that has other uses, such as `/tmp`. There only the save is closed to others.
    fn make_private(&self) {
        let names = names_in(&self.path);
        let is_ours = names.iter().all(|name| OUR_NAMES.iter().any(|ours| name.starts_with(ours)));
        if is_ours {
            close_to_others(&self.path);
        }
        for name in names {
            let path = self.path.join(&name);
            // What a killed window left half written may hold something that has since been forgotten.
            if is_ours && (name.starts_with(file::DRAFT_PREFIX) || name.ends_with(".tmp")) {
                let _ = fs::remove_file(path);
            } else if is_ours || [CURRENT, PREVIOUS, RECENT, LOCK].contains(&&*name) || is_damaged_save(&name)
            {
                close_to_others(&path);
            }
        }
    }

    fn swap_in(&self, text: &str, old: Old) -> io::Result<()> {
        let [current, spare] = [CURRENT, SPARE].map(|name| self.path.join(name));
        if old == Old::Absent {
            return file::replace(&current, text);
        }
        let kept = if old == Old::Sound { self.path.join(PREVIOUS) } else { self.unused_name()? };
        // The current save keeps its own name until the one rename that replaces it.
        let real = fs::canonicalize(&current)?;
        let _ = fs::remove_file(&spare);
        fs::hard_link(&real, &spare).or_else(|_| fs::copy(&real, &spare).map(drop))?;
        file::replace(&current, text)?;
        fs::rename(&spare, kept)
    }

    /// Runs `change`, and has what it wrote flushed to the disk.
    fn commit(&mut self, change: impl FnOnce(&Self) -> io::Result<()>) -> Result<(), StoreError> {
        if self.shut_out {
            return Err(StoreError::Unavailable);
        }
        let _not_flushing = cfg!(windows).then(|| FLUSHING.lock());
        if change(self).is_err() {
            let _ = fs::remove_file(self.path.join(SPARE));
            return Err(StoreError::Unavailable);
        }
        self.note_version();
        // If a request is already waiting, it will find this file.
        let _ = self.flusher.get_or_insert_with(|| start_flusher(self.path.clone())).try_send(());
        Ok(())
    }

    /// Returns whether it is a new one.
    fn note_version(&self) -> bool {
        let now = version(&self.path);
        self.known.lock().is_ok_and(|mut known| std::mem::replace(&mut *known, now) != now)
    }

    fn unused_name(&self) -> io::Result<PathBuf> {
        let mut names = (1..10_000).map(|number| self.path.join(format!("{DAMAGED}{number}.txt")));
        names.find(|path| !path.exists()).ok_or(ErrorKind::AlreadyExists.into())
    }
}

fn is_damaged_save(name: &str) -> bool {
    let number = name.strip_prefix(DAMAGED).and_then(|rest| rest.strip_suffix(".txt"));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

fn version(folder: &Path) -> Version {
    [CURRENT, RECENT].map(|name| {
        let about = fs::metadata(folder.join(name)).ok()?;
        Some((about.modified().ok()?, about.len()))
    })
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}

/// On Windows the user's data folder is theirs alone already.
#[cfg_attr(not(unix), expect(unused_variables))]
fn close_to_others(path: &Path) {
    #[cfg(unix)]
    if let Ok(about) = fs::metadata(path) {
        use std::os::unix::fs::PermissionsExt;
        let _ = fs::set_permissions(path, fs::Permissions::from_mode(about.permissions().mode() & 0o700));
    }
}

fn make_private_folder(path: &Path) {
    if !path.is_dir() && fs::create_dir_all(path).is_ok() {
        close_to_others(path);
    }
}

fn flush(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.sync_all()
}

/// Waiting for the disk guards against power cuts, but would make a key press miss its frame.
fn start_flusher(folder: PathBuf) -> SyncSender<()> {
    let (sender, requests) = sync_channel(1);
    let _ = thread::Builder::new().spawn(move || {
        for () in requests {
            let _flushing = FLUSHING.lock();
            for name in [CURRENT, RECENT] {
                let _ = flush(&folder.join(name));
            }
        }
    });
    sender
}

impl Store for Folder {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, StoreError> {
        let path = self.path.join(match slot {
            Slot::Current => CURRENT,
            Slot::Previous => PREVIOUS,
            Slot::Recent => RECENT,
        });
        match fs::metadata(&path) {
            Ok(found) if found.is_file() => {
                read_at_most(&path, LARGEST).map(Some).or(Err(StoreError::Unavailable))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            _ => Err(StoreError::Unavailable),
        }
    }

    fn replace(&mut self, text: &str, old: Old) -> Result<(), StoreError> {
        self.commit(|folder| folder.swap_in(text, old))
    }

    fn set_recent(&mut self, text: Option<&str>) -> Result<(), StoreError> {
        let recent = self.path.join(RECENT);
        self.commit(|_| text.map_or_else(|| fs::remove_file(&recent), |text| file::replace(&recent, text)))
    }

    fn remove_damaged(&mut self) {
        for name in names_in(&self.path).iter().filter(|name| is_damaged_save(name)) {
            let _ = fs::remove_file(self.path.join(name));
        }
    }

    fn has_news(&mut self) -> bool {
        self.note_version()
    }

    fn texts(&self) -> Rc<dyn TextStore> {
        Rc::new(TextFolder(self.path.join(TEXTS)))
    }

    /// Where locking is not possible, the save can still be read, and perhaps written.
    fn lock(&mut self) {
        make_private_folder(&self.path);
        self.lock = File::options().append(true).read(true).create(true).open(self.path.join(LOCK)).ok();
        let busy = || {
            self.lock.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
        };
        // Having been shut out once, don't hold up every key press.
        let tries = if self.shut_out { 2 } else { LOCK_TRIES };
        self.shut_out = (0..tries).all(|_| {
            let busy = busy();
            if busy {
                thread::sleep(Duration::from_millis(2));
            }
            busy
        });
    }

    fn unlock(&mut self) {
        if let Some(file) = self.lock.take() {
            let _ = file.unlock();
        }
    }
}

struct TextFolder(PathBuf);

impl TextFolder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.txt"))
    }
}

impl TextStore for TextFolder {
    fn names(&self) -> Vec<String> {
        names_in(&self.0).iter().filter_map(|name| Some(name.strip_suffix(".txt")?.into())).collect()
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        read_at_most(&self.path(name), LARGEST).ok()
    }

    fn write(&self, name: &str, contents: &str) -> bool {
        make_private_folder(&self.0);
        file::replace(&self.path(name), contents).and_then(|()| flush(&self.path(name))).is_ok()
    }

    fn remove(&self, name: &str) {
        let _ = fs::remove_file(self.path(name));
    }
}

#[cfg(test)]
mod tests;
