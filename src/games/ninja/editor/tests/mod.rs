//! The editor's screens for the catalogue, and what its tests share.

mod editing;
pub mod hostile;
mod keeping;
mod library;
mod model;
mod packs;

use super::{
    commands::{Command, PanelKind},
    library::{LibraryAction, PackAction, PickerAction},
    properties::{Property, TextProperty},
    session::Session,
    storage::{self, Destination, PREFIX},
    tools::Tool,
};
use crate::{
    art::geometry::Vec2,
    rules::{
        grid::{Cell, Dir},
        ninja::{campaign, code, Draft, Kind},
    },
    testing::{Screen, Tester, NINJA},
    ui::{
        input::{Event, Input, Key, Press},
        sheets::Common,
        view::View,
    },
};

/// A lit start, a guard in a wall, a route through one, a lamp off the board, and no goal.
const FLAWED: &str = r#"
name = "The Very Long and Winding Name of a Level in Need"
map = """
@...#...
....#.g.
.##.....
....G.~.
..>.....
"""
guard = [
    { kind = "sniper", at = [0, 3], facing = "up" },
    { kind = "rotating", at = [1, 2], facing = "up" },
    { kind = "patrolling", path = [[2, 1], [5, 1], [5, 4]] },
    { kind = "blinking", at = [7, 3], cells = [[7, 2], [9, 2]] },
]
"#;

pub const SCREENS: [Screen; 29] = [
    ("editor-shelf-empty", |tester| _ = tester.press(crate::testing::editor())),
    ("editor-shelf", |tester| {
        for text in [FLAWED, &story(11), &largest()] {
            open(tester, text).press(Common::Back).press(Common::Back);
        }
        tester.press(crate::testing::editor()).wait(9000);
    }),
    ("editor-delete", |tester| {
        _ = open(tester, FLAWED).press(Common::Back).press_labelled("editor.delete_level")
    }),
    ("editor-shelf-long", |tester| _ = library::with_drafts(tester, 40).press(crate::testing::editor())),
    ("editor-shelf-unwinnable", |tester| _ = library::with_unwinnable(tester)),
    ("editor-long-name", |tester| _ = open(tester, &named(&"W".repeat(40)).to_toml())),
    ("editor-long-name-in-play", |tester| {
        let draft = Draft { author: "Ờ".repeat(40), ..named(&"W".repeat(40)) };
        tester.open(&link(&draft.to_toml()));
    }),
    ("editor-name", |tester| {
        _ = new_level(tester)
            .type_text("l")
            .press(Command::AskText(TextProperty::Name))
            .type_text("Đêm ночь 兎")
    }),
    ("editor-pack-empty", |tester| _ = tester.press(crate::testing::editor()).press(LibraryAction::NewPack)),
    ("pack-older", |tester| {
        for pack in packs::two_editions().into_iter().rev() {
            tester.give(Input::Pasted(pack));
        }
    }),
    ("editor-pack-picker", |tester| _ = packs::pick(tester, &[2, 0])),
    ("editor-pack", |tester| _ = packs::pick(tester, &[2, 0, 3]).press(PickerAction::Add)),
    ("editor-new", |tester| _ = new_level(tester).finish_work()),
    ("editor-story", |tester| _ = select(open(tester, &story(7)), 0).finish_work()),
    ("editor-flawed", |tester| _ = open(tester, FLAWED)),
    ("editor-largest", |tester| _ = open(tester, &largest()).finish_work()),
    ("editor-route", |tester| {
        press_cells(new_level(tester).type_text("4"), &[(2, 2), (5, 2), (5, 5)]).finish_work();
    }),
    ("editor-pieces", |tester| _ = show(new_level(tester), PanelKind::Pieces)),
    ("editor-piece", |tester| _ = show(select(open(tester, &story(1)), 0), PanelKind::Piece)),
    ("editor-report", |tester| _ = show(open(tester, FLAWED), PanelKind::Report)),
    ("editor-level", |tester| _ = show(open(tester, FLAWED), PanelKind::Level)),
    ("editor-share", |tester| _ = show(new_level(tester), PanelKind::Share).finish_work()),
    ("editor-help", |tester| _ = show(new_level(tester), PanelKind::Help)),
    ("editor-test", |tester| _ = new_level(tester).press(Command::Test)),
    ("editor-test-won", |tester| _ = win_blank(new_level(tester).press(Command::Test))),
    ("editor-shared", |tester| _ = tester.open(&link(&story(2))).key(Key::Escape)),
    ("editor-zoomed", |tester| _ = open(tester, &largest()).type_text("nnn").finish_work()),
    ("editor-crowded", |tester| _ = open(tester, &hostile::hostile_levels()[2].1.to_toml())),
    ("editor-lamps", |tester| {
        press_cells(new_level(tester).type_text("3"), &[(4, 2), (3, 3), (4, 3), (5, 3)]).finish_work();
    }),
];

