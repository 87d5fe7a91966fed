//! Asks for a line of text or a number, with keys on screen for those who have no keyboard.

use super::{context::Request, Actions, Context, Kind, Next, Scene};
use crate::{
    rules::grid::Dir,
    sound::Effect,
    ui::{
        button::Button,
        control::ActionId,
        field::{Content, Line, TextField},
        form::Form,
        input::{Input, Key, Press},
        locale::tr,
        painter::{Ui, GAP},
        sheets::{Common, PAGE_WIDTH},
        text::Style,
    },
};
use std::cell::OnceCell;

const DIGITS: &str = "1234567890";
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz1234567890";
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

    fn fill_keys(&self, form: &mut Form, actions: &Actions<Action>) {
        let (lang, target) = (form.lang, form.ui.view.target);
        let icon = |label: String, action: Action, icon| actions.button(label, action).icon(icon).icon_only();
        let for_text = self.field.line.content == Content::Text;
        let typed = if for_text { LETTERS } else { DIGITS };
        let mut keys: Vec<Button> = typed.chars().map(|key| actions.button(key, Action::Type(key))).collect();
        keys.extend(for_text.then(|| icon(tr!(lang, "key.space"), Action::Type(' '), "icon_minus")));
        keys.push(icon(tr!(lang, "prompt.erase"), Action::Erase, "icon_back"));
        keys.push(icon(tr!(lang, "prompt.paste"), Action::Paste, "icon_paste"));
        form.tiles(keys.len(), target, target, &|ui, index, rect| {
            ui.button(rect, keys[index].clone().instant());
        });
    }
}

impl Scene for Prompt {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        ui.dim(0.6);
        let (lang, target, line) = (ui.lang, ui.view.target, &self.field.line);
        let heading = tr!(lang, self.heading);
        let width = if line.content == Content::Digits { 7.0 * (target + GAP) } else { PAGE_WIDTH };
        // In a browser the phone's own keyboard comes up, and covers the lower half of the screen.
        let touch = *self.touch.get_or_init(|| ui.state.touch);
        let phone_keyboard = touch && ui.state.mirrored;
        ui.sheet(ui.view.safe, width, (0.5, if touch { 0.05 } else { 0.4 }), &|form| {
            form.heading(&heading);
            let height = target.max(form.ui.line_height(Style::BODY) + 2.0 * GAP);
            form.custom(height, &|ui, rect| {
                self.field.draw(ui, rect, &heading, actions.bind(Action::Submit))
            });
            form.buttons(vec![
                Button::new(tr!(lang, "common.cancel"), Common::Back),
                actions.button(tr!(lang, "common.ok"), Action::Done).primary(),
            ]);
            if !phone_keyboard {
                self.fill_keys(form, actions);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        art::geometry::Point,
        testing::Tester,
        ui::input::{Event, Phase},
    };

    fn asked(text: &str) -> Tester {
        let mut tester = Tester::new();
        tester.push(Prompt::text("common.seed", text, 200, |_| ActionId(1))).wait(1000);
        tester
    }

    fn typed(tester: &Tester) -> &str {
        &tester.app.page.field.as_ref().unwrap().text
    }

    fn with_ctrl(tester: &mut Tester, letter: char) -> &mut Tester {
        let key = Key::Letter(letter);
        tester.act([Event::Press(Press { ctrl: true, ..Press::of(key) }), Event::Release(key)])
    }

    #[test]
    fn typing_and_pasting_go_in_at_the_caret_and_any_script_is_kept() {
        let tester = &mut asked("old");
        tester.type_text("Straße 兎").key(Key::Home).give(Input::Pasted("Đêm\nночь".into())).type_text(" ");
        assert_eq!(typed(tester), "Đêm ночь Straße 兎");
        assert_eq!(with_ctrl(with_ctrl(tester, 'a'), 'x').copied(), Some("Đêm ночь Straße 兎"));
        assert_eq!(typed(tester), "");
    }

    #[test]
    fn a_click_places_the_caret_a_drag_selects_and_a_double_click_takes_a_word() {
        let tester = &mut asked("one two");
        let rect = tester.control(Action::Submit).unwrap().rect;
        let (start, end) = (Point::new(rect.x + 4.0, rect.center().y), rect.center());
        assert_eq!(typed(tester.tap(start).type_text("1")), "1one two");
        assert_eq!(typed(tester.tap(end).tap(end).type_text("2")), "1one 2");
        tester.act([tester.finger(Phase::Down, start), tester.finger(Phase::Up, end)]);
        assert_eq!(typed(tester.key(Key::Delete)), "");
    }

    #[test]
    fn a_long_text_scrolls_to_keep_the_caret_in_view() {
        let tester = &mut asked(&format!("{}end", "x".repeat(150)));
        let rect = tester.control(Action::Submit).unwrap().rect;
        tester.tap(Point::new(rect.right() - 4.0, rect.center().y)).type_text("!");
        assert!(typed(tester).ends_with("end!"));
    }

    #[test]
    fn the_keys_on_screen_can_be_reached_by_arrows_and_enter_finishes_after_a_click_on_one() {
        let tester = &mut asked("");
        let down = Key::Arrow(Dir::Down);
        tester.key(down).key(down).key(Key::Enter).key(Key::Arrow(Dir::Right)).key(Key::Enter);
        assert_eq!(typed(tester).len(), 2);
        let key = tester.control(Action::Type('z')).unwrap().rect.center();
        assert!(typed(tester.tap(key)).ends_with('z'));
        assert!(tester.key(Key::Enter).app.page.field.is_none());
    }

    #[test]
    fn a_tap_outside_loses_nothing() {
        let tester = &mut asked("");
        assert_eq!(typed(tester.type_text("Ao sen").tap(Point::new(5.0, 790.0))), "Ao sen");
    }
}
