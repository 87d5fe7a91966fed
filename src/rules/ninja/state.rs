//! One position of a level: what can be seen in it, its light, and how a turn changes it.
//! Play, preview, hints, the solver and `sim` all go through [`State::step`].

use super::{
    action::{Action, Refusal},
    cell_set::CellSet,
    guard::Guard,
    level::Level,
    party::{Hero, Party},
    space::Space,
    tile::{Metal, Tile},
};
use crate::rules::{
    game::Status,
    grid::{Cell, Dir},
};

/// The phase of a suspicion guard that is firing: above any number of turns.
const FIRING: u32 = 100;
const THROW_RANGE: i32 = 3;
const EARSHOT: i32 = 2;
const DISTRACTED_TURNS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Calm,
    Alerted,
    Firing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GuardState {
    pub at: Cell,
    /// Down for the kinds that face no way.
    pub facing: Dir,
    /// How many more turns it will stay as it is because of a stone.
    pub distracted: u8,
    /// Static: turns since it was full. Blinking: 1 while on. Patrolling: its place on its route.
    /// Suspicion: 0 when calm, else the turns until it forgets (1 if it never does), or [`FIRING`].
    pub(super) phase: u32,
}

/// It has no turn count, so that positions which play alike are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The rabbit's cell, which is the gate once he is home.
    pub at: Cell,
    pub status: Status,
    pub stones: u8,
    /// In file order.
    pub guards: Vec<GuardState>,
    pub lit: CellSet,
    /// The radius of the princess's light; 0 while she sleeps.
    pub ring: u8,
    pub(super) keys: u8,
    pub(super) opened: u16,
    /// For each warm tile: `warm_turns + 1` while lit, then counting down to 0.
    pub(super) heat: Vec<u8>,
    pub(super) party: Party,
}

impl State {
    pub fn start(level: &Level) -> Self {
        let place = |guard: &Guard| GuardState {
            at: guard.at(),
            facing: guard.facing().unwrap_or(Dir::Down),
            distracted: 0,
            phase: matches!(guard, Guard::Blinking { on: true, .. }).into(),
        };
        let mut state = Self {
            at: level.start(),
            status: Status::Playing,
            stones: level.stones,
            guards: level.guards.iter().map(place).collect(),
            lit: CellSet::default(),
            ring: 0,
            keys: 0,
            opened: 0,
            heat: vec![0; level.warm_tiles.len()],
            party: level.party,
        };
        state.relight(level, &state.clear_cells(level));
        state.reheat(level);
        state
    }

    /// Becomes `other`, a state of the same level, without allocating.
    pub(super) fn copy_from(&mut self, other: &Self) {
        (self.at, self.status, self.stones, self.lit) = (other.at, other.status, other.stones, other.lit);
        (self.ring, self.keys, self.opened) = (other.ring, other.keys, other.opened);
        self.party = other.party;
        self.guards.copy_from_slice(&other.guards);
        self.heat.copy_from_slice(&other.heat);
    }

    pub fn holds(&self, metal: Metal) -> bool {
        self.keys & metal.bit() != 0
    }

    /// In the order gold, silver, copper.
    pub fn keys(&self) -> Vec<Metal> {
        Metal::ALL.into_iter().filter(|&metal| self.holds(metal)).collect()
    }

    /// The tile as it is now: an opened door and a key of a metal that is held are floor, and off
    /// the board is wall.
    pub fn tile(&self, level: &Level, cell: Cell) -> Tile {
        match level.tiles.get(cell).copied().unwrap_or(Tile::Wall) {
            Tile::Door(_) if self.opened & level.door_bit(cell) != 0 => Tile::Floor,
            Tile::Key(metal) if self.holds(metal) => Tile::Floor,
            tile => tile,
        }
    }

    pub fn is_solid(&self, level: &Level, cell: Cell) -> bool {
        matches!(self.tile(level, cell), Tile::Wall | Tile::Door(_))
    }

    /// The first guard that stands on `cell`.
    pub fn guard_at(&self, cell: Cell) -> Option<usize> {
        self.guards.iter().position(|guard| guard.at == cell)
    }

    /// For how many turns, counting this one, `cell` is warm unless lit again; 0 if it is not warm.
    pub fn warmth(&self, level: &Level, cell: Cell) -> u8 {
        if !matches!(level.tiles.get(cell), Some(Tile::Warm)) || self.lit.contains(cell) {
            return 0;
        }
        level.warm_tiles.binary_search(&cell).map_or(0, |index| self.heat[index])
    }

    /// In reading order.
    pub fn warm_cells(&self, level: &Level) -> Vec<Cell> {
        level.warm_tiles.iter().copied().filter(|&cell| self.warmth(level, cell) > 0).collect()
    }

    /// The ninja is under a blinking light, and must leave at once.
    pub fn is_ducking(&self) -> bool {
        self.status == Status::Playing && self.lit.contains(self.at) && !self.is_home(Hero::Rabbit)
    }

    /// Being caught once the princess is awake is how the story ends, where there is no Red to help.
    pub fn is_ending(&self) -> bool {
        self.status == Status::Caught && self.ring > 0 && self.cell_of(Hero::Red).is_none()
    }

