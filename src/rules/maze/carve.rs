//! From a size and a seed to a maze.

use super::{
    board::{distances, Board},
    motion::Allowed,
};
use crate::rules::{
    grid::{Cell, Dir, Grid},
    random::Random,
};
use std::collections::BinaryHeap;

const ENTRANCE: Cell = Cell::new(1, 1);

pub fn carve(rows: i32, columns: i32, seed: u64) -> Board {
    let mut random = Random::new(seed, (rows as u64) << 16 | columns as u64);
    let exit = Cell::new(columns - 1, rows - 1);
    loop {
        let open = passages(columns + 1, rows + 1, &mut random);
        if let Some(key) = hide_key(&open, exit, &mut random) {
            return Board::new(open, [ENTRANCE, key, exit], Allowed::ALL);
        }
    }
}

/// Depth-first search with backtracking, over the tiles whose coordinates are both odd.
fn passages(width: i32, height: i32, random: &mut Random) -> Grid<bool> {
    let mut open = Grid::new(width, height, false);
    open[ENTRANCE] = true;
    let mut trail = vec![ENTRANCE];
    let mut ways = Vec::new();
    while let Some(&here) = trail.last() {
        ways.clear();
        ways.extend(Dir::ALL.into_iter().filter(|&dir| open.get(here.step(dir).step(dir)) == Some(&false)));
        if let Some(&dir) = random.pick(&ways) {
            let room = here.step(dir).step(dir);
            open[here.step(dir)] = true;
            open[room] = true;
            trail.push(room);
        } else {
            trail.pop();
        }
    }
    open
}

/// A random dead end from the half, rounded up, that make the longest detour.
fn hide_key(open: &Grid<bool>, exit: Cell, random: &mut Random) -> Option<Cell> {
    let (from_entrance, from_exit) = (distances(open, ENTRANCE), distances(open, exit));
    let mut dead_ends = BinaryHeap::new();
    for cell in open.cells().filter(|&cell| open[cell] && cell != ENTRANCE && cell != exit) {
        if cell.neighbours().into_iter().filter(|&next| open[next]).count() == 1 {
            dead_ends.push((from_entrance.at(cell)? + from_exit.at(cell)?, cell));
        }
    }
    for _ in 0..random.below(dead_ends.len().div_ceil(2)) {
        dead_ends.pop();
    }
    dead_ends.pop().map(|(_, cell)| cell)
}
