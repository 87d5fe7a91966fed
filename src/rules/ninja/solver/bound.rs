//! The fewest turns that could possibly be left: each hero's way to a target with no light and no walkers.

use crate::rules::{
    grid::{Cell, Dir, Grid},
    ninja::{CellSet, Hero, Level, State, Tile},
};

const KEY_SETS: usize = 8;
const UNREACHED: u16 = u16::MAX;
const EVERY_KEY: u8 = KEY_SETS as u8 - 1;

pub struct Bound {
    /// The steps from each cell, by the keys held.
    steps: Grid<[u16; KEY_SETS]>,
    /// Only on a level with companions.
    party: Option<PartyBound>,
}

/// Another hero may fetch a key, so each counts as holding all that there are.
struct PartyBound {
    keys: u8,
    /// Those who must reach the target.
    heroes: &'static [Hero],
    /// The knight's slides from each cell, if he could stop anywhere.
    slides: Grid<u16>,
}

impl Bound {
    /// Floods backward from the goal, or from the cells within the princess's `trigger` of it.
    pub fn new(level: &Level, trigger: Option<u8>) -> Self {
        let (tiles, reach) = (&level.tiles, i32::from(trigger.unwrap_or(0)));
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
        let party = level.has_companions().then(|| PartyBound {
            keys: metals,
            heroes: if trigger.is_some() { &[Hero::Rabbit] } else { &Hero::ALL },
            slides: slides(level, &room),
        });
        Self { steps: turns, party }
    }

    /// `None` if the map alone rules the target out.
    #[inline(always)]
    pub fn of(&self, state: &State) -> Option<u32> {
        let known = |turns: u16| (turns != UNREACHED).then_some(u32::from(turns));
        let Some(party) = &self.party else { return known(self.steps[state.at][state.keys as usize]) };
        // One hero moves in a turn, so their ways add up.
        let mut sum = 0;
        for &hero in party.heroes {
            sum += known(match (hero, state.cell_of(hero)) {
                (_, None) => 0,
                (Hero::Knight, Some(cell)) => party.slides[cell],
                (_, Some(cell)) => self.steps[cell][party.keys as usize],
            })?;
        }
        Some(sum.max(1))
    }
}

fn slides(level: &Level, room: &CellSet) -> Grid<u16> {
    let mut slides = Grid::new(level.tiles.width(), level.tiles.height(), UNREACHED);
    slides[level.goal()] = 0;
    let (mut queue, mut head) = (vec![level.goal()], 0);
    while let Some(&stop) = queue.get(head) {
        head += 1;
        for dir in Dir::ALL {
            let mut cell = stop;
            while level.enter(cell, dir, EVERY_KEY).is_ok() && room.contains(cell.step(dir.opposite())) {
                cell = cell.step(dir.opposite());
                if slides[cell] == UNREACHED {
                    slides[cell] = slides[stop] + 1;
                    queue.push(cell);
                }
            }
        }
    }
    slides
}
