//! A turn. Play, preview, hints, the solver and `sim` all go through [`State::step`].

use super::{
    action::{Action, Refusal},
    cell_set::CellSet,
    guard::Guard,
    level::Level,
    light,
    state::{State, FIRING},
};
use crate::rules::{
    game::Status,
    grid::{Cell, Dir},
};

pub(super) const THROW_RANGE: i32 = 3;
const EARSHOT: i32 = 2;
const DISTRACTED_TURNS: u8 = 3;

impl State {
    /// Plays one turn. A refused action changes nothing.
    pub fn step(&mut self, level: &Level, action: Action) -> Result<(), Refusal> {
        if self.status != Status::Playing {
            return Err(Refusal::GameOver);
        }
        match action {
            Action::Step(dir) => self.walk(level, dir)?,
            Action::Wait => {}
            Action::Throw(target) => {
                self.check_throw(level, target)?;
                self.stones -= 1;
            }
        }
        if self.lit.contains(self.at) || self.warmth(level, self.at) > 0 {
            self.status = Status::Caught;
        } else if self.at == level.goal() {
            self.status = Status::Won;
        } else {
            if let Action::Throw(target) = action {
                self.distract(level, target);
            }
            self.move_guards(level);
            let clear = self.clear_cells(level);
            self.look(level, &clear);
            if level
                .princess
                .is_some_and(|trigger| self.ring > 0 || self.at.distance(level.goal()) <= trigger.into())
            {
                self.ring += 1;
            }
            let exposed = self.relight(level, &clear);
            self.reheat(level);
            if exposed || !clear.contains(self.at) {
                self.status = Status::Caught;
            }
        }
        Ok(())
    }

    /// The state that `action` leads to. This is also the preview.
    pub fn after(&self, level: &Level, action: Action) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.step(level, action).map(|()| next)
    }

    /// Where the guards will stand and face after a turn in which the ninja stays put unseen.
    pub fn guards_next(&self, level: &Level) -> Self {
        let mut next = self.clone();
        next.move_guards(level);
        next.relight(level, &next.clear_cells(level));
        next
    }

    fn walk(&mut self, level: &Level, dir: Dir) -> Result<(), Refusal> {
        let to = self.at.step(dir);
        let keys = level.enter(to, dir, self.keys)?;
        if self.guard_at(to).is_some() {
            return Err(Refusal::Guard);
        }
        (self.at, self.keys) = (to, keys);
        self.opened |= level.door_bit(to);
        Ok(())
    }

    /// Every cell that a stone may be thrown at now, in reading order.
    pub fn throw_targets(&self, level: &Level) -> Vec<Cell> {
        let mut targets = Vec::new();
        let near = |guard| self.hears(level, guard, self.at, THROW_RANGE + EARSHOT);
        if self.status == Status::Playing && self.stones > 0 && (0..self.guards.len()).any(near) {
            for dy in -THROW_RANGE..THROW_RANGE + 1 {
                let reach = THROW_RANGE - dy.abs();
                for dx in -reach..reach + 1 {
                    let target = Cell::new(self.at.x + dx, self.at.y + dy);
                    if self.check_throw(level, target).is_ok() {
                        targets.push(target);
                    }
                }
            }
        }
        targets
    }

    /// The guards that a stone on `target` would distract.
    pub fn listeners(&self, level: &Level, target: Cell) -> Vec<usize> {
        (0..self.guards.len()).filter(|&guard| self.hears(level, guard, target, EARSHOT)).collect()
    }

    #[inline(always)]
    fn hears(&self, level: &Level, guard: usize, cell: Cell, within: i32) -> bool {
        level.guards[guard].kind().hears_stones() && self.guards[guard].at.distance(cell) <= within
    }

    fn check_throw(&self, level: &Level, target: Cell) -> Result<(), Refusal> {
        if self.stones == 0 {
            return Err(Refusal::NoStones);
        } else if self.is_solid(level, target) {
            return Err(Refusal::Wall);
        } else if !(1..=THROW_RANGE).contains(&self.at.distance(target)) {
            return Err(Refusal::OutOfReach);
        }
        let (dx, dy) = (target.x - self.at.x, target.y - self.at.y);
        let (sx, sy) = (dx.signum(), dy.signum());
        let open = |x, y| !self.is_solid(level, Cell::new(self.at.x + x, self.at.y + y));
        let in_sight = match (dx.abs(), dy.abs()) {
            (1, 1) => open(sx, 0) || open(0, sy),
            (2, 1) => open(sx, 0) && open(sx, sy),
            (1, 2) => open(0, sy) && open(sx, sy),
            (x, y) => (1..x + y).all(|far| open(sx * far, sy * far)),
        };
        if !in_sight {
            Err(Refusal::OutOfSight)
        } else if !(0..self.guards.len()).any(|guard| self.hears(level, guard, target, EARSHOT)) {
            Err(Refusal::Unheard)
        } else if self.guard_at(target).is_some() {
            Err(Refusal::Guard)
        } else {
            Ok(())
        }
    }

    fn distract(&mut self, level: &Level, stone: Cell) {
        for index in 0..self.guards.len() {
            if self.hears(level, index, stone, EARSHOT) {
                let guard = &mut self.guards[index];
                guard.facing = Dir::toward(guard.at, stone).unwrap_or(guard.facing);
                guard.distracted = DISTRACTED_TURNS;
            }
        }
    }

    fn move_guards(&mut self, level: &Level) {
        for (index, now) in self.guards.iter_mut().enumerate() {
            if now.distracted > 0 {
                now.distracted -= 1;
                continue;
            }
            match level.guards[index] {
                Guard::Static { radius, regrow, .. } => {
                    now.phase = match regrow {
                        Some(regrow) => (now.phase + 1) % (radius as u32 + regrow as u32),
                        None => (now.phase + 1).min(radius.into()),
                    }
                }
                Guard::Rotating { .. } => now.facing = now.facing.clockwise(),
                Guard::Blinking { .. } => now.phase ^= 1,
                Guard::Patrolling { .. } => {
                    let route = &level.routes[index];
                    let after = |place: u32| if place as usize + 1 == route.len() { 0 } else { place + 1 };
                    now.phase = after(now.phase);
                    now.at = route[now.phase as usize];
                    now.facing = Dir::toward(now.at, route[after(now.phase) as usize]).unwrap_or(now.facing);
                }
                Guard::Chaser { at: home, facing, radius } => {
                    let target = if now.at.distance(self.at) <= radius.into() { self.at } else { home };
                    if now.at == target {
                        now.facing = facing;
                    } else if let Some(dir) = level.chase(now.at, target, self.opened) {
                        (now.at, now.facing) = (now.at.step(dir), dir);
                    }
                }
                Guard::Mirror { .. } | Guard::Sniper { .. } | Guard::Suspicion { .. } => {}
            }
        }
    }

    fn look(&mut self, level: &Level, clear: &CellSet) {
        for (index, now) in self.guards.iter_mut().enumerate() {
            let Guard::Suspicion { at, range, forgets } = level.guards[index] else { continue };
            let in_line = at.x == self.at.x || at.y == self.at.y;
            let seen = in_line && {
                let mut view = CellSet::default();
                light::cross(at, range, clear, &mut view);
                view.contains(self.at)
            };
            if seen {
                now.phase = if now.phase == 0 { forgets.unwrap_or(1).into() } else { FIRING };
            } else if forgets.is_some() {
                now.phase = now.phase.saturating_sub(1);
            }
        }
    }
}
