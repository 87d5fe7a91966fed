use super::*;
use crate::save::{Keeper, Save};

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

#[test]
#[ignore = "a benchmark"]
fn bench_saving_a_key_press() {
    let folder = tempfile::tempdir().unwrap();
    let (mut keeper, mut save) = open(folder.path());
    for number in 0..1_000 {
        save.raise(&format!("daily.{number}"), number);
        save.put(&format!("ghost.{}", number % 20), &"right\nwait 150\n".repeat(200));
    }
    let start = std::time::Instant::now();
    for press in 0..500 {
        save.put("maze.run", &format!("keys {press}"));
        keeper.sync(&mut save, press);
    }
    println!(
        "saving a key press in a {} KB save: {} µs",
        save.export().len() / 1000,
        start.elapsed().as_micros() / 500
    );
}