fn story(number: usize) -> String {
    campaign::level(number).unwrap().level().to_toml()
}

fn link(text: &str) -> String {
    format!("#{}", code::write(&Draft::read(text).unwrap().build().unwrap()))
}

fn press_cells<'t>(tester: &'t mut Tester, cells: &[(i32, i32)]) -> &'t mut Tester {
    cells.iter().fold(tester, |tester, &(x, y)| tester.give(Input::Cell(Cell::new(x, y))))
}

/// Plays a new level to its gate.
fn win_blank(tester: &mut Tester) -> &mut Tester {
    [[Dir::Down; 7], [Dir::Right; 7]].concat().into_iter().for_each(|dir| _ = tester.key(Key::Arrow(dir)));
    tester.wait(1000)
}

fn largest() -> String {
    let mut document = super::document::Document::new(Draft::read(&story(3)).unwrap());
    document.resize(32, 32, Cell::default());
    document.draft.to_toml()
}

fn new_level(tester: &mut Tester) -> &mut Tester {
    tester.press(crate::testing::editor()).press(LibraryAction::NewLevel)
}

/// Opens a file from "My levels", and waits for the toast to go.
fn open<'t>(tester: &'t mut Tester, text: &str) -> &'t mut Tester {
    let file = Input::File { name: "level.toml".into(), bytes: text.into() };
    tester.press(crate::testing::editor()).give(file).frame(9_000_000, Vec::new())
}

fn select(tester: &mut Tester, guard: usize) -> &mut Tester {
    let at = saved(tester).guards[guard].at();
    tester.type_text("v").give(Input::Cell(at))
}

/// Opens a panel, whether or not this window has a button for it.
fn show(tester: &mut Tester, kind: PanelKind) -> &mut Tester {
    match kind {
        PanelKind::Help => tester.type_text("?"),
        PanelKind::Share => tester.type_text("x"),
        _ => {
            let view = std::mem::replace(&mut tester.view, View::new(320.0, 480.0, 1.0, [0.0; 4]));
            tester.send([]).press(Command::Show(kind)).view = view;
            tester.send([])
        }
    }
}

fn all_saved(tester: &Tester) -> Vec<Draft> {
    let save = &tester.app.context.save;
    save.keys(PREFIX)
        .filter(|key| !storage::is_pack(key))
        .map(|key| Draft::read(save.text(key).unwrap()).unwrap())
        .collect()
}

/// The one level that there is.
fn saved(tester: &Tester) -> Draft {
    let [draft] = all_saved(tester).try_into().unwrap();
    draft
}

/// Where a cell of the latest level is on screen.
fn spot(tester: &Tester, x: i32, y: i32) -> Vec2 {
    let draft = all_saved(tester).pop().unwrap_or_else(super::edits::blank);
    Session::new(draft, Destination::default()).camera(&tester.view).rect(Cell::new(x, y)).center()
}

fn take(kind: Kind) -> Command {
    Command::SelectTool(Tool::Place(kind).index())
}

/// The name and the text of the last file that was given to the player.
fn exported_file(tester: &Tester) -> (String, String) {
    let file = tester.requests.iter().rev().find_map(|request| match request {
        crate::scene::context::Request::Export { name, text } => Some((name.clone(), text.clone())),
        _ => None,
    });
    file.unwrap()
}

fn exported(tester: &Tester) -> (String, Draft) {
    let (name, text) = exported_file(tester);
    (name, Draft::read(&text).unwrap())
}

fn ctrl_s(tester: &mut Tester) -> &mut Tester {
    let key = Key::Letter('s');
    tester.act([Event::Press(Press { ctrl: true, ..Press::of(key) }), Event::Release(key)])
}

fn named(name: &str) -> Draft {
    Draft { name: name.into(), ..super::edits::blank() }
}