    /// How far a static guard's light reaches now; 0 for other guards.
    pub fn radius(&self, level: &Level, guard: usize) -> u8 {
        match level.guards[guard] {
            Guard::Static { radius, .. } => radius.saturating_sub(self.guards[guard].phase as u8),
            _ => 0,
        }
    }

    pub fn is_blinking_on(&self, level: &Level, guard: usize) -> bool {
        matches!(level.guards[guard], Guard::Blinking { .. }) && self.guards[guard].phase == 1
    }

    /// Calm for all but suspicion guards.
    pub fn tier(&self, level: &Level, guard: usize) -> Tier {
        match (&level.guards[guard], self.guards[guard].phase) {
            (Guard::Suspicion { .. }, FIRING) => Tier::Firing,
            (Guard::Suspicion { .. }, 1..) => Tier::Alerted,
            _ => Tier::Calm,
        }
    }

    /// The turns until a wilted guard regrows or an alerted one forgets, if it will.
    pub fn countdown(&self, level: &Level, guard: usize) -> Option<u8> {
        let phase = self.guards[guard].phase;
        match level.guards[guard] {
            Guard::Static { radius, regrow: Some(regrow), .. } if phase >= radius.into() => {
                Some(radius + regrow - phase as u8)
            }
            Guard::Suspicion { forgets: Some(_), .. } if (1..FIRING).contains(&phase) => Some(phase as u8),
            _ => None,
        }
    }

