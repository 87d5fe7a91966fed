//! Asks for a line of text or a number, with keys on screen for those who have no keyboard.

mod keyboard;
#[cfg(test)]
mod tests;

use super::{context::Request, Actions, Context, Kind, Next, Scene};
use crate::{
    rules::grid::Dir,
    sound::Effect,
    ui::{
        button::Button,
        control::ActionId,
        field::{Content, Line, TextField},
        input::{Input, Key, Press},
        locale::tr,
        painter::{Ui, GAP},
        sheets::{Common, PAGE_WIDTH},
        text::Style,
    },
};
use std::cell::OnceCell;

/// Enough for any seed.
const MOST_DIGITS: usize = 20;

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Type(char),
    Erase,
    Paste,
    /// Enter in the field.
    Submit,
    Done,
}

pub struct Prompt {
    heading: &'static str,
    field: TextField,
    /// Whether it was opened by a finger. The layout keeps to that, or it would move under the first touch.
    touch: OnceCell<bool>,
    /// Binds the action that carries what was typed.
    answer: Box<dyn Fn(String) -> ActionId>,
}

impl Prompt {
    /// `heading` is a locale key, and `longest` counts characters.
    pub fn text(
        heading: &'static str,
        text: &str,
        longest: usize,
        answer: impl Fn(String) -> ActionId + 'static,
    ) -> Self {
        Self {
            heading,
            field: TextField::new(Line::new(text, longest, Content::Text)),
            touch: OnceCell::new(),
            answer: Box::new(answer),
        }
    }

    pub fn number(heading: &'static str, text: &str, answer: impl Fn(String) -> ActionId + 'static) -> Self {
        let field = TextField::new(Line::new(text, MOST_DIGITS, Content::Digits));
        Self { heading, field, touch: OnceCell::new(), answer: Box::new(answer) }
    }

    fn insert(&mut self, typed: &str, context: &mut Context) {
        let all = self.field.line.insert(typed);
        context.play(if all { Effect::Type } else { Effect::Refused });
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Next<Action> {
        let (focused, line) = (self.field.has_focus(), &mut self.field.line);
        match (press.key, press.text) {
            // These are for the button that has the focus.
            (Key::Enter | Key::Space | Key::Arrow(Dir::Left | Dir::Right), _) if !focused => {
                return Next::Pass
            }
            (Key::Enter, _) if !press.repeat => return Next::Choose(Action::Done),
            (Key::Letter(letter @ ('c' | 'x')), _) if press.ctrl && !line.selection().is_empty() => {
                context.requests.push(Request::Copy(line.selected().to_owned()));
                if letter == 'x' {
                    line.backspace();
                }
            }
            (_, Some(typed)) => self.insert(&typed.to_string(), context),
            _ if line.edit_key(press) => {}
            _ => return Next::Pass,
        }
        Next::Stay
    }
}

impl Scene for Prompt {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        ui.dim_for_dialog();
        let (lang, target, line) = (ui.lang, ui.view.target, &self.field.line);
        let heading = tr!(lang, self.heading);
        let width = if line.content == Content::Digits { 7.0 * (target + GAP) } else { PAGE_WIDTH };
        // In a browser the phone's own keyboard comes up, and covers the lower half of the screen.
        let touch = *self.touch.get_or_init(|| ui.state.touch);
        let phone_keyboard = touch && ui.state.mirrored;
        ui.sheet(ui.view.safe, width, (0.5, if phone_keyboard { 0.05 } else { 0.4 }), &|form| {
            form.heading(&heading);
            let height = target.max(form.ui.line_height(Style::BODY) + 2.0 * GAP);
            form.custom(height, &|ui, rect| {
                self.field.draw(ui, rect, &heading, actions.bind(Action::Submit))
            });
            let answers = vec![
                Button::new(tr!(lang, "common.cancel"), Common::Back).quiet(),
                actions.button(tr!(lang, "common.ok"), Action::Done).icon("icon_check").primary(),
            ];
            let keys_first = !phone_keyboard && form.ui.is_tall();
            if keys_first {
                keyboard::fill(form, actions, line.content);
            }
            form.buttons(answers);
            if !phone_keyboard && !keys_first {
                keyboard::fill(form, actions, line.content);
            }
        });
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<Action> {
        match input {
            Input::Press(press) => return self.press(*press, context),
            Input::Pasted(text) => self.insert(text.trim(), context),
            Input::Edited(text) => {
                self.field.line.select_all();
                self.insert(text, context);
            }
            // A tap to put a phone's keyboard away, or a dropped file, must not lose what was typed.
            Input::TapOutside | Input::File { .. } => {}
            _ if self.field.point(input, context.clock.now_ms) => {}
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        match action {
            Action::Type(typed) => self.insert(&typed.to_string(), context),
            Action::Erase => {
                self.field.line.backspace();
                context.play(Effect::Type);
            }
            Action::Paste => context.requests.push(Request::Paste),
            Action::Submit | Action::Done => {
                return Next::answer((self.answer)(self.field.line.text().trim().to_owned()))
            }
        }
        context.announce(self.field.line.text().to_owned());
        Next::Stay
    }
}
