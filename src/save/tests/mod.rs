mod importing;
mod large;
mod texts;

use super::{format::Condition, memory::Memory, *};
use crate::rules::{fault::Fault, random::Random};

/// A window on a store, with a clock of its own.
struct Window {
    keeper: Keeper,
    save: Save,
    now: u64,
}

impl Window {
    fn open(store: &Memory) -> Self {
        let (keeper, save) = Keeper::open(Box::new(store.clone()));
        Self { keeper, save, now: 1_800_000_000_000 }
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Save) -> T) {
        change(&mut self.save);
        self.now += 16;
        self.keeper.sync(&mut self.save, self.now);
    }

    fn refresh(&mut self) {
        self.keeper.refresh(&mut self.save, self.now);
    }

    fn notices(&mut self) -> Vec<&'static str> {
        std::iter::from_fn(|| self.keeper.take_notice()).collect()
    }
}

fn contents(save: &Save) -> Vec<(&str, Option<u64>, Option<&str>)> {
    save.keys("")
        .filter(|key| !reset::is_about_reset(key))
        .map(|key| (key, save.number(key), save.text(key)))
        .collect()
}

fn fill(save: &mut Save) {
    save.put("settings.lang", "vi");
    save.put("draft.Vườn đêm", "map = \"\"\"\r\n@.\\n.X\n\"\"\" ");
    save.raise("ninja.stars.1", 2);
    save.lower("maze.best", 41, "keys 5j\n");
    save.put("maze.run", "keys l");
}

/// A store whose current save has one more star than its previous one.
fn played() -> Memory {
    let store = Memory::default();
    let mut window = Window::open(&store);
    window.change(fill);
    window.change(|save| save.raise("ninja.stars.1", 3));
    store
}

#[test]
fn bests_only_improve() {
    let mut save = Save::default();
    assert_eq!([3, 2, 3, 4].map(|n| save.raise("stars", n)), [true, false, false, true]);
    let runs = [(9, "a"), (9, "b"), (7, "c"), (8, "d")];
    assert_eq!(runs.map(|(n, run)| save.lower("time", n, run)), [true, false, true, false]);
    save.put("volume", "80");
    assert_eq!(
        contents(&save),
        [("stars", Some(4), Some("")), ("time", Some(7), Some("c")), ("volume", Some(80), Some("80"))]
    );
    save.remove("time");
    assert_eq!((save.text("time"), save.keys("t").count()), (None, 0));
    assert!(save.lower("time", 100, ""));
}

#[test]
fn everything_comes_back_after_a_restart() {
    let store = Memory::default();
    let mut first = Window::open(&store);
    first.change(fill);
    let mut second = Window::open(&store);
    assert_eq!(contents(&second.save), contents(&first.save));
    assert_eq!(contents(&second.save).len(), 5);
    assert!(first.notices().is_empty() && second.notices().is_empty());
}

#[test]
fn a_frame_without_change_leaves_the_store_alone() {
    let store = played();
    let mut window = Window::open(&store);
    let uses = store.0.borrow().uses;
    window
        .change(|save| (save.put("settings.lang", "vi"), save.raise("ninja.stars.1", 1), save.remove("no")));
    assert_eq!(store.0.borrow().uses, uses);
}

/// Opens `played()` with its current save replaced by `damaged`.
fn assert_recovers(damaged: Vec<u8>) {
    let store = played();
    let whole = Window::open(&store).save;
    let star_line =
        whole.export().lines().find(|line| line.contains("max=3")).map(|line| format!("\n{line}\n"));
    let star_survives = String::from_utf8_lossy(&damaged).contains(&star_line.unwrap());
    store.0.borrow_mut().current = Some(damaged.clone());

    let mut window = Window::open(&store);
    assert_eq!(window.notices(), ["save.recovered"]);
    assert_eq!(store.0.borrow().set_aside, [damaged]);
    assert!(window.save.number("ninja.stars.1") >= Some(if star_survives { 3 } else { 2 }));
    assert_eq!(Window::open(&store).notices(), [""; 0], "the store is mended");
    window.save.raise("ninja.stars.1", 3);
    assert_eq!(contents(&window.save), contents(&whole));
}

#[test]
fn a_save_cut_at_any_byte_falls_back_to_the_previous_one() {
    let whole = played().0.borrow().current.clone().unwrap();
    // Without only its last newline, it is whole.
    (0..whole.len() - 1).for_each(|length| assert_recovers(whole[..length].to_vec()));
    assert_eq!(format::read(&whole[..whole.len() - 1]).1, Condition::Sound);
}

#[test]
fn any_garbled_byte_costs_only_its_line() {
    let whole = played().0.borrow().current.clone().unwrap();
    for index in 0..whole.len() {
        for garbage in [0, b'~', 0xFF] {
            let mut damaged = whole.clone();
            damaged[index] = garbage;
            assert_recovers(damaged);
        }
    }
}

#[test]
fn without_a_previous_save_the_sound_lines_are_kept() {
    let store = Memory::default();
    Window::open(&store).change(fill);
    let damaged = Window::open(&store).save.export().replace("keys l", "keys h");
    store.0.borrow_mut().current = Some(damaged.clone().into());
    let mut window = Window::open(&store);
    assert_eq!(window.notices(), ["save.set_aside"]);
    assert_eq!((window.save.text("maze.run"), contents(&window.save).len()), (None, 4));
    assert_eq!(store.0.borrow().set_aside, [damaged.into_bytes()]);
}

#[test]
fn a_missing_save_comes_back_from_the_previous_one() {
    let store = played();
    store.0.borrow_mut().current = None;
    let mut window = Window::open(&store);
    assert_eq!((window.notices(), window.save.number("ninja.stars.1")), (vec!["save.missing"], Some(2)));
    assert!(Window::open(&store).notices().is_empty());
}

