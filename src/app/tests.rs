//! The frame that every game shares: input, focus, settings and rest.

use crate::{
    art::geometry::Vec2,
    launch::Place,
    rules::grid::Dir,
    save::memory::Memory,
    scene::{context::Request, prompt::Prompt},
    testing::{press_of, Tester, NINJA},
    ui::{
        control::{ActionId, Role},
        input::{Event, Input, Key, Phase, Press},
        keymap::Command,
        locale::Lang,
        settings::Setting,
        sheets::Common,
        view::View,
    },
};

fn phone() -> Tester {
    Tester::with(View::new(640.0, 960.0, 2.0, [0.0; 4]), Lang::English, true, Memory::default())
}

fn focus(action: impl std::hash::Hash) -> Event {
    Event::Focus(ActionId::of(&action).0)
}

#[test]
fn a_held_enter_advances_one_screen() {
    let mut tester = Tester::new();
    let repeat = Event::Press(Press { repeat: true, ..Press::of(Key::Enter) });
    tester.send([focus(Place::open()), Event::Press(Press::of(Key::Enter)), repeat.clone(), repeat]);
    assert_eq!(tester.app.scenes(), ["Title", "Dialog"]);
    assert!(!tester.requests.contains(&Request::Paste));
    tester.send([Event::Release(Key::Enter)]).key(Key::Enter);
    assert!(tester.requests.contains(&Request::Paste));
}

#[test]
fn a_key_held_from_one_screen_types_nothing_into_the_next() {
    let mut tester = Tester::new();
    let seven = press_of(Key::Letter('7'));
    tester.send([Event::Press(seven)]).push(Prompt::number("common.seed", "", |_| ActionId(1)));
    tester.send([Event::Press(Press { repeat: true, ..seven })]).type_text("4x2");
    assert_eq!(tester.app.page.field.as_ref().unwrap().text, "42");
}

#[test]
fn no_key_stays_held_after_the_focus_is_lost() {
    let mut tester = Tester::new();
    tester.send([Event::Press(press_of(Key::Letter('x')))]);
    assert_eq!(tester.app.context.keyboard.held(), [Key::Letter('x')]);
    assert_eq!(tester.send([Event::FocusLost]).app.context.keyboard.held(), []);
}

#[test]
fn arrows_and_vim_keys_move_the_focus_by_what_lies_where() {
    let mut tester = Tester::new();
    let mut after = |key| tester.key(key).app.focused();
    assert_eq!(after(Key::Arrow(Dir::Down)), Some(ActionId::of(&NINJA).0));
    assert_eq!(after(Key::Letter('h')), Some(ActionId::of(&Place::Menu("forest")).0));
    assert_eq!(after(Key::Letter('j')), Some(ActionId::of(&Place::Daily { game: None, date: None }).0));
}

#[test]
fn down_alone_scrolls_through_the_whole_of_a_long_page() {
    let mut tester = phone();
    tester.press(Common::Settings).wait(200);
    assert!(tester.app.page.most_scroll() > 0.0);
    (0..30).for_each(|_| _ = tester.key(Key::Arrow(Dir::Down)));
    let page = &tester.app.page;
    let focused = page.control(tester.app.focused().unwrap()).unwrap();
    assert!(page.scrolls_at(focused.rect.center()));
    assert!(page.controls.iter().all(|control| control.rect.y <= focused.rect.y));
}

#[test]
fn dragging_a_page_scrolls_it_and_presses_nothing() {
    let mut tester = phone();
    let start = tester.press(Common::Settings).wait(200).control(Setting::MusicMuted).unwrap().rect.center();
    let end = start - Vec2::new(0.0, 80.0);
    tester.send([
        tester.finger(Phase::Down, start),
        tester.finger(Phase::Move, end),
        tester.finger(Phase::Up, end),
    ]);
    assert_eq!(tester.control(Setting::MusicMuted).unwrap().rect.center(), end);
    assert!(!tester.app.context.settings.music_muted);
}

#[test]
fn the_gear_and_a_tap_outside_both_close_the_settings() {
    let mut tester = Tester::new();
    let gear = tester.control(Common::Settings).unwrap().rect.center();
    assert_eq!(tester.tap(gear).scene(), "SettingsPanel");
    assert_eq!(tester.tap(gear).scene(), "Title");
    assert_eq!(tester.tap(gear).tap(Vec2::new(100.0, 400.0)).scene(), "Title");
    assert_eq!(tester.tap(gear).press_labelled("settings.keys").tap(gear).scene(), "Title");
}

#[test]
fn moving_the_volume_unmutes_and_settings_are_remembered() {
    let mut tester = Tester::new();
    tester
        .press(Common::Settings)
        .wait(200)
        .press(Setting::MusicMuted)
        .press(Setting::LargeText)
        .press(Common::Language);
    assert_eq!(tester.app.context.settings.volumes().0, 0.0);
    let Role::Range(range) = tester.control(Setting::MusicVolume).unwrap().role else { panic!("a slider") };
    tester.tap(range.track.center()).key(Key::Arrow(Dir::Left));
    let settings = tester.restarted().app.context.settings;
    assert_eq!((settings.volumes().0, settings.large_text, settings.lang), (0.45, true, Lang::Vietnamese));
}

