//! Where light and warmth lie.

use super::{
    cell_set::CellSet,
    guard::Guard,
    level::Level,
    state::{State, FIRING},
};
use crate::rules::grid::{Cell, Dir};

impl State {
    /// The cells that light can lie on: not solid, and with no guard.
    pub(super) fn clear_cells(&self, level: &Level) -> CellSet {
        let mut clear = level.room(self.opened);
        for guard in &self.guards {
            clear.remove(guard.at);
        }
        clear
    }

    /// Works the light out afresh. Returns whether any but a blinking light is on the ninja.
    pub(super) fn relight(&mut self, level: &Level, clear: &CellSet) -> bool {
        let (mut lit, mut exposed) = (CellSet::default(), false);
        if self.ring > 0 {
            lit.insert_within(level.goal(), self.ring.into(), clear);
        }
        // Blinking guards shine in a second pass, so that `exposed` is settled just before it.
        for blinking in [false, true] {
            exposed = lit.contains(self.at);
            for (index, guard) in level.guards.iter().enumerate() {
                if matches!(guard, Guard::Blinking { .. }) == blinking {
                    self.shine(level, index, clear, &mut lit);
                }
            }
        }
        self.lit = lit;
        exposed
    }

    pub(super) fn reheat(&mut self, level: &Level) {
        for (index, heat) in self.heat.iter_mut().enumerate() {
            let lit = self.lit.contains(level.warm_tiles[index]);
            *heat = if lit { level.warm_turns.saturating_add(1) } else { heat.saturating_sub(1) };
        }
    }

    /// The cells that one guard lights.
    pub fn light_of(&self, level: &Level, guard: usize) -> CellSet {
        let mut lit = CellSet::default();
        self.shine(level, guard, &self.clear_cells(level), &mut lit);
        lit
    }

    /// The cells that a suspicion guard watches; none for other guards.
    pub fn view_of(&self, level: &Level, guard: usize) -> CellSet {
        let mut view = CellSet::default();
        if let Guard::Suspicion { at, range, .. } = level.guards[guard] {
            cross(at, range, &self.clear_cells(level), &mut view);
        }
        view
    }

    /// A guard that lights `cell`; a blinking one only if no other does.
    pub(super) fn guard_lighting(&self, level: &Level, cell: Cell) -> Option<usize> {
        let guards = (0..self.guards.len()).filter(|&guard| self.light_of(level, guard).contains(cell));
        guards.min_by_key(|&guard| self.is_blinking_on(level, guard))
    }

    #[inline(always)]
    fn shine(&self, level: &Level, index: usize, clear: &CellSet, lit: &mut CellSet) {
        let now = &self.guards[index];
        match level.guards[index] {
            Guard::Static { radius, .. } if now.phase < radius.into() => {
                lit.insert_within(now.at, radius as i32 - now.phase as i32, clear);
            }
            Guard::Rotating { range, .. } => {
                // Mirrors cannot trap a ray: traced backward it always leads to its guard, who stops it.
                let (mut from, mut heading) = (now.at, now.facing);
                while let Some(stop) = ray(from, heading, range, clear, lit) {
                    match self.guard_at(stop).map(|met| &level.guards[met]) {
                        Some(Guard::Mirror { slant, .. }) => (from, heading) = (stop, slant.reflect(heading)),
                        _ => break,
                    }
                }
            }
            Guard::Blinking { ref cells, .. } if now.phase == 1 => {
                for &cell in cells {
                    if clear.contains(cell) {
                        lit.insert(cell);
                    }
                }
            }
            Guard::Patrolling { .. } => {
                ray(now.at, now.facing, 1, clear, lit);
                ray(now.at, now.facing.clockwise(), 1, clear, lit);
            }
            Guard::Chaser { .. } => _ = ray(now.at, now.facing, 1, clear, lit),
            Guard::Sniper { .. } => _ = ray(now.at, now.facing, u8::MAX, clear, lit),
            Guard::Suspicion { range, .. } if now.phase == FIRING => cross(now.at, range, clear, lit),
            Guard::Static { .. }
            | Guard::Blinking { .. }
            | Guard::Suspicion { .. }
            | Guard::Mirror { .. } => {}
        }
    }
}

/// Lights a ray. Returns the cell that stopped it, unless its range ran out first.
fn ray(mut cell: Cell, heading: Dir, mut range: u8, clear: &CellSet, lit: &mut CellSet) -> Option<Cell> {
    let (dx, dy) = heading.offset();
    while range > 0 {
        cell = Cell { x: cell.x + dx, y: cell.y + dy };
        if !clear.contains(cell) {
            return Some(cell);
        }
        lit.insert(cell);
        range -= 1;
    }
    None
}

pub(super) fn cross(centre: Cell, range: u8, clear: &CellSet, lit: &mut CellSet) {
    for heading in Dir::ALL {
        ray(centre, heading, range, clear, lit);
    }
}
