//! Night Ninja's screens, and ways to play them in tests.

mod access;
mod controls;
mod flows;
mod kingdom;
pub mod together;

use super::{
    board::Skin,
    guide::{GuideCard, TOPICS},
    play::NinjaAction,
    progress,
    story_card::StoryCard,
    NinjaTale,
};
use crate::{
    art::geometry::Vec2,
    launch::Place,
    playthrough::{self, PlayAction, Tale},
    rules::{
        game::{Game, Status},
        grid::{Cell, Dir},
        ninja::{
            campaign, side::SideLevel, tests::level, Action, Hero, Level, Ninja, Outcome, Pack, Search,
            State, MAX_STATES,
        },
        run::Run,
    },
    testing::{Screen, Tester, NINJA},
    ui::{
        input::{Input, Key},
        keymap::Command,
        locale::tr,
    },
};
use std::rc::Rc;

pub use super::editor::tests::{hostile::hostile_levels, SCREENS as EDITOR_SCREENS};

pub const SCREENS: &[Screen] = &[
    ("ninja-menu", |tester| _ = tester.press(NINJA)),
    ("ninja-menu-late", |tester| {
        _ = half_way(with_progress(tester, 12), 10).press(PlayAction::Pause).press(PlayAction::Leave)
    }),
    ("ninja-menu-done", |tester| _ = with_progress(tester, 12).press(NINJA)),
    ("ninja-extras", |tester| _ = with_progress(tester, 12).press(NINJA).press_labelled("ninja.extras")),
    ("ninja-map", |tester| _ = with_progress(tester, 6).press(NINJA).press_labelled("ninja.menu.levels")),
    ("ninja-map-new", |tester| _ = tester.press(NINJA).press_labelled("ninja.menu.levels")),
    ("ninja-map-done", |tester| {
        _ = with_progress(tester, 12).press(NINJA).press_labelled("ninja.menu.levels")
    }),
    ("ninja-guide", |tester| _ = tester.open("?menu=ninja&screen=guide")),
    ("ninja-card-first", |tester| _ = tester.press(NINJA).key(Key::Enter).key(Key::Enter)),
    ("ninja-card-stone", |tester| {
        _ = tester.open("?menu=ninja&screen=guide").push(GuideCard::browsing(11, Skin::of_act(4))).wait(1300)
    }),
    ("ninja-act-1", |tester| _ = tester.push(StoryCard::Act(1, None))),
    ("ninja-act-3", |tester| _ = tester.push(StoryCard::Act(3, None))),
    ("ninja-act-4", |tester| _ = tester.push(StoryCard::Act(4, None))),
    ("ninja-act-6", |tester| _ = tester.push(StoryCard::Act(6, None))),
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
    ("ninja-no-preview", |tester| _ = half_way(tester, 6).type_text("v")),
    ("ninja-tags", |tester| _ = play(tester, &every_tag()).type_text(" dd").wait(600)),
    ("ninja-side", |tester| _ = tester.open("?game=ninja&level=8e")),
    ("ninja-side-complete", |tester| {
        let level = SideLevel::labelled("7e").unwrap().level();
        _ = perform(with_progress(tester, 7).open("?game=ninja&level=7e"), &solution(&level)).wait(1700)
    }),
    ("ninja-packs", |tester| {
        _ = open_pack(tester, PACK)
            .key(Key::Escape)
            .press_labelled("ninja.extras")
            .press_labelled("ninja.packs")
    }),
    ("ninja-pack", |tester| _ = open_pack(tester, PACK)),
    ("ninja-shared", |tester| _ = play(tester, &Pack::read(PACK).unwrap().build().unwrap()[0]).finish_work()),
    ("ninja-hint-question", |tester| _ = enter(tester, 1).type_text("h")),
    ("ninja-aiming", |tester| _ = before_the_throw(tester).type_text("e")),
    ("ninja-hint", |tester| _ = take_hint(before_the_throw(tester))),
    ("ninja-caught", |tester| {
        get_caught(enter(with_progress(tester, 2), 3));
        (0..2).for_each(|_| _ = get_caught(tester.type_text("r")).wait(600));
    }),
    ("ninja-pause", |tester| _ = half_way(with_progress(tester, 4), 3).press(PlayAction::Pause)),
    ("ninja-complete", |tester| _ = perform(enter(tester, 1), &solution(&story_level(1))).wait(1700)),
    ("ninja-endless", |tester| _ = with_progress(tester, 12).press(NINJA).press_labelled("daily.endless")),
    ("ninja-generating", |tester| _ = tester.open("?game=ninja&daily")),
    ("ninja-largest", |tester| _ = play(tester, &largest()).finish_work()),
    ("ninja-ending-1", |tester| _ = tester.push(StoryCard::Ending(1)).frame(2_000_000, Vec::new())),
    ("ninja-ending-2", |tester| _ = tester.push(StoryCard::Ending(2))),
    ("ninja-ending-3", |tester| _ = tester.push(StoryCard::Ending(3))),
    ("ninja-ending-4", |tester| _ = tester.push(StoryCard::Ending(4))),
];

