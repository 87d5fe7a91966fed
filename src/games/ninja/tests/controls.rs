//! Keys, taps and buttons in play.

use super::{
    super::play::{first_camera, next_target},
    *,
};
use crate::{
    rules::{ninja::tests::random_level, random::Random},
    save::memory::Memory,
    sound::Effect,
    ui::{input::Phase, locale::Lang, settings::Setting, view::View},
};

fn playing(level: &Rc<Level>) -> Tester {
    let mut tester = Tester::new();
    play(&mut tester, level).finish_work();
    tester
}

fn phone(width: f32, height: f32, density: f32) -> Tester {
    Tester::with(
        View::new(width * density, height * density, density, [0.0; 4]),
        Lang::English,
        true,
        Memory::default(),
    )
}

fn stone_level() -> Rc<Level> {
    level(
        "@.... ..... ..... ....X",
        "stones = 1",
        &["kind = 'rotating'; at = [3, 1]; facing = 'down'; range = 1"],
    )
}

#[test]
fn keys_in_one_frame_all_count_in_either_case() {
    let mut tester = playing(&level("@... .... ...X", "", &[]));
    let game = game(tester.type_text("dDsSZy Aw"));
    assert_eq!((game.state().at, game.turn()), (Cell::new(1, 1), 7));
    assert_eq!(super::game(tester.type_text("R")).turn(), 0);
}

#[test]
fn aiming_moves_a_cursor_throws_and_cancels() {
    let mut tester = playing(&stone_level());
    assert_eq!(game(tester.type_text("ed").key(Key::Escape)).turn(), 0);
    assert_eq!(tester.scene(), "NinjaTale");
    tester.type_text("ed").key(Key::Enter).wait(300);
    assert_eq!(actions(&tester), [Action::Throw(Cell::new(3, 0))]);
    assert!(tester.heard(Effect::Throw) && tester.heard(Effect::Impact));
    assert!(tester.type_text("e").text().contains("You have no stones."));
}

#[test]
fn the_arrows_reach_every_target_from_every_other() {
    let mut sets = 0;
    for seed in 0..400 {
        let level = random_level(&mut Random::new(seed, 7), 7);
        let targets = State::start(&level).throw_targets(&level);
        sets += (targets.len() > 3) as u32;
        for &first in &targets {
            let (mut reached, mut head) = (vec![first], 0);
            while let Some(&from) = reached.get(head) {
                head += 1;
                for next in Dir::ALL.into_iter().filter_map(|dir| next_target(&targets, from, dir)) {
                    reached.extend(Some(next).filter(|next| !reached.contains(next)));
                }
            }
            assert_eq!(reached.len(), targets.len());
        }
    }
    assert!(sets > 20);
}

#[test]
fn a_button_that_the_level_switches_off_says_so() {
    let mut tester = playing(&level("@..X", "undo = false\npreview = false", &[]));
    assert!(tester.text().contains("No undo") && tester.text().contains("No preview"));
    assert!(tester.type_text("dz").text().contains("This level has no undo."));
    assert!(tester.type_text("v").text().contains("This level has no preview."));
    assert_eq!(game(&tester).turn(), 1);
}

#[test]
fn each_control_is_taught_where_the_story_first_needs_it() {
    for (number, turns, words) in [
        (1, 0, "arrows or WASD"),
        (1, 5, "Press Space"),
        (1, 4, "Dashed squares"),
        (3, 1, "press H"),
        (7, 3, "press E"),
    ] {
        let mut tester = Tester::new();
        let text = perform(enter(&mut tester, number), &solution(&story_level(number))[..turns]).text();
        assert!(text.contains(words), "{text}");
    }
    let mut tester = Tester::new();
    assert!(!enter(&mut tester, 5).type_text("d").text().contains("Press Z"), "no onion has seen him");
    tester.type_text("dddd").shows("Press Z");
    assert!(!half_way(&mut Tester::new(), 7).text().contains("press E"), "a stone has been thrown");
}

