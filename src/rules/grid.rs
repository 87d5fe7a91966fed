//! Cells, directions and rectangular grids.

use nanoserde::{SerJson, SerJsonState};
use std::{
    fmt,
    ops::{Index, IndexMut},
};

/// A position, from `[0, 0]` at the top left. Cells sort by row, then column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub y: i32,
    pub x: i32,
}

/// As files and messages write it: `[x, y]`.
impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "[{}, {}]", self.x, self.y)
    }
}

impl SerJson for Cell {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        [self.x, self.y].ser_json(depth, state);
    }
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn step(self, dir: Dir) -> Self {
        let (dx, dy) = dir.offset();
        Self::new(self.x + dx, self.y + dy)
    }

    /// Manhattan distance.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The four cells beside this one, clockwise from the top.
    pub fn neighbours(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// Clockwise, which is also the order that breaks ties between equally short paths.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
    /// The words that files and `sim` use, in the order of [`Dir::ALL`].
    pub const NAMES: [&'static str; 4] = ["up", "right", "down", "left"];

    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The way from one cell to another along the longer axis; on a tie, left or right.
    pub fn toward(from: Cell, to: Cell) -> Option<Self> {
        match (to.x - from.x, to.y - from.y) {
            (0, 0) => None,
            (dx, dy) if dx.abs() >= dy.abs() => Some(if dx > 0 { Self::Right } else { Self::Left }),
            (_, dy) => Some(if dy > 0 { Self::Down } else { Self::Up }),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn new(width: i32, height: i32, fill: T) -> Self {
        Self { width, height, values: vec![fill; (width * height) as usize] }
    }
}

impl<T> Grid<T> {
    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let width = self.width;
        (0..width * self.height).map(move |index| Cell::new(index % width, index / width))
    }

    /// The grid as text, a row to a string.
    pub fn rows(&self, symbol: impl Fn(Cell) -> char) -> Vec<String> {
        (0..self.height).map(|y| (0..self.width).map(|x| symbol(Cell::new(x, y))).collect()).collect()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.contains(cell));
        &self.values[(cell.y * self.width + cell.x) as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.contains(cell));
        &mut self.values[(cell.y * self.width + cell.x) as usize]
    }
}