#[test]
fn a_newer_save_is_never_overwritten_even_if_it_arrives_later() {
    let store = played();
    let mut running = Window::open(&store);
    let newer = running.save.export().replace("save 1", "save 2").into_bytes();
    store.0.borrow_mut().current = Some(newer.clone());
    for window in [&mut Window::open(&store), &mut running] {
        window.change(|save| save.raise("forest.level", 2));
        window.change(|save| save.raise("forest.level", 3));
        assert_eq!(window.notices(), ["save.newer"]);
        assert_eq!(window.save.number("forest.level"), Some(3));
        assert_eq!(window.save.import(&newer).unwrap_err().key, "fault.newer_format");
    }
    assert_eq!(store.0.borrow().current, Some(newer));
}

#[test]
fn a_store_that_fails_is_reported_once_and_caught_up_later() {
    for (full, unreadable) in [(true, false), (false, true)] {
        let store = played();
        let before = store.0.borrow().current.clone();
        store.0.borrow_mut().full = full;
        store.0.borrow_mut().unreadable = unreadable;
        let mut window = Window::open(&store);
        window.change(|save| save.raise("forest.level", 2));
        window.change(|save| save.raise("forest.level", 3));
        assert_eq!(window.notices(), ["save.failed"]);
        assert_eq!(store.0.borrow().current, before);

        store.0.borrow_mut().full = false;
        store.0.borrow_mut().unreadable = false;
        window.now += 5_000;
        window.change(|_| ());
        let later = Window::open(&store).save;
        assert_eq!((later.number("forest.level"), later.number("ninja.stars.1")), (Some(3), Some(3)));
    }
}

#[test]
fn windows_keep_each_others_bests_and_the_last_change_wins_whatever_their_clocks_say() {
    let mut random = Random::new(1, 0);
    for _ in 0..100 {
        let store = Memory::default();
        let mut windows = [(); 3].map(|()| Window::open(&store));
        windows[1].now = 0;
        windows[2].now += 86_400_000;
        // What one window would have, had it made every change.
        let mut single = Save::default();
        for step in 0..40 {
            let (kind, key, number) = (random.below(4), random.below(3), random.below(50) as u64);
            let change = |save: &mut Save| match kind {
                0 => drop(save.raise(&format!("high.{key}"), number)),
                1 => drop(save.lower(&format!("low.{key}"), number, &format!("run of {number}"))),
                2 => save.put(&format!("run.{key}"), &format!("step {step}")),
                _ => {
                    save.put(&format!("run.{key}"), "ending");
                    save.remove(&format!("run.{key}"));
                }
            };
            change(&mut single);
            windows[random.below(3)].change(change);
        }
        for window in &mut windows {
            window.refresh();
            assert_eq!(contents(&window.save), contents(&single));
        }
    }
}

#[test]
fn a_window_catches_up_with_another_without_writing_and_knows_that_it_has() {
    for store in [played(), large::large()] {
        let (mut stale, mut ahead) = (Window::open(&store), Window::open(&store));
        let arrivals = stale.save.arrivals();
        stale.change(|save| save.put("maze.run", "14 keys"));
        stale.refresh();
        assert_eq!(stale.save.arrivals(), arrivals, "its own changes are no news");
        ahead.change(|save| save.put("maze.run", "40 keys"));
        let stored = || (store.0.borrow().current.clone(), store.0.borrow().recent.clone());
        let before = stored();
        stale.keeper.catch_up(&mut stale.save, stale.now);
        stale.change(|_| ());
        assert_eq!((stale.save.text("maze.run"), stored()), (Some("40 keys"), before));
        assert!(stale.save.arrivals() > arrivals);
    }
}

#[test]
fn stamps_rise_across_windows_restarts_and_imports_whatever_the_clock_says() {
    let (mut random, mut store, mut last) = (Random::new(3, 0), Memory::default(), 0);
    for step in 0..60 {
        let mut window = Window::open(&store);
        if step % 20 == 19 {
            let export = window.save.export();
            store = Memory::default();
            window = Window::open(&store);
            window.save.import(export.as_bytes()).unwrap();
        }
        window.now = random.below(1_000_000) as u64 * 1_000_000;
        let stamp = window.save.stamp();
        assert!(stamp > last, "step {step}");
        window.change(|save| save.put("maze.run", &stamp.to_string()));
        last = stamp;
    }
}

#[test]
fn ghosts_and_removals_do_not_pile_up() {
    let store = Memory::default();
    let mut window = Window::open(&store);
    for seed in (0..MOST_REMOVALS + 50).rev() {
        window.change(|save| {
            save.lower(&format!("ghost.{seed}"), 5, "run");
            save.keep_newest("ghost.", 3);
            save.put(&format!("draft.{seed}"), "map");
            save.remove(&format!("draft.{seed}"));
        });
    }
    let save = Window::open(&store).save;
    assert_eq!(save.keys("").collect::<Vec<_>>(), ["ghost.0", "ghost.1", "ghost.2"]);
    assert_eq!(save.records.len(), 3 + MOST_REMOVALS);
}

#[test]
fn the_sample_of_format_1_is_read_and_written_back_unchanged() {
    let sample = include_str!("../../../tests/samples/save.txt");
    let (save, condition) = format::read(sample.as_bytes());
    assert_eq!((condition, save.as_stored().as_str()), (Condition::Sound, sample));
    assert_eq!((save.number("forest.level"), save.text("ninja.run")), (Some(3), None));
    assert_eq!(save.text("maze.best.8x8"), Some(include_str!("../../../tests/samples/maze.run")));
    assert!(save.text("tomorrow & beyond").is_some());
}
