//! The map, the side paths, badges and packs.

use super::{
    super::{
        badges::Badge,
        map::{MapAction, Stop},
        packs::PackAction,
    },
    flows::read_cards,
    *,
};
use crate::{
    rules::ninja::{code, side::SideLevel, Challenge, ChallengeSearch, Pack},
    ui::{
        input::Phase,
        locale::Lang,
        pad::{PadButton, PadMaker},
        view::View,
    },
};

fn map(tester: &mut Tester) -> &mut Tester {
    tester.press(NINJA).press_labelled("ninja.menu.levels")
}

fn earned(tester: &Tester, id: &str, badge: Badge) -> bool {
    progress::has_badge(&tester.restarted().app.context.save, id, badge)
}

fn win(tester: &mut Tester) -> &mut Tester {
    read_cards(tester);
    let moves = solution(game(tester).level());
    perform(tester, &moves).wait(900)
}

#[test]
fn arrows_walk_the_road_and_turn_off_on_a_side_path_once_it_is_open() {
    let mut tester = Tester::new();
    map(with_progress(&mut tester, 3)).shows("4. No Way Back").key(Key::Arrow(Dir::Up));
    assert_eq!(tester.app.toast(), Some("This side path opens after level 4."));
    tester.key(Key::Arrow(Dir::Right));
    assert_eq!(tester.app.toast(), Some("Finish the level before it first."));
    tester.key(Key::Arrow(Dir::Left)).key(Key::Arrow(Dir::Right)).key(Key::Enter);
    win(&mut tester).press(PlayAction::Leave).key(Key::Arrow(Dir::Up)).key(Key::Enter);
    read_cards(&mut tester);
    assert_eq!(SideLevel::find(game(&tester).level()), SideLevel::labelled("4a"));
}

#[test]
fn a_gamepad_reads_the_act_again_from_the_map() {
    let pad = |button| Key::Pad(PadMaker::Xbox, button);
    let mut tester = Tester::new();
    map(with_progress(&mut tester, 4)).wait(500).key(pad(PadButton::West)).shows("The Root Cellar");
    assert_eq!(tester.scene(), "StoryCard");
    assert_eq!(tester.key(pad(PadButton::East)).scene(), "LevelMap");
}

#[test]
fn a_tap_walks_to_a_level_and_a_second_plays_it_and_a_drag_shows_the_rest() {
    let phone = View::new(390.0, 844.0, 1.0, [0.0; 4]);
    let mut tester = Tester::with(phone, Lang::English, true, Default::default());
    let (first, tenth) = (MapAction::Visit(Stop::Story(1)), MapAction::Visit(Stop::Story(10)));
    assert!(map(with_progress(&mut tester, 10)).control(first).is_none() && tester.control(tenth).is_some());
    for _ in 0..4 {
        let drag = [(Phase::Down, 590.0), (Phase::Move, 400.0), (Phase::Move, 100.0), (Phase::Up, 100.0)];
        tester.act(drag.map(|(phase, y)| tester.finger(phase, Vec2::new(4.0, y))));
    }
    assert_eq!(tester.press(first).wait(3000).scene(), "LevelMap");
    read_cards(tester.press(first));
    assert_eq!(*game(&tester).level(), story_level(1));
}

#[test]
fn a_side_path_is_played_through_and_one_level_may_be_left_unsolved() {
    let mut tester = Tester::new();
    let path: Vec<_> = SideLevel::labelled("7a").unwrap().siblings().collect();
    let open = |tester: &Tester| {
        path.iter().filter(|&&level| progress::is_side_open(&tester.app.context.save, level)).count()
    };
    assert_eq!((open(with_progress(&mut tester, 6)), open(with_progress(&mut tester, 7))), (0, 2));
    tester.open("?game=ninja&level=7b");
    for level in &path[1..] {
        assert_eq!(SideLevel::find(game(win(&mut tester)).level()), Some(*level));
        tester.shows("3 stars").key(Key::Enter);
    }
    assert_eq!((tester.scene(), open(&tester)), ("NinjaMenu", 6));
    map(&mut tester.restarted()).shows("7f. The Cupboard");
}

