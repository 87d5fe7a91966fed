//! What Red may do, and what comes of it.

use super::{senses::within, Event, Forest, Input, Tile, WolfState};
use crate::rules::{
    game::Status,
    grid::{Cell, Dir},
    time::Micros,
};

impl Forest {
    /// The one test of whether an input would be taken, for the rules, the buttons and the bots.
    pub fn allows(&self, input: Input) -> bool {
        match input {
            Input::Wait(_) => true,
            _ if !self.is_playing() => false,
            Input::Step(dir) => self.red_wait() == 0 && !self.blocks(dir),
            Input::Bomb => self.held_bombs > 0 && self.bomb_cooldown() == 0,
            Input::Cloak => self.has_cloak && self.cloak_cooldown() == 0,
        }
    }

    /// Whether something stands in Red's way. A wolf that would catch her does not.
    pub fn blocks(&self, dir: Dir) -> bool {
        let next = self.red.at.step(dir);
        match self.board.tile(next) {
            Tile::House => !self.flowers.is_empty(),
            tile if !tile.carries_red() => true,
            _ => self.wolf_at(next).is_some_and(|wolf| wolf.is_stunned() || self.is_invisible()),
        }
    }

    /// The time from her last step to her next.
    pub fn red_pace(&self) -> Micros {
        match self.red.heading {
            Some(_) => self.red_ready - self.red.stepped_at,
            None => self.numbers.red_step,
        }
    }

    pub(super) fn step_red(&mut self, dir: Dir, events: &mut Vec<Event>) {
        let (from, to) = (self.red.at, self.red.at.step(dir));
        let wolf = self.wolves.iter().position(|wolf| wolf.at() == to);
        if wolf.is_some_and(|wolf| self.survives(wolf, events)) {
            return;
        }
        self.red.step(dir, self.now);
        events.push(Event::Stepped);
        if wolf.is_some() {
            self.end(Status::Caught, Event::Caught, events);
        } else if self.board.tile(to) == Tile::House {
            self.end(Status::Won, Event::Won, events);
        } else {
            self.pick_up(to, events);
            self.leave(from, events);
            self.look_around();
            self.alert_wolves(events);
        }
        let step = if self.berry_left() > 0 { self.tuning.berry_step } else { self.numbers.red_step };
        self.red_ready = self.now + step * self.board.tile(to).drag();
    }

    /// Red and this wolf are about to meet. Returns whether the cake or a spare life keeps them apart.
    pub(super) fn survives(&mut self, wolf: usize, events: &mut Vec<Event>) -> bool {
        if std::mem::take(&mut self.has_cake) {
            self.wolves[wolf].stun(self.now + self.tuning.cake_stun);
            events.push(Event::CakeEaten(self.wolves[wolf].at()));
            return true;
        }
        self.lose_life(wolf, events)
    }

    fn pick_up(&mut self, at: Cell, events: &mut Vec<Event>) {
        let take_from = |cells: &mut Vec<Cell>| cells.binary_search(&at).map(|i| cells.remove(i)).is_ok();
        let take = |cell: &mut Option<Cell>| cell.take_if(|cell| *cell == at).is_some();
        if take_from(&mut self.flowers) {
            events.push(Event::FlowerPicked(at));
            self.score_flower(at, events);
            if self.flowers.is_empty() && self.board.house().is_some() {
                events.push(Event::HouseOpened);
            }
        } else if take_from(&mut self.bombs) {
            self.held_bombs += 1;
            events.push(Event::BombPicked(at));
        } else if take_from(&mut self.berries) {
            self.quick_until = self.now + self.tuning.berry;
            events.push(Event::BerryPicked(at));
        } else if take(&mut self.cloak) {
            self.has_cloak = true;
            events.push(Event::CloakPicked(at));
        } else if take(&mut self.golden) {
            self.has_golden = true;
            events.push(Event::GoldenPicked(at));
        } else if take(&mut self.cake) {
            self.has_cake = true;
            events.push(Event::CakePicked(at));
        }
    }

    fn leave(&mut self, cell: Cell, events: &mut Vec<Event>) {
        if let Some(night) = &mut self.night {
            night.note_footprint(cell, self.now);
        }
        if self.board.tile(cell) == Tile::Plank {
            self.board.tiles[cell] = Tile::Stream;
            events.push(Event::PlankFell(cell));
            if !self.board.can_finish(self.red.at, &self.flowers) {
                self.stranded = true;
                self.end(Status::Timeout, Event::Stranded, events);
            }
        }
    }

    pub(super) fn use_bomb(&mut self, events: &mut Vec<Event>) {
        self.held_bombs -= 1;
        self.bomb_ready = self.now + self.numbers.bomb_cooldown;
        let (at, mut stunned) = (self.red.at, 0);
        for wolf in &mut self.wolves {
            if within(wolf.at(), at, self.numbers.blast_cells) {
                wolf.stun(self.now + self.numbers.stun);
                stunned += 1;
            }
        }
        events.push(Event::Blast { at, hit: stunned > 0 });
        self.wake_sleepers(self.tuning.bomb_hearing_cells, events);
        self.score_blast(stunned, events);
    }

    pub(super) fn use_cloak(&mut self, events: &mut Vec<Event>) {
        self.invisible_until = Some(self.now + self.numbers.cloak);
        self.cloak_ready = self.now + self.numbers.cloak_cooldown;
        for wolf in &mut self.wolves {
            if matches!(wolf.state, WolfState::Crouching(_) | WolfState::Charging(_)) {
                wolf.state = WolfState::Hunting;
            }
        }
        events.push(Event::Vanished);
    }
}
