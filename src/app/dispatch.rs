//! Sends each event where it belongs: to the scene first, then to its controls, then to the app.

use super::App;
use crate::{
    art::geometry::Point,
    rules::grid::Dir,
    scenes::{context::Request, files::FilePicker, routes, settings::SettingsPanel, Kind, Next},
    sound::Effect,
    ui::{
        control::{Choice, Control, Role},
        focus::Focus,
        input::{Event, Input, Key, Phase, Press, Tool},
        pointer::Gesture,
        sheets::Common,
    },
};

impl App {
    pub(super) fn dispatch(&mut self, event: Event) {
        if !matches!(event, Event::FocusLost | Event::Release(_)) {
            self.since_input = 0.0;
        }
        match event {
            Event::Press(press) => {
                self.touch &= press.key == Key::Back;
                if let Some(press) = self.context.keyboard.press(press) {
                    self.press(press);
                }
            }
            Event::Release(key) => {
                self.context.keyboard.release(key);
                self.deliver(&Input::Release(key));
            }
            Event::Pointer(tool, phase, at) => self.point(tool, phase, at * (1.0 / self.context.view.unit)),
            Event::Wheel(distance) => self.with_focus(&mut |focus, app| focus.scroll_by(distance, &app.page)),
            Event::FocusLost => {
                self.context.keyboard = Default::default();
                self.pointers.forget();
                self.focus().pressed = None;
                self.deliver(&Input::FocusLost);
            }
            Event::FocusGained => self.keeper.refresh(&mut self.context.save, self.context.now_ms),
            Event::Focus(id) => self.with_focus(&mut |focus, app| {
                app.page.control(id).inspect(|control| focus.move_to(control, &app.page));
            }),
            Event::Activate(id) => {
                self.refresh_page();
                self.page.control(id).cloned().inspect(|control| self.activate(control));
            }
            Event::Direct(input) => self.deliver(&input),
        }
    }

    /// Moves the top scene's focus or scroll position over a page that is up to date.
    fn with_focus(&mut self, change: &mut dyn FnMut(&mut Focus, &Self)) {
        self.refresh_page();
        let mut focus = self.top().focus;
        change(&mut focus, self);
        *self.focus() = focus;
        self.page_is_stale = true;
    }