const PACK: &str = include_str!("../../../../tests/samples/pack.toml");

fn open_pack<'t>(tester: &'t mut Tester, text: &str) -> &'t mut Tester {
    tester.give(Input::File { name: "pack.toml".into(), bytes: text.into() })
}

/// The level's first, which is asked about.
fn take_hint(tester: &mut Tester) -> &mut Tester {
    tester.type_text("h").press(NinjaAction::AcceptHints).finish_work()
}

/// After a wait and two steps right, the ninja ducks above an alerted onion, and two chasers share a cell.
fn every_tag() -> Rc<Level> {
    let guards = [
        "kind = 'blinking'; at = [2, 0]; cells = [[2, 1], [3, 1]]; on = false",
        "kind = 'suspicion'; at = [2, 2]; range = 1; forgets = 3",
        "kind = 'suspicion'; at = [0, 5]; range = 1",
        "kind = 'static'; at = [3, 5]; radius = 2; regrow = 2",
        "kind = 'chaser'; at = [8, 0]; radius = 12",
        "kind = 'chaser'; at = [8, 2]; radius = 12",
        "kind = 'rotating'; at = [7, 5]; facing = 'up'",
    ];
    level(".......#. @........ .......#. ......... ......... ......... .......~X", "", &guards)
}

fn story_level(number: usize) -> Rc<Level> {
    campaign::level(number).unwrap().level()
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

/// What a screen reader finds on the chosen hero's cell.
fn chosen(tester: &Tester) -> &str {
    let grid = tester.app.page.grid.as_ref().expect("a described board");
    &grid.cells[grid.current]
}

/// Presses Tab until `hero` is chosen, where there is a choice.
fn choose(tester: &mut Tester, hero: Hero) -> &mut Tester {
    let lang = tester.app.context.lang;
    let (name, mark) = (super::words::hero_name(lang, hero), tr!(lang, "together.is.chosen"));
    for _ in Hero::ALL {
        if tester.app.page.grid.is_some()
            && chosen(tester).contains(&mark)
            && !chosen(tester).starts_with(&name)
        {
            tester.key(Key::Tab);
        }
    }
    tester
}

/// Plays by Tab, the arrows and Space, and throws by pressing the target's cell.
pub fn perform<'t>(tester: &'t mut Tester, actions: &[Action]) -> &'t mut Tester {
    for &action in actions {
        match action {
            Action::Step(dir) => choose(tester, Hero::Rabbit).key(Key::Arrow(dir)),
            Action::Red(dir) => choose(tester, Hero::Red).key(Key::Arrow(dir)),
            Action::Knight(dir) => choose(tester, Hero::Knight).key(Key::Arrow(dir)),
            Action::Wait => tester.key(Key::Space),
            Action::Throw(cell) => tester.type_text("e").give(Input::Cell(cell)),
        };
    }
    tester
}

/// The game as `--record` has it.
fn run(tester: &Tester) -> Run<Ninja> {
    Run::from_text(tester.recorded().expect("a run")).unwrap()
}

fn game(tester: &Tester) -> Ninja {
    run(tester).game().clone()
}

fn actions(tester: &Tester) -> Vec<Action> {
    run(tester).history().actions()
}

/// As a level from a file.
fn play<'t>(tester: &'t mut Tester, level: &Rc<Level>) -> &'t mut Tester {
    let origin = Place::of_level(level);
    let playthrough =
        playthrough::start_as(NinjaTale::new(&origin, level), level.clone(), origin, &mut tester.app.context);
    tester.push(playthrough)
}

fn enter(tester: &mut Tester, number: usize) -> &mut Tester {
    tester.open(&format!("?game=ninja&level={number}"))
}

fn half_way(tester: &mut Tester, number: usize) -> &mut Tester {
    let moves = solution(&story_level(number));
    perform(enter(tester, number), &moves[..moves.len() / 2])
}

fn before_the_throw(tester: &mut Tester) -> &mut Tester {
    let moves = solution(&story_level(7));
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
    for entry in &campaign::LEVELS[..passed] {
        progress::pass(save, entry.number);
        if let Some(par) = entry.built_in().par.filter(|_| entry.number != 5) {
            let turns = par + entry.number % 3 * par / 3;
            save.raise(
                &format!("ninja.stars.{}", entry.number),
                progress::stars_for(turns, par, false) as u64,
            );
            save.lower(
                &format!("ninja.best.{}", entry.number),
                turns as u64,
                &Run::<Ninja>::new(entry.level()).to_text(),
            );
        }
    }
    tester.send([])
}