#[test]
fn a_remapped_key_is_remembered() {
    let mut tester = Tester::new();
    tester
        .press(Common::Settings)
        .press_labelled("settings.keys")
        .press(Command::Bomb)
        .key(Key::Tab)
        .key(Key::Letter('b'));
    assert_eq!(tester.restarted().app.context.settings.keys.key(Command::Bomb), Key::Letter('b'));
}

#[test]
fn progress_moves_by_text_and_resetting_asks_first() {
    let (mut old, mut new) = (Tester::new(), Tester::new());
    old.app.context.save.raise("best", 7);
    old.press(Common::Settings).press_labelled("settings.progress").press_labelled("progress.copy");
    new.press(Common::Settings)
        .press_labelled("settings.progress")
        .give(Input::Pasted(old.copied().unwrap().into()));
    new.shows("Progress imported.")
        .press_labelled("common.ok")
        .press_labelled("progress.reset")
        .key(Key::Enter);
    assert_eq!(new.app.context.save.number("best"), Some(7));
    new.press_labelled("progress.reset").press_labelled("progress.reset");
    assert_eq!((new.scene(), new.restarted().app.context.save.number("best")), ("Title", None));
}

#[test]
fn a_full_disk_is_reported_once_and_play_goes_on() {
    let mut tester = Tester::new();
    tester.store.0.borrow_mut().full = true;
    tester.press(Common::Settings).press(Setting::Ghosts).wait(6000).press(Setting::LargeText);
    assert_eq!(tester.announcements.len(), 1);
    assert!(tester.app.context.settings.large_text);
}

#[test]
fn a_still_screen_asks_for_no_frames() {
    let mut tester = Tester::new();
    assert!(tester.wait(9000).next_frame.is_some());
    assert_eq!(tester.wait(1100).next_frame, None);
    assert!(tester.key(Key::Tab).next_frame.is_some());
}

#[test]
fn a_bad_address_or_paste_gets_a_message_and_then_the_menu() {
    let mut tester = Tester::new();
    assert!(tester.open("?game=mase").text().contains("did you mean \"maze\""));
    assert_eq!(tester.key(Key::Enter).scene(), "Title");
    let level = Input::File { name: "mine.toml".into(), bytes: b"stones = 1\nmap = '@?X'".to_vec() };
    assert!(tester.give(level).text().contains("mine.toml: line 2"), "{}", tester.text());
}

#[test]
fn a_file_opens_by_what_it_holds_whatever_its_name() {
    let trail = embedded!("levels/forest/01-over-the-brook.toml");
    let notes = "I could not finish the last\nlevel. Could you?\n".repeat(9);
    for (text, shown) in [
        (trail, "Over the Brook"),
        (&notes, "a.toml"),
        (include_str!("../../tests/samples/code.txt"), "Light"),
    ] {
        let mut tester = Tester::new();
        tester.give(Input::File { name: "a.toml".into(), bytes: text.into() }).shows(shown);
        assert_ne!(tester.scene(), "Dialog", "{}", tester.text());
    }
}

#[test]
fn back_leads_out_only_from_the_title() {
    let mut tester = Tester::new();
    tester.press(Common::Settings).key(Key::Back).key(Key::Escape);
    assert!(tester.scene() == "Title" && !tester.requests.contains(&Request::Quit));
    assert!(tester.key(Key::Back).requests.contains(&Request::Quit));
}

#[test]
fn a_double_tap_on_reset_never_confirms_it_however_slow_or_on_whatever_phone() {
    for height in (320..=900).step_by(5) {
        for (width, large) in [(360.0, "0"), (390.0, "1"), (700.0, "0")] {
            let view = View::new(width, height as f32, 1.0, [0.0; 4]);
            let mut tester = Tester::with(view, Lang::English, true, Memory::default());
            tester.app.context.save.put(Setting::LargeText.key(), large);
            tester.press(Common::Settings).press_labelled("settings.progress").frame(200_000, Vec::new());
            let reset = |tester: &Tester| {
                tester
                    .app
                    .page
                    .controls
                    .iter()
                    .rfind(|control| control.label.starts_with("Reset"))
                    .unwrap()
                    .clone()
            };
            let asker = reset(tester.send([Event::Focus(reset(&tester).id())]));
            tester.tap(asker.rect.center());
            for _ in 0..2 {
                let visible = reset(&tester).rect.overlap(tester.app.page.panel.unwrap());
                assert_eq!(tester.scene(), "Dialog");
                assert_eq!(visible.and_then(|answer| answer.overlap(asker.rect)), None, "{width}x{height}");
                tester.frame(200_000, Vec::new());
            }
        }
    }
}

