//! A bot that only takes the safe step nearest to the gate. A level that it wins has no trick.

use super::*;
use crate::rules::{ninja::side::SideLevel, paths::Distances};

const TRIES: u64 = 10;
const MOST_TURNS: usize = 60;

/// It counts steps round walls, and fetches a key first. Ties fall by chance. If `restless`, it never repeats a position.
fn wins(level: &Level, restless: bool, random: &mut Random) -> bool {
    let mut path = vec![State::start(level)];
    while path.len() <= MOST_TURNS {
        let state = path.last().unwrap();
        let key = level.tiles.cells().find(|&cell| matches!(state.tile(level, cell), Tile::Key(_)));
        let room = level.room((1u32 << level.find(&|tile| matches!(tile, Tile::Door(_))).len()) as u16 - 1);
        let (width, height) = (level.tiles.width(), level.tiles.height());
        let steps = Distances::flood(width, height, key.unwrap_or(level.goal()), &|cell| room.contains(cell));
        let mut safe: Vec<_> =
            Action::MOVES.iter().filter_map(|&action| state.after(level, action).ok()).collect();
        safe.retain(|next| next.status != Status::Caught && !(restless && path.contains(next)));
        random.shuffle(&mut safe);
        match safe.into_iter().min_by_key(|next| steps.at(next.at).unwrap_or(u32::MAX)) {
            Some(next) if next.status == Status::Won => return true,
            Some(next) => path.push(next),
            None => break,
        }
    }
    false
}

#[test]
fn of_the_side_levels_the_hasty_bot_wins_only_two_openers() {
    let falls = |side: &SideLevel| {
        let level = side.level();
        (0..TRIES).any(|seed| {
            [false, true].iter().any(|&restless| wins(&level, restless, &mut Random::new(seed, 0)))
        })
    };
    assert_eq!(SideLevel::all().filter(falls).map(SideLevel::label).collect::<Vec<_>>(), ["4a", "6a"]);
}
