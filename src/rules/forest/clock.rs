//! What happens by itself as time passes: timers end, wolves step, items appear.

use super::{route::Route, Event, Forest};
use crate::rules::{
    game::Status,
    grid::{Cell, Dir},
    time::Micros,
};

impl Forest {
    /// Jumps from one due instant to the next. However long `time` is, this soon ends: wolves always
    /// have a path to a Red who stands still, and the catch stops the clock.
    pub(super) fn pass(&mut self, time: Micros, events: &mut Vec<Event>) {
        let end = self.now.saturating_add(time);
        while self.is_playing() && self.now < end {
            self.now = self.next_due().min(end);
            self.end_timers(events);
            self.step_wolves(events);
            if self.is_playing() {
                self.drop_items(events);
            }
        }
    }

    /// The next instant at which anything changes by itself.
    pub(super) fn next_due(&self) -> Micros {
        let mut due = Micros::MAX;
        for timer in [self.invisible_until, self.bomb_due, self.cloak_due] {
            due = due.min(timer.unwrap_or(due));
        }
        for wolf in &self.wolves {
            due = due.min(wolf.stunned_until.or(self.invisible_until).unwrap_or(wolf.next_step));
        }
        due
    }

    fn end_timers(&mut self, events: &mut Vec<Event>) {
        let now = self.now;
        let reappears = self.invisible_until.take_if(|end| *end == now).is_some();
        if reappears {
            events.push(Event::Reappeared);
        }
        for wolf in &mut self.wolves {
            let wakes = wolf.stunned_until.take_if(|end| *end == now).is_some();
            if wakes {
                events.push(Event::WolfWoke(wolf.at()));
                if wolf.rage < self.numbers.wake_limit {
                    wolf.rage += 1;
                    wolf.delay = wolf.delay * self.numbers.wake_percent / 100;
                }
            }
            if wakes || reappears {
                wolf.next_step = now + wolf.delay;
            }
        }
    }

    fn step_wolves(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.wolves.len() {
            let wolf = &self.wolves[index];
            if wolf.next_step != self.now || wolf.is_stunned() || self.is_invisible() {
                continue;
            }
            let dir = self.wolf_step(index);
            let wolf = &mut self.wolves[index];
            wolf.next_step += wolf.delay;
            if let Some(dir) = dir {
                wolf.walker.step(dir, self.now);
            }
            if wolf.at() == self.red.at {
                self.status = Status::Caught;
                return events.push(Event::Caught);
            }
        }
    }

    /// Wolves never share a cell: one takes an equally short way round another, or waits behind it.
    fn wolf_step(&self, index: usize) -> Option<Dir> {
        let at = self.wolves[index].at();
        let taken = |cell| self.wolf_at(cell).is_some();
        let chase = Route::find(&self.board, at, self.red.at)?;
        let lurks = index > 0
            && chase.steps() > self.numbers.ambush_cells as i32
            && self.now - self.red.stepped_at < self.numbers.ambush_patience;
        let ambush = || Route::find(&self.board, at, self.ahead_of_red())?.first_step(&taken);
        lurks.then(ambush).flatten().or_else(|| chase.first_step(&taken))
    }

    fn ahead_of_red(&self) -> Cell {
        let mut aim = self.red.at;
        for _ in 0..self.numbers.ambush_cells {
            aim = self
                .red
                .heading
                .map(|dir| aim.step(dir))
                .filter(|&next| self.board.is_free(next))
                .unwrap_or(aim);
        }
        aim
    }

    fn drop_items(&mut self, events: &mut Vec<Event>) {
        let now = self.now;
        if self.bomb_due == Some(now) {
            self.bomb_due = Some(now + self.numbers.bomb_every);
            let wanted = (self.bombs.len() as u64) < self.numbers.bombs_on_board;
            if let Some(cell) = wanted.then(|| self.empty_spot()).flatten() {
                self.bombs.insert(self.bombs.partition_point(|&bomb| bomb < cell), cell);
                events.push(Event::BombAppeared(cell));
            }
        }
        if self.cloak_due.take_if(|due| *due == now).is_some() {
            self.cloak = self.empty_spot();
            events.extend(self.cloak.map(Event::CloakAppeared));
        }
    }

    fn empty_spot(&mut self) -> Option<Cell> {
        let mut spots = self.board.spots.clone();
        spots.retain(|&cell| {
            let holds_something =
                self.flowers.contains(&cell) || self.bombs.contains(&cell) || self.cloak == Some(cell);
            !holds_something && cell != self.red.at && self.wolf_at(cell).is_none()
        });
        self.item_luck.pick(&spots).copied()
    }
}
