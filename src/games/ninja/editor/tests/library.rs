//! My levels: telling levels apart, and having very many.

use super::{
    super::library::{ListAction, PAGE},
    *,
};
use crate::rules::ninja::Pack;
use std::{collections::BTreeSet, time::Instant};

/// "Level 0" is the oldest, and they were edited an hour apart.
pub fn with_drafts(tester: &mut Tester, count: u64) -> &mut Tester {
    let boards: Vec<_> = (1..=12).map(|number| Draft::read(&story(number)).unwrap()).collect();
    for n in 0..count {
        let draft = Draft { name: format!("Level {n}"), ..boards[n as usize % boards.len()].clone() };
        let key = format!("{PREFIX}{}-{n}", tester.now_ms - (count - n) * 3_600_000);
        tester.app.context.save.put(&key, &draft.to_toml());
    }
    tester.send([])
}

/// The labels of the levels on the page.
fn listed(tester: &Tester) -> Vec<String> {
    let labels = tester.app.page.controls.iter().filter_map(|control| control.label.strip_prefix("Delete: "));
    labels.map(str::to_owned).collect()
}

fn names(tester: &Tester) -> Vec<String> {
    listed(tester).iter().map(|label| label.split(',').next().unwrap().to_owned()).collect()
}

#[test]
fn two_levels_of_one_name_are_told_apart_in_the_list_and_in_the_question() {
    let tester = &mut Tester::new();
    for stones in [1, 2] {
        open(tester, &Draft { stones, ..named("Pond") }.to_toml()).key(Key::Escape).key(Key::Escape);
    }
    let labels = listed(tester.press(crate::testing::editor()));
    assert_eq!(labels.iter().collect::<BTreeSet<_>>().len(), 2, "{labels:?}");
    assert!(labels[0].starts_with("Pond, 8×8, 0 guards, Today, "), "{labels:?}");
    let caption = labels[0].replace("Pond, ", "Pond\n").replace(", Today", "\nToday");
    tester.press_labelled("editor.delete_level").shows(&caption).press_labelled("editor.delete");
    assert_eq!(saved(tester).stones, 1);
}

#[test]
fn each_copy_gets_a_name_of_its_own() {
    let tester = &mut Tester::new();
    open(tester, &named("Pond").to_toml()).key(Key::Escape);
    for _ in 0..2 {
        tester.wait(20).press_labelled("editor.duplicate");
    }
    assert_eq!(names(tester), ["Pond (3)", "Pond (2)", "Pond"]);
}

#[test]
fn thousands_of_levels_are_shown_a_page_at_a_time_and_found_by_name() {
    let tester = &mut Tester::new();
    with_drafts(tester, 2000).press(crate::testing::editor()).shows("1–12 of 2000");
    assert_eq!((names(tester).len(), &names(tester)[0][..]), (PAGE, "Level 1999"));
    assert_eq!(names(tester.press(ListAction::Older(true)))[0], "Level 1987");
    tester.press(ListAction::Newer(false)).press(ListAction::Newer(false));
    assert_eq!(names(tester).last().unwrap(), "Level 0");
    tester.press(ListAction::AskToFind).type_text("EL 777").key(Key::Enter);
    assert_eq!(names(tester), ["Level 777"]);
    tester.press(ListAction::AskToFind).key(Key::Backspace).key(Key::Enter).shows("1–12 of 2000");
}

/// The least of many tries, since the work is the same and the machine may be busy.
#[test]
#[ignore = "a benchmark"]
fn bench_my_levels() {
    for count in [20, 2000] {
        let tester = &mut Tester::new();
        with_drafts(tester, count).finish_work().wait(5000);
        let times = [(); 50].map(|()| {
            let start = Instant::now();
            tester.press(crate::testing::editor());
            let opened = start.elapsed();
            tester.send([]);
            let frame = start.elapsed() - opened;
            tester.press(Common::Back);
            [opened, frame]
        });
        let [opened, frame] = [0, 1].map(|index| times.iter().map(|pair| pair[index]).min().unwrap());
        println!("My levels with {count} drafts: opens in {opened:?}; a frame takes {frame:?}");
    }
}

#[test]
fn find_ignores_accents_and_case() {
    let tester = &mut Tester::new();
    for name in ["Rừng", "ĐƯỜNG đêm", "Cafe\u{301}"] {
        open(tester, &named(name).to_toml()).key(Key::Escape).key(Key::Escape);
    }
    with_drafts(tester, 20).press(crate::testing::editor());
    for (query, name) in [("rung", "Rừng"), ("duong DEM", "ĐƯỜNG đêm"), ("café", "Caf"), ("RÙNG", "Rừng")]
    {
        tester.press(ListAction::AskToFind).give(Input::Edited(query.into())).key(Key::Enter);
        assert!(
            matches!(&names(tester)[..], [found] if found.starts_with(name)),
            "{query}: {:?}",
            names(tester)
        );
    }
}

/// A level that can be won, one that can't, and a pack of both, with the longest and widest of names.
pub fn with_unwinnable(tester: &mut Tester) -> &mut Tester {
    let walled = Draft { name: "W".repeat(40), ..Draft::read("map = '@#X'").unwrap() };
    let pack =
        Pack { name: "Ờ".repeat(40), levels: vec![named("Pond"), walled.clone()], ..Pack::default() };
    let texts = [("1", named("Pond").to_toml()), ("2", walled.to_toml()), ("3.pack", pack.to_toml())];
    for (name, text) in texts {
        tester.app.context.save.put(format!("{PREFIX}{}-{name}", tester.now_ms).as_str(), &text);
    }
    tester.press(crate::testing::editor()).finish_work()
}

#[test]
fn a_level_that_cannot_be_won_is_marked_in_my_levels_and_in_its_pack() {
    let tester = &mut Tester::new();
    with_unwinnable(tester).shows("Pond, 8×8, 0 guards").shows("W…, 3×1, can't be won");
    let pack = tester.app.page.controls.iter().find(|row| row.label.contains("2 levels, 1 can't be won"));
    tester.send([Event::Activate(pack.unwrap().id())]).finish_work();
    assert_eq!(tester.scene(), "PackEditor");
    tester.shows("1. Pond, 8×8, 0 guards").shows("W…, 3×1, can't be won");
}
