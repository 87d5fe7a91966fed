//! Making a level on the screen, by each kind of device.

use super::*;
use crate::{
    rules::ninja::{tests::level_text, Tile},
    save::memory::Memory,
    ui::{
        control::Role,
        input::{Phase, Tool as Pointer},
        locale::Lang,
        view::View,
    },
};

/// What each device is to make.
fn wanted() -> Draft {
    let rows = "@....... ........ ........ ...###.. ........ ........ ........ .......X";
    let guards = [
        "kind = 'rotating'; at = [5, 4]; facing = 'left'; range = 3",
        "kind = 'patrolling'; path = [[4, 5], [2, 5]]",
    ];
    Draft::read(&level_text(rows, "", &guards)).unwrap()
}

fn drag(tester: &mut Tester, pointer: Pointer, from: Vec2, to: Vec2) {
    for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
        tester.act([Event::Pointer(pointer, phase, at * tester.view.unit)]);
    }
}

fn cell_text(tester: &Tester, x: i32, y: i32) -> &str {
    &tester.app.page.grid.as_ref().unwrap().cells[Cell::new(x, y)]
}

#[test]
fn a_level_is_made_by_the_mouse_alone_and_by_touch_alone_on_the_smallest_phone() {
    for (pointer, width, height) in [(Pointer::Mouse, 1280.0, 800.0), (Pointer::Finger(1), 320.0, 480.0)] {
        let view = View::new(width, height, 1.0, [0.0; 4]);
        let tester = &mut Tester::with(view, Lang::English, pointer != Pointer::Mouse, Memory::default());
        let click = |tester: &mut Tester, command: Command| {
            let at = tester.control(command).unwrap().rect.center();
            drag(tester, pointer, at, at);
        };
        let pick = |tester: &mut Tester, kind| {
            if tester.control(take(kind)).is_none() {
                click(tester, Command::Show(PanelKind::Pieces));
                while tester.control(take(kind)).unwrap().rect.bottom() > 440.0 {
                    drag(tester, pointer, Vec2::new(160.0, 300.0), Vec2::new(160.0, 200.0));
                }
            }
            click(tester, take(kind));
        };
        let draw = |tester: &mut Tester, from: (i32, i32), to: (i32, i32)| {
            let [from, to] = [from, to].map(|(x, y)| spot(tester, x, y));
            drag(tester, pointer, from, to);
        };
        draw(new_level(tester), (3, 3), (5, 3));
        pick(tester, Kind::Rotating);
        draw(tester, (6, 6), (5, 4));
        draw(tester, (5, 4), (5, 4));
        click(tester, Command::Show(PanelKind::Piece));
        let Role::Range(range) = tester.control(Command::Set(Property::Reach(0))).unwrap().role else {
            panic!()
        };
        let plus = Vec2::new(range.track.right() - 10.0, range.track.center().y);
        drag(tester, pointer, plus, plus);
        drag(tester, pointer, Vec2::new(100.0, 20.0), Vec2::new(100.0, 20.0));
        pick(tester, Kind::Patrolling);
        draw(tester, (4, 5), (2, 5));
        click(tester, Command::Done);
        assert_eq!(saved(tester), wanted());
    }
}

#[test]
fn a_level_is_made_by_the_keyboard_alone() {
    let tester = &mut Tester::new();
    let [right, down, left] = [Dir::Right, Dir::Down, Dir::Left].map(Key::Arrow);
    tester.press(crate::testing::editor()).type_text("n").send([Event::Press(Press::of(Key::Space))]);
    tester.key(right).key(right).send([Event::Release(Key::Space)]);
    tester.key(down).type_text("2 ri").key(right).key(Key::Escape);
    tester.key(down).key(left).type_text("4 ").key(left).key(left).type_text(" ").key(Key::Enter);
    assert_eq!((tester.scene(), saved(tester)), ("Editor", wanted()));
    assert_eq!(saved(tester.type_text("zzz")).guards[0].numbers(), [("range", 2)]);
    assert_eq!(saved(tester.type_text("yyy")), wanted());
}

