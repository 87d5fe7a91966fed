//! Importing, resetting and undoing a reset.

use super::*;

#[test]
fn another_window_does_not_bring_back_what_was_reset() {
    let store = played();
    let (mut first, mut second) = (Window::open(&store), Window::open(&store));
    second.change(|save| save.raise("unseen by the first", 1));
    first.change(Save::reset);
    second.change(|save| save.raise("forest.level", 2));
    first.refresh();
    for save in [&first.save, &second.save, &Window::open(&store).save] {
        let keys: Vec<_> = contents(save).iter().map(|entry| entry.0).collect();
        assert_eq!(keys, ["draft.Vườn đêm", "forest.level", "settings.lang"]);
    }
}

#[test]
fn an_import_takes_back_a_reset_and_a_removal() {
    let store = played();
    let (mut window, mut other) = (Window::open(&store), Window::open(&store));
    let before = window.save.clone();
    window.change(|save| (save.reset(), save.remove("draft.Vườn đêm")));
    other.refresh();
    window.change(|save| save.import(before.export().as_bytes()).unwrap());
    other.refresh();
    assert_eq!(contents(&window.save), contents(&before));
    assert_eq!(contents(&other.save), contents(&before));
}

#[test]
fn an_import_takes_nothing_away() {
    let mut phone = Window::open(&played());
    phone.change(|save| (save.reset(), save.remove("draft.Vườn đêm"), save.raise("ninja.stars.1", 1)));
    let mut desktop = Window::open(&played()).save;
    let before = desktop.clone();
    desktop.import(phone.save.export().as_bytes()).unwrap();
    assert_eq!(contents(&desktop), contents(&before));
}

#[test]
fn an_export_survives_notepad_and_mail() {
    let save = Window::open(&played()).save;
    let text = save.export();
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let padded = format!("\n  {}", text.replace('\n', " \n\n\t"));
    let mailed = format!("Here it is:\n```\n{text}```\nSent from my phone");
    for bytes in
        [windows.as_bytes(), padded.as_bytes(), mailed.as_bytes(), text.replace('\n', "\r").as_bytes()]
    {
        let mut other = Save::default();
        other.import(bytes).unwrap();
        assert_eq!(contents(&other), contents(&save));
    }
}

#[test]
fn a_bad_import_says_what_is_wrong() {
    let text = Window::open(&played()).save.export();
    let mut save = Save::default();
    for bytes in [&b""[..], b"hello", &[0xFF; 9]] {
        assert_eq!(save.import(bytes), Err(Fault::new("fault.not_a_save")));
    }
    let damaged = text.replace("max=3", "max=9");
    assert_eq!(save.import(&text.as_bytes()[..30]), Err(Fault::new("fault.save_damaged")));
    let taken = Counts { results: 2, games: 0, levels: 1, settings: 1 };
    assert_eq!(
        save.import(damaged.as_bytes()),
        Ok(Imported { taken, left: Counts::default(), is_damaged: true })
    );
    assert_eq!((save.number("ninja.stars.1"), save.number("maze.best")), (None, Some(41)));
}

#[test]
fn an_import_adds_progress_and_replaces_no_game_setting_or_level() {
    let mut here = Window::open(&played());
    let mut there = Window::open(&played());
    there.now += 86_400_000;
    there.change(|save| {
        save.put("settings.lang", "en");
        save.put("settings.keys", "ijkl");
        save.put("maze.run", "keys jjj");
        save.put("forest.run", "up");
        save.put("draft.Vườn đêm", "edited there");
        save.lower("maze.best", 40, "quicker");
    });
    let draft = here.save.text("draft.Vườn đêm").unwrap().to_owned();
    for _ in 0..2 {
        here.change(|save| save.import(there.save.export().as_bytes()).unwrap());
        let texts = ["settings.lang", "settings.keys", "maze.run", "forest.run", "maze.best"]
            .map(|key| here.save.text(key));
        assert_eq!(texts, [Some("vi"), None, Some("keys l"), Some("up"), Some("quicker")]);
        let drafts: Vec<_> = here.save.keys(DRAFTS).filter_map(|key| here.save.text(key)).collect();
        assert_eq!(drafts, [&draft, "edited there"]);
    }
}

#[test]
fn a_new_device_takes_the_settings_that_were_not_chosen_on_it() {
    let mut there = Window::open(&played()).save;
    there.put("settings.keys", "ijkl");
    let mut here = Save::default();
    here.put("settings.lang", "en");
    here.import(there.export().as_bytes()).unwrap();
    assert_eq!((here.text("settings.lang"), here.text("settings.keys")), (Some("en"), Some("ijkl")));
}

#[test]
fn a_reset_is_undone_after_a_restart_in_every_window_and_later_progress_stays() {
    let store = played();
    let (mut window, mut other) = (Window::open(&store), Window::open(&store));
    let mut expected = window.save.clone();
    assert!(!window.save.can_undo_reset());
    window.change(Save::reset);
    window.change(Save::reset);
    assert!(!window.save.export().contains("maze.best"));
    other.refresh();

    let mut window = Window::open(&store);
    window.change(|save| (save.raise("ninja.stars.1", 1), save.raise("forest.level", 2)));
    assert!(window.save.can_undo_reset());
    window.change(Save::undo_reset);
    other.refresh();
    expected.raise("forest.level", 2);
    for save in [&window.save, &other.save, &Window::open(&store).save] {
        assert_eq!((contents(save), save.can_undo_reset()), (contents(&expected), false));
    }
}
