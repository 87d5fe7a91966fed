//! Remapping keys.

use super::drop_down;
use crate::{
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Effect,
    ui::{
        button::Button,
        input::{Input, Key},
        keymap::{Command, Keymap},
        locale::tr,
        painter::Ui,
        settings::KEYS_KEY,
        sheets::Common,
    },
};

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Remap(Command),
    UsualKeys,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Remap(command)
    }
}

#[derive(Default)]
pub struct KeysPanel {
    /// The command that the next key goes to.
    waiting: Option<Command>,
}

impl Scene for KeysPanel {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let (lang, keys) = (ui.lang, ui.settings.keys);
        let button = |(command, ..): (Command, &str, char)| {
            let waiting = self.waiting == Some(command);
            let key = if waiting { tr!(lang, "keys.press") } else { keys.key(command).label(lang) };
            let button = actions.button(command.label(lang), command).detail(key);
            if waiting {
                button.selected(true)
            } else {
                button
            }
        };
        ui.dim(0.45);
        drop_down(ui, &|form| {
            form.heading(&tr!(lang, "settings.keys"));
            form.note(&tr!(lang, "keys.note"));
            form.buttons(Command::ALL.map(button).into());
            form.buttons(vec![
                Button::new(tr!(lang, "common.back"), Common::Back).icon("icon_back"),
                actions.button(tr!(lang, "keys.usual"), Action::UsualKeys).icon("icon_restart"),
            ]);
        });
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<Action> {
        let (Some(command), Input::Press(press)) = (self.waiting, input) else { return Next::Pass };
        let (mut keys, lang) = (context.settings.keys, context.lang);
        if press.repeat || press.key == Key::Modifier {
            return Next::Stay;
        }
        if matches!(press.key, Key::Escape | Key::Back) {
            self.waiting = None;
        } else if keys.bind(command, press.key) {
            self.waiting = None;
            context.save.put(KEYS_KEY, &keys.to_text());
            context.announce(format!("{}, {}", command.label(lang), press.key.label(lang)));
        } else {
            context.play(Effect::Refused);
            context.toast(tr!(lang, "keys.refused"));
        }
        Next::Stay
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        match action {
            Action::Remap(command) => {
                self.waiting = Some(command);
                context.announce(tr!(context.lang, "keys.press"));
            }
            Action::UsualKeys => {
                self.waiting = None;
                context.save.put(KEYS_KEY, &Keymap::default().to_text());
            }
        }
        Next::Stay
    }
}
