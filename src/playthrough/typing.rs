//! What the games that are played by typing share: the keypad's switch, a passing hint, and their header.

use super::{PlayAction, PlayActions, Tale, Timing};
use crate::{
    art::{geometry::Rect, motion::seconds},
    rules::time::{Micros, SECOND},
    save::{Key, Latest},
    scene::Context,
    ui::{locale::tr, painter::Ui},
};

const HINT_SECONDS: f32 = 3.5;
/// How the player last had the keypad, which a game that goes on from the save takes up again.
const KEYPAD: Key<Latest> = Key::new("settings.keypad");

/// Whether a mouse or a screen reader has the keys on screen. A finger always does.
#[derive(Default)]
pub struct KeypadSwitch(Option<bool>);

impl KeypadSwitch {
    /// With no key down, the game was started by a pointer. Only the first start decides.
    pub fn decide(&mut self, is_resumed: bool, context: &mut Context) {
        if self.0.is_none() {
            let is_on = if is_resumed {
                context.save.number(&KEYPAD) == Some(1)
            } else {
                context.keyboard.held().is_empty()
            };
            self.set(is_on, context);
        }
    }

    fn set(&mut self, is_on: bool, context: &mut Context) {
        self.0 = Some(is_on);
        context.save.put(KEYPAD, &u8::from(is_on).to_string());
    }

    fn is_on(&self) -> bool {
        self.0 == Some(true)
    }

    pub fn toggle(&mut self, context: &mut Context) {
        self.set(!self.is_on(), context);
    }

    pub fn shows_keypad(&self, ui: &Ui) -> bool {
        self.is_on() || ui.state.touch
    }

    /// Takes its button off the right of the header's `bar`, where it is of use and there is room.
    pub fn draw<T: Tale>(&self, ui: &mut Ui, bar: &mut Rect, actions: &PlayActions<T>, toggle: T::Action) {
        if !ui.state.touch && (bar.w > 280.0 || !self.is_on()) {
            let button = actions.button(tr!(ui.lang, "play.keypad"), toggle).icon("icon_grid");
            ui.button(bar.cut_right(ui.view.target), button.icon_only().selected(self.is_on()));
        }
    }
}

/// Words that are shown for a few seconds.
#[derive(Default)]
pub struct Hint(Option<(String, f32)>);

impl Hint {
    pub fn new(text: String) -> Self {
        Self(Some((text, HINT_SECONDS)))
    }

    /// One that a screen reader is told too.
    pub fn announced(text: String, context: &mut Context) -> Self {
        context.announce(text.clone());
        Self::new(text)
    }

    pub fn tick(&mut self, elapsed: Micros) {
        self.0 =
            self.0.take().map(|(text, left)| (text, left - seconds(elapsed))).filter(|hint| hint.1 > 0.0);
    }

    /// Asks for the frame in which it goes.
    pub fn text(&self, ui: &mut Ui) -> Option<&str> {
        let (text, left) = self.0.as_ref()?;
        ui.redraw_in(*left);
        Some(text)
    }
}

/// Draws the header with its pause button, and returns the rest of its bar. `clock` is the game's, if it is shown.
pub fn header(ui: &mut Ui, clock: Option<Micros>) -> Rect {
    // While the board beats, the clock is redrawn with it.
    if let Some(elapsed) = clock.filter(|_| !ui.is_beating()) {
        ui.redraw_in(seconds(SECOND - elapsed % SECOND));
    }
    let mut bar = ui.header().bar;
    ui.button(bar.cut_left(ui.view.target), PlayAction::Pause.button_for(ui, Timing::Typed).icon_only());
    bar
}
