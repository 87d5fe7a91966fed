mod balance;
mod boards;
mod chase;
mod items;
mod moonlight;
mod person;
mod runs;
mod search;
mod steering;
pub mod story;
mod trail_files;
mod trails;

use super::*;
use crate::rules::{game::GameInput, grid::Dir, grid::Grid, run::Run, time::SECOND};

const MS: Micros = MILLISECOND;

/// A level's numbers on a small map, its rows parted by spaces: `R` Red, `W` `X` `Y` the wolves,
/// `f` a flower, `#` a tree. The house is the last cell, and items appear only on `o`.
fn map(level: u32, text: &str) -> Forest {
    let rows: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
    let mut tiles = Grid::new(rows[0].len() as i32, rows.len() as i32, Tile::Grass);
    let cells: Vec<Cell> = tiles.cells().collect();
    let find = |symbol: u8| -> Vec<Cell> {
        cells.iter().copied().filter(|cell| rows[cell.y as usize][cell.x as usize] == symbol).collect()
    };
    for cell in find(b'#') {
        tiles[cell] = Tile::Tree;
    }
    tiles[cells[cells.len() - 1]] = Tile::House;
    let wolves = [find(b'W'), find(b'X'), find(b'Y')].concat();
    let (mut setup, mut board) = (Setup::new(0, level, false), Board::new(tiles));
    (setup.numbers.flowers, board.spots) = (find(b'f').len() as u64, find(b'o'));
    let mut game = Forest::on_level(&setup, board, find(b'f'), &wolves, Random::new(1, 1));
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

/// The game that `run` gives when each of its waits is cut into short ones.
fn sliced(run: &Run<Forest>) -> Forest {
    let mut game = Forest::start(run.setup());
    for input in run.inputs() {
        match *input {
            Input::Wait(time) => {
                let slices = std::iter::repeat_n(7 * MS, (time / (7 * MS)) as usize).chain([time % (7 * MS)]);
                slices.for_each(|slice| drop(game.apply(&Input::Wait(slice))));
            }
            _ => drop(game.apply(input)),
        }
    }
    game
}
