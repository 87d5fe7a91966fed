//! Levels that are kept, shared, and brought in from elsewhere.

use super::*;
use crate::{rules::ninja::Tile, ui::input::Phase};

fn reopen(tester: &mut Tester) -> &mut Tester {
    let key = tester.app.context.save.keys(PREFIX).next().unwrap().to_owned();
    tester.press(crate::testing::editor()).press(LibraryAction::Edit(key))
}

fn walls(tester: &Tester) -> Vec<Vec<Cell>> {
    all_saved(tester).iter().map(|draft| draft.find(&|tile| tile == Tile::Wall)).collect()
}

#[test]
fn the_ninjas_menu_leads_to_the_editor_where_an_untouched_level_is_not_kept() {
    let tester = &mut Tester::new();
    assert_eq!(new_level(tester.press(NINJA).press_labelled("ninja.extras")).scene(), "Editor");
    assert_eq!(all_saved(tester.key(Key::Escape)), []);
}

#[test]
fn an_invalid_draft_survives_a_restart_and_stays_one_level_when_it_is_edited_again() {
    let tester = &mut Tester::new();
    let draft = saved(press_cells(new_level(tester).type_text("4"), &[(3, 3)]));
    assert!(draft.build().is_err());
    let again = &mut tester.wait(50).restarted();
    assert!(again.press(crate::testing::editor()).text().contains("8×8, needs fixing"));
    press_cells(reopen(again.key(Key::Escape)), &[(1, 1)]);
    assert_eq!(saved(&again.restarted()).guards, draft.guards);
    assert_eq!(walls(again), [[Cell::new(1, 1)]]);
}

#[test]
fn a_stroke_that_is_cut_short_is_kept() {
    let file = Input::File { name: "junk".into(), bytes: vec![0xff] };
    for interruption in
        [Event::FocusLost, Event::Press(crate::testing::press_of(Key::Escape)), Event::Direct(file)]
    {
        let tester = &mut Tester::new();
        let at = spot(new_level(tester), 2, 2);
        tester.send([tester.finger(Phase::Down, at)]).send([interruption]);
        assert_eq!(walls(&tester.restarted()), [[Cell::new(2, 2)]]);
    }
}

#[test]
fn two_windows_that_edit_one_level_both_keep_their_work() {
    let first = &mut Tester::new();
    press_cells(new_level(first), &[(1, 1)]).key(Key::Escape).key(Key::Escape);
    let second = &mut first.wait(50).restarted();
    reopen(second);
    press_cells(reopen(first), &[(2, 2)]);
    press_cells(second.wait(50), &[(3, 3)]);
    let both = [[Cell::new(1, 1), Cell::new(2, 2)], [Cell::new(1, 1), Cell::new(3, 3)]];
    assert_eq!(walls(first.send([Event::FocusGained])), both);
    assert_eq!(walls(second), both);
    assert_eq!(first.key(Key::Escape).text().matches("Delete: Untitled level, 8×8, 0 guards").count(), 2);
}

#[test]
fn a_level_is_duplicated_and_is_deleted_only_after_a_question() {
    let tester = &mut Tester::new();
    open(tester, FLAWED).key(Key::Escape).wait(20).press_labelled("editor.duplicate");
    assert_eq!(all_saved(tester.press_labelled("editor.delete_level").key(Key::Enter)).len(), 2);
    // The copy comes first.
    tester.press_labelled("editor.delete_level").press_labelled("editor.delete");
    assert_eq!(saved(&tester.restarted()), Draft::read(FLAWED).unwrap());
}

#[test]
fn every_level_of_the_story_opens_and_saves_as_the_same_level() {
    for number in 1..=12 {
        let tester = &mut Tester::new();
        open(tester, &story(number)).type_text("x").press(Command::Export);
        assert_eq!(exported(tester), ("level.toml".into(), Draft::read(&story(number)).unwrap()));
    }
}

#[test]
fn a_files_name_is_only_letters_digits_and_dashes() {
    let tester = &mut Tester::new();
    open(tester, &named("../Ao Sen: 2\\").to_toml());
    assert_eq!(exported(ctrl_s(tester)).0, "ao-sen-2.toml");
}

#[test]
fn a_copied_link_is_won_by_a_friend_who_takes_it_into_the_editor() {
    let author = &mut Tester::new();
    press_cells(new_level(author), &[(3, 3)]).type_text("x").press(Command::CopyLink);
    let address = author.copied().unwrap().strip_prefix("https://example.org/play/").unwrap().to_owned();
    assert_eq!(author.press(Command::CopyCode).copied(), address.strip_prefix('#'));
    let friend = &mut Tester::new();
    win_blank(friend.open(&address)).press_labelled("editor.edit_copy");
    assert_eq!((friend.scene(), saved(friend)), ("Editor", saved(author)));
    // Neither the pause nor a paste makes a second copy.
    friend.open(&address).key(Key::Escape).press_labelled("editor.edit_copy").give(Input::Pasted(address));
    assert_eq!((friend.scene(), saved(friend)), ("Editor", saved(author)));
}

#[test]
fn a_damaged_code_or_file_says_why_and_leaves_the_level_open() {
    let mut damaged = link(&story(1));
    damaged.truncate(damaged.len() - 1);
    let file = Input::File { name: "bad.toml".into(), bytes: "map = \"@?X\"".into() };
    for (input, cause) in [(Input::Pasted(damaged), "damaged"), (file, "\"?\" is not a tile")] {
        let tester = &mut Tester::new();
        press_cells(new_level(tester), &[(3, 3)]).give(input);
        assert!(tester.text().contains(cause), "{}", tester.text());
        assert_eq!(tester.key(Key::Enter).scene(), "Editor");
        assert_eq!(walls(tester), [[Cell::new(3, 3)]]);
    }
}
