//! The ground that a game is played on, and how a seed makes it.

use super::numbers::Numbers;
use crate::rules::{
    grid::{Cell, Grid},
    paths::Distances,
    random::Random,
};
use std::collections::HashSet;

pub const RED_START: Cell = Cell::new(0, 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Grass,
    Tree,
    House,
    Stream,
    Bridge,
    /// A bridge that becomes a stream once Red has left it.
    Plank,
    /// The step out of it takes twice as long.
    Mud,
    /// Red crawls through it, and wolves cannot.
    Log,
    /// Hides Red from all but the nearest wolves.
    TallGrass,
}

impl Tile {
    pub const ALL: [Self; 9] = [
        Self::Grass,
        Self::Tree,
        Self::House,
        Self::Stream,
        Self::Bridge,
        Self::Plank,
        Self::Mud,
        Self::Log,
        Self::TallGrass,
    ];

    /// As in a trail's map and in `sim`.
    pub fn symbol(self) -> char {
        ['.', '#', 'H', '~', '=', '-', 'm', 'o', ','][self as usize]
    }

    pub fn carries_red(self) -> bool {
        !matches!(self, Self::Tree | Self::House | Self::Stream)
    }

    pub fn carries_wolves(self) -> bool {
        self.carries_red() && self != Self::Log
    }

    pub fn blocks_sight(self) -> bool {
        matches!(self, Self::Tree | Self::House | Self::Log)
    }

    /// How many times longer than usual the step out of it takes.
    pub fn drag(self) -> u64 {
        if self == Self::Mud {
            2
        } else {
            1
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub(super) tiles: Grid<Tile>,
    house: Option<Cell>,
    /// Where a flower or an item may appear, in reading order: no starting cell and no blind alley.
    pub(super) spots: Vec<Cell>,
}

impl Board {
    pub(super) fn new(tiles: Grid<Tile>) -> Self {
        Self { house: tiles.cells().find(|&cell| tiles[cell] == Tile::House), tiles, spots: Vec::new() }
    }

    pub fn width(&self) -> i32 {
        self.tiles.width()
    }

    pub fn height(&self) -> i32 {
        self.tiles.height()
    }

    /// Moonlight has none.
    pub fn house(&self) -> Option<Cell> {
        self.house
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.tiles.cells()
    }

    /// Beyond the edge there are only trees.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Tree)
    }

    /// Whether a wolf may stand there.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.tile(cell).carries_wolves()
    }

    pub fn rows(&self) -> Vec<String> {
        self.tiles.rows(|cell| self.tiles[cell].symbol())
    }

    /// Steps from `origin`, over the tiles that `open` accepts.
    pub(super) fn distances(&self, origin: Cell, open: impl Fn(Tile) -> bool) -> Distances {
        Distances::flood(self.width(), self.height(), origin, &|cell| open(self.tiles[cell]))
    }

    /// Those that still stand.
    pub fn planks(&self) -> Vec<Cell> {
        self.cells().filter(|&cell| self.tile(cell) == Tile::Plank).collect()
    }

    /// Whether some order of crossings, each plank once, takes Red from `from` to all of `flowers`
    /// and then to the house. Wolves are left out of it.
    pub(super) fn can_finish(&self, from: Cell, flowers: &[Cell]) -> bool {
        Crossings { board: self, planks: self.planks(), tried: HashSet::new() }.finish(from, flowers, 0)
    }

    /// A fair board for a level, and its flowers in reading order.
    pub(super) fn of_level(numbers: &Numbers, random: &mut Random) -> (Self, Vec<Cell>) {
        let size = numbers.size as i32;
        let mut clearing = Grid::new(size, size, Tile::Grass);
        clearing[Cell::new(size - 1, size - 1)] = Tile::House;
        let board = Self::new(clearing).planted(numbers.trees as usize, &wolf_starts(numbers), random);
        let mut flowers = board.spots.clone();
        while flowers.len() > numbers.flowers as usize {
            flowers.remove(random.below(flowers.len()));
        }
        (board, flowers)
    }

    /// This clearing with so many trees, none on the `starts` or in the top-left corner, and
    /// nothing cut off.
    pub(super) fn planted(&self, trees: usize, starts: &[Cell], random: &mut Random) -> Self {
        let is_start = |cell: Cell| cell == RED_START || starts.contains(&cell);
        let mut tree_sites: Vec<Cell> = self.cells().collect();
        tree_sites.retain(|&cell| self.is_free(cell) && !is_start(cell) && cell.distance(RED_START) > 1);
        loop {
            let mut board = self.clone();
            random.shuffle(&mut tree_sites);
            for &cell in &tree_sites[..trees] {
                board.tiles[cell] = Tile::Tree;
            }
            let Some(open) = board.open_ground() else { continue };
            board.spots = open.cells().filter(|&cell| open[cell] && !is_start(cell)).collect();
            let roomy = board.spots.len() as i32 >= self.width() * self.height() / 2;
            let has_door = |house: Cell| house.neighbours().iter().any(|&cell| open.get(cell) == Some(&true));
            if roomy && board.house.is_none_or(has_door) {
                return board;
            }
        }
    }

