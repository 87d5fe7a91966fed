//! Remapping keys.

use super::{settings_sheet, MIDDLE};
use crate::{
    art::{color::Color, geometry::Rect},
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Effect,
    ui::{
        button::Button,
        input::{Input, Key},
        keymap::{Command, Keymap},
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        settings::KEYS_KEY,
        sheets::{Common, PAGE_WIDTH},
        text::Style,
    },
};

/// Each group's title, as a locale key, and its commands.
const GROUPS: [(&str, &[Command]); 3] = {
    use Command::*;
    [
        ("keys.group.walking", &[Up, Left, Down, Right]),
        ("keys.group.forest", &[Bomb, Cloak, Restart]),
        ("keys.group.ninja", &[Wait, Aim, Preview, Undo, Redo, Hint]),
    ]
};
const KEY_HEIGHT: f32 = 42.0;
const LEAST_KEY_WIDTH: f32 = 56.0;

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

    /// A keycap over the name of its command.
    fn draw_key(&self, ui: &mut Ui, actions: &Actions<Action>, command: Command, rect: Rect) {
        let (lang, waiting) = (ui.lang, self.waiting == Some(command));
        let key = ui.settings.keys.key(command).label(lang);
        let said = if waiting { tr!(lang, "keys.press") } else { key.clone() };
        let button = actions.button(command.label(lang), command).detail(said).blank().quiet();
        let mut face = ui.button(rect, if waiting { button.selected(true) } else { button });
        ui.text(
            &command.label(lang),
            face.cut_bottom(ui.line_height(Style::BODY)),
            Style::BODY.centered().in_control(),
        );
        let style = Style::BODY.size(PIXEL).bold().centered().color(Color::INK).decor();
        let width = (ui.text_width(&key, style) + 2.0 * GAP).max(KEY_HEIGHT).min(face.w);
        let cap = ui.raised(
            face.centered(width, face.h.min(KEY_HEIGHT)),
            if waiting { ui.theme.accent } else { Color::IVORY },
            waiting,
        );
        ui.text(if waiting { "?" } else { &key }, cap, style);
    }
}

impl Scene for KeysPanel {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let (lang, keys) = (ui.lang, ui.settings.keys);
        settings_sheet(ui, PAGE_WIDTH, MIDDLE, &|form| {
            form.heading(&tr!(lang, "settings.keys"));
            match &self.moves(&keys, lang)[..] {
                [] => form.note(&tr!(lang, "keys.note")),
                moves => form.styled(&moves.join(" "), Style::BODY.centered().color(form.ui.theme.accent)),
            }
            // Done ends the panel, unless it might then be out of view.
            let done = Button::new(tr!(lang, "settings.done"), Common::Back).icon("icon_check").primary();
            let is_last = form.ui.is_tall();
            if !is_last {
                form.buttons(vec![done.clone()]);
            }
            let line = form.ui.line_height(Style::BODY);
            for (title, commands) in GROUPS {
                form.section(&tr!(lang, title));
                let names =
                    commands.iter().map(|command| form.ui.text_width(&command.label(lang), Style::BODY));
                let least = names.fold(LEAST_KEY_WIDTH, f32::max) + 2.0 * PIXEL;
                form.tiles(commands.len(), least, KEY_HEIGHT + line + 2.0 * PIXEL, &|ui, index, rect| {
                    self.draw_key(ui, actions, commands[index], rect)
                });
            }
            form.rule();
            let presets = [
                actions.button(tr!(lang, "keys.usual"), Action::UsualKeys).icon("icon_restart").quiet(),
                actions.button(tr!(lang, "keys.vim"), Action::VimKeys).icon("icon_keyboard").quiet(),
            ];
            form.buttons(presets.into_iter().chain(is_last.then_some(done)).collect());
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
            context.toast(tr!(lang, "keys.refused", back = keys.name(Key::Escape, lang)));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_in_one_group() {
        let mut listed: Vec<_> = GROUPS.iter().flat_map(|group| group.1).copied().collect();
        listed.sort_by_cached_key(|&command| command as u64);
        assert_eq!(listed, Command::ALL.map(|command| command.0));
    }
}
