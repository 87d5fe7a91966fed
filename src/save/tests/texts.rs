//! The player's own texts.

use super::*;

const SECRET: &str = "let password = \"otter\";\n";

/// Opens a text and plays on it.
fn play(window: &mut Window, name: &str, text: &str) -> TextId {
    let id = window.save.keep_text(name, text);
    window.change(|save| save.put(&format!("scroll.playing.own-{id}.7"), "keys /otter"));
    id
}

fn names(save: &Save) -> Vec<String> {
    save.kept_texts().into_iter().map(|text| text.name).collect()
}

#[test]
fn a_text_is_stored_once_outside_the_save_and_read_only_when_asked_for() {
    let (store, text) = (played(), "\u{FEFF}\"\\\r\n".repeat(100_000));
    let mut window = Window::open(&store);
    let ids = ["quotes.json", ""].map(|name| play(&mut window, name, &text));
    assert_eq!((ids[0], store.0.borrow().texts.len()), (ids[1], 1));
    store.0.borrow_mut().bytes_moved = 0;
    let save = Window::open(&store).save;
    assert_eq!((names(&save), save.kept_texts()[0].id.bytes), (vec!["quotes.json".into()], text.len()));
    assert!(save.has_text(ids[0]) && store.0.borrow().bytes_moved < 1_000);
    assert_eq!(save.own_text(ids[0]), Some(text));
}

#[test]
fn an_export_has_nothing_of_a_text_nor_of_the_games_on_it() {
    let mut window = Window::open(&played());
    let before = window.save.export();
    play(&mut window, "payroll.rs", SECRET);
    assert_eq!(window.save.export(), before);
}

#[test]
fn texts_are_listed_by_their_last_use_though_the_clock_goes_back() {
    let store = Memory::default();
    let mut window = Window::open(&store);
    let ids = ["a", "b", "c"].map(|name| {
        window.now -= 86_400_000;
        play(&mut window, name, name)
    });
    window.change(|save| save.put(&format!("scroll.playing.own-{}.7", ids[1]), "keys jj"));
    assert_eq!(names(&Window::open(&store).save), ["b", "c", "a"]);
}

#[test]
fn forgetting_a_text_or_resetting_leaves_no_trace_in_any_window_or_backup() {
    for (store, resets) in [(played(), false), (large::large(), false), (played(), true)] {
        let (mut window, mut other) = (Window::open(&store), Window::open(&store));
        let id = play(&mut window, "payroll.rs", SECRET);
        other.refresh();
        window.change(|save| if resets { save.reset() } else { save.forget_text(id) });
        for _ in 0..2 {
            assert!(store.0.borrow().texts.is_empty());
            assert!(!store.saves_mention("payroll") && !store.saves_mention("otter"));
            other.change(|save| (save.undo_reset(), save.put("maze.run", "keys jk")));
        }
        assert_eq!((other.save.own_text(id), other.save.has_text(id)), (None, false));
    }
}

#[test]
fn forgetting_a_text_or_resetting_leaves_no_trace_in_a_damaged_save() {
    for (resets, was_set_aside) in [(false, false), (false, true), (true, false), (true, true)] {
        let store = played();
        let mut window = Window::open(&store);
        let id = play(&mut window, "payroll.rs", SECRET);
        store.0.borrow_mut().current.as_mut().unwrap().extend(b"a torn line of otter");
        if was_set_aside {
            window.refresh();
            assert_eq!(store.0.borrow().set_aside.len(), 1);
        }
        window.change(|save| if resets { save.reset() } else { save.forget_text(id) });
        assert!(!store.saves_mention("payroll") && !store.saves_mention("otter"));
        store.0.borrow_mut().current = Some("damaged later".into());
        window.refresh();
        assert!(store.saves_mention("damaged later"));
    }
}

#[test]
fn forgetting_one_text_leaves_the_others() {
    let mut window = Window::open(&played());
    let [first, second] = ["a", "b"].map(|name| play(&mut window, name, name));
    window.change(|save| save.forget_text(first));
    assert_eq!((names(&window.save), window.save.keys("scroll.").count()), (vec!["b".into()], 1));
    assert_eq!(window.save.own_text(second).as_deref(), Some("b"));
}

#[test]
fn a_text_with_no_room_is_said_to_be_lost_each_time_but_plays_and_the_save_goes_on() {
    let store = played();
    store.0.borrow_mut().room_for_texts = Some(2_500);
    let mut window = Window::open(&store);
    let ids = ["a", "b", "c", "d"].map(|name| play(&mut window, name, &name.repeat(1_000)));
    assert_eq!(window.notices(), ["save.text_not_kept"; 2]);
    assert_eq!(window.save.own_text(ids[3]), Some("d".repeat(1_000)));
    window.change(|save| save.raise("forest.level", 2));
    let later = Window::open(&store).save;
    assert_eq!((names(&later), later.number("forest.level")), (vec!["b".into(), "a".into()], Some(2)));
}

#[test]
fn a_damaged_text_is_not_played_and_opening_it_again_mends_it() {
    let store = Memory::default();
    let mut window = Window::open(&store);
    let id = play(&mut window, "", SECRET);
    store.0.borrow_mut().texts.values_mut().for_each(|text| *text = text.replace("otter", "otten"));
    assert_eq!(window.save.own_text(id), None);
    play(&mut window, "", SECRET);
    assert_eq!(Window::open(&store).save.own_text(id).as_deref(), Some(SECRET));
}