#[test]
fn a_new_screen_ignores_the_key_or_the_spot_that_opened_it_for_a_moment() {
    let enter = [Event::Press(Press::of(Key::Enter)), Event::Release(Key::Enter)];
    let mut tester = Tester::new();
    tester.send([focus(NINJA)]).send(enter.clone());
    assert_eq!(tester.wait(300).send(enter.clone()).scene(), "NinjaMenu");
    assert_eq!(tester.wait(110).send(enter).scene(), "StoryCard");

    let mut tester = phone();
    let gear = tester.control(Common::Settings).unwrap().rect.center();
    let tap = [tester.finger(Phase::Down, gear), tester.finger(Phase::Up, gear)];
    assert_eq!(tester.send(tap.clone()).wait(200).send(tap.clone()).scene(), "SettingsPanel");
    assert_eq!(tester.wait(210).send(tap).scene(), "Title");
}

#[test]
fn the_pause_key_and_the_keys_of_play_are_never_ignored() {
    let stroke = |key| [Event::Press(press_of(key)), Event::Release(key)];
    let mut tester = Tester::new();
    tester.open("?game=ninja&level=1").send(stroke(Key::Space));
    for scene in ["Pause", "NinjaTale", "Pause"] {
        assert_eq!(tester.send(stroke(Key::Escape)).scene(), scene);
    }
    tester.send(stroke(Key::Escape)).send(stroke(Key::Space)).shows("Turn 2");
}

#[test]
fn a_toast_goes_with_its_screen_and_in_play_keeps_off_the_board() {
    let mut tester = phone();
    tester.press(NINJA).press_labelled("daily.endless").shows("Finish the story first.");
    assert_eq!(tester.press(Common::Back).app.toast(), None);
    let board = |tester: &Tester| {
        tester.picture().pixels.split_off(640 * (2 * tester.view.below_header().y as usize + 12))
    };
    tester.app.context.save.put(Setting::ReducedMotion.key(), "1");
    let before = board(tester.open("?game=forest&seed=7"));
    tester.app.context.toast("A toast that is long enough to need two lines on a phone.".into());
    assert!(board(tester.send([]).shows("A toast")) == before);
}

#[test]
fn a_reset_can_be_undone_after_a_restart() {
    let mut tester = Tester::new();
    tester.app.context.save.raise("forest.level", 3);
    tester.press(Common::Settings).press_labelled("settings.progress");
    assert!(!tester.text().contains("Undo"));
    tester.press_labelled("progress.reset").press_labelled("progress.reset").shows("undo that in Settings");
    let mut tester = tester.restarted();
    assert_eq!(tester.app.context.save.number("forest.level"), None);
    tester.press(Common::Settings).press_labelled("settings.progress").press_labelled("progress.undo_reset");
    assert_eq!(tester.restarted().app.context.save.number("forest.level"), Some(3));
}

#[test]
fn an_export_given_to_open_is_imported() {
    let bytes = include_bytes!("../../tests/samples/played-save-1.txt").to_vec();
    let mut tester = Tester::new();
    tester
        .press(crate::launch::Place::open())
        .give(Input::File { name: "progress.txt".into(), bytes })
        .shows("imported");
    assert_eq!(tester.app.context.save.number("forest.level"), Some(4));
    assert_eq!(tester.app.context.save.keys("maze.playing.").count(), 2);
}

#[test]
fn a_full_store_warns_in_play_and_offers_an_export_afterwards() {
    let mut tester = Tester::new();
    tester.open("?game=maze&seed=7").type_text(" ");
    tester.store.0.borrow_mut().quota = Some(10);
    tester.type_text("l").shows("Storage is full");
    assert!(tester.app.is_playing());
    tester.type_text("p").press_labelled("progress.export");
    let is_export =
        |request: &Request| matches!(request, Request::Export { text, .. } if text.contains("keys l"));
    assert!(tester.requests.iter().any(is_export));
}

#[test]
fn a_file_that_is_slow_to_open_takes_several_frames_and_ends_as_it_would_have() {
    use std::cell::Cell;
    thread_local!(static READINGS: Cell<u64> = const { Cell::new(0) });
    let (pack, text) =
        (include_str!("../../tests/samples/pack.toml"), include_str!("../../tests/samples/texts/queue.go"));
    for (source, scenes) in [(pack, ["NinjaMenu", "PackLevels"]), (text, ["ScrollMenu", "ScrollTale"])] {
        let mut tester = Tester::new();
        READINGS.set(0);
        // Its first readings are 10 ms apart.
        tester.finish_work().app.context.host.stopwatch =
            || 10_000 * READINGS.replace(READINGS.get() + 1).min(12);
        tester
            .single_frame(0, vec![Event::Direct(Input::File { name: "a.go".into(), bytes: source.into() })]);
        assert_eq!(tester.scene(), "Loading");
        assert_eq!(tester.send([]).app.scenes()[1..], scenes);
    }
}
