//! The proofs that the campaign is held to.

use super::*;
use crate::rules::{
    game::Status,
    grid::Cell,
    ninja::{tests::oracle, Action, Audit, Change, Kind, Metal, Outcome, Search, State, Tile, MAX_STATES},
};
use std::collections::HashMap;

#[test]
fn every_part_of_every_level_matters() {
    let (mut standing, mut more_than_walls) = (0, 0);
    for entry in &LEVELS {
        let (number, level) = (entry.number, entry.level());
        let audit = Audit::complete(&level, MAX_STATES);
        let outcome = &audit.findings()[0].outcome;
        assert_ne!(outcome, &Outcome::Limit, "level {number}");
        assert_eq!(
            (outcome.par(), entry.built_in().par.is_none()),
            (entry.built_in().par, number == 12),
            "level {number}"
        );
        let par = audit.baseline().and_then(Outcome::par);
        assert!(par.is_some_and(|par| par <= 60), "level {number}: {par:?}");

        let least_added = match number {
            1 => 1,
            2 => 2,
            3..=6 => 4,
            _ => 6,
        };
        assert!(audit.turns_added() >= Some(least_added), "level {number}: {:?}", audit.turns_added());
        for change in Change::all(&level) {
            let holds = match change {
                Change::OneStoneFewer | Change::NoKey(..) => {
                    audit.outcome(change) == Some(&Outcome::Unsolvable)
                }
                Change::WallForGuard(_) => {
                    standing += 1;
                    more_than_walls += usize::from(audit.matters(change) == Some(true));
                    continue;
                }
                _ => audit.matters(change) == Some(true),
            };
            assert!(holds, "level {number}: {change:?}");
        }
    }
    assert!(standing > 0 && 4 * more_than_walls >= 3 * standing, "{more_than_walls} of {standing}");
}

#[test]
fn a_plain_search_finds_the_same_pars() {
    for entry in &LEVELS {
        let level = entry.level();
        let (par, _) = oracle(&level, &State::start(&level), |state| state.status == Status::Won);
        assert_eq!(par, entry.built_in().par, "level {}", entry.number);
    }
}

#[test]
fn levels_have_their_acts_size_and_aids() {
    for (index, entry) in LEVELS.iter().enumerate() {
        let (number, level, side) = (entry.number, entry.level(), 7 + entry.act() as i32);
        assert_eq!((number, super::level(number)), (index + 1, Some(entry)));
        assert_eq!((level.tiles.width(), level.tiles.height()), (side, side), "level {number}");
        assert_eq!((level.start(), level.goal()), (Cell::new(0, 0), Cell::new(side - 1, side - 1)));
        assert!(level.guards.len() <= 10, "level {number}");
        assert_eq!(level.undo, ![9, 11].contains(&number), "level {number}");
        assert_eq!(level.preview, ![10, 11].contains(&number), "level {number}");
    }
    assert_eq!((level(0), level(13)), (None, None));
}

#[test]
fn each_element_comes_in_its_level_and_level_11_has_them_all() {
    let levels: Vec<Rc<Level>> = LEVELS.iter().map(StoryLevel::level).collect();
    let first = |has: &dyn Fn(&Level) -> bool| levels.iter().position(|level| has(level)).unwrap() + 1;
    let in_11_and_first = |has: &dyn Fn(&Level) -> bool| (has(&levels[10]), first(has));
    let has_tile = |level: &Level, wanted: fn(Tile) -> bool| !level.find(&wanted).is_empty();
    for (kind, number) in Kind::ALL.into_iter().zip([1, 3, 2, 4, 6, 9, 8, 5]) {
        let has = |level: &Level| level.guards.iter().any(|guard| guard.kind() == kind);
        assert_eq!(in_11_and_first(&has), (true, number), "{kind:?}");
    }
    assert_eq!(in_11_and_first(&|level| has_tile(level, |tile| matches!(tile, Tile::OneWay(_)))), (true, 4));
    assert_eq!(in_11_and_first(&|level| has_tile(level, |tile| matches!(tile, Tile::Door(_)))), (true, 5));
    assert_eq!(in_11_and_first(&|level| has_tile(level, |tile| tile == Tile::Warm)), (true, 6));
    assert_eq!(in_11_and_first(&|level| level.stones > 0), (true, 7));
    let has_key = |level: &Level, metal| !level.find(&|tile| tile == Tile::Key(metal)).is_empty();
    assert_eq!(first(&|level| Metal::ALL.into_iter().all(|metal| has_key(level, metal))), 10);
    assert_eq!(first(&|level| level.princess.is_some()), 12);
}

fn play(number: usize, steps: &str) -> (Rc<Level>, State) {
    let level = LEVELS[number - 1].level();
    let mut state = State::start(&level);
    for step in steps.chars() {
        state.step(&level, Action::MOVES["URDL.".find(step).unwrap()]).unwrap();
    }
    assert_eq!(state.status, Status::Playing);
    (level, state)
}

#[test]
fn the_tempting_mistakes_are_mistakes() {
    // Crossing the first onion's view on the way to the key; opening the near copper door.
    for (number, before, mistake) in [(5, "RRR", "RR"), (10, "RRRRDDLL.D", "DD")] {
        let outcome = |steps: &str| {
            let (level, state) = play(number, steps);
            Search::onward(&level, &state, MAX_STATES).finish()
        };
        assert!(outcome(before).par().is_some(), "level {number}");
        assert_eq!(outcome(&format!("{before}{mistake}")), Outcome::Unsolvable, "level {number}");
    }
}

/// A player who cannot win must at least never be left wandering, unable to reach the ending.
#[test]
fn level_12_has_no_dead_end() {
    let level = LEVELS[11].level();
    let mut states = vec![State::start(&level)];
    let mut places = HashMap::from([(states[0].clone(), 0)]);
    let mut onward: Vec<Vec<usize>> = Vec::new();
    while let Some(state) = states.get(onward.len()).cloned() {
        let nexts = Action::MOVES.into_iter().filter_map(|action| state.after(&level, action).ok());
        let nexts = nexts.filter(|next| state.ring == 0 && next.status == Status::Playing);
        let place_of = |next: State| {
            *places.entry(next.clone()).or_insert_with(|| {
                states.push(next);
                states.len() - 1
            })
        };
        onward.push(nexts.map(place_of).collect());
    }
    let mut reaches_her: Vec<bool> = states.iter().map(|state| state.ring > 0).collect();
    let leads_to = |marked: &[bool], place: usize| onward[place].iter().any(|&next| marked[next]);
    for _ in 0..100 {
        reaches_her =
            (0..states.len()).map(|place| reaches_her[place] || leads_to(&reaches_her, place)).collect();
    }
    assert!(reaches_her[0]);
    // Whoever can no longer reach her is caught within a few turns.
    let mut wanders: Vec<bool> = reaches_her.iter().map(|&reaches| !reaches).collect();
    for _ in 0..5 {
        wanders = (0..states.len()).map(|place| wanders[place] && leads_to(&wanders, place)).collect();
    }
    assert!(!wanders.contains(&true));
}

#[test]
fn each_story_level_is_recognised_from_its_file() {
    for entry in &LEVELS {
        assert_eq!(find(&Level::read(entry.text).unwrap()), Some(entry));
    }
}
