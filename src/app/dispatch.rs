//! Sends each event where it belongs: to the scene first, then to its controls, then to the app.

use super::{press_guard::Touch, App};
use crate::{
    art::geometry::Vec2,
    hub::{files::FilePicker, settings::SETTINGS},
    rules::grid::Dir,
    scene::{context::Request, dialog::Dialog, Kind, Message, Transition},
    sound::Effect,
    ui::{
        control::{ActionId, Control, Role},
        focus::Focus,
        input::{Event, Input, Key, Phase, Press, Tool},
        locale::tr,
        pointer::Gesture,
        sheets::Common,
    },
};

impl App {
    pub(super) fn dispatch(&mut self, event: Event) {
        self.context.begin_event();
        if !matches!(event, Event::FocusLost | Event::Release(_) | Event::WalkKeys(_)) {
            self.since_input = 0.0;
        }
        match event {
            Event::Press(press) => self.key_down(press),
            Event::Release(key) => self.key_up(key),
            Event::WalkKeys(keys) => {
                self.context.host.system.walk_keys = Some(keys);
                self.context.reread_settings();
            }
            Event::Navigate(place) => self.return_to(&place),
            Event::StorageExpires => {
                let advice = tr!(self.context.lang, "storage.expires.text");
                self.follow(Transition::Push(Dialog::message("storage.expires", advice).into()));
            }
            Event::Pointer(tool, phase, at) => self.point(tool, phase, at * (1.0 / self.context.view.unit)),
            Event::Wheel(distance) => self.with_focus(&mut |focus, app| focus.scroll_by(distance, &app.page)),
            Event::FocusLost => {
                self.context.keyboard = Default::default();
                self.pointers.forget();
                self.top_mut().focus.pressed = None;
                self.deliver(&Input::FocusLost);
                self.unfocused = true;
            }
            Event::FocusGained => {
                self.keeper.refresh(&mut self.context.save, self.context.clock.now_ms);
                if std::mem::take(&mut self.unfocused) {
                    self.guard.raise_for_focus();
                }
            }
            Event::PadLost => self.lose_pad(),
            Event::Focus(id) => self.with_focus(&mut |focus, app| {
                if let Some(control) = app.page.control(id) {
                    focus.move_to(control, &app.page);
                }
            }),
            Event::Activate(id) => {
                self.refresh_page();
                if let Some(control) = self.page.control(id).cloned() {
                    self.activate(&control);
                }
            }
            Event::Direct(input) => self.deliver(&input),
        }
    }

    /// Moves the top scene's focus or scroll position over a page that is up to date.
    fn with_focus(&mut self, change: &mut dyn FnMut(&mut Focus, &Self)) {
        self.refresh_page();
        let mut focus = self.top().focus;
        change(&mut focus, self);
        self.top_mut().focus = focus;
        self.page_is_stale = true;
    }

    pub(super) fn deliver(&mut self, input: &Input) {
        if self.update(Message::Input(input)) {
            return;
        }
        match input {
            Input::TapOutside => self.go_back(),
            Input::Folder { path, entries } => {
                self.follow(Transition::Push(
                    FilePicker { path: path.clone(), entries: entries.clone() }.into(),
                ));
            }
            // In the middle of a game a stray paste or drop must not whisk the player away.
            Input::Pasted(_) | Input::File { .. } if !self.is_playing() => self.open_input(input),
            _ => {}
        }
    }

    fn point(&mut self, tool: Tool, phase: Phase, at: Vec2) {
        if phase == Phase::Down {
            self.touch = matches!(tool, Tool::Finger(_));
            self.follow_device(None);
            if !self.guard.admits(Touch::Spot(at)) {
                return;
            }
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
                    self.top_mut().focus.id = Some(id).filter(|_| !self.is_playing());
                    self.top_mut().focus.by_key = false;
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

    pub(super) fn press(&mut self, press: Press) {
        let Press { key, repeat, ctrl, .. } = press;
        // In play, buttons have the focus only from a Tab until the next key that is for the game.
        let for_button =
            self.is_playing() && self.focused().is_some() && matches!(key, Key::Enter | Key::Space);
        if !for_button {
            if self.is_playing() && !matches!(key, Key::Tab | Key::Modifier) {
                self.top_mut().focus.id = None;
            }
            if self.update(Message::Input(&Input::Press(press))) || ctrl {
                return;
            }
        }
        self.refresh_page();
        let focused = self.focused().and_then(|id| self.page.control(id)).cloned();
        let moves_focus = key == Key::Tab && press.shift;
        let keyed =
            self.page.controls.iter().find(|control| control.key == Some(key) && !moves_focus).cloned();
        // A button that the player has moved the focus to outranks another whose key is Enter or Space.
        let pressed = if matches!(key, Key::Enter | Key::Space) { focused.clone().or(keyed) } else { keyed };
        if let Some(control) = pressed {
            if !repeat || control.instant {
                self.activate(&control);
            }
            return;
        }
        let before = self.focused();
        let dir = self.context.settings.keys.menu_direction(key).filter(|_| !self.is_playing());
        match (key, dir, focused) {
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
            (Key::Letter('m'), ..) if !repeat => self.toggle_mute(),
            _ => {}
        }
        if !matches!(key, Key::Back | Key::Escape) && self.focused() != before {
            self.context.play(Effect::MenuMove);
        }
    }

    fn activate(&mut self, control: &Control) {
        if let Some(reason) = &control.off {
            self.context.play(Effect::Refused);
            return self.context.toast(reason.clone());
        }
        if !control.instant {
            self.context.play(Effect::MenuChoose);
        }
        self.pressing = Some(control.rect);
        match control.role {
            // Round and round, so that a single switch or a screen reader's press reaches every value.
            Role::Range(range) => {
                self.set(control, if range.value == range.high { range.low } else { range.stepped(1) })
            }
            Role::Switch(on) => self.use_control(control.action, Some((!on).into())),
            Role::Button | Role::Field => self.use_control(control.action, None),
        }
        self.pressing = None;
    }

    fn set(&mut self, control: &Control, value: i32) {
        if !matches!(control.role, Role::Range(range) if range.value == value) {
            self.use_control(control.action, Some(value));
        }
    }

    pub(super) fn use_control(&mut self, id: ActionId, value: Option<i32>) {
        match Common::of(id) {
            Some(Common::Back) => self.follow(Transition::Pop),
            Some(Common::Settings) => self.toggle_settings(),
            Some(Common::Language) => self.context.switch_language(),
            Some(Common::Paste) => self.context.requests.push(Request::Paste),
            Some(Common::PickFile) => self.context.requests.push(Request::Open(None)),
            None => _ = self.update(Message::Control(id, value)),
        }
        self.page_is_stale = true;
        self.context.reread_settings();
    }

    fn toggle_settings(&mut self) {
        if let Some(height) = self.stack.iter().position(|layer| layer.place() == Some(SETTINGS.place())) {
            return self.close_down_to(height);
        }
        self.open_settings();
    }

    /// The scene beneath may open them with rows of its own.
    pub(super) fn open_settings(&mut self) {
        let top = self.stack.len() - 1;
        match self.stack[top].scene.update(Message::Input(&Input::Settings), &mut self.context) {
            Some(transition @ Transition::Settings(_)) => self.follow(transition),
            _ => self.go(top + 1, SETTINGS.place()),
        }
    }

    fn go_back(&mut self) {
        if self.stack.len() > 1 {
            self.context.play(Effect::MenuBack);
            self.follow(Transition::Pop);
        }
    }
}
