//! What the games that are played by typing share: the keypad's switch, a passing hint, and their header.

use super::{PlayAction, PlayActions, PlayScreen};
use crate::{
    art::{geometry::Rect, motion::seconds},
    rules::time::{Micros, SECOND},
    scene::Context,
    ui::{locale::tr, painter::Ui},
};

const HINT_SECONDS: f32 = 3.5;
/// As a saved game has it.
const KEYPAD_SHOWN: &str = "keypad";

/// Whether a mouse or a screen reader has the keys on screen. A finger always does.
#[derive(Default)]
pub struct KeypadSwitch(Option<bool>);

impl KeypadSwitch {
    /// With no key down, the game was started by a pointer. Only the first start decides.
    pub fn decide(&mut self, context: &Context) {
        self.0.get_or_insert(context.keyboard.held().is_empty());
    }

    fn is_on(&self) -> bool {
        self.0 == Some(true)
    }

    pub fn toggle(&mut self) {
        self.0 = Some(!self.is_on());
    }

    pub fn shows_keypad(&self, ui: &Ui) -> bool {
        self.is_on() || ui.state.touch
    }

    pub fn remember(&self) -> String {
        if self.is_on() { KEYPAD_SHOWN } else { "" }.into()
    }

    pub fn recall(remembered: &str) -> Self {
        Self(Some(remembered == KEYPAD_SHOWN))
    }

    /// Takes its button off the right of the header's `bar`, where it is of use and there is room.
    pub fn draw<T: PlayScreen>(
        &self,
        ui: &mut Ui,
        bar: &mut Rect,
        actions: &PlayActions<T>,
        toggle: T::Action,
    ) {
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
pub fn header<T: PlayScreen>(ui: &mut Ui, actions: &PlayActions<T>, clock: Option<Micros>) -> Rect {
    // While the board beats, the clock is redrawn with it.
    if let Some(elapsed) = clock.filter(|_| !ui.is_beating()) {
        ui.redraw_in(seconds(SECOND - elapsed % SECOND));
    }
    let mut bar = ui.header().bar;
    ui.button(bar.cut_left(ui.view.target), PlayAction::Pause.button::<T>(ui, actions).icon_only());
    bar
}
