//! The rules' tests, and the tools that they share with other tests.

mod companions;
mod examples;
mod files;
mod hasty;
mod packs;
mod properties;
mod solving;
mod turns;

use super::*;
use crate::rules::{
    game::{Game, GameInput, Status},
    grid::{Cell, Dir, Grid},
    history::History,
    random::Random,
};
use std::{
    collections::{HashSet, VecDeque},
    rc::Rc,
};

/// A level file from rows with spaces between them, its top-level fields, and each guard's fields
/// with semicolons between them.
pub fn level_text(rows: &str, fields: &str, guards: &[&str]) -> String {
    let guards: String =
        guards.iter().map(|guard| format!("[[guard]]\n{}\n", guard.replace("; ", "\n"))).collect();
    format!("map = \"\"\"\n{}\n\"\"\"\n{fields}\n{guards}", rows.replace(' ', "\n"))
}

pub fn level(rows: &str, fields: &str, guards: &[&str]) -> Rc<Level> {
    Level::read(&level_text(rows, fields, guards)).unwrap()
}

/// A valid level with any kind of tile and guard, and sides of up to `side`.
pub fn random_level(random: &mut Random, side: i32) -> Rc<Level> {
    let (width, height) = (random.between(3, side), random.between(3, side));
    let any_cell =
        |random: &mut Random| Cell::new(random.between(0, width - 1), random.between(0, height - 1));
    let mut tiles = Grid::new(width, height, Tile::Floor);
    for cell in tiles.cells() {
        let symbols = b"..............................######~~~gsGSC^>v<";
        tiles[cell] = Tile::from_symbol((*random.pick(symbols).unwrap()).into()).unwrap();
    }
    tiles[Cell::new(0, random.between(0, height - 1))] = Tile::Start;
    tiles[Cell::new(width - 1, random.between(0, height - 1))] = Tile::Goal;
    let mut draft = Draft::new(tiles);
    for door in draft.find(&|tile| matches!(tile, Tile::Door(_))).into_iter().skip(super::draft::MAX_DOORS) {
        draft.tiles[door] = Tile::Floor;
    }
    draft.stones = random.between(0, 2) as u8;
    draft.warm_turns = random.between(1, 2) as u8;
    draft.princess = (random.below(16) == 0).then(|| random.between(1, 3) as u8);
    for _ in 0..random.between(2, side + 2) {
        let (at, other) = (any_cell(random), any_cell(random));
        let (facing, reach) = (Dir::ALL[random.below(4)], random.between(1, 3) as u8);
        let timer = Some(random.between(0, 4) as u8).filter(|&turns| turns > 0);
        let corners = [at, Cell::new(other.x, at.y), other, Cell::new(at.x, other.y), at];
        draft.guards.push(match Kind::ALL[random.below(Kind::ALL.len())] {
            Kind::Static => Guard::Static { at, radius: reach, regrow: timer },
            Kind::Rotating => Guard::Rotating { at, facing, range: reach },
            Kind::Blinking => Guard::Blinking { at, cells: vec![other, any_cell(random)], on: reach == 1 },
            Kind::Patrolling => Guard::Patrolling { path: corners[..[2, 2, 3, 5][random.below(4)]].to_vec() },
            Kind::Mirror => Guard::Mirror { at, slant: Slant::ALL[random.below(2)] },
            Kind::Chaser => Guard::Chaser { at, facing, radius: reach },
            Kind::Sniper => Guard::Sniper { at, facing },
            Kind::Suspicion => Guard::Suspicion { at, range: reach, forgets: timer },
        });
        if draft.build().is_err() {
            draft.guards.pop();
        }
    }
    draft.build().unwrap()
}

/// A level as [`random_level`] gives, with Red, the knight or both, and up to `wolves` wolves.
pub fn random_party_level(random: &mut Random, side: i32, wolves: usize) -> Rc<Level> {
    loop {
        let mut draft = random_level(random, side).draft().clone();
        let mut cast =
            [vec![Tile::Knight], vec![Tile::Red], vec![Tile::Red, Tile::Knight]][random.below(3)].clone();
        if cast[0] == Tile::Red {
            cast.extend(vec![Tile::Wolf; random.below(wolves + 1)]);
        }
        let mut floor = draft.find(&|tile| tile == Tile::Floor);
        random.shuffle(&mut floor);
        floor.into_iter().zip(cast).for_each(|(cell, tile)| draft.tiles[cell] = tile);
        draft.princess = (random.below(6) == 0).then(|| random.between(1, 3) as u8);
        if let Some(level) = draft.build().ok().filter(|level| level.has_companions()) {
            return level;
        }
    }
}

/// Each hero's moves, the wait, and a throw at every cell in range while there is a stone.
fn every_action(state: &State) -> Vec<Action> {
    let near = (-3..=3).flat_map(|dy| (-3..=3).map(move |dx| Cell::new(state.at.x + dx, state.at.y + dy)));
    let throws = near.filter(|&cell| state.stones > 0 && (1..=3).contains(&state.at.distance(cell)));
    let companions =
        state.heroes().filter(|&hero| hero != Hero::Rabbit).flat_map(|hero| Dir::ALL.map(|dir| hero.go(dir)));
    Action::MOVES.into_iter().chain(companions).chain(throws.map(Action::Throw)).collect()
}

/// A plain breadth-first search over whole states: the fewest turns to one that is `wanted`, and
/// how many states it kept.
pub fn oracle(level: &Level, from: &State, wanted: fn(&State) -> bool) -> (Option<usize>, usize) {
    let mut seen = HashSet::from([from.clone()]);
    let mut queue = VecDeque::from([(from.clone(), 0)]);
    while let Some((state, turns)) = queue.pop_front() {
        for next in every_action(&state).into_iter().filter_map(|action| state.after(level, action).ok()) {
            if wanted(&next) {
                return (Some(turns + 1), seen.len());
            } else if next.status == Status::Playing && !seen.contains(&next) {
                seen.insert(next.clone());
                queue.push_back((next, turns + 1));
            }
        }
    }
    (None, seen.len())
}

fn is_won(state: &State) -> bool {
    state.status == Status::Won
}

/// The game after `actions`, none of which may be refused.
fn replay(level: &Rc<Level>, actions: &[Action]) -> History<Ninja> {
    let mut history = History::<Ninja>::new(level);
    for &action in actions {
        history.apply(&Input::Act(action));
        assert!(!history.game().refused(), "{action} in\n{}", level.to_toml());
    }
    history
}

fn example(file: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/examples/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
