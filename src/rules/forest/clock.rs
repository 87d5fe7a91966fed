//! What happens by itself as time passes: timers end, wolves step, items appear.

use super::{Event, Forest, WolfState};
use crate::rules::{game::Status, grid::Cell, time::Micros};

impl Forest {
    /// Jumps from one due instant to the next. However long `time` is, this soon ends: a level's
    /// wolves always have a path to a Red who stands still, and the other modes have a deadline.
    pub(super) fn pass(&mut self, time: Micros, events: &mut Vec<Event>) {
        let end = self.now.saturating_add(time);
        while self.is_playing() && self.now < end {
            self.now = self.next_due().min(end);
            if self.deadline == Some(self.now) {
                return match self.night {
                    Some(_) => self.end(Status::Won, Event::Won, events),
                    None => self.end(Status::Timeout, Event::TimeUp, events),
                };
            }
            self.end_timers(events);
            self.pass_night(events);
            self.step_wolves(events);
            if self.is_playing() {
                self.drop_items(events);
            }
        }
    }

    /// The next instant at which anything changes by itself.
    pub(super) fn next_due(&self) -> Micros {
        let night = self.night.as_ref().and_then(|night| night.next_due());
        let timers = [self.invisible_until, self.bomb_due, self.cloak_due, self.deadline, night];
        let awake = self.wolves.iter().filter(|wolf| wolf.state != WolfState::Asleep);
        let wolves = awake.map(|wolf| wolf.stunned_until.or(self.invisible_until).unwrap_or(wolf.next_step));
        timers.into_iter().flatten().chain(wolves).min().unwrap_or(Micros::MAX)
    }

    fn end_timers(&mut self, events: &mut Vec<Event>) {
        let now = self.now;
        let reappears = self.invisible_until.take_if(|end| *end == now).is_some();
        if reappears {
            events.push(Event::Reappeared);
        }
        let mut stirred = reappears;
        for wolf in &mut self.wolves {
            let wakes = wolf.stunned_until.take_if(|end| *end == now).is_some();
            if wakes && wolf.state == WolfState::Dazed {
                wolf.state = WolfState::Hunting;
            } else if wakes {
                events.push(Event::WolfWoke(wolf.at()));
                if wolf.rage < self.numbers.wake_limit {
                    wolf.rage += 1;
                    wolf.delay = wolf.delay * self.numbers.wake_percent / 100;
                }
            }
            if wakes || reappears {
                wolf.next_step = now + wolf.delay;
                stirred = true;
            }
        }
        if stirred {
            self.alert_wolves(events);
        }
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
        self.item_random.pick(&spots).copied()
    }
}