#[test]
fn each_badge_is_earned_by_its_own_kind_of_win_and_kept() {
    let side = SideLevel::all().find(|level| level.built_in().challenge.is_some()).unwrap();
    let (id, level) = (side.label(), side.level());
    let (challenge, long_way) = ChallengeSearch::new(&level, &solution(&level)).finish().unwrap();
    let badges = |tester: &Tester| {
        [Badge::Par, Badge::Unaided, Badge::Challenge(challenge)].map(|badge| earned(tester, &id, badge))
    };
    let start = || {
        let mut tester = Tester::new();
        let save = &mut tester.app.context.save;
        progress::pass(save, side.path().opened_by);
        side.siblings()
            .take(side.number() - 1)
            .for_each(|level| progress::keep_win(save, &level.label(), 1, &[]));
        tester.open(&format!("?game=ninja&level={id}"));
        tester
    };
    assert_eq!(
        badges(win(Tester::new().open(&format!("?game=ninja&level={id}")))),
        [false; 3],
        "it is locked"
    );
    assert_eq!(badges(win(start().type_text("z"))), [true, true, false], "a refused undo is none");
    assert_eq!(badges(win(take_hint(&mut start()))), [true, false, false]);
    let mut tester = start();
    assert_eq!(badges(perform(tester.type_text(" z"), &long_way)), [false, false, true]);
    assert_eq!(badges(win(tester.wait(900).shows("Badge to earn: Par").type_text("r"))), [true; 3]);
}

#[test]
fn a_best_from_before_badges_counts_for_par() {
    let mut tester = Tester::new();
    assert_eq!(progress::total_badges(&with_progress(&mut tester, 4).app.context.save).0, 1);
}

#[test]
fn the_first_hint_is_asked_about_and_saying_no_costs_nothing() {
    let mut tester = Tester::new();
    enter(&mut tester, 1).type_text("h").shows("third star").key(Key::Enter).finish_work();
    assert!(!tester.text().contains("Hint:"));
    win(&mut tester).shows("3 stars").type_text("r");
    take_hint(&mut tester).shows("Hint:").type_text("rh").finish_work().shows("Hint:");
}

#[test]
fn the_outcome_leaves_the_whole_board_in_view() {
    for (width, height) in [(1280.0, 800.0), (390.0, 844.0), (320.0, 480.0), (844.0, 390.0)] {
        let view = View::new(width, height, 1.0, [0.0; 4]);
        let mut tester = Tester::with(view, Lang::English, false, Default::default());
        let panel = win(enter(&mut tester, 10)).wait(500).app.page.panel.unwrap();
        let board = super::super::play::won_camera(&story_level(10), view);
        assert!(!board.follows && board.board.overlap(panel).is_none(), "{width}x{height}");
    }
}

#[test]
fn a_shared_level_shows_its_author_and_briefing_and_introduces_its_guards_once() {
    let fields = "author = 'Thỏ'\nbriefing = 'Mind the lamp.'";
    let shared =
        code::write(&level("@..X ##.#", fields, &["kind = 'rotating'; at = [2, 1]; facing = 'left'"]));
    let mut tester = Tester::new();
    assert_eq!(
        read_cards(tester.give(Input::Pasted(shared.clone()))),
        3,
        "light, the preview and the kohlrabi"
    );
    tester.shows("by Thỏ\nMind the lamp.");
    assert_eq!(read_cards(tester.restarted().give(Input::Pasted(shared))), 0);
}

#[test]
fn a_pack_is_kept_with_its_own_progress_through_restarts_and_new_editions() {
    let mut tester = Tester::new();
    read_cards(open_pack(&mut tester, PACK).shows("by Gridtales · 0 of 2 won").key(Key::Enter));
    win(tester.shows("The lantern turns")).key(Key::Enter);
    read_cards(&mut tester);
    let mut tester = tester.shows("by Thỏ").type_text("d").restarted();
    tester.press(NINJA).shows("2. Hòn sỏi, turn 1").key(Key::Enter).type_text("r");
    assert_eq!(win(&mut tester).key(Key::Enter).scene(), "NinjaMenu");
    tester.press_labelled("ninja.extras").press_labelled("ninja.packs").shows("2 of 2 won");
    assert_eq!(progress::total_stars(&tester.app.context.save).0, 0);

    open_pack(&mut tester, &PACK.replace("Ngõ đèn lồng", "Another")).shows("0 of 2 won");
    open_pack(&mut tester, &PACK.replace("stones = 1", "stones = 2")).shows("You have another edition");
    tester.press_labelled("ninja.packs.replace").shows("1 of 2 won");
    assert_eq!(tester.app.context.save.keys("ninja.pack.").count(), 2);
    tester.press(PackAction::AskToRemove).press(PackAction::Remove);
    assert_eq!(tester.app.context.save.keys("ninja.pack.").count(), 1);
    open_pack(&mut tester, PACK).shows("2 of 2 won");
}

