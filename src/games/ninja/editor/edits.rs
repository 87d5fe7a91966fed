//! The changes that can be made to a draft. Each takes any draft, however broken.

use super::tools::Tool;
use crate::rules::{
    grid::{Cell, Dir, Grid},
    ninja::{Draft, Guard, Metal, Slant, Tile},
    paths::Distances,
};

/// What a new level begins as: small enough for a thumb, and already playable.
pub fn blank() -> Draft {
    let mut tiles = Grid::new(8, 8, Tile::Floor);
    tiles[Cell::new(0, 0)] = Tile::Start;
    tiles[Cell::new(7, 7)] = Tile::Goal;
    Draft::new(tiles)
}

/// The cell of the board nearest to `cell`.
pub fn nearest(draft: &Draft, cell: Cell) -> Cell {
    Cell::new(cell.x.clamp(0, draft.tiles.width() - 1), cell.y.clamp(0, draft.tiles.height() - 1))
}

/// A guard that a file put off the board counts as on its edge, where it can be reached.
pub fn guard_at(draft: &Draft, cell: Cell) -> Option<usize> {
    draft.guards.iter().rposition(|guard| nearest(draft, guard.at()) == cell)
}

/// What is uppermost on a cell, as the tool that makes it.
pub fn piece_at(draft: &Draft, cell: Cell) -> Option<Tool> {
    match (guard_at(draft, cell), draft.tiles[cell]) {
        (Some(guard), _) => Some(Tool::Place(draft.guards[guard].kind())),
        (_, Tile::Floor) => None,
        (_, Tile::Goal) if draft.princess.is_some() => Some(Tool::Princess),
        (_, tile) => Some(Tool::Paint(tile)),
    }
}

/// Whether a cell holds what no stroke but the eraser's may cover: a hero, a wolf, the goal or a guard.
pub fn is_taken(draft: &Draft, cell: Cell) -> bool {
    matches!(draft.tiles[cell], Tile::Start | Tile::Goal | Tile::Red | Tile::Knight | Tile::Wolf)
        || guard_at(draft, cell).is_some()
}

/// A hero or the goal moves, since a level has only one of each.
pub fn paint(draft: &mut Draft, cell: Cell, tile: Tile) {
    if matches!(tile, Tile::Start | Tile::Goal | Tile::Red | Tile::Knight) {
        for old in draft.find(&|other| other == tile) {
            draft.tiles[old] = Tile::Floor;
        }
    }
    draft.tiles[cell] = tile;
}

pub fn erase(draft: &mut Draft, cell: Cell) {
    match guard_at(draft, cell) {
        Some(guard) => _ = draft.guards.remove(guard),
        None if draft.tiles[cell] == Tile::Goal && draft.princess.is_some() => draft.princess = None,
        None => draft.tiles[cell] = Tile::Floor,
    }
}

/// Moves what is uppermost on `from`. A patroller takes its route along; lamps stay where they are.
pub fn move_piece(draft: &mut Draft, from: Cell, to: Cell) {
    let Some(index) = guard_at(draft, from) else {
        let tile = std::mem::replace(&mut draft.tiles[from], Tile::Floor);
        draft.tiles[to] = tile;
        return;
    };
    let mut guard = draft.guards[index].clone();
    let by = Cell::new(to.x - guard.at().x, to.y - guard.at().y);
    shift_guard(&mut guard, by, draft);
    draft.guards[index] = guard;
}

/// Moves a guard. Corners of its route that would leave the board stop at the edge.
pub fn shift_guard(guard: &mut Guard, by: Cell, draft: &Draft) {
    let moved = |cell: Cell| nearest(draft, Cell::new(cell.x + by.x, cell.y + by.y));
    match guard {
        Guard::Patrolling { path } => {
            path.iter_mut().for_each(|corner| *corner = moved(*corner));
            path.dedup();
        }
        Guard::Static { at, .. }
        | Guard::Rotating { at, .. }
        | Guard::Blinking { at, .. }
        | Guard::Mirror { at, .. }
        | Guard::Chaser { at, .. }
        | Guard::Sniper { at, .. }
        | Guard::Suspicion { at, .. } => *at = moved(*at),
    }
}

/// Turns what is uppermost on a cell, or gives it its next form. Returns whether it has any.
pub fn rotate(draft: &mut Draft, cell: Cell) -> bool {
    if let Some(guard) = guard_at(draft, cell) {
        match &mut draft.guards[guard] {
            Guard::Rotating { facing, .. } | Guard::Chaser { facing, .. } | Guard::Sniper { facing, .. } => {
                *facing = facing.clockwise()
            }
            Guard::Mirror { slant, .. } => *slant = Slant::ALL[1 - *slant as usize],
            Guard::Blinking { on, .. } => *on = !*on,
            Guard::Patrolling { path } => path.reverse(),
            Guard::Static { .. } | Guard::Suspicion { .. } => return false,
        }
        return true;
    }
    match &mut draft.tiles[cell] {
        Tile::OneWay(dir) => *dir = dir.clockwise(),
        Tile::Key(metal) | Tile::Door(metal) => *metal = Metal::ALL[(*metal as usize + 1) % 3],
        _ => return false,
    }
    true
}

/// Extends a patroller's route to `to`, round whatever is in the way, or shortens it if `to` is on
/// its last leg. Returns false if there is no way there.
pub fn extend_route(draft: &mut Draft, guard: usize, to: Cell) -> bool {
    let Guard::Patrolling { mut path } = draft.guards[guard].clone() else { return false };
    let mut here = path.last().copied().unwrap_or(to);
    let before = path.len().checked_sub(2).map_or(here, |index| path[index]);
    if before.distance(to) + to.distance(here) == before.distance(here) || !draft.tiles.contains(here) {
        path.pop();
        path.extend((path.last() != Some(&to)).then_some(to));
    } else {
        let mut heading = Dir::toward(before, here);
        let behind = heading.map(|heading| here.step(heading.opposite()));
        let open = |cell| {
            let held = draft.guards.iter().any(|other| other.at() == cell && !other.kind().is_walker());
            !held && Some(cell) != behind && !matches!(draft.tiles[cell], Tile::Wall | Tile::Door(_))
        };
        let ways = Distances::flood(draft.tiles.width(), draft.tiles.height(), to, &open);
        while here != to {
            let Some(dir) = ways.step_from(here).filter(|_| open(to)) else { return false };
            here = here.step(dir);
            if heading.replace(dir) == Some(dir) {
                path.pop();
            }
            path.push(here);
        }
    }
    draft.guards[guard] = Guard::Patrolling { path };
    true
}
