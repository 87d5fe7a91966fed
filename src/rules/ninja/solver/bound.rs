//! The fewest turns that could possibly be left: the walk to a target with no light and no walkers.

use crate::rules::{
    grid::{Cell, Dir, Grid},
    ninja::{Level, State, Tile},
};

const KEY_SETS: usize = 8;
const UNREACHED: u16 = u16::MAX;

/// For each cell, by the keys held.
pub struct Bound(Grid<[u16; KEY_SETS]>);

impl Bound {
    /// Floods backward from the cells within `reach` of the goal.
    pub fn new(level: &Level, reach: i32) -> Self {
        let tiles = &level.tiles;
        let mut turns = Grid::new(tiles.width(), tiles.height(), [UNREACHED; KEY_SETS]);
        let mut room = level.room(0);
        let mut metals = 0;
        for cell in tiles.cells() {
            match tiles[cell] {
                Tile::Door(_) => room.insert(cell),
                Tile::Key(metal) => metals |= metal.bit(),
                _ => {}
            }
        }
        let key_sets: Vec<u8> = (0..KEY_SETS as u8).filter(|keys| keys & !metals == 0).collect();
        let mut queue: Vec<(Cell, u8)> = Vec::new();
        for cell in room.cells().into_iter().filter(|cell| cell.distance(level.goal()) <= reach) {
            turns[cell] = [0; KEY_SETS];
            queue.extend(key_sets.iter().map(|&keys| (cell, keys)));
        }
        let mut head = 0;
        while let Some(&(cell, keys)) = queue.get(head) {
            head += 1;
            for dir in Dir::ALL {
                let from = cell.step(dir.opposite());
                for &held in &key_sets {
                    let unseen = room.contains(from) && turns[from][held as usize] == UNREACHED;
                    if unseen && level.enter(cell, dir, held) == Ok(keys) {
                        turns[from][held as usize] = turns[cell][keys as usize] + 1;
                        queue.push((from, held));
                    }
                }
            }
        }
        Self(turns)
    }

    /// `None` if the map alone rules the target out.
    #[inline(always)]
    pub fn of(&self, state: &State) -> Option<u32> {
        let turns = self.0[state.at][state.keys as usize];
        (turns != UNREACHED).then_some(turns.into())
    }
}
