//! Guesses at a guard that would get in the ninja's way. The solver says whether it does.

use crate::rules::{
    grid::{Cell, Dir},
    ninja::{Draft, Guard, Kind, Slant},
    random::Random,
};

/// The easier ones first, and the chaser last.
pub const KINDS: [Kind; 8] = [
    Kind::Static,
    Kind::Blinking,
    Kind::Rotating,
    Kind::Patrolling,
    Kind::Suspicion,
    Kind::Mirror,
    Kind::Sniper,
    Kind::Chaser,
];
/// The kinds that can make a level need a stone, and the chaser.
pub const STONE_OR_CHASER: [Kind; 4] = [Kind::Rotating, Kind::Patrolling, Kind::Patrolling, Kind::Chaser];
/// A static guard's radius and regrowth. They repeat every 4 or 6 turns, in step with most others.
const STATIC_CYCLES: [(u8, u8); 4] = [(1, 3), (2, 2), (2, 4), (3, 3)];
/// No guard comes nearer to the start, so that the first move is never a trap.
const ROOM_AT_START: i32 = 3;

/// One of the first `kinds` of [`KINDS`], seldom one that the level has already.
pub fn choose_kind(draft: &Draft, kinds: usize, random: &mut Random) -> Kind {
    let mut kind = Kind::Static;
    for _ in 0..4 {
        kind = KINDS[random.below(kinds)];
        if draft.guards.iter().all(|guard| guard.kind() != kind) {
            break;
        }
    }
    kind
}

/// The draft with one more guard near `trail`, and a lamp too if that is a mirror. It may be invalid.
pub fn add(draft: &Draft, trail: &[Cell], kind: Kind, random: &mut Random) -> Option<Draft> {
    let is_free = |cell: Cell| {
        draft.tiles.get(cell).is_some_and(|tile| tile.is_plain())
            && cell.distance(trail[0]) >= ROOM_AT_START
            && draft.guards.iter().all(|guard| guard.at() != cell)
    };
    // The free cells in a line beyond `from`, up to `most` of them.
    let line = |from: Cell, dir: Dir, most: i32| -> Vec<Cell> {
        let cells = std::iter::successors(Some(from.step(dir)), |cell| Some(cell.step(dir)));
        cells.take(most as usize).take_while(|&cell| is_free(cell)).collect()
    };
    let (target, away, facing) = (*random.pick(trail)?, *random.pick(&Dir::ALL)?, *random.pick(&Dir::ALL)?);
    let at = *line(target, away, random.between(1, 3)).last()?;
    // Light along the trail tends to close it; light across it only asks for timing.
    if trail.contains(&target.step(away)) && kind != Kind::Chaser && random.below(4) > 0 {
        return None;
    }
    let toward = away.opposite();
    let (reach, turns) = (random.between(2, 4) as u8, random.between(2, 4) as u8);
    let mut more = draft.clone();
    let guard = match kind {
        Kind::Static => {
            let &(radius, regrow) = random.pick(&STATIC_CYCLES)?;
            Guard::Static { at, radius, regrow: Some(regrow) }
        }
        Kind::Blinking => Guard::Blinking { at, cells: line(at, toward, reach.into()), on: turns % 2 == 0 },
        Kind::Rotating => Guard::Rotating { at, facing, range: reach },
        Kind::Patrolling => {
            let corner = *line(at, toward, random.between(2, 5)).get(1..)?.last()?;
            let mut path = vec![at, corner];
            let side = [toward.clockwise(), away.clockwise()][random.below(2)];
            if let Some(&far) = line(corner, side, random.between(0, 3)).last() {
                path.push(far);
                let fourth = Cell::new(at.x + far.x - corner.x, at.y + far.y - corner.y);
                if is_free(fourth) && random.below(2) == 0 {
                    path.extend([fourth, at]);
                }
            }
            Guard::Patrolling { path }
        }
        Kind::Suspicion => Guard::Suspicion { at, range: reach, forgets: (turns < 4).then_some(turns) },
        Kind::Mirror => {
            let slant = *random.pick(&Slant::ALL)?;
            // Light that leaves the mirror for the target came from where light from the target would go.
            let lamp = *line(at, slant.reflect(away), reach.into()).get(1..)?.last()?;
            more.guards.push(Guard::Rotating { at: lamp, facing, range: reach });
            Guard::Mirror { at, slant }
        }
        Kind::Chaser => Guard::Chaser { at, facing: toward, radius: 3 },
        Kind::Sniper => Guard::Sniper { at, facing: toward },
    };
    more.guards.push(guard);
    // Guards shoulder to shoulder are hard to read.
    draft.guards.iter().all(|guard| guard.at().distance(at) > 1).then_some(more)
}
