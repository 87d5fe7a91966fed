//! A scene as the app's stack holds it, whatever its actions are.

use super::{actions::Binding, Actions, Context, Kind, Next, Route, Rows, Scene};
use crate::{
    rules::time::Micros,
    ui::{control::ActionId, input::Input, painter::Ui},
};

/// What the stack of scenes should do.
pub enum Transition {
    Stay,
    /// The same scene now shows another screen: the focus starts afresh, and held keys are dropped.
    Switch,
    Push(Box<dyn AnyScene>),
    Pop,
    Replace(Box<dyn AnyScene>),
    Go(Route),
    /// Pops, and hands the action to the scene beneath.
    Answer(ActionId),
    /// Pops, and hands the input to the scene beneath.
    Forward(Input),
    /// Pops everything above the title screen.
    Home,
}

/// What the app has to tell a scene.
#[derive(Clone, Copy)]
pub enum Message<'a> {
    Shown,
    Hidden,
    Tick(Micros),
    Input(&'a Input),
    /// With the new value of a slider, a stepper or a switch.
    Control(ActionId, Option<i32>),
}

pub trait AnyScene {
    fn kind(&self) -> Kind;
    fn draw(&self, ui: &mut Ui);
    /// `None` if the scene had no use for the message.
    fn update(&mut self, message: Message, context: &mut Context) -> Option<Transition>;
    fn settings_rows(&self) -> Option<Rows>;
    fn address(&self) -> Option<String>;
    #[cfg(test)]
    fn name(&self) -> &'static str;
}

struct WithActions<S: Scene> {
    scene: S,
    actions: Actions<S::Action>,
}

impl<S: Scene> From<S> for Box<dyn AnyScene> {
    fn from(scene: S) -> Self {
        Box::new(WithActions { scene, actions: Actions::default() })
    }
}

impl<S: Scene> WithActions<S> {
    fn use_control(&mut self, id: ActionId, value: Option<i32>, context: &mut Context) -> Next<S::Action> {
        match (self.actions.get(id), value) {
            (Some(Binding::Action(action)), None) => self.scene.choose(action, context),
            (Some(Binding::Action(action)), Some(value)) => self.scene.adjust(action, value, context),
            (Some(Binding::Route(route)), _) => Next::go(route),
            // An overlay may show buttons that the scene beneath has bound.
            (None, _) if self.scene.kind() == Kind::Overlay => Next::answer(id),
            (None, _) => Next::Pass,
        }
    }
}

impl<S: Scene> AnyScene for WithActions<S> {
    fn kind(&self) -> Kind {
        self.scene.kind()
    }

    fn draw(&self, ui: &mut Ui) {
        self.scene.draw(ui, &self.actions);
    }

    fn update(&mut self, message: Message, context: &mut Context) -> Option<Transition> {
        let mut next = match message {
            Message::Shown => self.scene.shown(context),
            Message::Hidden => {
                self.scene.hidden(context);
                Next::Stay
            }
            Message::Tick(elapsed) => self.scene.tick(elapsed, context),
            Message::Input(input) => self.scene.input(input, context),
            Message::Control(id, value) => self.use_control(id, value, context),
        };
        loop {
            return match next {
                Next::Choose(action) => {
                    next = self.scene.choose(action, context);
                    continue;
                }
                Next::Pass => None,
                Next::Stay => Some(Transition::Stay),
                Next::Ask(overlay) => Some(Transition::Push(overlay(self.actions.clone()))),
                Next::Then(transition) => Some(transition),
            };
        }
    }

    fn settings_rows(&self) -> Option<Rows> {
        self.scene.settings_rows(self.actions.clone())
    }

    fn address(&self) -> Option<String> {
        self.scene.address()
    }

    #[cfg(test)]
    fn name(&self) -> &'static str {
        self.scene.name()
    }
}