    pub(super) fn deliver(&mut self, input: &Input) {
        if self.update(&mut |scene, context| scene.input(input, context)) {
            return;
        }
        match input {
            Input::TapOutside => self.go_back(),
            Input::Folder { path, entries } => {
                self.follow(Next::push(FilePicker { path: path.clone(), entries: entries.clone() }));
            }
            // In the middle of a game a stray paste or drop must not whisk the player away.
            Input::Pasted(_) | Input::File { .. } if !self.is_playing() => {
                for scene in routes::open_input(input, &mut self.context) {
                    self.follow(Next::Push(scene));
                }
            }
            _ => {}
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        matches!(self.top().scene.kind(), Kind::Play(..))
    }

    fn point(&mut self, tool: Tool, phase: Phase, at: Point) {
        if phase == Phase::Down {
            self.touch = tool != Tool::Mouse;
        }
        // Moves come in floods, and can do with the page as it was.
        if phase != Phase::Move {
            self.refresh_page();
        }
        let (top, changes) = (self.stack.len() - 1, self.changes);
        for gesture in self.pointers.follow(tool, phase, at, &self.page, &mut self.stack[top].focus) {
            if changes != self.changes {
                break;
            }
            match gesture {
                Gesture::Used(id, x) => {
                    let Some(control) = self.page.control(id).cloned() else { continue };
                    self.focus().id = Some(id).filter(|_| !self.is_playing());
                    self.focus().by_key = false;
                    match control.role {
                        Role::Range(range)
                            if x >= range.track.x - self.context.view.target / 2.0
                                || phase == Phase::Move =>
                        {
                            self.set(&control, range.value_at(x));
                        }
                        Role::Range(_) => {}
                        _ => self.activate(&control),
                    }
                }
                Gesture::ForScene(Input::Tap(at))
                    if self.top().scene.kind() == Kind::Overlay
                        && self.page.panel.is_some_and(|panel| !panel.contains(at)) =>
                {
                    self.deliver(&Input::TapOutside);
                }
                Gesture::ForScene(input) => self.deliver(&input),
            }
        }
    }

    fn press(&mut self, press: Press) {
        let Press { key, repeat, ctrl, .. } = press;
        // In play, buttons have the focus only from a Tab until the next key that is for the game.
        let for_button =
            self.is_playing() && self.focused().is_some() && matches!(key, Key::Enter | Key::Space);
        if !for_button {
            if self.is_playing() && !matches!(key, Key::Tab | Key::Modifier) {
                self.focus().id = None;
            }
            if self.update(&mut |scene, context| scene.input(&Input::Press(press), context)) || ctrl {
                return;
            }
        }
        self.refresh_page();
        let focused = self.focused().and_then(|id| self.page.control(id)).cloned();
        let keyed = self.page.controls.iter().find(|control| control.key == Some(key)).cloned();
        // A button that the player has moved the focus to outranks another whose key is Enter or Space.
        let pressed = if matches!(key, Key::Enter | Key::Space) { focused.clone().or(keyed) } else { keyed };
        if let Some(control) = pressed {
            if !repeat || control.instant {
                self.activate(&control);
            }
            return;
        }
        let before = self.focused();
        match (key, self.menu_direction(key), focused) {
            (Key::Back, ..) if self.stack.len() == 1 => self.context.requests.push(Request::Quit),
            (Key::Back, ..) => self.press(Press { key: Key::Escape, ..press }),
            (Key::Escape, ..) if !repeat => self.go_back(),
            (Key::Tab, ..) => self.with_focus(&mut |focus, app| focus.cycle(press.shift, &app.page)),
            (Key::PageUp | Key::PageDown, ..) => {
                self.with_focus(&mut |focus, app| {
                    _ = focus.turn_page(if key == Key::PageUp { -1.0 } else { 1.0 }, &app.page)
                });
            }
            (
                _,
                Some(dir @ (Dir::Left | Dir::Right)),
                Some(control @ Control { role: Role::Range(range), .. }),
            ) => {
                self.set(&control, range.stepped(dir.offset().0));
            }
            (_, Some(dir), _) => self.with_focus(&mut |focus, app| focus.step(dir, &app.page)),
            _ => {}
        }
        if !matches!(key, Key::Back | Key::Escape) && self.focused() != before {
            self.context.play(Effect::MenuMove);
        }
    }

    fn menu_direction(&self, key: Key) -> Option<Dir> {
        let vim = ['k', 'l', 'j', 'h'].iter().position(|&letter| key == Key::Letter(letter));
        let dir = vim.map(|index| Dir::ALL[index]).or_else(|| self.context.settings.keys.direction(key));
        dir.filter(|_| !self.is_playing())
    }

    fn activate(&mut self, control: &Control) {
        if let Some(reason) = &control.off {
            self.context.play(Effect::Refused);
            return self.context.toast(reason.clone());
        }
        if !control.instant {
            self.context.play(Effect::MenuChoose);
        }
        match control.role {
            // Round and round, so that a single switch or a screen reader's press reaches every value.
            Role::Range(range) => {
                self.set(control, if range.value == range.high { range.low } else { range.stepped(1) })
            }
            role => self.choose(&control.choice.valued((role == Role::Switch(false)).into())),
        }
    }

    fn set(&mut self, control: &Control, value: i32) {
        if !matches!(control.role, Role::Range(range) if range.value == value) {
            self.choose(&control.choice.valued(value));
        }
    }

    pub(super) fn choose(&mut self, choice: &Choice) {
        if !self.update(&mut |scene, context| scene.choose(choice, context)) {
            let next = match (choice.action(), choice.action()) {
                (Some(Common::Back), _) => Next::Pop,
                (Some(Common::Settings), _) => Next::push(SettingsPanel::new(|_| {})),
                (Some(Common::Language), _) => {
                    self.context.switch_language();
                    Next::Stay
                }
                (_, Some(go)) => routes::go(go, &mut self.context),
                (None, None) => Next::Pass,
            };
            self.follow(next);
        }
        self.context.reread_settings();
    }

    fn go_back(&mut self) {
        if self.stack.len() > 1 {
            self.context.play(Effect::MenuBack);
            self.choose(&Choice::of(Common::Back));
        }
    }
}
