//! A floor plan: straight walls that split the board into rooms, doorways, pillars and a lock.

use super::difficulty::Recipe;
use crate::rules::{
    grid::{Cell, Dir, Grid},
    ninja::{Draft, Metal, Tile},
    paths::Distances,
    random::Random,
};

const NARROWEST_ROOM: i32 = 2;
/// A room of this many cells or fewer is not split.
const LARGEST_ROOM: i32 = 24;

/// `None` if the plan leaves no place for the goal or the lock.
pub fn draw(recipe: &Recipe, locked: bool, random: &mut Random) -> Option<Draft> {
    let side = recipe.side;
    let corners = (Cell::new(0, 0), Cell::new(side - 1, side - 1));
    let mut plan = Plan { tiles: Grid::new(side, side, Tile::Floor), doorways: Vec::new(), random };
    plan.split(corners.0, corners.1)?;
    let (start, goal) = if recipe.free_ends { plan.far_apart(side + 3)? } else { corners };
    (plan.tiles[start], plan.tiles[goal]) = (Tile::Start, Tile::Goal);
    if locked {
        plan.lock(start, goal)?;
    }
    Some(Draft::new(plan.tiles))
}

struct Plan<'a> {
    tiles: Grid<Tile>,
    doorways: Vec<Cell>,
    random: &'a mut Random,
}

impl Plan<'_> {
    /// Builds the rectangle with these corners, all of it connected.
    fn split(&mut self, first: Cell, last: Cell) -> Option<()> {
        let (width, height) = (last.x - first.x + 1, last.y - first.y + 1);
        if width * height <= LARGEST_ROOM {
            // A pillar stands clear of the walls, and gives a way round.
            if width.min(height) >= 3 && self.random.below(3) > 0 {
                let x = self.random.between(first.x + 1, last.x - 1);
                let y = self.random.between(first.y + 1, last.y - 1);
                self.tiles[Cell::new(x, y)] = Tile::Wall;
            }
            return Some(());
        }
        let upright = width > height || (width == height && self.random.below(2) == 0);
        let (across, span, length) =
            if upright { (Dir::Right, width, height) } else { (Dir::Down, height, width) };
        let offset = self.random.between(NARROWEST_ROOM, span - 1 - NARROWEST_ROOM);
        let (dx, dy) = across.offset();
        let cell_at =
            |along| Cell::new(first.x + dx * offset + dy * along, first.y + dy * offset + dx * along);
        let mut wall: Vec<Cell> = (0..length).map(cell_at).collect();
        wall.iter().for_each(|&cell| self.tiles[cell] = Tile::Wall);
        self.split(first, cell_at(length - 1).step(across.opposite()))?;
        self.split(cell_at(0).step(across), last)?;
        // Doorways come last, so that no inner wall ends in one.
        let is_floor = |cell| self.tiles[cell] == Tile::Floor;
        wall.retain(|&cell| is_floor(cell.step(across)) && is_floor(cell.step(across.opposite())));
        let (doorway, other) = (*self.random.pick(&wall)?, *self.random.pick(&wall)?);
        for cell in [doorway, other].into_iter().take(if doorway.distance(other) > 2 { 2 } else { 1 }) {
            self.tiles[cell] = Tile::Floor;
            self.doorways.push(cell);
        }
        Some(())
    }

    /// Two cells inside rooms, with a walk of at least `least` steps between them.
    fn far_apart(&mut self, least: i32) -> Option<(Cell, Cell)> {
        let tiles = &self.tiles;
        let is_floor = |cell| tiles.get(cell) == Some(&Tile::Floor);
        let mut cells: Vec<Cell> =
            tiles.cells().filter(|&cell| is_floor(cell) && !self.doorways.contains(&cell)).collect();
        let start = *self.random.pick(&cells)?;
        let walk = Distances::flood(tiles.width(), tiles.height(), start, &is_floor);
        cells.retain(|&cell| walk.at(cell).is_some_and(|steps| steps as i32 >= least));
        Some((start, *self.random.pick(&cells)?))
    }

    /// Puts a door where the goal cannot be reached without it, and its key far out of the way.
    fn lock(&mut self, start: Cell, goal: Cell) -> Option<()> {
        let (door, metal) = (*self.random.pick(&self.doorways)?, *self.random.pick(&Metal::ALL)?);
        let tiles = &mut self.tiles;
        let open = |cell| cell != door && tiles[cell] != Tile::Wall;
        let flood = |origin| Distances::flood(tiles.width(), tiles.height(), origin, &open);
        let (from_start, from_door) = (flood(start), flood(door));
        let nearest = |cell| Some(from_start.at(cell)?.min(from_door.at(cell)?));
        let key = tiles.cells().max_by_key(|&cell| nearest(cell))?;
        if from_start.at(goal).is_some() || nearest(key)? < 5 {
            return None;
        }
        (tiles[door], tiles[key]) = (Tile::Door(metal), Tile::Key(metal));
        Some(())
    }
}
