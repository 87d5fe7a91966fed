//! Night Ninja's screens, and ways to play them in tests.

mod access;
mod controls;
mod flows;

use super::{
    board::Skin,
    guide::{Card, Guide, TOPICS},
    mode::Mode,
    play::NinjaAction,
    progress::{self, key},
    story_card::StoryCard,
    NinjaTale,
};
use crate::{
    art::geometry::Point,
    playthrough::{PlayAction, Playthrough},
    rules::{
        game::{Game, Status},
        grid::{Cell, Dir},
        ninja::{campaign, tests::level, Action, Level, Ninja, Outcome, Search, State, MAX_STATES},
        run::Run,
    },
    scene::Route,
    testing::{Screen, Tester, NINJA},
    ui::{
        input::{Input, Key},
        keymap::Command,
    },
};
use std::rc::Rc;

pub use super::editor::tests::SCREENS as EDITOR_SCREENS;

pub const SCREENS: &[Screen] = &[
    ("ninja-menu", |tester| _ = tester.press(NINJA)),
    ("ninja-menu-late", |tester| {
        _ = half_way(with_progress(tester, 12), 10).press(PlayAction::Pause).press(PlayAction::Leave)
    }),
    ("ninja-map", |tester| _ = with_progress(tester, 6).press(NINJA).press_labelled("ninja.menu.levels")),
    ("ninja-map-done", |tester| {
        _ = with_progress(tester, 12).press(NINJA).press_labelled("ninja.menu.levels")
    }),
    ("ninja-guide", |tester| _ = tester.push(Guide)),
    ("ninja-card-first", |tester| _ = tester.press(NINJA).key(Key::Enter).key(Key::Enter)),
    ("ninja-card-stone", |tester| {
        _ = tester.push(Guide).push(Card::browsing(11, Skin::of_act(4))).wait(1300)
    }),
    ("ninja-act-1", |tester| _ = tester.push(StoryCard::act(1, None))),
    ("ninja-act-3", |tester| _ = tester.push(StoryCard::act(3, None))),
    ("ninja-act-4", |tester| _ = tester.push(StoryCard::act(4, None))),
    ("ninja-act-6", |tester| _ = tester.push(StoryCard::act(6, None))),
    ("ninja-level-01", |tester| _ = enter(tester, 1)),
    ("ninja-level-02", |tester| _ = half_way(tester, 2)),
    ("ninja-level-03", |tester| _ = half_way(tester, 3)),
    ("ninja-level-04", |tester| _ = half_way(tester, 4)),
    ("ninja-level-05", |tester| _ = half_way(tester, 5)),
    ("ninja-level-06", |tester| _ = half_way(tester, 6)),
    ("ninja-level-07", |tester| _ = half_way(tester, 7)),
    ("ninja-level-08", |tester| _ = half_way(tester, 8)),
    ("ninja-level-09", |tester| _ = half_way(tester, 9)),
    ("ninja-level-10", |tester| _ = half_way(tester, 10)),
    ("ninja-level-11", |tester| _ = half_way(tester, 11)),
    ("ninja-level-12", |tester| _ = half_way(tester, 12)),
    ("ninja-preview", |tester| _ = half_way(tester, 6).type_text("v")),
    ("ninja-aiming", |tester| _ = before_the_throw(tester).type_text("ve")),
    ("ninja-hint", |tester| _ = before_the_throw(tester).press(Command::Hint).finish_work()),
    ("ninja-caught", |tester| {
        get_caught(enter(with_progress(tester, 2), 3));
        (0..2).for_each(|_| _ = get_caught(tester.type_text("r")).wait(600));
    }),
    ("ninja-pause", |tester| _ = half_way(with_progress(tester, 4), 3).press(PlayAction::Pause)),
    ("ninja-complete", |tester| _ = perform(enter(tester, 1), &solution(&stage_level(1))).wait(1700)),
    ("ninja-endless", |tester| _ = with_progress(tester, 12).press(NINJA).press_labelled("daily.endless")),
    ("ninja-generating", |tester| _ = tester.open("?game=ninja&daily")),
    ("ninja-largest", |tester| _ = play(tester, &largest()).finish_work()),
    ("ninja-ending-1", |tester| _ = tester.push(StoryCard::ending()).frame(2_000_000, Vec::new())),
    ("ninja-ending-2", |tester| _ = tester.push(StoryCard::Ending(2))),
    ("ninja-ending-3", |tester| _ = tester.push(StoryCard::Ending(3))),
    ("ninja-ending-4", |tester| _ = tester.push(StoryCard::Ending(4))),
];

