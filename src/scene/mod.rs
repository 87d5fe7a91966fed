//! What a screen is, and what it may ask for. Scenes call no macroquad, so whole flows are tested
//! without a window.

mod actions;
mod any_scene;
pub mod context;
pub mod dialog;
pub mod help;
pub mod loading;
pub mod prompt;
mod screen;

pub use actions::Actions;
pub use any_scene::{AnyScene, Message, Transition};
pub use context::Context;
pub use screen::Screen;

use crate::{
    launch::Place,
    rules::time::Micros,
    sound::Tune,
    ui::{control::ActionId, form::Form, input::Input, painter::Ui, theme::Theme},
};
use std::hash::Hash;

/// Rows that one scene lends to another's form.
pub type Rows = Box<dyn Fn(&mut Form)>;

/// Opens an overlay with the actions of the scene that it will answer.
type Question<A> = Box<dyn FnOnce(Actions<A>) -> Transition>;

/// What should happen next, as a scene whose actions are `A` says it.
#[must_use]
pub enum Next<A> {
    /// The scene had no use for this, so the app may: to move the focus, say, or to go back.
    Pass,
    Stay,
    /// Goes on as if the button with this action had been pressed.
    Choose(A),
    /// Opens an overlay whose answer comes to this scene's `choose`.
    Ask(Question<A>),
    /// Changes the stack of scenes.
    Then(Transition),
}

impl<A> Next<A> {
    pub const POP: Self = Self::Then(Transition::Pop);
    pub const SWITCH: Self = Self::Then(Transition::Switch);

    /// For an overlay, or a scene that tells its own place. Any other is opened by [`Self::go`].
    pub fn push(scene: impl Into<Box<dyn AnyScene>>) -> Self {
        Self::Then(Transition::Push(scene.into()))
    }

    pub fn replace(scene: impl Into<Box<dyn AnyScene>>) -> Self {
        Self::Then(Transition::Replace(scene.into()))
    }

    pub fn go(place: Place) -> Self {
        Self::Then(Transition::Go(place))
    }

    pub fn go_instead(place: Place) -> Self {
        Self::Then(Transition::GoInstead(place))
    }

    pub fn ask<S: Scene>(overlay: impl FnOnce(Actions<A>) -> S + 'static) -> Self {
        Self::Ask(Box::new(|actions| Transition::Push(overlay(actions).into())))
    }

    /// Closes an overlay, with an action that the scene beneath has bound.
    pub fn answer(id: ActionId) -> Self {
        Self::Then(Transition::Answer(id))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Something always has the focus. Arrows, `hjkl` and the walking keys move it.
    Menu(Theme, Tune),
    /// Keys are for playing. Only Tab reaches the buttons.
    Play(Theme, Tune),
    /// A menu over the scene beneath, which is still drawn, and whose theme and tune it keeps.
    Overlay,
}

/// Only the scene on top is updated. Each frame it gets `tick`, then the inputs in order.
pub trait Scene: 'static {
    /// What its buttons mean. No two on the screen may have equal actions.
    type Action: Clone + Hash;

    fn kind(&self) -> Kind;

    fn draw(&self, ui: &mut Ui, actions: &Actions<Self::Action>);

    /// It has come to the top, for the first time or again.
    fn shown(&mut self, _context: &mut Context) -> Next<Self::Action> {
        Next::Stay
    }

    /// It is being covered or closed.
    fn hidden(&mut self, _context: &mut Context) {}

    /// `elapsed` is real time, and may be long if no frame was asked for.
    fn tick(&mut self, _elapsed: Micros, _context: &mut Context) -> Next<Self::Action> {
        Next::Stay
    }

    fn input(&mut self, _input: &Input, _context: &mut Context) -> Next<Self::Action> {
        Next::Pass
    }

    /// One of its buttons was pressed, or an overlay that it asked has answered.
    fn choose(&mut self, _action: Self::Action, _context: &mut Context) -> Next<Self::Action> {
        Next::Pass
    }

    /// A slider or stepper was moved to `value`, or a switch turned to 1 or 0.
    fn adjust(&mut self, action: Self::Action, _value: i32, context: &mut Context) -> Next<Self::Action> {
        self.choose(action, context)
    }

    /// Where it is now, if that is not the place that it was opened from.
    fn place(&self) -> Option<Place> {
        None
    }

    /// By which tests tell where they are.
    #[cfg(test)]
    fn name(&self) -> &'static str {
        short_type_name::<Self>()
    }
}

#[cfg(test)]
pub fn short_type_name<T: ?Sized>() -> &'static str {
    std::any::type_name::<T>().rsplit("::").next().unwrap()
}
