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
fn a_folder_that_cannot_be_written_is_still_read() {
    let folder = tempfile::tempdir().unwrap();
    raise(folder.path(), 1);
    // Permissions would not stop root.
    fs::create_dir(folder.path().join("save.tmp")).unwrap();
    assert_eq!(raise(folder.path(), 2), Some("save.failed"));
    assert_eq!(open(folder.path()).1.number("level"), Some(1));
    assert_eq!(raise(&folder.path().join(CURRENT).join("under a file"), 1), Some("save.failed"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_the_save_whole() {
    let folder = tempfile::tempdir().unwrap();
    raise(folder.path(), 1);
    std::os::unix::fs::symlink("/dev/full", folder.path().join("save.tmp")).unwrap();
    assert_eq!(raise(folder.path(), 2), Some("save.failed"));
    let (mut keeper, save) = open(folder.path());
    assert_eq!((keeper.take_notice(), save.number("level")), (None, Some(1)));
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