fn stage_level(number: usize) -> Rc<Level> {
    campaign::stage(number).unwrap().level()
}

fn largest() -> Rc<Level> {
    let middle = vec![".#..".repeat(8); 30].join(" ");
    let rows = format!("@gsc{} {middle} {}X", ".".repeat(28), ".".repeat(31));
    level(&rows, &format!("name = '{}'\nstones = 9", "Wm".repeat(40)), &["kind = 'chaser'; at = [6, 6]"])
}

/// A shortest way to the gate, or to the princess.
pub fn solution(level: &Rc<Level>) -> Vec<Action> {
    match Search::onward(level, &State::start(level), MAX_STATES).finish() {
        Outcome::Solved(moves) => moves,
        other => panic!("{other:?}"),
    }
}

/// Plays by the arrows and Space, and throws by pressing the target's cell.
pub fn perform<'t>(tester: &'t mut Tester, actions: &[Action]) -> &'t mut Tester {
    for &action in actions {
        match action {
            Action::Step(dir) => tester.key(Key::Arrow(dir)),
            Action::Wait => tester.key(Key::Space),
            Action::Throw(cell) => tester.type_text("e").give(Input::Cell(cell)),
        };
    }
    tester
}

/// The game as `--record` has it.
fn game(tester: &Tester) -> Ninja {
    Run::<Ninja>::from_text(tester.recorded().expect("a run")).unwrap().game().clone()
}

/// As a level from a file.
fn play<'t>(tester: &'t mut Tester, level: &Rc<Level>) -> &'t mut Tester {
    let playthrough =
        Playthrough::open(NinjaTale::in_mode(Mode::Shared, None), level.clone(), &mut tester.app.context);
    tester.push(playthrough)
}

fn enter(tester: &mut Tester, number: usize) -> &mut Tester {
    tester.open(&format!("?game=ninja&level={number}"))
}

fn half_way(tester: &mut Tester, number: usize) -> &mut Tester {
    let moves = solution(&stage_level(number));
    perform(enter(tester, number), &moves[..moves.len() / 2])
}

fn before_the_throw(tester: &mut Tester) -> &mut Tester {
    let moves = solution(&stage_level(7));
    let throw = moves.iter().position(|action| matches!(action, Action::Throw(_))).unwrap();
    perform(enter(tester, 7), &moves[..throw])
}

/// By the fewest moves that there are.
fn get_caught(tester: &mut Tester) -> &mut Tester {
    let game = game(tester);
    let mut ways = std::collections::VecDeque::from([(game.state().clone(), Vec::new())]);
    loop {
        let (state, moves) = ways.pop_front().unwrap();
        if state.status == Status::Caught {
            return perform(tester, &moves);
        }
        let onward =
            |action| Some((state.after(game.level(), action).ok()?, [&moves[..], &[action]].concat()));
        let fresh: Vec<_> = Action::MOVES
            .into_iter()
            .filter_map(onward)
            .filter(|way| ways.iter().all(|other| other.0 != way.0))
            .collect();
        ways.extend(fresh);
    }
}

/// With the first levels passed, for assorted stars.
pub fn with_progress(tester: &mut Tester, passed: usize) -> &mut Tester {
    let save = &mut tester.app.context.save;
    for stage in &campaign::STAGES[..passed] {
        progress::pass(save, stage.number);
        if let Some(par) = stage.par.filter(|_| stage.number != 5) {
            let turns = par + stage.number % 3 * par / 3;
            save.raise(&key("stars", stage.number), progress::stars_for(turns, par, false) as u64);
            save.lower_with(
                &key("best", stage.number),
                turns as u64,
                &Run::<Ninja>::new(stage.level()).to_text(),
            );
        }
    }
    tester.send([])
}
