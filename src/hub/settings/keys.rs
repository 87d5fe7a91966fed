//! Remapping keys.

use super::drop_down;
use crate::{
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Effect,
    ui::{
        button::Button,
        input::{Input, Key},
        keymap::{Command, Keymap},
        locale::{tr, Lang},
        painter::Ui,
        settings::KEYS_KEY,
        sheets::Common,
        text::Style,
    },
};

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Remap(Command),
    UsualKeys,
    VimKeys,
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
    /// Those that had to give up the key that was chosen last.
    moved: Vec<Command>,
}

impl KeysPanel {
    fn moves(&self, keys: &Keymap, lang: Lang) -> Vec<String> {
        let say = |&command: &Command| {
            tr!(lang, "keys.moved", action = command.label(lang), key = keys.key(command).label(lang))
        };
        self.moved.iter().map(say).collect()
    }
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
            match &self.moves(&keys, lang)[..] {
                [] => form.note(&tr!(lang, "keys.note")),
                moves => form.styled(&moves.join(" "), Style::BODY.centered().color(form.ui.theme.accent)),
            }
            form.buttons(Command::ALL.map(button).into());
            form.buttons(vec![
                actions.button(tr!(lang, "keys.usual"), Action::UsualKeys).icon("icon_restart"),
                actions.button(tr!(lang, "keys.vim"), Action::VimKeys).icon("icon_keyboard"),
                Button::new(tr!(lang, "common.back"), Common::Back).icon("icon_back"),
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
        } else if let Some(moved) = keys.bind(command, press.key) {
            (self.waiting, self.moved) = (None, moved);
            context.save.put(KEYS_KEY, &keys.to_text());
            context.announce(format!("{}, {}", command.label(lang), press.key.label(lang)));
            for text in self.moves(&keys, lang) {
                context.announce(text);
            }
        } else {
            context.play(Effect::Refused);
            context.toast(tr!(lang, "keys.refused"));
        }
        Next::Stay
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        (self.waiting, self.moved) = (None, Vec::new());
        match action {
            Action::Remap(command) => {
                self.waiting = Some(command);
                context.announce(tr!(context.lang, "keys.press"));
            }
            Action::UsualKeys => context.save.put(KEYS_KEY, &Keymap::default().to_text()),
            Action::VimKeys => context.save.put(KEYS_KEY, &Keymap::vim().to_text()),
        }
        Next::Stay
    }
}
