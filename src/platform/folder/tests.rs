use super::*;
use crate::save::{Keeper, Save};
use std::path::Path;

fn open(path: &Path) -> (Keeper, Save) {
    Keeper::open(Box::new(Folder::new(path.into())))
}

fn raise(path: &Path, level: u64) -> Option<&'static str> {
    let (mut keeper, mut save) = open(path);
    save.raise("level", level);
    keeper.sync(&mut save, 0);
    keeper.take_notice()
}

#[test]
fn each_damaged_save_is_kept_under_its_own_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("not/yet/there");
    assert_eq!([raise(path, 1), raise(path, 2)], [None, None]);
    for (name, damaged) in [("save.damaged-1.txt", ""), ("save.damaged-2.txt", "garbage")] {
        fs::write(path.join(CURRENT), damaged).unwrap();
        let (mut keeper, save) = open(path);
        assert_eq!((keeper.take_notice(), save.number("level")), (Some("save.recovered"), Some(1)));
        assert_eq!(fs::read_to_string(path.join(name)).unwrap(), damaged);
    }
}

#[test]
fn a_reset_deletes_damaged_saves_but_not_the_players_own_copy() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["save.damaged-7.txt", "save.damaged-7 copy.txt"].map(|name| folder.path().join(name));
    paths.iter().for_each(|path| fs::write(path, "|let password").unwrap());
    let (mut keeper, mut save) = open(folder.path());
    save.reset();
    keeper.sync(&mut save, 0);
    assert_eq!(paths.map(|path| path.exists()), [false, true]);
}

#[test]
fn a_folder_that_cannot_be_written_is_still_read() {
    let folder = tempfile::tempdir().unwrap();
    raise(folder.path(), 1);
    // Permissions would not stop root.
    fs::create_dir(folder.path().join(SPARE)).unwrap();
    assert_eq!(raise(folder.path(), 2), Some("save.failed"));
    assert_eq!(open(folder.path()).1.number("level"), Some(1));
    assert_eq!(raise(&folder.path().join(CURRENT).join("under a file"), 1), Some("save.failed"));
}

#[cfg(unix)]
mod on_unix {
    use super::*;
    use std::os::unix::fs::{symlink, PermissionsExt};

    fn mode(path: &Path) -> u32 {
        path.metadata().unwrap().permissions().mode() & 0o777
    }

    fn open_to_all(path: &Path) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode(path) | 0o055)).unwrap();
    }

    /// The modes of a folder and of all that is in it.
    fn modes(path: &Path) -> Vec<u32> {
        names_in(path).iter().flat_map(|name| modes(&path.join(name))).chain([mode(path)]).collect()
    }

    #[test]
    fn the_folder_and_its_files_are_the_owners_alone_even_if_they_were_not() {
        let parent = tempfile::tempdir().unwrap();
        let path = &parent.path().join("gridtales");
        let (mut keeper, mut save) = filled(path, 100);
        save.keep_text("payroll.rs", "secret");
        keeper.sync(&mut save, 1);
        save.put("maze.run", "keys j");
        keeper.sync(&mut save, 2);
        let private = || {
            let mut modes = modes(path);
            modes.sort_unstable();
            assert_eq!(modes, [0o600, 0o600, 0o600, 0o600, 0o600, 0o700, 0o700]);
        };
        private();
        fs::write(path.join("save.tmp"), "left by a killed window").unwrap();
        names_in(path).iter().for_each(|name| open_to_all(&path.join(name)));
        open_to_all(path);
        Folder::new(path.clone());
        private();
    }

    #[test]
    fn a_folder_with_other_uses_is_left_as_it_was_but_for_the_save() {
        let folder = tempfile::tempdir().unwrap();
        let [path, notes, save] = ["", "notes.tmp", CURRENT].map(|name| folder.path().join(name));
        fs::write(&notes, "").unwrap();
        raise(&path, 1);
        [&path, &notes, &save].into_iter().for_each(|path| open_to_all(path));
        raise(&path, 2);
        assert_eq!([&path, &notes, &save].map(|path| mode(path) & 0o055), [0o055, 0o055, 0]);
    }

    #[test]
    fn a_save_that_is_a_link_stays_one_and_has_a_real_backup() {
        let [folder, dotfiles] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let (link, real) = (folder.path().join(CURRENT), dotfiles.path().join("gridtales.txt"));
        symlink(&real, &link).unwrap();
        assert_eq!([1, 2, 3].map(|level| raise(folder.path(), level)), [None; 3]);
        assert_eq!(fs::read_link(&link).unwrap(), real);
        assert!(fs::read_to_string(&real).unwrap().contains("max=3"));
        assert!(fs::read_to_string(folder.path().join(PREVIOUS)).unwrap().contains("max=2"));
    }
}

