//! The chase in real time: its countdown, the player's steering, and what follows from its events.

use super::{controls, pad::Pad, ForestTale};
use crate::{
    games::forest::{board::effects::hit_stop, records, sounds, words, Item},
    playthrough::{Play, PlayAction, PlayNext},
    rules::{
        forest::{Event, Forest, Steering},
        time::{Micros, MILLISECOND},
    },
    scene::Context,
    sound::Effect,
    ui::{input::Input, locale::tr},
};

/// Of 3, 2 and 1 each.
pub const COUNT: Micros = 800 * MILLISECOND;
pub const COUNTDOWN: Micros = 3 * COUNT;
pub const GO_ENDS: Micros = COUNTDOWN + COUNT / 2;
/// Picking this many flowers shows that the player knows how to move.
const FLOWERS_TO_LEARN: u64 = 2;

/// What starts afresh with each run.
#[derive(Default)]
pub struct Chase {
    /// Real time for which the clock is still held, after a hit.
    pub hit_stop: Micros,
    pub steering: Steering,
    pub(super) pad: Pad,
    /// Real time since the countdown began.
    pub age: Micros,
    /// Whether the next frame's time was spent on another screen.
    pub just_shown: bool,
    wolf_was_near: bool,
}

impl Chase {
    /// On a board that `is_known` already, the countdown starts at 1.
    pub fn new(is_known: bool) -> Self {
        Self { age: if is_known { COUNTDOWN - COUNT } else { 0 }, ..Self::default() }
    }
}

impl ForestTale {
    pub(super) fn is_under_way(&self, play: &Play<Self>) -> bool {
        self.chase.age >= COUNTDOWN && play.game().is_playing()
    }

    /// Returns the part of `elapsed` that comes after GO.
    pub(super) fn count_down(
        &mut self,
        elapsed: Micros,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> Micros {
        let before = self.chase.age;
        self.chase.age += elapsed;
        if before < COUNTDOWN && self.chase.age >= COUNTDOWN {
            context.play(Effect::Go);
            context.announce(tr!(context.lang, "forest.go"));
        } else if before < GO_ENDS && self.chase.age >= GO_ENDS && play.game().now < COUNT {
            play.view.greet();
        } else if self.chase.age < COUNTDOWN && before.div_ceil(COUNT) != self.chase.age.div_ceil(COUNT) {
            context.play(Effect::Count);
        }
        elapsed.min(self.chase.age.saturating_sub(COUNTDOWN))
    }

    /// The player has lost sight of the chase, so it goes on only after another countdown.
    pub(super) fn interrupt(&mut self) -> PlayNext<Self> {
        self.chase.age = 0;
        PlayAction::Pause.into()
    }

    /// Returns whether the input was one of the controls.
    pub(super) fn control(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> bool {
        let under_way = self.is_under_way(play);
        let events = controls::apply(input, &mut self.chase.steering, play, under_way, context);
        events.map(|events| self.follow(&events, play.game(), context)).is_some()
    }

    pub(super) fn follow(&mut self, events: &[Event], game: &Forest, context: &mut Context) {
        for &event in events {
            sounds::announce(event, game, context);
            self.chase.hit_stop = self.chase.hit_stop.max(hit_stop(event));
            match event {
                Event::FlowerPicked(_) if game.picked() == FLOWERS_TO_LEARN => {
                    records::learn(&mut context.save, "move")
                }
                Event::Blast { .. } => records::learn(&mut context.save, Item::Bomb.name()),
                Event::Vanished => records::learn(&mut context.save, Item::Cloak.name()),
                _ => {}
            }
        }
        let near = sounds::wolf_is_near(game);
        if near && !self.chase.wolf_was_near && game.is_playing() {
            context.announce(words::wolves(context.lang, game));
        }
        self.chase.wolf_was_near = near;
    }
}
