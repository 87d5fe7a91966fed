//! Whether the planks that are left still lead everywhere that Red must go.

use crate::rules::{
    forest::{Board, Tile},
    grid::Cell,
};
use std::collections::BTreeSet;

impl Board {
    /// Those that still stand.
    pub fn planks(&self) -> Vec<Cell> {
        self.cells().filter(|&cell| self.tile(cell) == Tile::Plank).collect()
    }

    /// Whether some order of crossings, each plank once, takes Red from `from` to all of `flowers`
    /// and then to the house. Wolves are left out of it.
    pub(in crate::rules::forest) fn can_finish(&self, from: Cell, flowers: &[Cell]) -> bool {
        Crossings { board: self, planks: self.planks(), tried: BTreeSet::new() }.finish(from, flowers, 0)
    }
}

struct Crossings<'a> {
    board: &'a Board,
    planks: Vec<Cell>,
    /// Where she stood, and which planks had fallen. A plank joins only two cells, so the fallen
    /// ones tell where she has been and what she has picked.
    tried: BTreeSet<(Cell, u32)>,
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
