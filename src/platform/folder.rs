//! Saves in a folder, on desktops and Android.

use super::file::read_at_most;
use crate::save::{Old, Slot, Store, StoreError, LARGEST};
use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::PathBuf,
    sync::{
        mpsc::{sync_channel, SyncSender},
        Mutex,
    },
    thread,
    time::Duration,
};

const CURRENT: &str = "save.txt";
const PREVIOUS: &str = "save.previous.txt";
const RECENT: &str = "save.recent.txt";
/// Where a text is written before it is renamed to one of those.
const NEXT: &str = "save.tmp";
/// Another window holds the lock for about a millisecond, unless it has been suspended.
const LOCK_TRIES: u32 = 500;

/// Held while a file is open to be flushed. Wine, and Windows on some disks, will not replace such a file.
static FLUSHING: Mutex<()> = Mutex::new(());

pub struct Folder {
    path: PathBuf,
    lock: Option<File>,
    /// Another window would not let go of the lock.
    shut_out: bool,
    flusher: Option<SyncSender<()>>,
}

impl Folder {
    /// The folder is made if it is missing.
    pub fn new(path: PathBuf) -> Self {
        Self { path, lock: None, shut_out: false, flusher: None }
    }

    fn swap_in(&self, text: &str, old: Old) -> io::Result<()> {
        let [current, next, spare] = [CURRENT, NEXT, "save.previous.tmp"].map(|name| self.path.join(name));
        fs::write(&next, text)?;
        if old != Old::Absent {
            // The current save keeps its own name until the one rename that replaces it.
            let _ = fs::remove_file(&spare);
            fs::hard_link(&current, &spare).or_else(|_| fs::copy(&current, &spare).map(drop))?;
            let kept = if old == Old::Sound { self.path.join(PREVIOUS) } else { self.unused_name()? };
            fs::rename(&spare, kept)?;
        }
        fs::rename(&next, &current)
    }

    /// Runs `change`, and has what it wrote flushed to the disk.
    fn commit(&mut self, change: impl FnOnce(&Self) -> io::Result<()>) -> Result<(), StoreError> {
        if self.shut_out {
            return Err(StoreError::Unavailable);
        }
        let _not_flushing = cfg!(windows).then(|| FLUSHING.lock());
        if change(self).is_err() {
            // On a full disk, half a file would only make things worse.
            let _ = fs::remove_file(self.path.join(NEXT));
            return Err(StoreError::Unavailable);
        }
        // If a request is already waiting, it will find this file.
        let _ = self.flusher.get_or_insert_with(|| start_flusher(self.path.clone())).try_send(());
        Ok(())
    }

    fn unused_name(&self) -> io::Result<PathBuf> {
        let mut names = (1..10_000).map(|number| self.path.join(format!("save.damaged-{number}.txt")));
        names.find(|path| !path.exists()).ok_or(ErrorKind::AlreadyExists.into())
    }
}

/// Waiting for the disk guards against power cuts, but would make a key press miss its frame.
fn start_flusher(folder: PathBuf) -> SyncSender<()> {
    let (sender, requests) = sync_channel(1);
    let _ = thread::Builder::new().spawn(move || {
        for () in requests {
            let _flushing = FLUSHING.lock();
            for name in [CURRENT, RECENT] {
                let _ = File::options().write(true).open(folder.join(name)).and_then(|file| file.sync_all());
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
        let [recent, next] = [RECENT, NEXT].map(|name| self.path.join(name));
        self.commit(|_| match text {
            Some(text) => fs::write(&next, text).and_then(|()| fs::rename(&next, &recent)),
            None => fs::remove_file(&recent),
        })
    }

    /// Where locking is not possible, the save can still be read, and perhaps written.
    fn lock(&mut self) {
        let _ = fs::create_dir_all(&self.path);
        self.lock =
            File::options().append(true).read(true).create(true).open(self.path.join("save.lock")).ok();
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

#[cfg(test)]
mod tests;