#[test]
fn a_screen_reader_makes_a_level_through_the_grid_and_hears_the_verdict() {
    let tester = &mut Tester::new();
    press_cells(new_level(tester), &[(1, 0), (0, 1)]).finish_work();
    assert_eq!([cell_text(tester, 1, 0), cell_text(tester, 1, 1)], ["Wall.", "Floor."]);
    assert_eq!(tester.announcements.last().unwrap(), "This level has no solution.");
    press_cells(tester.type_text("e"), &[(0, 0)]);
    assert_eq!(cell_text(tester, 0, 0), "Floor.");
}

#[test]
fn the_verdict_is_there_in_the_frame_of_the_edit() {
    let tester = &mut Tester::new();
    press_cells(new_level(tester).finish_work(), &[(0, 1)]);
    assert!(tester.text().contains("Solvable in 14 turns."), "{}", tester.text());
    assert_eq!(tester.wait(11_000).next_frame, None);
}

#[test]
fn flaws_are_told_on_their_cells_and_stop_testing_and_sharing_but_not_saving_a_file() {
    let tester = &mut Tester::new();
    open(tester, FLAWED);
    assert_eq!(cell_text(tester, 4, 1), "Wall. Patrolling eggplant: its route is blocked.");
    assert!(tester.text().contains("5 to fix"));
    assert_eq!(tester.type_text("t").scene(), "Editor");
    assert_eq!(tester.app.toast(), Some("The level needs a gate."));
    tester.type_text("x").press(Command::CopyLink).press(Command::CopyCode).press(Command::Export);
    assert_eq!(tester.copied(), None);
    assert_eq!(exported(tester).1, Draft::read(FLAWED).unwrap());
}

#[test]
fn stepping_moves_the_guards_and_the_ninja_and_changes_nothing() {
    let tester = &mut Tester::new();
    open(tester, &wanted().to_toml()).finish_work().type_text("nnnb");
    assert!(cell_text(tester, 2, 5).starts_with("Patrolling eggplant"), "{}", cell_text(tester, 2, 5));
    assert_eq!(cell_text(tester, 0, 0), "Floor.");
    assert_eq!(tester.key(Key::Escape).scene(), "Editor");
    assert!(cell_text(tester, 4, 5).starts_with("Patrolling eggplant"));
    assert_eq!(saved(tester), wanted());
}

#[test]
fn one_key_tests_and_comes_back_with_the_undo_history_kept() {
    let tester = &mut Tester::new();
    press_cells(new_level(tester), &[(3, 3)]);
    assert_eq!(tester.type_text("t").scene(), "NinjaTale");
    assert_eq!(tester.type_text("t").scene(), "Editor");
    assert!(win_blank(tester.type_text("t")).text().contains("Back to the editor"));
    assert_eq!(tester.type_text("t").scene(), "Editor");
    assert_eq!(win_blank(tester.type_text("t")).key(Key::Enter).scene(), "Editor");
    assert_eq!(saved(tester.type_text("z")), super::super::edits::blank());
}

#[test]
fn the_levels_form_sets_its_name_size_stones_and_switches() {
    let tester = &mut Tester::new();
    new_level(tester)
        .type_text("l")
        .press(Command::AskText(TextProperty::Name))
        .type_text("Ao \"sen\"")
        .key(Key::Enter);
    for property in [
        Property::Width,
        Property::Height,
        Property::Height,
        Property::Stones,
        Property::Undo,
        Property::Preview,
    ] {
        tester.press(Command::Set(property));
    }
    let draft = saved(tester.press(Command::Shift(Dir::Right)));
    assert_eq!(
        (draft.tiles.width(), draft.tiles.height(), draft.tiles[Cell::new(1, 0)]),
        (9, 10, Tile::Start)
    );
    assert_eq!((&draft.name[..], draft.stones, draft.undo, draft.preview), ("Ao \"sen\"", 1, false, false));
}

