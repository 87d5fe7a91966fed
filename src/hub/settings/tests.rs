//! The settings and the pages under them, through the whole app.

use crate::{
    testing::{Screen, Tester},
    ui::{
        control::Role,
        input::{Input, Key},
        settings::Setting,
        sheets::Common,
    },
};

pub const SCREENS: &[Screen] = &[
    ("settings-texts-none", |tester| _ = progress(tester).press_labelled("texts.title")),
    ("settings-texts", |tester| _ = with_texts(tester)),
    ("settings-texts-forget", |tester| _ = with_texts(tester).press_labelled("texts.forget.named")),
    ("settings-export-part", |tester| _ = with_a_small_clipboard(tester).press_labelled("progress.export")),
    ("settings-imported", |tester| _ = import_on_a_played_device(tester, PLAYED)),
    ("settings-imported-cut", |tester| _ = import_on_a_played_device(tester, &PLAYED[..PLAYED.len() / 2])),
];

const PLAYED: &str = include_str!("../../../tests/samples/played-save-2.txt");

fn progress(tester: &mut Tester) -> &mut Tester {
    tester.press(Common::Settings).press_labelled("settings.progress")
}

fn with_texts(tester: &mut Tester) -> &mut Tester {
    let save = &mut tester.app.context.save;
    save.keep_text("a_rather_long_name_for_the_quarterly_payroll_report.json", &"{}\n".repeat(290_000));
    save.keep_text("", "\n\tfn tally(otters: &[u32]) -> u32 {\n");
    save.keep_text("main.rs", "fn main() {}\n");
    progress(tester).press_labelled("texts.title")
}

/// As on Android, with a save that takes three parts. Its first record alone is longer than one.
fn with_a_small_clipboard(tester: &mut Tester) -> &mut Tester {
    tester.app.context.host.system.clipboard_room = Some(1_000);
    for (number, length) in [1_100, 600, 600].into_iter().enumerate() {
        tester.app.context.save.put(&format!("draft.{number}"), &"#".repeat(length));
    }
    progress(tester)
}

fn import_on_a_played_device<'t>(tester: &'t mut Tester, export: &str) -> &'t mut Tester {
    tester.app.context.save.raise("forest.level", 9);
    progress(tester).give(Input::Pasted(export.into()))
}

#[test]
fn the_player_sees_each_kept_text_and_forgets_one_or_all_after_a_question() {
    let mut tester = Tester::new();
    with_texts(&mut tester).shows("main.rs\n1 KB\n“fn tally(otters: &[u32]) -> u32 …”\n1 KB").shows("850 KB");
    tester.press_labelled("texts.forget.named").key(Key::Enter).shows("main.rs");
    tester.press_labelled("texts.forget.named").shows("main.rs").press_labelled("texts.forget");
    assert!(!tester.shows("payroll").text().contains("main.rs"));
    assert_eq!((tester.store.0.borrow().texts.len(), tester.store.saves_mention("main.rs")), (2, false));
    tester.press_labelled("texts.forget_all").press_labelled("texts.forget").shows("No text is kept");
    assert!(tester.store.0.borrow().texts.is_empty() && !tester.store.saves_mention("payroll"));
}

#[test]
fn an_import_says_what_it_took_and_what_it_left() {
    let mut there = Tester::new();
    there.app.context.save.raise("ninja.stars.1", 3);
    there.press(Common::Settings).press(Setting::Ghosts).press(Setting::LargeText);
    let export = there.press_labelled("settings.progress").press_labelled("progress.copy").copied().unwrap();
    let mut here = Tester::new();
    import_on_a_played_device(&mut here, export)
        .shows("Progress imported.\nAdded\nResults and unlocks\n1\nLeft out, to keep yours\nSettings\n2\n");
    here.key(Key::Enter).give(Input::Pasted(export.into())).shows("nothing to add");
}

#[test]
fn an_export_through_the_clipboard_comes_a_part_at_a_time() {
    let (mut there, mut here) = (Tester::new(), Tester::new());
    with_a_small_clipboard(&mut there).press_labelled("progress.export");
    for part in 1..=3 {
        let text = there.shows(&format!("Part {part} of 3")).copied().unwrap();
        assert!(!here.app.context.save.import(text.as_bytes()).unwrap().is_damaged);
        assert_eq!(here.app.context.save.keys("draft.").count(), part);
        there.key(Key::Enter);
    }
    assert_eq!(there.scene(), "ProgressPanel");
}

#[test]
fn a_cut_export_is_neither_called_imported_nor_refused() {
    let mut tester = Tester::new();
    let text = import_on_a_played_device(&mut tester, &PLAYED[..PLAYED.len() / 2]).text();
    assert!(
        text.starts_with("This export is cut short or damaged, so only part of it was imported."),
        "{text}"
    );
    assert!(!text.contains("Progress imported") && tester.app.context.save.number("daily.longest").is_some());
}

#[test]
fn a_reset_that_cannot_be_undone_says_so_first() {
    let mut tester = Tester::new();
    tester.store.0.borrow_mut().quota = Some(1_000);
    tester.app.context.save.put("ninja.pack.1", &"#".repeat(2_000));
    progress(tester.send([]).key(Key::Escape)).press_labelled("progress.reset").shows("can't be undone");
    assert_eq!(tester.press_labelled("progress.reset").app.toast(), Some("Progress has been reset."));
}

#[test]
fn a_tile_of_sound_is_lit_while_that_sound_is_heard() {
    for (setting, left) in
        [(Setting::Muted, (0.0, 0.0)), (Setting::MusicMuted, (0.0, 0.9)), (Setting::EffectsOn, (0.9, 0.0))]
    {
        let mut tester = Tester::new();
        tester.press(Common::Settings);
        for (lit, volumes) in [(false, left), (true, (0.9, 0.9))] {
            assert_eq!(tester.press(setting).control(setting).unwrap().role, Role::Switch(lit));
            assert_eq!(tester.app.context.settings.volumes(), volumes);
        }
    }
}
