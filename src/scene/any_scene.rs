//! A scene as the app's stack holds it, whatever its actions are.

use super::{Actions, Context, Kind, Next, Rows, Scene};
use crate::{
    launch::Place,
    rules::time::Micros,
    sound::Mood,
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
    Go(Place),
    /// Closes this scene, and opens that place.
    GoInstead(Place),
    /// Goes on as if the control with this id had been pressed.
    Press(ActionId),
    /// Opens the settings, with these rows at their top.
    Settings(Rows),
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
    fn mood(&self) -> Mood {
        Mood::default()
    }
    fn draw(&self, ui: &mut Ui);
    /// `None` if the scene had no use for the message.
    fn update(&mut self, message: Message, context: &mut Context) -> Option<Transition>;
    fn place(&self) -> Option<Place>;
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
        match (self.actions.meaning(id), value) {
            (Next::Choose(action), Some(value)) => self.scene.adjust(action, value, context),
            // An overlay may show buttons that the scene beneath has bound.
            (Next::Pass, _) if self.scene.kind() == Kind::Overlay => Next::answer(id),
            (next, _) => next,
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
        let next = match message {
            Message::Shown => self.scene.shown(context),
            Message::Hidden => {
                self.scene.hidden(context);
                Next::Stay
            }
            Message::Tick(elapsed) => self.scene.tick(elapsed, context),
            Message::Input(input) => self.scene.input(input, context),
            Message::Control(id, value) => self.use_control(id, value, context),
        };
        self.actions.follow(next, |action| self.scene.choose(action, context))
    }

    fn place(&self) -> Option<Place> {
        self.scene.place()
    }

    #[cfg(test)]
    fn name(&self) -> &'static str {
        self.scene.name()
    }
}
