//! Saves that are too large to write at each key, or to fit the store.

use super::*;

/// A store with a hundred ghosts of a kilobyte each; ghost 0 is the oldest.
pub fn large() -> Memory {
    let store = played();
    Window::open(&store).change(|save| {
        for number in 0..100 {
            save.lower(&format!("maze.ghost.{number}"), 5, &"keys lh\n".repeat(125));
        }
    });
    store
}

/// What a window would find if every other were killed now.
fn after_a_kill(store: &Memory) -> Window {
    let (held, copy) = (store.0.borrow(), Memory::default());
    copy.0.borrow_mut().current = held.current.clone();
    copy.0.borrow_mut().recent = held.recent.clone();
    Window::open(&copy)
}

#[test]
fn a_key_moves_few_bytes_and_is_stored_at_once() {
    let store = large();
    let mut window = Window::open(&store);
    for press in 0..20 {
        store.0.borrow_mut().bytes_moved = 0;
        window.change(|save| save.put("maze.run", &format!("keys {press}")));
        assert!(store.0.borrow().bytes_moved < 300);
        let mut reopened = after_a_kill(&store);
        assert_eq!((reopened.notices(), contents(&reopened.save)), (vec![], contents(&window.save)));
    }
}

#[test]
fn the_save_itself_catches_up_when_the_player_stops_or_much_has_changed() {
    let store = large();
    let mut window = Window::open(&store);
    window.change(|save| save.put("maze.run", "keys j"));
    window.now += 5_000;
    window.change(|_| ());
    assert_eq!(store.0.borrow().recent, None);
    assert_eq!(store.0.borrow().current, Some(window.save.export().into()));
    for number in 0..100 {
        window.change(|save| save.put(&format!("draft.{number}"), &"#".repeat(1000)));
        assert!(store.0.borrow().recent.as_ref().map_or(0, Vec::len) < 40_000);
    }
}

#[test]
fn cut_recent_records_cost_only_themselves() {
    let store = large();
    let mut window = Window::open(&store);
    window.change(|save| (save.raise("forest.level", 2), save.put("maze.run", "keys j")));
    let recent = store.0.borrow().recent.clone().unwrap();
    store.0.borrow_mut().recent = Some(recent[..recent.len() - 20].into());
    let save = Window::open(&store).save;
    assert_eq!((save.number("forest.level"), save.text("maze.run")), (Some(2), Some("keys l")));
    assert_eq!(save.keys("maze.ghost.").count(), 100);
}

#[test]
fn windows_on_a_large_save_and_a_kill_at_any_moment_lose_nothing() {
    let mut random = Random::new(2, 0);
    for _ in 0..4 {
        let store = large();
        let mut windows = [(); 2].map(|()| Window::open(&store));
        let (mut single, mut now, mut last) = (windows[0].save.clone(), windows[0].now + 1_000, 0);
        for step in 0..30 {
            let (kind, key, number) = (random.below(4), random.below(2), random.below(50) as u64);
            let change = |save: &mut Save| match kind {
                0 => drop(save.raise(&format!("high.{key}"), number)),
                1 => drop(save.lower(&format!("low.{key}"), number, "run")),
                2 => save.put(&format!("run.{key}"), &format!("step {step}")),
                _ => {
                    save.put(&format!("run.{key}"), "ending");
                    save.remove(&format!("run.{key}"));
                }
            };
            change(&mut single);
            let index = if random.below(4) == 0 { 1 - last } else { last };
            now += [100, 100, 6_000][random.below(3)];
            windows[index].now = now;
            windows[index].change(change);
            last = index;
            assert_eq!(contents(&after_a_kill(&store).save), contents(&single), "step {step}");
        }
    }
}

#[test]
fn a_best_that_was_removed_does_not_come_back_over_a_new_one() {
    let store = large();
    let mut window = Window::open(&store);
    window.change(|save| save.remove("maze.best"));
    window.change(|save| save.lower("maze.best", 99, ""));
    assert_eq!(after_a_kill(&store).save.number("maze.best"), Some(99));
}

#[test]
fn a_full_store_gives_up_the_oldest_ghosts_and_then_says_that_it_is_full() {
    let store = large();
    let mut window = Window::open(&store);
    let size = window.save.export().len();
    store.0.borrow_mut().quota = Some(size);
    window.save.put("draft.new", &"#".repeat(2_000));
    window.refresh();
    assert_eq!(window.notices(), ["save.nearly_full"]);
    let stored = after_a_kill(&store).save;
    assert!(stored.text("draft.new").is_some() && stored.text("maze.ghost.99").is_some());
    assert_eq!((stored.text("maze.ghost.0"), stored.keys("maze.ghost.").count()), (None, 50));

    window.change(|save| save.put("draft.huge", &"#".repeat(size)));
    assert_eq!(window.notices(), [Keeper::FULL]);
    assert_eq!(window.save.keys("maze.ghost.").count(), 50, "none is given up in vain");
    window.change(|save| (save.remove("draft.huge"), save.raise("forest.level", 2)));
    window.now += 5_000;
    window.change(|_| ());
    assert_eq!(after_a_kill(&store).save.number("forest.level"), Some(2));
}

/// Twelve megabytes, of which half would grow each time that they were escaped.
fn huge(save: &mut Save, first: usize) {
    (first..first + 12).for_each(|number| save.put(&format!("ninja.pack.{number}"), &"#\n".repeat(333_333)));
}

#[test]
fn a_reset_of_a_12_mb_save_is_undone() {
    let store = Memory::default();
    let mut window = Window::open(&store);
    window.change(|save| huge(save, 0));
    assert!(window.save.has_room_for_undo());
    window.change(Save::reset);
    let mut later = Window::open(&store).save;
    assert_eq!((window.notices(), later.keys("ninja.").count()), (vec![], 0));
    later.undo_reset();
    assert_eq!(later.keys("ninja.").count(), 12);
}

#[test]
fn a_save_that_no_longer_fits_knows_that_a_reset_is_for_good() {
    let store = played();
    let mut window = Window::open(&store);
    store.0.borrow_mut().quota = Some(1_000);
    window.change(|save| save.put("ninja.pack.1", &"#".repeat(2_000)));
    assert_eq!((window.notices(), window.save.has_room_for_undo()), (vec![Keeper::FULL], false));
    window.change(Save::reset);
    let later = Window::open(&store).save;
    assert_eq!((later.can_undo_reset(), later.number("maze.best")), (false, None));
}

#[test]
fn the_player_is_told_when_the_undoing_of_a_reset_is_given_up_for_room() {
    let store = played();
    let mut window = Window::open(&store);
    window.change(Save::reset);
    let size = store.0.borrow().current.as_ref().map(Vec::len);
    store.0.borrow_mut().quota = size;
    window.change(|save| save.raise("forest.level", 2));
    assert_eq!((window.notices(), window.save.can_undo_reset()), (vec!["save.undo_lost"], false));
}

#[test]
fn an_export_past_the_limit_comes_in_parts_that_each_import() {
    let mut save = Save::default();
    fill(&mut save);
    assert_eq!(save.export_in_parts(None), [save.export()]);
    huge(&mut save, 0);
    huge(&mut save, 6);
    let (parts, mut other) = (save.export_in_parts(None), Save::default());
    assert_eq!(parts.len(), 2);
    for part in parts {
        assert!(part.len() < LARGEST && !other.import(part.as_bytes()).unwrap().is_damaged);
    }
    assert_eq!(other.keys("ninja.pack.").count(), 18);
}
