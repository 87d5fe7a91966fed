//! Gathering levels into a pack, and the pack as a file.

use super::*;
use crate::rules::ninja::{Pack, Tile};

/// Starts a pack from four drafts, and chooses these of them.
pub fn pick<'t>(tester: &'t mut Tester, drafts: &[usize]) -> &'t mut Tester {
    library::with_drafts(tester, 4)
        .press(crate::testing::editor())
        .press(LibraryAction::NewPack)
        .press(PackAction::AddLevels);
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
    assert_eq!((saved_pack(friend), &saved_pack(friend).author[..]), (saved_pack(author).copy(), "Bảo"));
    assert_ne!(friend.press(PackAction::Play).scene(), "PackEditor");
    assert_eq!(friend.press_labelled("editor.edit_copy").scene(), "PackEditor");
    assert_eq!(saved_pack(friend), saved_pack(author).copy());
}

/// The files of a pack of three levels, and then of two.
pub fn two_editions() -> [String; 2] {
    let author = &mut Tester::new();
    pick(author, &[0, 1, 2])
        .press(PickerAction::Add)
        .press(PackAction::AskName)
        .type_text("Alley")
        .key(Key::Enter);
    [saved_pack(author).to_toml(), saved_pack(author.press(PackAction::TakeOut(0))).to_toml()]
}

/// Pastes a pack on the title screen, as a player who wants to play it.
fn receive(tester: &Tester, pack: &str) -> Tester {
    let mut tester = tester.restarted();
    tester.give(Input::Pasted(pack.into()));
    tester
}

/// How many levels each pack under Packs has.
fn kept(tester: &Tester) -> Vec<usize> {
    let save = &tester.app.context.save;
    let packs = save.keys("ninja.pack.").map(|key| Pack::read(save.text(key).unwrap()).unwrap());
    let mut sizes: Vec<_> = packs.map(|pack| pack.levels.len()).collect();
    sizes.sort_unstable();
    sizes
}

#[test]
fn a_later_edition_replaces_a_pack_and_going_back_asks() {
    let [first, second] = two_editions();
    for (answer, sizes) in
        [("common.cancel", &[2][..]), ("ninja.packs.keep_both", &[2, 3]), ("ninja.packs.replace", &[3])]
    {
        let mut friend = receive(&receive(&Tester::new(), &first), &second);
        assert_eq!(kept(friend.shows("0 of 2 won")), [2]);
        let mut friend = receive(&friend, &first);
        assert_eq!(kept(friend.shows("an older edition of Alley").press_labelled(answer)), sizes);
    }
}

#[test]
fn playing_an_edited_copy_leaves_the_pack_that_it_came_from() {
    for pack in [&two_editions()[0], include_str!("../../../../../tests/samples/pack.toml")] {
        let mut friend = receive(&Tester::new(), pack);
        let size = kept(&friend)[0];
        friend.press_labelled("editor.edit_copy").press(PackAction::TakeOut(0)).press(PackAction::Play);
        assert_eq!(kept(&friend), [size - 1, size]);
    }
}

#[test]
fn the_sample_of_format_2_is_read_and_written_back_unchanged() {
    let sample = include_str!("../../../../../tests/samples/pack-2.toml");
    let pack = Pack::read_playable(sample).unwrap();
    assert_eq!((&pack.id[..], pack.edition, &pack.to_toml()[..]), ("1c0ffee52b0a7d31", 4, sample));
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
