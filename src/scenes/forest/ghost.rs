//! An earlier run, played in step with the present one.

use crate::rules::{
    forest::{Forest, Input},
    game::Game,
    run::Run,
    time::Micros,
};

pub struct Ghost {
    pub game: Forest,
    /// When it reached the house.
    pub finish: Micros,
    /// Those still to play, last first.
    inputs: Vec<Input>,
}

impl Ghost {
    pub fn of(run: &Run<Forest>) -> Self {
        let inputs = run.inputs().iter().rev().copied().collect();
        Self { game: Forest::start(run.setup()), finish: run.game().now, inputs }
    }

    pub fn catch_up(&mut self, now: Micros) {
        while let Some(input) = self.inputs.pop() {
            let left = now.saturating_sub(self.game.now);
            if let Some(time) = Forest::as_wait(&input).filter(|&time| time > left) {
                self.game.apply(&Input::Wait(left));
                return self.inputs.push(Input::Wait(time - left));
            }
            self.game.apply(&input);
        }
    }
}
