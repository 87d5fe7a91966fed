//! Asks for a line of text or a number, with keys on screen for those who have no keyboard.

use super::{context::Request, Actions, Context, Kind, Next, Scene};
use crate::{
    art::color::Color,
    sound::Effect,
    ui::{
        button::Button,
        control::ActionId,
        input::{Input, Key},
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        sheets::{Common, PAGE_WIDTH},
        text::Style,
    },
};

const DIGITS: &str = "1234567890";
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz1234567890";

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Type(char),
    Erase,
    Paste,
    Done,
}

pub struct Prompt {
    heading: &'static str,
    text: String,
    longest: usize,
    keys: &'static str,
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
        Self { heading, text: text.to_owned(), longest, keys: LETTERS, answer: Box::new(answer) }
    }

    /// Takes digits alone, enough for any seed.
    pub fn number(heading: &'static str, text: &str, answer: impl Fn(String) -> ActionId + 'static) -> Self {
        Self { keys: DIGITS, ..Self::text(heading, text, 20, answer) }
    }

    fn add(&mut self, typed: char) -> bool {
        let allowed = if self.keys == DIGITS { typed.is_ascii_digit() } else { !typed.is_control() };
        let taken = allowed && self.text.chars().count() < self.longest;
        self.text.extend(taken.then_some(typed));
        taken
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        let changed = match action {
            Action::Type(typed) => self.add(typed),
            Action::Erase => self.text.pop().is_some(),
            Action::Paste => {
                context.requests.push(Request::Paste);
                return Next::Stay;
            }
            Action::Done => return Next::answer((self.answer)(self.text.trim().to_owned())),
        };
        context.play(if changed { Effect::Type } else { Effect::Refused });
        context.announce(self.text.clone());
        Next::Stay
    }
}

impl Scene for Prompt {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        ui.dim(0.6);
        let (lang, target) = (ui.lang, ui.view.target);
        let mut keys: Vec<Button> =
            self.keys.chars().map(|key| actions.button(key, Action::Type(key))).collect();
        if self.keys == LETTERS {
            keys.push(
                actions.button(tr!(lang, "key.space"), Action::Type(' ')).icon("icon_minus").icon_only(),
            );
        }
        keys.push(actions.button(tr!(lang, "prompt.erase"), Action::Erase).icon("icon_back").icon_only());
        keys.push(actions.button(tr!(lang, "prompt.paste"), Action::Paste).icon("icon_paste").icon_only());
        let width = if self.keys == DIGITS { 7.0 * (target + GAP) } else { PAGE_WIDTH };
        ui.sheet(ui.view.safe, width, (0.5, 0.4), &|form| {
            form.heading(&tr!(lang, self.heading));
            let shown = format!("{}_", self.text);
            form.custom(
                form.ui.text_height(&shown, form.width - 2.0 * GAP, Style::BODY) + 2.0 * GAP,
                &|ui, rect| {
                    ui.rounded(rect, PIXEL, Color::INK);
                    ui.border(rect, PIXEL, ui.theme.edge);
                    ui.text(&shown, rect.inset(GAP, 0.0), Style::BODY);
                },
            );
            form.tiles(keys.len(), target, target, &|ui, index, rect| {
                ui.button(rect, keys[index].clone().instant());
            });
            form.buttons(vec![
                Button::new(tr!(lang, "common.cancel"), Common::Back),
                actions.button(tr!(lang, "common.ok"), Action::Done).primary(),
            ]);
        });
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<Action> {
        match input {
            Input::Press(press) if press.key == Key::Backspace => self.act(Action::Erase, context),
            Input::Press(press) => {
                press.text.map_or(Next::Pass, |typed| self.act(Action::Type(typed), context))
            }
            Input::Pasted(text) => {
                text.trim().chars().take(self.longest).for_each(|typed| _ = self.add(typed));
                Next::Stay
            }
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        self.act(action, context)
    }
}
