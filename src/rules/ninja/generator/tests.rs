use super::*;
use crate::rules::{
    ninja::{self, Audit, Tile},
    paths::Distances,
};

/// What every generated level promises, checked by an audit of its own.
pub fn assert_sound(generated: &Generated, difficulty: Difficulty) {
    let (level, recipe) = (&generated.level, difficulty.recipe());
    let (text, audit) = (level.to_toml(), Audit::complete(level, ninja::MAX_STATES));
    assert_eq!((level.tiles.width(), level.tiles.height()), (recipe.side, recipe.side), "{text}");
    assert_eq!(audit.baseline().unwrap().par(), Some(generated.par), "{text}");
    assert!(audit.turns_added().unwrap() >= recipe.turns_added.max(4) as i32, "{text}");
    assert!(level.guards.len() >= recipe.guards, "{text}");
    for change in Change::all(level) {
        assert_eq!(audit.matters(change), Some(true), "{change:?} in\n{text}");
    }
}

/// A level of the generator's own making: connected rooms, long walls, and no speckle.
pub fn assert_rooms(level: &Level) {
    let (tiles, text) = (&level.tiles, level.to_toml());
    assert!(
        campaign::LEVELS.iter().all(|entry| !entry.text.contains(text.split('"').nth(3).unwrap())),
        "{text}"
    );
    let is_wall = |cell| tiles.get(cell) == Some(&Tile::Wall);
    let is_open = |cell| tiles.contains(cell) && !is_wall(cell);
    let reached = Distances::flood(tiles.width(), tiles.height(), level.start(), &is_open);
    let square = |c: Cell| [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| Cell::new(c.x + dx, c.y + dy));
    let (walls, floors): (Vec<Cell>, Vec<Cell>) = tiles.cells().partition(|&cell| is_wall(cell));
    assert!(floors.iter().all(|&cell| reached.at(cell).is_some()), "{text}");
    assert!(!walls.iter().any(|&cell| square(cell).into_iter().all(is_wall)), "{text}");
    let joined = walls.iter().filter(|wall| wall.neighbours().into_iter().any(is_wall)).count();
    assert!(walls.len() >= 6 && 2 * joined >= walls.len(), "{text}");
    let ways = |cell: &Cell| cell.neighbours().into_iter().filter(|&next| is_open(next)).count();
    assert!(floors.iter().all(|cell| ways(cell) >= 2), "a dead end in\n{text}");
}

/// Each kind that the difficulty allows is in at least one level in ten, and no other is in any.
pub fn assert_varied(levels: &[Rc<Level>], difficulty: Difficulty) {
    let has = |level: &Level, kind| level.guards.iter().any(|guard| guard.kind() == kind);
    let counts = guards::KINDS.map(|kind| levels.iter().filter(|level| has(level, kind)).count());
    let (allowed, others) = counts.split_at(difficulty.recipe().kinds);
    assert!(allowed.iter().all(|&count| 10 * count > levels.len()), "{difficulty:?}: {counts:?}");
    assert!(others.iter().all(|&count| count == 0), "{difficulty:?}: {counts:?}");
    assert_eq!(levels.iter().any(|level| level.stones > 0), difficulty.recipe().stones);
}

#[test]
fn every_expert_level_needs_a_stone_or_a_chaser_and_its_ends_lie_anywhere() {
    let levels: Vec<_> = (1..=16).map(|seed| Generator::new(seed, Difficulty::Expert).finish()).collect();
    for generated in &levels {
        let level = &generated.level;
        assert_sound(generated, Difficulty::Expert);
        assert_rooms(level);
        if level.guards.iter().all(|guard| guard.kind() != Kind::Chaser) {
            let stoneless = Search::new(&Change::OneStoneFewer.apply(level), ninja::MAX_STATES).finish();
            assert_eq!(stoneless, Outcome::Unsolvable, "{}", level.to_toml());
        }
    }
    let count = |wanted: fn(&Level) -> bool| levels.iter().filter(|made| wanted(&made.level)).count();
    assert!((4..=12).contains(&count(|level| level.stones > 0)));
    assert!((4..=12).contains(&count(|level| level.goal().x < level.start().x)));
    assert!((4..=12).contains(&count(|level| level.goal().y < level.start().y)));
}

#[test]
fn slicing_the_work_changes_nothing() {
    for (difficulty, work) in Difficulty::ALL.into_iter().zip([1, 77, 1_000, 500]) {
        let (mut whole, mut sliced) = (Generator::new(5, difficulty), Generator::new(5, difficulty));
        let slices = (1..).find(|_| sliced.advance(work).is_some()).unwrap();
        assert!(slices > 10, "{slices}");
        assert_eq!((sliced.finish(), sliced.budget), (whole.finish(), whole.budget));
    }
}

#[test]
fn a_spent_budget_still_gives_a_sound_level() {
    for difficulty in Difficulty::ALL {
        let generated = Generator { budget: 300, ..Generator::new(1, difficulty) }.finish();
        assert_eq!(generated.level, campaign::level(difficulty.recipe().fallback).unwrap().level());
        assert_sound(&generated, difficulty);
    }
}

#[test]
#[ignore = "benchmark"]
fn bench_generator() {
    for difficulty in Difficulty::ALL {
        let (mut most, mut total, mut time) = (0, 0, std::time::Duration::ZERO);
        for seed in 0..1_000 {
            let (mut generator, start) = (Generator::new(seed, difficulty), std::time::Instant::now());
            generator.finish();
            time += start.elapsed();
            (most, total) = (most.max(BUDGET - generator.budget), total + BUDGET - generator.budget);
        }
        let name = difficulty.name();
        println!("generator {name}, mean of 1000 seeds: {:.1} ms", time.as_secs_f64());
        println!("generator {name}, most of the budget used: {} %", 100 * most / BUDGET);
        println!(
            "generator {name}, whole budget at that pace: {} ms",
            time.as_millis() as usize * BUDGET / total
        );
    }
}