    // A turn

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
            Action::Red(dir) => self.walk_red(level, dir)?,
            Action::Knight(dir) => self.slide_knight(level, dir)?,
        }
        if !self.is_home(Hero::Rabbit) && (self.lit.contains(self.at) || self.warmth(level, self.at) > 0) {
            self.status = Status::Caught;
        } else if self.go_home(level) {
            self.status = Status::Won;
        } else {
            if let Action::Throw(target) = action {
                self.distract(level, target);
            }
            self.move_guards(level);
            let clear = self.clear_cells(level);
            self.look(level, &clear);
            if let Some(trigger) = level.princess {
                self.spread_ring(level, trigger);
            }
            let exposed = self.relight(level, &clear) || !clear.contains(self.at);
            self.reheat(level);
            if exposed && !self.is_home(Hero::Rabbit)
                || level.has_companions() && self.move_wolves(level, &clear)
            {
                self.status = Status::Caught;
            }
        }
        Ok(())
    }

    fn spread_ring(&mut self, level: &Level, trigger: u8) {
        let is_near = |rabbit: Cell| rabbit.distance(level.goal()) <= trigger.into();
        if self.is_home(Hero::Red) {
            self.ring = 0;
        } else if self.ring > 0 || self.cell_of(Hero::Rabbit).is_some_and(is_near) {
            // In a shadow the rabbit outlasts it, so it stops once it covers the board.
            self.ring = (self.ring + 1).min((level.tiles.width() + level.tiles.height()) as u8);
        }
    }

    /// Adds every action that may be allowed now to `actions`. Some of the moves will be refused.
    #[inline(always)]
    pub fn list_actions(&self, level: &Level, actions: &mut Vec<Action>) {
        actions.extend_from_slice(&Action::MOVES);
        for hero in [Hero::Red, Hero::Knight] {
            if self.cell_of(hero).is_some() {
                actions.extend(Dir::ALL.map(|dir| hero.go(dir)));
            }
        }
        for target in self.throw_targets(level) {
            actions.push(Action::Throw(target));
        }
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
        let to = self.cell_of(Hero::Rabbit).ok_or(Refusal::Absent(Hero::Rabbit))?.step(dir);
        self.admit(level, Hero::Rabbit, to, dir)?;
        self.at = to;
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
        if self.is_home(Hero::Rabbit) {
            return Err(Refusal::Absent(Hero::Rabbit));
        } else if self.stones == 0 {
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
        let (rabbit, party) = (self.cell_of(Hero::Rabbit), &self.party);
        let is_free = |cell| !level.has_companions() || !party.is_on(cell);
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
                    let place = after(now.phase);
                    if is_free(route[place as usize]) {
                        (now.phase, now.at) = (place, route[place as usize]);
                        now.facing = Dir::toward(now.at, route[after(place) as usize]).unwrap_or(now.facing);
                    }
                }
                Guard::Chaser { at: home, facing, radius } => {
                    let target = rabbit.filter(|&at| now.at.distance(at) <= radius.into()).unwrap_or(home);
                    if now.at == target {
                        now.facing = facing;
                    } else if let Some(dir) = level.distances(target, self.opened).step_from(now.at) {
                        if is_free(now.at.step(dir)) {
                            (now.at, now.facing) = (now.at.step(dir), dir);
                        }
                    }
                }
                Guard::Mirror { .. } | Guard::Sniper { .. } | Guard::Suspicion { .. } => {}
            }
        }
    }

    fn look(&mut self, level: &Level, clear: &CellSet) {
        let is_out = !self.is_home(Hero::Rabbit);
        for (index, now) in self.guards.iter_mut().enumerate() {
            let Guard::Suspicion { at, range, forgets } = level.guards[index] else { continue };
            let in_line = at.x == self.at.x || at.y == self.at.y;
            let seen = is_out && in_line && {
                let mut view = CellSet::default();
                Space { clear, shades: self.party.shades(level) }.cross(at, range, &mut view);
                view.contains(self.at)
            };
            if seen {
                now.phase = if now.phase == 0 { forgets.unwrap_or(1).into() } else { FIRING };
            } else if forgets.is_some() {
                now.phase = now.phase.saturating_sub(1);
            }
        }
    }

    // Light and warmth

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
        let mut lit = CellSet::default();
        let exposed = self.shine_all(level, self.space(level, clear), &mut lit);
        self.lit = lit;
        exposed
    }

    #[inline(always)]
    fn space<'a>(&'a self, level: &Level, clear: &'a CellSet) -> Space<'a> {
        Space { clear, shades: self.party.shades(level) }
    }

    #[inline(always)]
    fn shine_all(&self, level: &Level, space: Space, lit: &mut CellSet) -> bool {
        if self.ring > 0 {
            space.glow(level.goal(), self.ring.into(), lit);
        }
        for &index in &level.steady_guards {
            self.shine(level, index, space, lit);
        }
        let exposed = lit.contains(self.at);
        for &index in &level.blinking_guards {
            self.shine(level, index, space, lit);
        }
        exposed
    }

    /// The dark cells that would be lit if Red and the knight let light through.
    pub fn shadows(&self, level: &Level) -> CellSet {
        let mut shadows = CellSet::default();
        self.shine_all(level, Space { clear: &self.clear_cells(level), shades: &[] }, &mut shadows);
        self.lit.cells().into_iter().for_each(|cell| shadows.remove(cell));
        shadows
    }

    /// The cells that the princess lights.
    pub fn princess_light(&self, level: &Level) -> CellSet {
        let mut lit = CellSet::default();
        if self.ring > 0 {
            self.space(level, &self.clear_cells(level)).glow(level.goal(), self.ring.into(), &mut lit);
        }
        lit
    }

    fn reheat(&mut self, level: &Level) {
        for (index, heat) in self.heat.iter_mut().enumerate() {
            let lit = self.lit.contains(level.warm_tiles[index]);
            *heat = if lit { level.warm_turns.saturating_add(1) } else { heat.saturating_sub(1) };
        }
    }

    /// The cells that one guard lights.
    pub fn light_of(&self, level: &Level, guard: usize) -> CellSet {
        let mut lit = CellSet::default();
        self.shine(level, guard, self.space(level, &self.clear_cells(level)), &mut lit);
        lit
    }

    /// The cells that a suspicion guard watches; none for other guards.
    pub fn view_of(&self, level: &Level, guard: usize) -> CellSet {
        let mut view = CellSet::default();
        if let Guard::Suspicion { at, range, .. } = level.guards[guard] {
            self.space(level, &self.clear_cells(level)).cross(at, range, &mut view);
        }
        view
    }

    /// A guard that lights `cell`; a blinking one only if no other does.
    pub(super) fn guard_lighting(&self, level: &Level, cell: Cell) -> Option<usize> {
        let guards = (0..self.guards.len()).filter(|&guard| self.light_of(level, guard).contains(cell));
        guards.min_by_key(|&guard| self.is_blinking_on(level, guard))
    }

    #[inline(always)]
    fn shine(&self, level: &Level, index: usize, space: Space, lit: &mut CellSet) {
        let now = &self.guards[index];
        match level.guards[index] {
            Guard::Static { radius, .. } if now.phase < radius.into() => {
                space.glow(now.at, radius as i32 - now.phase as i32, lit);
            }
            Guard::Rotating { range, .. } => {
                // Mirrors cannot trap a ray: traced backward it always leads to its guard, who stops it.
                let (mut from, mut heading) = (now.at, now.facing);
                while let Some(stop) = space.ray(from, heading, range, lit) {
                    match self.guard_at(stop).map(|met| &level.guards[met]) {
                        Some(Guard::Mirror { slant, .. }) => (from, heading) = (stop, slant.reflect(heading)),
                        _ => break,
                    }
                }
            }
            Guard::Blinking { ref cells, .. } if now.phase == 1 => {
                for &cell in cells {
                    space.spot(cell, lit);
                }
            }
            Guard::Patrolling { .. } => {
                space.spot(now.at.step(now.facing), lit);
                space.spot(now.at.step(now.facing.clockwise()), lit);
            }
            Guard::Chaser { .. } => space.spot(now.at.step(now.facing), lit),
            Guard::Sniper { .. } => _ = space.ray(now.at, now.facing, u8::MAX, lit),
            Guard::Suspicion { range, .. } if now.phase == FIRING => space.cross(now.at, range, lit),
            Guard::Static { .. }
            | Guard::Blinking { .. }
            | Guard::Suspicion { .. }
            | Guard::Mirror { .. } => {}
        }
    }
}
