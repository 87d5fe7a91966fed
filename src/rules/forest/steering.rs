//! Turns presses and held keys into steps, each at the exact instant that Red is ready for it.

use super::{feel, Event, Forest, Input};
use crate::rules::{grid::Dir, run::Run, time::Micros};

#[derive(Clone, Debug, Default)]
pub struct Steering {
    /// Presses made too early, oldest first.
    queue: Vec<Dir>,
    /// Held directions, newest last, each with the game time from which it keeps her running.
    held: Vec<(Dir, Micros)>,
    /// Those of them that a finger has steered away from.
    loose: Vec<Dir>,
}

impl Steering {
    /// Steps now or waits its turn, and counts as held until [`Steering::release`].
    pub fn press(&mut self, dir: Dir, run: &mut Run<Forest>) -> Vec<Event> {
        self.hold(dir, run.game().now + feel().hold + 1);
        if (self.queue.len() as u64) < feel().early_presses || run.game().red_wait() == 0 {
            self.queue.push(dir);
        }
        self.advance(0, run)
    }

    /// Keeps Red running from the game time `from`, with no step of its own.
    pub fn hold(&mut self, dir: Dir, from: Micros) {
        self.release(dir);
        self.held.push((dir, from));
    }

    pub fn release(&mut self, dir: Dir) {
        self.held.retain(|held| held.0 != dir);
        self.loose.retain(|&loose| loose != dir);
    }

    /// For a finger that steers: what is held now lasts only until she has made the turn, so that
    /// a turn begun too early takes the next gap.
    pub fn loosen(&mut self) {
        self.loose = self.held.iter().map(|held| held.0).collect();
    }

    /// Lets `time` pass, stopping wherever a step might fall, so that frames of any length give one game.
    pub fn advance(&mut self, time: Micros, run: &mut Run<Forest>) -> Vec<Event> {
        let end = run.game().now.saturating_add(time);
        let mut events = Vec::new();
        while run.game().is_playing() {
            let game = run.game();
            let input = match self.take_step(game) {
                Some(dir) => {
                    if !game.blocks(dir) && !self.loose.contains(&dir) {
                        self.loose.clone().into_iter().for_each(|loose| self.release(loose));
                    }
                    Input::Step(dir)
                }
                None if game.now == end => break,
                None => Input::Wait(self.next_chance(game).min(end) - game.now),
            };
            events.extend(run.play(input));
        }
        events
    }

    fn take_step(&mut self, game: &Forest) -> Option<Dir> {
        if game.red_wait() > 0 {
            return None;
        }
        if !self.queue.is_empty() {
            return Some(self.queue.remove(0));
        }
        // An older key does not fill in while the newer is still too young to run: she would zigzag.
        let &(dir, from) = self.held.iter().rfind(|held| !game.blocks(held.0))?;
        (from <= game.now).then_some(dir)
    }

    fn next_chance(&self, game: &Forest) -> Micros {
        let chances = self.held.iter().map(|held| held.1).chain([game.red_ready]);
        chances.filter(|&time| time > game.now).fold(game.next_due(), Micros::min)
    }
}
