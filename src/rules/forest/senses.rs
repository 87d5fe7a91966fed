//! Who sees and hears whom.

use super::{Event, Forest, Tile, Wolf, WolfKind, WolfState};
use crate::rules::grid::{Cell, Dir};

/// Whether two cells are at most `cells` apart in x and in y, as blasts and hearing are measured.
pub(super) fn within(a: Cell, b: Cell, cells: u64) -> bool {
    u64::from(a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))) <= cells
}

impl Forest {
    /// Whether `cell` lies in the disc that Red sees on a dark trail.
    pub fn is_in_sight(&self, cell: Cell) -> bool {
        let (dx, dy, radius) =
            (cell.x - self.red.at.x, cell.y - self.red.at.y, self.tuning.sight_cells as i32);
        dx * dx + dy * dy <= radius * (radius + 1)
    }

    pub(super) fn look_around(&mut self) {
        if let Some(mut seen) = self.seen.take() {
            for cell in seen.cells().filter(|&cell| self.is_in_sight(cell)) {
                seen[cell] = true;
            }
            self.seen = Some(seen);
        }
    }

    /// The cells that can be seen from `from` in one direction, nearest first.
    pub fn sight_line(&self, from: Cell, dir: Dir) -> impl Iterator<Item = Cell> + '_ {
        std::iter::successors(Some(from.step(dir)), move |cell| Some(cell.step(dir)))
            .take_while(|&cell| !self.board.tile(cell).blocks_sight())
    }

    fn is_hidden_from(&self, wolf: &Wolf) -> bool {
        self.board.tile(self.red.at) == Tile::TallGrass
            && !within(wolf.at(), self.red.at, self.tuning.grass_cells)
    }

    /// The way to Red, if nothing stands between them along a row or column.
    fn line_to_red(&self, wolf: &Wolf) -> Option<Dir> {
        let (at, red) = (wolf.at(), self.red.at);
        let dir = Dir::toward(at, red).filter(|_| at.x == red.x || at.y == red.y)?;
        self.sight_line(at, dir).any(|cell| cell == red).then_some(dir)
    }

    /// Wakes the sleepers that are within `cells` of Red.
    pub(super) fn wake_sleepers(&mut self, cells: u64, events: &mut Vec<Event>) {
        for wolf in &mut self.wolves {
            if wolf.state == WolfState::Asleep && within(wolf.at(), self.red.at, cells) {
                wolf.state = WolfState::Hunting;
                wolf.next_step = self.now + self.tuning.waking;
                wolf.last_seen = self.red.at;
                events.push(Event::WolfWoke(wolf.at()));
            }
        }
    }

    /// Lets each wolf react to where Red is now. Calling it twice changes nothing more.
    pub(super) fn alert_wolves(&mut self, events: &mut Vec<Event>) {
        if self.is_invisible() || !self.is_playing() {
            return;
        }
        self.wake_sleepers(self.tuning.hearing_cells, events);
        for index in 0..self.wolves.len() {
            let wolf = &self.wolves[index];
            if wolf.is_up() && !matches!(wolf.state, WolfState::Crouching(_) | WolfState::Charging(_)) {
                self.alert_wolf(index, events);
            }
        }
    }

    fn alert_wolf(&mut self, index: usize, events: &mut Vec<Event>) {
        let hidden = self.is_hidden_from(&self.wolves[index]);
        let line = self.line_to_red(&self.wolves[index]).filter(|_| !hidden);
        let wolf = &mut self.wolves[index];
        if !hidden {
            wolf.last_seen = self.red.at;
        }
        wolf.state = match (wolf.kind, line) {
            (WolfKind::Pacer, None) => WolfState::Pacing,
            (WolfKind::Pacer, Some(_)) if wolf.state == WolfState::Pacing => {
                let hunting_delay = wolf.delay * self.tuning.pacer_hunt_percent / 100;
                wolf.next_step = wolf.next_step.min(self.now + hunting_delay);
                events.push(Event::Spotted(wolf.at()));
                WolfState::Hunting
            }
            (WolfKind::Charger, Some(dir)) => {
                wolf.next_step = self.now + self.tuning.crouch;
                events.push(Event::Crouched(wolf.at()));
                WolfState::Crouching(dir)
            }
            _ if hidden => WolfState::Searching,
            _ => WolfState::Hunting,
        };
    }
}
