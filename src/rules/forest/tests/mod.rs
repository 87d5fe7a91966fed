mod balance;
mod boards;
mod chase;
mod items;
mod runs;
mod steering;

use super::*;
use crate::rules::{grid::Dir, grid::Grid, time::SECOND};

const MS: Micros = MILLISECOND;

/// A level's numbers on a small map, its rows parted by spaces: `R` Red, `W` `X` `Y` the wolves,
/// `f` a flower, `#` a tree. The house is the last cell, and items appear only on `o`.
fn map(level: u32, text: &str) -> Forest {
    let rows: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
    let mut trees = Grid::new(rows[0].len() as i32, rows.len() as i32, false);
    let cells: Vec<Cell> = trees.cells().collect();
    let find = |symbol: u8| -> Vec<Cell> {
        cells.iter().copied().filter(|cell| rows[cell.y as usize][cell.x as usize] == symbol).collect()
    };
    for cell in find(b'#') {
        trees[cell] = true;
    }
    let wolves = [find(b'W'), find(b'X'), find(b'Y')].concat();
    let numbers = Numbers { flowers: find(b'f').len() as u64, ..Numbers::of_level(level, false) };
    let mut game =
        Forest::on(Board { trees, spots: find(b'o') }, find(b'f'), &wolves, numbers, Random::new(1, 1));
    game.red.at = find(b'R')[0];
    game
}

/// Applies `sim` lines parted by commas.
fn play(game: &mut Forest, lines: &str) -> Vec<Event> {
    lines.split(',').flat_map(|line| game.apply(&Input::parse(line.trim()).unwrap())).collect()
}

fn cell(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}
