//! My levels: telling levels apart, and having very many.

use super::{
    super::library::{ListAction, PAGE},
    *,
};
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
