//! A struct per screen. Scenes call no macroquad, so whole flows are tested without a window.

pub mod context;
pub mod daily;
pub mod dialog;
pub mod editor;
pub mod files;
pub mod forest;
pub mod landscape;
pub mod maze;
pub mod ninja;
pub mod prompt;
pub mod replay;
pub mod routes;
pub mod settings;
pub mod title;

pub use context::Context;

use crate::{
    rules::time::Micros,
    sound::Tune,
    ui::{control::Choice, input::Input, painter::Ui, theme::Theme},
};

/// What the stack of scenes should do next.
#[must_use]
pub enum Next {
    /// The scene had no use for this, so the app may: to move the focus, say, or to go back.
    Pass,
    Stay,
    Push(Box<dyn Scene>),
    Pop,
    Replace(Box<dyn Scene>),
    /// Pops, and hands the choice to the scene beneath.
    Answer(Choice),
    /// Pops, and hands the input to the scene beneath.
    Forward(Input),
    /// Pops everything above the title screen.
    Home,
}

impl Next {
    pub fn push(scene: impl Scene + 'static) -> Self {
        Self::Push(Box::new(scene))
    }

    pub fn replace(scene: impl Scene + 'static) -> Self {
        Self::Replace(Box::new(scene))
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
pub trait Scene {
    fn kind(&self) -> Kind;

    fn draw(&self, ui: &mut Ui);

    /// It has come to the top, for the first time or again.
    fn shown(&mut self, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// `elapsed` is real time, and may be long if no frame was asked for.
    fn tick(&mut self, _elapsed: Micros, _context: &mut Context) -> Next {
        Next::Stay
    }

    fn input(&mut self, _input: &Input, _context: &mut Context) -> Next {
        Next::Pass
    }

    /// One of its controls was used, or a scene that it pushed has answered.
    fn choose(&mut self, _choice: &Choice, _context: &mut Context) -> Next {
        Next::Pass
    }

    /// The struct's name, by which tests tell where they are.
    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap()
    }
}
