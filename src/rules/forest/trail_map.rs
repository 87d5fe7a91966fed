//! A trail's map: its tiles, and what lies on them at the start.

use super::board::{Board, Tile};
use crate::rules::{
    fault::Fault,
    grid::{Cell, Grid},
    reading,
};

const MOST_CELLS_A_SIDE: usize = 17;
/// Finding out whether Red is stranded may try every set of them.
const MOST_PLANKS: usize = 10;
/// What lies on grass: Red, a flower, the golden flower, a bomb, the cloak, a berry and the cake.
const THINGS: [char; 7] = ['R', 'f', 'G', 'B', 'C', 'b', '+'];

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub rows: Vec<String>,
    pub board: Board,
    pub red: Cell,
    pub flowers: Vec<Cell>,
    pub golden: Cell,
    pub bombs: Vec<Cell>,
    pub cloak: Option<Cell>,
    pub berries: Vec<Cell>,
    pub cake: Option<Cell>,
}

/// A fault at a cell. Its line counts from the map's first row.
fn at(fault: Fault, cell: Cell) -> Fault {
    fault.with("cell", cell).on_line(cell.y as usize + 1)
}

impl Map {
    /// Blank lines are skipped. A fault's line counts from the first row.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let numbered = text.trim_start().lines().map(|row| row.trim().to_owned()).zip(1..);
        let (rows, lines): (Vec<String>, Vec<usize>) = numbered.filter(|(row, _)| !row.is_empty()).unzip();
        Self::of_rows(rows).map_err(|fault| {
            let line = fault.line.and_then(|row| lines.get(row - 1));
            fault.on_line(line.copied().unwrap_or(1))
        })
    }

    /// A fault's line is the number of its row.
    fn of_rows(rows: Vec<String>) -> Result<Self, Fault> {
        let symbols = symbols(&rows)?;
        let mut tiles = Grid::new(symbols.width(), symbols.height(), Tile::Grass);
        for cell in symbols.cells().filter(|&cell| !THINGS.contains(&symbols[cell])) {
            tiles[cell] =
                Tile::ALL.into_iter().find(|tile| tile.symbol() == symbols[cell]).ok_or_else(|| {
                    let known: String = Tile::ALL.map(Tile::symbol).into_iter().chain(THINGS).collect();
                    at(
                        Fault::new("fault.trail.tile").with("symbol", symbols[cell]).with("symbols", known),
                        cell,
                    )
                })?;
        }
        let all = |symbol: char| -> Vec<Cell> { symbols.cells().filter(|&c| symbols[c] == symbol).collect() };
        let at_most = |most: usize, symbol: char| match all(symbol).get(most) {
            Some(&extra) => {
                Err(at(Fault::new("fault.trail.too_many").with("symbol", symbol).with("most", most), extra))
            }
            None => Ok(all(symbol).first().copied()),
        };
        let missing = |symbol: char| Fault::new("fault.trail.missing").with("symbol", symbol).on_line(1);
        let the_one = |symbol: char| at_most(1, symbol)?.ok_or_else(|| missing(symbol));
        let house = the_one('H')?;
        all('f').first().ok_or_else(|| missing('f'))?;
        at_most(MOST_PLANKS, '-')?;
        let map = Self {
            board: Board::new(tiles),
            red: the_one('R')?,
            flowers: all('f'),
            golden: the_one('G')?,
            bombs: all('B'),
            cloak: at_most(1, 'C')?,
            berries: all('b'),
            cake: at_most(1, '+')?,
            rows,
        };
        map.check_ways(house, &all('-'))?;
        Ok(map)
    }

    fn check_ways(&self, house: Cell, planks: &[Cell]) -> Result<(), Fault> {
        let board = &self.board;
        let is_bank = |cell: &&Cell| board.tile(**cell).carries_red() || **cell == house;
        for &plank in planks {
            if plank.neighbours().iter().filter(is_bank).count() != 2 || plank.distance(house) == 1 {
                return Err(at(Fault::new("fault.trail.plank"), plank));
            }
        }
        let wanted = [&self.flowers[..], &[self.golden]].concat();
        let steps = board.distances(self.red, Tile::carries_red);
        let is_near = |cell: Cell| cell.neighbours().iter().any(|&next| steps.at(next).is_some());
        if let Some(&cut_off) = wanted.iter().chain([&house]).find(|&&cell| !is_near(cell)) {
            return Err(at(Fault::new("fault.trail.cut_off"), cut_off));
        }
        if !board.can_finish(self.red, &wanted) {
            return Err(Fault::new("fault.trail.no_way").on_line(1));
        }
        Ok(())
    }
}

fn symbols(rows: &[String]) -> Result<Grid<char>, Fault> {
    for (row, line) in rows.iter().zip(1..) {
        if let Some(letter) = row.chars().find(|&letter| reading::is_invisible(letter)) {
            return Err(reading::invisible(letter).with("text", row).on_line(line));
        }
    }
    let (width, height) = (rows.first().map_or(0, |row| row.chars().count()), rows.len());
    if ![width, height].iter().all(|side| (1..=MOST_CELLS_A_SIDE).contains(side)) {
        let fault = Fault::new("fault.trail.size").with("width", width).with("height", height);
        return Err(fault.with("most", MOST_CELLS_A_SIDE).on_line(1));
    }
    let mut symbols = Grid::new(width as i32, height as i32, '.');
    for (y, row) in rows.iter().enumerate() {
        let found = row.chars().count();
        if found != width {
            return Err(Fault::new("fault.trail.ragged")
                .with("found", found)
                .with("width", width)
                .on_line(y + 1));
        }
        for (x, symbol) in row.chars().enumerate() {
            symbols[Cell::new(x as i32, y as i32)] = symbol;
        }
    }
    Ok(symbols)
}