#[test]
fn a_text_comes_back_from_its_own_file_until_it_is_forgotten() {
    let (folder, text) = (tempfile::tempdir().unwrap(), "\u{FEFF}one\r\ntwo");
    let (mut keeper, mut save) = open(folder.path());
    let id = save.keep_text("notes.txt", text);
    keeper.sync(&mut save, 0);
    let mut later = open(folder.path()).1;
    assert_eq!(later.own_text(id).as_deref(), Some(text));
    later.forget_text(id);
    assert_eq!(names_in(&folder.path().join(TEXTS)), [""; 0]);
}

#[test]
fn a_resting_window_is_woken_by_anothers_write_and_catches_up() {
    let folder = tempfile::tempdir().unwrap();
    let (bell, rings) = std::sync::mpsc::channel();
    let watched = Folder::new(folder.path().into()).watched(move || _ = bell.send(()));
    let (mut keeper, mut save) = Keeper::open(Box::new(watched));
    raise(folder.path(), 7);
    rings.recv_timeout(Duration::from_secs(60)).unwrap();
    keeper.catch_up(&mut save, 0);
    assert_eq!(save.number("level"), Some(7));
}

#[test]
fn a_window_that_never_lets_go_of_the_lock_does_not_hang_another() {
    let folder = tempfile::tempdir().unwrap();
    raise(folder.path(), 1);
    let mut stuck = Folder::new(folder.path().into());
    stuck.lock();
    assert_eq!(raise(folder.path(), 2), Some("save.failed"));
    stuck.unlock();
    assert_eq!(raise(folder.path(), 2), None);
}

#[test]
fn windows_saving_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    thread::scope(|scope| {
        for window in 0..3 {
            scope.spawn(move || {
                let (mut keeper, mut save) = open(path);
                for step in 0..40 {
                    save.raise(&format!("{window}.{step}"), 1);
                    keeper.sync(&mut save, 0);
                    thread::sleep(Duration::from_millis(1));
                }
            });
        }
    });
    assert_eq!(open(path).1.keys("").count(), 120);
}

/// A save of about this many kilobytes, already stored.
fn filled(path: &Path, kilobytes: u64) -> (Keeper, Save) {
    let (mut keeper, mut save) = open(path);
    for number in 0..5 * kilobytes {
        save.raise(&format!("daily.{number}"), number);
        save.put(&format!("draft.{}", number / 20), &"right\nwait 150\n".repeat(190));
    }
    keeper.sync(&mut save, 0);
    (keeper, save)
}

#[test]
fn beside_a_large_save_a_key_is_written_to_its_own_file() {
    let folder = tempfile::tempdir().unwrap();
    let (mut keeper, mut save) = filled(folder.path(), 100);
    let before = fs::read(folder.path().join(CURRENT)).unwrap();
    save.put("maze.run", "keys j");
    keeper.sync(&mut save, 1);
    assert_eq!(fs::read(folder.path().join(CURRENT)).unwrap(), before);
    assert_eq!(open(folder.path()).1.export(), save.export());
    assert_eq!(fs::read_to_string(folder.path().join(CURRENT)).unwrap(), save.export());
    assert!(!folder.path().join(RECENT).exists());
}

#[test]
fn a_save_that_notepad_turned_into_utf16_opens() {
    let folder = tempfile::tempdir().unwrap();
    let text = filled(folder.path(), 1).1.export();
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        fs::write(folder.path().join(CURRENT), marked.encode_utf16().flat_map(unit).collect::<Vec<_>>())
            .unwrap();
        let (mut keeper, save) = open(folder.path());
        assert_eq!((keeper.take_notice(), save.export()), (None, text.clone()));
    }
}

#[test]
#[ignore = "a benchmark"]
fn bench_saving_a_key_press() {
    for kilobytes in [50, 100, 1_000] {
        let folder = tempfile::tempdir().unwrap();
        let (mut keeper, mut save) = filled(folder.path(), kilobytes);
        let timed = |change: &mut dyn FnMut()| {
            let start = std::time::Instant::now();
            change();
            start.elapsed().as_micros()
        };
        let mut keys: Vec<_> = (0..500)
            .map(|press| {
                timed(&mut || {
                    save.put("maze.run", &"keys j\n".repeat(press));
                    keeper.sync(&mut save, 1);
                })
            })
            .collect();
        keys.sort_unstable();
        let idle = timed(&mut || keeper.refresh(&mut save, 2));
        let size = save.export().len() / 1000;
        println!(
            "a {size} KB save: a key takes {} µs (median), and catching up afterwards {idle} µs",
            keys[250]
        );
    }
}
