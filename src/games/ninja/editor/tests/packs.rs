//! Gathering levels into a pack, and the pack as a file.

use super::*;
use crate::rules::ninja::{Pack, Tile};

/// Starts a pack from four drafts, and chooses these of them.
pub fn pick<'t>(tester: &'t mut Tester, drafts: &[usize]) -> &'t mut Tester {
    library::with_drafts(tester, 4).press(EDITOR).press(LibraryAction::NewPack).press(PackAction::AddLevels);
    let keys: Vec<_> = tester.app.context.save.keys(PREFIX).map(str::to_owned).collect();
    drafts.iter().fold(tester, |tester, &index| tester.press(PickerAction::Toggle(keys[index].clone())))
}

/// The one pack that there is.
fn saved_pack(tester: &Tester) -> Pack {
    let save = &tester.app.context.save;
    let packs = save.keys(PREFIX).filter(|key| storage::is_pack(key));
    let [pack] =
        packs.map(|key| Pack::read(save.text(key).unwrap()).unwrap()).collect::<Vec<_>>().try_into().unwrap();
    pack
}

fn names(levels: &[Draft]) -> Vec<&str> {
    levels.iter().map(|level| &level.name[..]).collect()
}

fn pack_of(levels: Vec<Draft>) -> String {
    Pack { levels, ..Pack::default() }.to_toml()
}

#[test]
fn levels_move_into_a_pack_in_the_order_chosen_and_back_out() {
    let tester = &mut Tester::new();
    pick(tester, &[2, 1, 0, 1, 3]).press(PickerAction::Add);
    assert_eq!(names(&saved_pack(tester).levels), ["Level 2", "Level 0", "Level 3"]);
    assert_eq!(names(&all_saved(tester)), ["Level 1"]);
    // The same button moves the same level again.
    tester.press(PackAction::Move(2, Dir::Up)).key(Key::Tab).press(PackAction::Move(2, Dir::Up));
    let again = &tester.press(PackAction::TakeOut(0)).restarted();
    assert_eq!(names(&saved_pack(again).levels), ["Level 3", "Level 0"]);
    assert_eq!(names(&all_saved(again)), ["Level 1", "Level 2"]);
}

#[test]
fn a_pack_is_saved_as_one_file_which_a_friend_opens_whole_and_only_once() {
    let author = &mut Tester::new();
    pick(author, &[0, 1]).press(PickerAction::Add);
    author.press(PackAction::AskName).type_text("Ngõ đèn").key(Key::Enter);
    author.press(PackAction::AskAuthor).type_text("Bảo").key(Key::Enter);
    let (name, text) = exported_file(ctrl_s(author));
    assert_eq!(name, "ngõ-đèn.toml");
    let friend = &mut Tester::new();
    assert_eq!(open(friend, &text).give(Input::Pasted(text)).scene(), "PackEditor");
    assert_eq!((saved_pack(friend), &saved_pack(friend).author[..]), (saved_pack(author), "Bảo"));
    assert_ne!(friend.press(PackAction::Play).scene(), "PackEditor");
    assert_eq!(friend.press_labelled("editor.edit_copy").scene(), "PackEditor");
    assert_eq!(saved_pack(friend), saved_pack(author));
}

#[test]
fn a_level_is_edited_or_begun_inside_its_pack_and_survives_a_reset() {
    let tester = &mut Tester::new();
    open(tester, &pack_of(vec![named("one")]));
    press_cells(tester.press(PackAction::Edit(0)), &[(1, 1)]).key(Key::Escape);
    press_cells(tester.press(PackAction::NewLevel), &[(2, 2), (3, 3)]).key(Key::Escape);
    tester.press(PackAction::NewLevel).key(Key::Escape).app.context.save.reset();
    let pack = saved_pack(&tester.wait(20).restarted());
    let walls: Vec<_> =
        pack.levels.iter().map(|level| level.find(&|tile| tile == Tile::Wall).len()).collect();
    assert_eq!((walls, all_saved(tester)), (vec![1, 2], vec![]));
}

#[test]
fn a_pack_with_a_bad_level_names_it_and_can_be_saved_but_not_played() {
    let tester = &mut Tester::new();
    open(tester, &pack_of(vec![named("good"), Draft::read(FLAWED).unwrap()])).shows("needs fixing");
    assert_eq!(tester.press(PackAction::Play).scene(), "PackEditor");
    assert!(tester.app.toast().unwrap().to_lowercase().contains("level 2"), "{:?}", tester.app.toast());
    assert_eq!(Pack::read(&exported_file(tester.press(PackAction::Export)).1).unwrap(), saved_pack(tester));
}

#[test]
fn a_full_pack_refuses_more_and_loses_nothing() {
    let tester = &mut Tester::new();
    open(tester, &pack_of(vec![named("same"); Pack::MAX_LEVELS]));
    press_cells(tester.press(PackAction::NewLevel), &[(1, 1), (2, 2)]).key(Key::Escape);
    assert_eq!(saved(tester).find(&|tile| tile == Tile::Wall).len(), 2);
    tester.press(PackAction::AddLevels).press_labelled("ninja.custom").press(PickerAction::Add);
    assert_eq!(tester.app.toast(), Some("A pack holds at most 100 levels and 1 MiB."));
    assert_eq!((saved_pack(tester).levels.len(), all_saved(tester).len()), (Pack::MAX_LEVELS, 1));
}