    /// The cells that no one wolf can cut off from Red's start. `None` if some free cell cannot
    /// be reached at all, or if her start is the only link between two parts of the forest.
    fn open_ground(&self) -> Option<Grid<bool>> {
        let size = self.width();
        let mut search =
            DepthFirst { board: self, order: Grid::new(size, size, 0), visited: 1, open: vec![RED_START] };
        search.order[RED_START] = 1;
        search.visit(Cell::new(1, 0));
        let mut open = Grid::new(size, size, false);
        for &cell in &search.open {
            open[cell] = true;
        }
        self.cells().all(|cell| !self.is_free(cell) || search.order[cell] > 0).then_some(open)
    }
}

/// The centre, then near the top-right and bottom-left corners.
pub fn wolf_starts(numbers: &Numbers) -> Vec<Cell> {
    let size = numbers.size as i32;
    [Cell::new(size / 2, size / 2), Cell::new(size - 2, 1), Cell::new(1, size - 2)][..numbers.wolves as usize]
        .to_vec()
}

/// Hopcroft and Tarjan's depth-first search, which drops whatever hangs from a single cell.
struct DepthFirst<'a> {
    board: &'a Board,
    /// When each cell was first visited; 0 for never.
    order: Grid<u16>,
    visited: u16,
    open: Vec<Cell>,
}

impl DepthFirst<'_> {
    /// Returns the earliest visit that `cell`, or anything first reached through it, lies beside.
    fn visit(&mut self, cell: Cell) -> u16 {
        self.visited += 1;
        self.order[cell] = self.visited;
        self.open.push(cell);
        let mut earliest = self.visited;
        for next in cell.neighbours() {
            if !self.board.is_free(next) {
                continue;
            }
            let kept = self.open.len();
            let reach = if self.order[next] > 0 { self.order[next] } else { self.visit(next) };
            if reach >= self.order[cell] {
                self.open.truncate(kept);
            }
            earliest = earliest.min(reach);
        }
        earliest
    }
}

/// The search of [`Board::can_finish`].
struct Crossings<'a> {
    board: &'a Board,
    planks: Vec<Cell>,
    /// Where she stood, and which planks had fallen. A plank joins only two cells, so the fallen
    /// ones tell where she has been and what she has picked.
    tried: HashSet<(Cell, u32)>,
}

impl Crossings<'_> {
    /// `fallen` has a bit for each of `planks`.
    fn finish(&mut self, from: Cell, flowers: &[Cell], fallen: u32) -> bool {
        if !self.tried.insert((from, fallen)) {
            return false;
        }
        if self.planks.contains(&from) {
            return self.cross(from, |_| true, flowers, fallen);
        }
        let land = self.board.distances(from, |tile| tile.carries_red() && tile != Tile::Plank);
        let touches = |cell: Cell| cell.neighbours().iter().any(|&next| land.at(next).is_some());
        let left: Vec<Cell> = flowers.iter().copied().filter(|&cell| land.at(cell).is_none()).collect();
        if left.is_empty() && self.board.house().is_some_and(touches) {
            return true;
        }
        self.planks.clone().into_iter().any(|plank| {
            touches(plank)
                && self.stands(plank, fallen)
                && self.cross(plank, |bank| land.at(bank).is_none(), &left, fallen)
        })
    }

    /// Tries leaving `plank` for each cell beside it that `is_onward` accepts.
    fn cross(
        &mut self,
        plank: Cell,
        is_onward: impl Fn(Cell) -> bool,
        flowers: &[Cell],
        fallen: u32,
    ) -> bool {
        let fallen = fallen | self.bit(plank);
        let mut banks = plank.neighbours().into_iter();
        banks.any(|bank| is_onward(bank) && self.stands(bank, fallen) && self.finish(bank, flowers, fallen))
    }

    fn stands(&self, cell: Cell, fallen: u32) -> bool {
        self.board.tile(cell).carries_red() && fallen & self.bit(cell) == 0
    }

    /// 0 for a cell that is no plank.
    fn bit(&self, cell: Cell) -> u32 {
        self.planks.iter().position(|&plank| plank == cell).map_or(0, |index| 1 << index)
    }
}
