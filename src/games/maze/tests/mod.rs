mod access;
mod flows;
mod frames;

use crate::{
    playthrough::PlayAction,
    rules::{
        game::Game,
        grid::Dir,
        maze::{Maze, Motions, Setup, Size},
        run::Run,
        time::SECOND,
    },
    scene::help::Tab,
    testing::{Screen, Tester, MAZE},
    typing::Action,
    ui::input::Key,
};

const SMALL: &str = "?game=maze&seed=7";

fn solution(size: Size) -> String {
    Maze::start(&Setup::Random { size, seed: 7, time_limit: 0, motions: Motions::All }).par().solution()
}

/// The run as `--record` has it.
fn run(tester: &Tester) -> Run<Maze> {
    Run::from_text(tester.recorded().expect("a recorded run")).unwrap()
}

/// By the keypad if the player has a touch screen, so that captures show it.
fn play(tester: &mut Tester, address: &str, keys: &str) {
    if !address.is_empty() {
        tester.open(address);
    }
    if tester.app.context.host.touch {
        tester.press(PlayAction::Start);
        tap_keys(tester, keys);
    } else {
        tester.type_text(" ").type_text(keys);
    }
    tester.frame(SECOND, Vec::new());
}

fn pad(keys: &str) -> Action {
    Action::Type(keys.into())
}

fn tap_keys(tester: &mut Tester, keys: &str) {
    for key in keys.replace("gg", "g").chars() {
        let names = "h j k l 0 $ gg G . 1 2 3 4 5 6 7 8 9".split(' ');
        let name = names.into_iter().find(|name| name.starts_with(key)).unwrap();
        tester.tap(tester.control(pad(name)).expect("the keypad").rect.center());
    }
}

/// Wins the small maze, with waste of several kinds.
fn win_clumsily(tester: &mut Tester) {
    let keys = solution(Size::SMALL)
        .replacen('$', &"l".repeat(22), 1)
        .replacen("gg", "kkgg", 2)
        .replacen('G', "jkG", 3);
    play(tester, SMALL, &keys);
}

fn partway(size: Size) -> String {
    let par =
        Maze::start(&Setup::Random { size, seed: 7, time_limit: 0, motions: Motions::All }).par().clone();
    par.legs.iter().take(par.legs.len().min(150) / 3).map(|leg| leg.keys.as_str()).collect()
}

fn lesson(tester: &mut Tester, number: &str) {
    tester.press(MAZE).press_labelled("maze.lessons").type_text(number);
}

pub const SCREENS: &[Screen] = &[
    ("maze-menu", |tester| _ = tester.press(MAZE)),
    ("maze-menu-played", |tester| {
        win_clumsily(tester);
        tester.press(Action::Another);
        play(tester, "", "l");
        tester.press(PlayAction::Pause).press(PlayAction::Leave);
    }),
    ("maze-options", |tester| _ = tester.press(MAZE).press_labelled("maze.options")),
    ("maze-menu-custom", |tester| {
        _ = tester.press(MAZE).press_labelled("maze.options").press_labelled("maze.size.custom")
    }),
    ("maze-lessons", |tester| _ = tester.press(MAZE).press_labelled("maze.lessons")),
    ("maze-help", |tester| _ = tester.press(MAZE).type_text("?")),
    ("maze-help-rules", |tester| _ = tester.press(MAZE).type_text("?").press(Tab(1))),
    ("maze-help-score", |tester| _ = tester.press(MAZE).type_text("?").press(Tab(2))),
    ("maze-waiting", |tester| _ = tester.open("?game=maze&size=100x100&seed=18446744073709551615")),
    ("maze-lesson-waiting", |tester| lesson(tester, "6")),
    ("maze-lesson", |tester| {
        lesson(tester, "2");
        tester.press(PlayAction::Start).press(pad("$")).press(pad("6"));
    }),
    ("maze-lesson-rows", |tester| {
        lesson(tester, "5");
        play(tester, "", "4G$");
    }),
    ("maze-hint-arrows", |tester| _ = tester.open(SMALL).press(PlayAction::Start).key(Key::Arrow(Dir::Up))),
    ("maze-hint-capitals", |tester| _ = tester.open(SMALL).press(PlayAction::Start).type_text("J")),
    ("maze-small", |tester| play(tester, SMALL, &(partway(Size::SMALL) + "2"))),
    ("maze-large", |tester| play(tester, "?game=maze&size=large&seed=7", &partway(Size::LARGE))),
    ("maze-huge", |tester| {
        play(tester, "?game=maze&size=100x100&seed=7&time-limit=0", &partway(Size::new(100, 100).unwrap()));
    }),
    ("maze-pause", |tester| _ = tester.open(SMALL).press(PlayAction::Start).press(PlayAction::Pause)),
    ("maze-won", win_clumsily),
    ("maze-won-details", |tester| {
        win_clumsily(tester);
        tester.press(Action::ToggleDetails);
    }),
    ("maze-timeout", |tester| {
        play(tester, "?game=maze&size=large&seed=7&time-limit=1", &partway(Size::LARGE).replace('G', "jkG"));
        tester.frame(SECOND, Vec::new());
    }),
    ("maze-par-run", |tester| {
        win_clumsily(tester);
        tester.press_labelled("typing.watch_par");
        (0..9).for_each(|_| _ = tester.press_labelled("replay.step_on"));
        tester.finish_work().frame(SECOND, Vec::new());
    }),
];
