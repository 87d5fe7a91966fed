//! Where each kind of wolf steps.

use super::{route::Route, Event, Forest, WolfKind, WolfState};
use crate::rules::{
    game::Status,
    grid::{Cell, Dir},
    time::Micros,
};

impl Forest {
    pub(super) fn step_wolves(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.wolves.len() {
            let wolf = &self.wolves[index];
            if wolf.next_step == self.now && wolf.is_up() && !self.is_invisible() && self.is_playing() {
                self.step_wolf(index, events);
                self.alert_wolves(events);
            }
        }
    }

    fn step_wolf(&mut self, index: usize, events: &mut Vec<Event>) {
        let wolf = &mut self.wolves[index];
        let at = wolf.at();
        match wolf.state {
            WolfState::Crouching(dir) => wolf.state = WolfState::Charging(dir),
            WolfState::Pacing => wolf.waypoint = wolf.next_waypoint(),
            _ => {}
        }
        let dir = self.heading(index);
        if let (WolfState::Charging(line), None) = (self.wolves[index].state, dir) {
            return self.crash(index, at.step(line), events);
        }
        let catches = dir.is_some_and(|dir| at.step(dir) == self.red.at);
        if catches && self.survives(index, events) {
            return;
        }
        if let Some(dir) = dir {
            self.wolves[index].walker.step(dir, self.now);
        }
        self.wolves[index].next_step = self.now + self.pace(index);
        if catches {
            self.end(Status::Caught, Event::Caught, events);
        } else if dir.is_some() {
            self.score_close_shave(self.wolves[index].at(), events);
        }
    }

    /// The time from a wolf's step to its next.
    fn pace(&self, index: usize) -> Micros {
        let wolf = &self.wolves[index];
        let delay = match (wolf.kind, wolf.state) {
            (_, WolfState::Charging(_)) => self.tuning.charge_step,
            (WolfKind::Pacer, WolfState::Hunting) => wolf.delay * self.tuning.pacer_hunt_percent / 100,
            _ => wolf.delay,
        };
        delay * self.board.tile(wolf.at()).drag()
    }

    /// A charge dazes the charger, and any wolf that it ran into.
    fn crash(&mut self, index: usize, into: Cell, events: &mut Vec<Event>) {
        let (at, until) = (self.wolves[index].at(), self.now + self.tuning.daze);
        for wolf in &mut self.wolves {
            if [at, into].contains(&wolf.at()) && !wolf.is_stunned() {
                (wolf.state, wolf.stunned_until) = (WolfState::Dazed, Some(until));
            }
        }
        events.push(Event::Crashed(at));
    }

    /// Where a wolf would step now. Wolves never share a cell: one takes an equally short way round another, or waits behind it.
    pub fn heading(&self, index: usize) -> Option<Dir> {
        let wolf = &self.wolves[index];
        let at = wolf.at();
        let taken = |cell| !self.board.is_free(cell) || self.wolf_at(cell).is_some();
        let toward = |goal| Route::find(&self.board, at, goal)?.first_step(&taken);
        match wolf.state {
            WolfState::Asleep | WolfState::Dazed => None,
            WolfState::Crouching(dir) | WolfState::Charging(dir) => (!taken(at.step(dir))).then_some(dir),
            WolfState::Pacing => toward(wolf.round[wolf.next_waypoint()]),
            WolfState::Searching => toward(wolf.last_seen),
            WolfState::Hunting => {
                let chase = Route::find(&self.board, at, self.red.at)?;
                let lurks = wolf.kind == WolfKind::Brown
                    && chase.steps() > self.numbers.ambush_cells as i32
                    && self.now - self.red.stepped_at < self.numbers.ambush_patience;
                lurks.then(|| toward(self.ahead_of_red())).flatten().or_else(|| chase.first_step(&taken))
            }
        }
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
}