#[test]
fn a_level_of_a_pack_offers_the_challenge_that_the_solver_finds() {
    let draft = level("@.~.X .###. .....", "", &[]).draft().clone();
    let mut tester = Tester::new();
    read_cards(
        open_pack(&mut tester, &Pack { levels: vec![draft], ..Pack::default() }.to_toml()).key(Key::Enter),
    );
    tester.type_text("ssddddww").wait(900).shows("Badge earned: No warm tile");
    assert!(tester
        .app
        .context
        .save
        .keys("ninja.badge.pack.")
        .any(|key| key.ends_with(Challenge::NoWarmTiles.name())));
}

#[test]
fn a_bad_pack_is_refused_by_level_and_line_and_not_kept() {
    let mut tester = Tester::new();
    open_pack(&mut tester, &PACK.replace("@....X", "@..?.X")).shows("level 2: line 26");
    assert_eq!(tester.app.context.save.keys("ninja.pack.").count(), 0);
}

#[test]
fn the_first_win_offers_a_trick_until_it_is_won_and_the_story_goes_on_from_it() {
    let mut tester = Tester::new();
    win(enter(&mut tester, 1)).shows("Next level").shows("Try a trick").key(Key::Enter);
    assert_eq!(SideLevel::find(game(win(&mut tester)).level()), SideLevel::labelled("1a"));
    read_cards(tester.key(Key::Enter));
    assert_eq!(*game(&tester).level(), story_level(2));
    assert!(!win(tester.open("?game=ninja&level=1")).text().contains("Try a trick"));
}

#[test]
fn a_replaced_side_level_keeps_its_stars_and_badges_and_its_old_game_goes_on() {
    let mut tester = Tester::new();
    let (side, old) = (SideLevel::labelled("4b").unwrap(), level("@....X", "", &[]));
    let context = &mut with_progress(&mut tester, 4).app.context;
    let badges_before = progress::total_badges(&context.save).0;
    progress::keep_win(&mut context.save, "4b", 2, &[Badge::Unaided]);
    context.save.lower(crate::playthrough::records::best_key::<Ninja>("4b"), 5, "");
    let scene =
        super::super::NinjaTale::start(super::super::mode::Mode::Side(side), old.clone(), None, context);
    read_cards(tester.push(scene));
    let mut tester = tester.type_text("dd").restarted();
    tester.press(NINJA).key(Key::Enter).key(Key::Enter);
    assert_eq!((game(&tester).level(), game(&tester).turn()), (&old, 2));
    let save = &tester.type_text("ddd").wait(900).app.context.save;
    assert_eq!((progress::stars(save, "4b"), progress::best(save, "4b")), (2, None));
    assert_eq!(progress::total_badges(save).0, badges_before + 1);
}

#[test]
fn the_tip_to_wait_shows_only_where_a_wait_loses_nothing() {
    let (level, mut shown) = (story_level(1), 0);
    for moves in [
        "ddddd", "dddd", "ddddd s", "  ", "dd", "ds", "sd", "ss", "ssd", "ssdd", "ssddd", "ssdddd",
        "ssdddds", "ssddddss", "d  ", "sd  ",
    ] {
        let mut tester = Tester::new();
        if enter(&mut tester, 1).type_text(moves).text().contains("Light in the way?") {
            let left = |tester: &Tester| {
                Search::onward(&level, game(tester).state(), 10_000).finish().par().unwrap()
            };
            assert_eq!(left(&tester), left(tester.type_text(" ")) + 1, "{moves}");
            shown += 1;
        }
    }
    assert!(shown > 0);
}
