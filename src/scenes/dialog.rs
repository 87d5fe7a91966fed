//! A panel over another scene: pause, level complete, game over, a question or a message.

use super::{routes::Go, settings::SettingsPanel, Context, Kind, Next, Scene};
use crate::ui::{
    button::Button,
    control::Choice,
    form::Form,
    input::{Input, Key},
    locale::tr,
    painter::Ui,
    sheets::{Common, DIALOG_WIDTH},
};
use std::{any::Any, hash::Hash};

/// Any of its buttons closes it and goes to the `choose` of the scene beneath, except that
/// [`Common`] and [`Go`] buttons do as they always do.
pub struct Dialog {
    fill: Box<dyn Fn(&mut Form)>,
    escape: Option<Choice>,
    back: Option<Choice>,
    typed: Option<(char, Choice)>,
    firm: bool,
    width: f32,
    settings: Option<Box<dyn Fn() -> SettingsPanel>>,
}

impl Dialog {
    /// `fill` runs on each frame, so that it follows the language. Esc or a tap outside closes it.
    pub fn new(fill: impl Fn(&mut Form) + 'static) -> Self {
        Self {
            fill: Box::new(fill),
            escape: None,
            back: None,
            typed: None,
            firm: false,
            width: DIALOG_WIDTH,
            settings: None,
        }
    }

    /// Tells the player something, under the heading with this locale key.
    pub fn message(heading: &'static str, text: String) -> Self {
        Self::new(move |form| {
            form.heading(&tr!(form.lang, heading));
            form.text(&text);
            form.button(Button::new(tr!(form.lang, "common.ok"), Common::Back).primary());
        })
    }

    /// Asks before something that can't be undone. `question` and `yes` are locale keys.
    pub fn confirm(question: &'static str, yes: &'static str, action: impl Any + Hash) -> Self {
        let choice = Choice::of(action);
        Self::new(move |form| {
            form.text(&tr!(form.lang, question));
            form.buttons(vec![
                Button::new(tr!(form.lang, "common.cancel"), Common::Back).primary(),
                Button::choosing(tr!(form.lang, yes), choice.clone()).icon("icon_warning"),
            ]);
        })
    }

    /// Esc, and a tap outside, answer with this.
    pub fn on_escape(self, action: impl Any + Hash) -> Self {
        Self { escape: Some(Choice::of(action)), ..self }
    }

    /// Android's Back answers with this, rather than acting as Esc: from a pause it leads to the menu.
    pub fn on_back(self, action: impl Any + Hash) -> Self {
        Self { back: Some(Choice::of(action)), ..self }
    }

    /// Typing this character answers with this, for a sign whose key depends on the keyboard's layout.
    pub fn on_typed(self, character: char, action: impl Any + Hash) -> Self {
        Self { typed: Some((character, Choice::of(action))), ..self }
    }

    /// A tap outside does nothing, for a dialog that may open under a playing finger.
    pub fn firm(self) -> Self {
        Self { firm: true, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// What the gear opens, for a game whose settings have rows of their own.
    pub fn settings(self, open: impl Fn() -> SettingsPanel + 'static) -> Self {
        Self { settings: Some(Box::new(open)), ..self }
    }
}

impl Scene for Dialog {
    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui) {
        ui.dim(0.6);
        let rise = 16.0 * (1.0 - ui.entrance());
        ui.sheet(ui.below_header().moved(0.0, rise), self.width, (0.5, 0.4), &*self.fill);
        ui.gear(false);
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next {
        if let (Input::Press(press), Some((character, choice))) = (input, &self.typed) {
            if press.text == Some(*character) {
                return Next::Answer(choice.clone());
            }
        }
        let answer = match (input, input.key()) {
            (Input::TapOutside, _) if self.firm => return Next::Stay,
            (Input::TapOutside, _) | (_, Some(Key::Escape)) => &self.escape,
            (_, Some(Key::Back)) => &self.back,
            _ => &None,
        };
        answer.clone().map_or(Next::Pass, Next::Answer)
    }

    fn choose(&mut self, choice: &Choice, _: &mut Context) -> Next {
        if let (Some(Common::Settings), Some(open)) = (choice.action(), &self.settings) {
            return Next::push(open());
        }
        if choice.action::<Common>().is_some() || choice.action::<Go>().is_some() {
            return Next::Pass;
        }
        Next::Answer(choice.clone())
    }
}
