//! What Red may do, and what comes of it.

use super::{Event, Forest, Input};
use crate::rules::{game::Status, grid::Dir};

impl Forest {
    /// The one test of whether an input would be taken, for the rules, the buttons and the bot.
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
        if next == self.board.house() {
            return !self.flowers.is_empty();
        }
        !self.board.is_free(next)
            || self.wolf_at(next).is_some_and(|wolf| wolf.is_stunned() || self.is_invisible())
    }

    pub(super) fn step_red(&mut self, dir: Dir, events: &mut Vec<Event>) {
        self.red.step(dir, self.now);
        self.red_ready = self.now + self.numbers.red_step;
        events.push(Event::Stepped);
        let at = self.red.at;
        if self.wolf_at(at).is_some() {
            self.status = Status::Caught;
            events.push(Event::Caught);
        } else if at == self.board.house() {
            self.status = Status::Won;
            events.push(Event::Won);
        } else if let Ok(index) = self.flowers.binary_search(&at) {
            self.flowers.remove(index);
            events.push(Event::FlowerPicked(at));
            if self.flowers.is_empty() {
                events.push(Event::HouseOpened);
            }
        } else if let Ok(index) = self.bombs.binary_search(&at) {
            self.bombs.remove(index);
            self.held_bombs += 1;
            events.push(Event::BombPicked(at));
        } else if self.cloak == Some(at) {
            self.cloak = None;
            self.has_cloak = true;
            events.push(Event::CloakPicked(at));
        }
    }

    pub(super) fn use_bomb(&mut self, events: &mut Vec<Event>) {
        self.held_bombs -= 1;
        self.bomb_ready = self.now + self.numbers.bomb_cooldown;
        let (at, reach) = (self.red.at, self.numbers.blast_cells as i32);
        let mut hit = false;
        for wolf in &mut self.wolves {
            if (wolf.at().x - at.x).abs() <= reach && (wolf.at().y - at.y).abs() <= reach {
                wolf.stunned_until = Some(self.now + self.numbers.stun);
                hit = true;
            }
        }
        events.push(Event::Blast { at, hit });
    }

    pub(super) fn use_cloak(&mut self, events: &mut Vec<Event>) {
        self.invisible_until = Some(self.now + self.numbers.cloak);
        self.cloak_ready = self.now + self.numbers.cloak_cooldown;
        events.push(Event::Vanished);
    }
}