#[test]
fn a_large_board_opens_zoomed_in_on_a_phone_where_the_hand_drags_it_and_a_tap_lands_where_it_shows() {
    let view = View::new(390.0, 844.0, 1.0, [0.0; 4]);
    let tester = &mut Tester::with(view, Lang::English, true, Memory::default());
    let before = saved(open(tester, &largest()).type_text("v"));
    let at = Vec2::new(200.0, 300.0);
    let cursor = |tester: &mut Tester| tester.tap(at).app.page.grid.as_ref().unwrap().current;
    let first = cursor(tester);
    drag(tester, Pointer::Finger(1), at, at - Vec2::new(96.0, 144.0));
    assert_eq!((cursor(tester), saved(tester)), (Cell::new(first.x + 2, first.y + 3), before));
}

#[test]
fn a_narrower_board_says_what_it_cut_off_and_gives_it_back_when_it_is_widened() {
    let tester = &mut Tester::new();
    let before = saved(open(tester, &wanted().to_toml()).type_text("l"));
    let id = tester.control(Command::Set(Property::Width)).unwrap().id();
    tester.send([Event::Focus(id)]);
    (0..3).for_each(|_| _ = tester.key(Key::Arrow(Dir::Left)));
    assert!(tester.app.toast().unwrap().starts_with("2 pieces are off the board."));
    assert_eq!(saved(tester).guards.len(), 1);
    (0..3).for_each(|_| _ = tester.key(Key::Arrow(Dir::Right)));
    assert_eq!(saved(tester), before);
}

#[test]
fn the_author_briefing_and_tileset_are_set_and_ctrl_s_saves_with_a_panel_open_or_not() {
    let tester = &mut Tester::new();
    new_level(tester).type_text("l").press(Command::Tileset(1));
    for (property, text) in [(TextProperty::Author, "Bảo"), (TextProperty::Briefing, "Тихо… 兎")] {
        tester.press(Command::AskText(property)).type_text(text).key(Key::Enter);
    }
    let draft = exported(ctrl_s(tester)).1;
    assert_eq!([&draft.author, &draft.briefing, &draft.tileset], ["Bảo", "Тихо… 兎", "hedges"]);
    assert_eq!(exported(ctrl_s(tester.key(Key::Escape).type_text("z"))).1.briefing, "");
}

#[test]
fn a_right_click_or_drag_erases_with_any_tool_as_one_step_and_presses_no_button() {
    let tester = &mut Tester::new();
    open(tester, &wanted().to_toml());
    let right_drag = |tester: &mut Tester, from: Vec2, to: Vec2| {
        let (down, up) = ((Pointer::RightButton, Phase::Down, from), (Pointer::RightButton, Phase::Up, to));
        for (pointer, phase, at) in [down, (Pointer::Mouse, Phase::Move, to), up] {
            tester.act([Event::Pointer(pointer, phase, at * tester.view.unit)]);
        }
    };
    let (lamp, first_wall, last_wall) = (spot(tester, 5, 4), spot(tester, 3, 3), spot(tester, 5, 3));
    let walls = |tester: &Tester| saved(tester).find(&|tile| tile == Tile::Wall).len();
    right_drag(tester, lamp, lamp);
    tester.act([Event::Pointer(Pointer::Mouse, Phase::Move, last_wall * tester.view.unit)]);
    assert_eq!((saved(tester).guards.len(), walls(tester)), (1, 3));
    right_drag(tester, first_wall, last_wall);
    let undo = tester.control(Command::Undo).unwrap().rect.center();
    right_drag(tester, undo, undo);
    assert_eq!(walls(tester), 0);
    assert_eq!(walls(tester.press(Command::Undo)), 3);
}
