//! An earlier run, played in step with the present one.

use super::{BoardView, PlayScreen};
use crate::{
    art::motion::seconds,
    rules::{
        game::{Game, GameInput},
        run::Run,
        time::Micros,
    },
    scene::Context,
};

pub struct Ghost<T: PlayScreen> {
    pub game: T::Game,
    pub view: T::View,
    /// Its clock when it ended.
    pub finish: Micros,
    /// Those still to play, last first.
    inputs: Vec<<T::Game as Game>::Input>,
    now: Micros,
}

impl<T: PlayScreen> Ghost<T> {
    pub fn of(run: &Run<T::Game>) -> Self {
        let (game, inputs) = (T::Game::start(run.setup()), run.inputs().iter().rev().cloned().collect());
        Self { view: T::View::new(run.setup(), &game), game, finish: run.game().clock(), inputs, now: 0 }
    }

    /// The time until it next moves, if it will.
    pub(super) fn next_move_in(&self) -> Option<Micros> {
        self.inputs.last().map(|input| input.kind().as_wait().unwrap_or(0))
    }

    /// Brings it to where it was at this time on the game's clock.
    pub fn catch_up(&mut self, now: Micros, context: &mut Context) {
        context.silently(|context| {
            while let Some(input) = self.inputs.pop() {
                let (wait, left) = (input.kind().as_wait().unwrap_or(0), now.saturating_sub(self.now));
                if wait > left {
                    self.inputs.extend(GameInput::wait(wait - left));
                    return self.play(GameInput::wait(left), left, context);
                }
                self.play(Some(input), wait, context);
            }
            self.play(None, now.saturating_sub(self.now), context);
        });
    }

    fn play(&mut self, input: Option<<T::Game as Game>::Input>, time: Micros, context: &mut Context) {
        self.now += time;
        self.view.advance(seconds(time), &self.game, context);
        if let Some(input) = input {
            let events = self.game.apply(&input);
            self.view.observe(&input, &events, &self.game, context);
        }
    }
}