#[test]
fn waiting_undoing_a_refusal_and_an_onions_shot_each_have_their_sound() {
    let onion = "kind = 'suspicion'; at = [1, 1]";
    for (keys, effect) in
        [(" ", Effect::Wait), (" z", Effect::Undo), ("w", Effect::Refused), ("d ", Effect::Fire)]
    {
        let mut tester = playing(&level("@..X #.##", "", &[onion]));
        assert!(!tester.heard(effect) && tester.type_text(keys).heard(effect), "{effect:?}");
    }
}

#[test]
fn a_hint_says_how_far_to_undo_and_then_where_to_step() {
    let mut tester = playing(&level("X.@>..", "", &[]));
    assert!(take_hint(tester.type_text("dd ")).text().contains("Undo 2 turns."));
    assert!(tester.type_text("zzh").finish_work().text().contains("Hint: step left. 3 turns to go."));
}

#[test]
fn a_long_search_for_a_hint_is_shared_over_frames_and_a_move_calls_it_off() {
    let big = Level::read(include_str!("../../../../tests/examples/big.toml")).unwrap();
    let mut tester = Tester::new();
    play(&mut tester, &big).type_text("h").press(NinjaAction::AcceptHints).wait(48);
    assert!(tester.text().contains("Thinking") && tester.next_frame == Some(0.0));
    assert!(!tester.type_text(" ").finish_work().text().contains("Hint:"));
    assert!(tester.type_text("zh").finish_work().text().contains("61 turns to go."));
}

/// Opens the level, and gives where each cell is drawn.
fn finder(tester: &mut Tester, level: &Rc<Level>) -> impl Fn(Cell) -> Vec2 {
    let camera = first_camera(level, play(tester, level).view);
    move |cell| camera.rect(cell).center()
}

#[test]
fn a_level_is_won_by_taps_alone_on_any_phone() {
    let level = story_level(7);
    for (width, height, density) in
        [(320.0, 480.0, 1.0), (360.0, 640.0, 1.5), (390.0, 844.0, 3.0), (844.0, 390.0, 2.0)]
    {
        let mut tester = phone(width, height, density);
        let (place, mut at) = (finder(&mut tester, &level), level.start());
        for action in solution(&level) {
            match action {
                Action::Step(dir) => at = at.step(dir),
                Action::Red(_) | Action::Knight(_) => panic!("the rabbit is alone here"),
                Action::Wait => {}
                Action::Throw(target) => {
                    let stone = tester.control(Command::Aim).unwrap().rect.center();
                    tester.tap(stone).tap(place(target));
                    continue;
                }
            }
            tester.tap(place(at));
        }
        assert_eq!((game(&tester).status(), actions(&tester)), (Status::Won, solution(&level)));
    }
}

#[test]
fn a_swipe_is_one_step_and_no_tap_and_turning_the_phone_changes_nothing() {
    let (mut tester, level) = (phone(390.0, 844.0, 2.0), level("@... .... ...X", "", &[]));
    let from = finder(&mut tester, &level)(Cell::new(1, 0));
    let path = [(Phase::Down, 0.0), (Phase::Move, 40.0), (Phase::Move, 90.0), (Phase::Up, 90.0)];
    let events = path.map(|(phase, far)| tester.finger(phase, from + Vec2::new(0.0, far)));
    tester.send(events).view = phone(844.0, 390.0, 2.0).view;
    assert_eq!(actions(tester.send([]).press(Command::Right)), [Dir::Down, Dir::Right].map(Action::Step));
}

#[test]
fn a_still_board_asks_for_no_frames_and_reduced_motion_is_still_at_once() {
    let mut tester = playing(&stone_level());
    assert_eq!(tester.type_text("d").next_frame, Some(crate::ui::painter::NEXT_FRAME));
    assert_eq!(tester.frame(11_000_000, Vec::new()).next_frame, None);
    tester.app.context.save.put(Setting::ReducedMotion.key(), "1");
    assert_eq!(tester.send([]).type_text("s").next_frame, None);
}
