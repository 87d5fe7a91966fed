//! Remapping keys.

use super::{close_by_gear, drop_down};
use crate::{
    scenes::{Context, Kind, Next, Scene},
    sound::Effect,
    ui::{
        button::Button,
        control::Choice,
        input::{Input, Key},
        keymap::{Command, Keymap},
        locale::tr,
        painter::Ui,
        settings::KEYS_KEY,
        sheets::Common,
    },
};

#[derive(Clone, Copy, Hash)]
struct UsualKeys;

#[derive(Default)]
pub struct KeysPanel {
    /// The command that the next key goes to.
    waiting: Option<Command>,
}

impl Scene for KeysPanel {
    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui) {
        let (lang, keys) = (ui.lang, ui.settings.keys);
        let button = |(command, ..): (Command, &str, char)| {
            let waiting = self.waiting == Some(command);
            let key = if waiting { tr!(lang, "keys.press") } else { keys.key(command).label(lang) };
            let button = Button::new(command.label(lang), command).detail(key);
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
                Button::new(tr!(lang, "keys.usual"), UsualKeys).icon("icon_restart"),
            ]);
        });
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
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

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        self.waiting = choice.action();
        if self.waiting.is_some() {
            context.announce(tr!(context.lang, "keys.press"));
        } else if choice.action::<UsualKeys>().is_some() {
            context.save.put(KEYS_KEY, &Keymap::default().to_text());
        } else {
            return close_by_gear(choice);
        }
        Next::Stay
    }
}
