//! The stack of scenes, and how it changes.

use super::App;
use crate::{
    art::geometry::Rect,
    hub::settings::{self, SettingsPanel},
    launch::Place,
    scene::{AnyScene, Kind, Message, Transition},
    sound::Tune,
    ui::{focus::Focus, theme::Theme},
};

pub(super) struct Layer {
    pub scene: Box<dyn AnyScene>,
    /// What it was opened from. A dialog has no place.
    pub opened_from: Option<Place>,
    pub focus: Focus,
    /// Seconds since it opened.
    pub age: f32,
    /// Where the button was that opened it.
    pub opened_by: Option<Rect>,
}

impl Layer {
    pub fn new(scene: Box<dyn AnyScene>, opened_from: Option<Place>) -> Self {
        Self { scene, opened_from, focus: Focus::default(), age: 0.0, opened_by: None }
    }

    pub fn place(&self) -> Option<Place> {
        self.scene.place().or_else(|| self.opened_from.clone())
    }
}

impl App {
    pub(super) fn top(&self) -> &Layer {
        self.stack.last().expect("the title screen is never closed")
    }

    pub(super) fn top_mut(&mut self) -> &mut Layer {
        self.stack.last_mut().expect("the title screen is never closed")
    }

    pub(super) fn is_playing(&self) -> bool {
        matches!(self.top().scene.kind(), Kind::Play(..))
    }

    /// The topmost scene that is no overlay: its place in the stack, its theme and its tune.
    pub(super) fn base(&self) -> (usize, Theme, Tune) {
        let own = |(index, layer): (usize, &Layer)| match layer.scene.kind() {
            Kind::Menu(theme, tune) | Kind::Play(theme, tune) => Some((index, theme, tune)),
            Kind::Overlay => None,
        };
        self.stack.iter().enumerate().rev().find_map(own).expect("the title screen is no overlay")
    }

    /// Updates the top scene and follows its answer. Returns whether it had a use for the message.
    pub(super) fn update(&mut self, message: Message) -> bool {
        let top = self.stack.len() - 1;
        let Some(transition) = self.stack[top].scene.update(message, &mut self.context) else { return false };
        self.follow(transition);
        true
    }

    pub(super) fn follow(&mut self, transition: Transition) {
        self.page_is_stale = true;
        let height = self.stack.len();
        match transition {
            Transition::Stay => return,
            // From the title screen a game opens over its menu, so that leaving leads there.
            Transition::Go(place) if height == 1 => return self.follow_link(place),
            Transition::Go(place) => return self.go(height, place),
            Transition::GoInstead(place) => return self.go(height - 1, place),
            Transition::Press(id) => return self.use_control(id, None),
            Transition::Settings(rows) => {
                let settings = SettingsPanel::new(Some(rows)).into();
                self.restack(height, Some(Layer::new(settings, Some(settings::SETTINGS.place()))))
            }
            Transition::Switch => {
                let top = self.top_mut();
                (top.focus, top.age) = (Focus::default(), 0.0);
                return self.screen_changed();
            }
            Transition::Push(scene) => self.restack(height, Some(Layer::new(scene, None))),
            Transition::Replace(scene) => self.restack(height - 1, Some(Layer::new(scene, None))),
            Transition::Pop => self.restack(height - 1, None),
            Transition::Home => self.restack(1, None),
            Transition::Answer(id) => return self.pop_then(|app| app.use_control(id, None)),
            Transition::Forward(input) => return self.pop_then(|app| app.deliver(&input)),
        }
        self.update(Message::Shown);
    }

    pub(super) fn close_down_to(&mut self, height: usize) {
        self.restack(height, None);
        self.update(Message::Shown);
    }

    /// The scene beneath hears the answer first, and is told that it shows only if it then still does.
    fn pop_then(&mut self, answer: impl FnOnce(&mut Self)) {
        self.restack(self.stack.len() - 1, None);
        let changes = self.changes;
        answer(self);
        if changes == self.changes {
            self.update(Message::Shown);
        }
    }

    /// Keeps the lowest `kept` scenes, and puts `layer` on them.
    pub(super) fn restack(&mut self, kept: usize, layer: Option<Layer>) {
        let (top, old_base) = (self.stack.len() - 1, self.base().0);
        self.stack[top].scene.update(Message::Hidden, &mut self.context);
        (self.stack[top].focus.hovered, self.stack[top].focus.pressed) = (None, None);
        self.stack.truncate(kept.max(1));
        self.stack.extend(layer.map(|layer| Layer { opened_by: self.pressing, ..layer }));
        if kept <= old_base || self.base().0 != old_base {
            self.since_cut = 0.0;
        }
        self.screen_changed();
    }

    fn screen_changed(&mut self) {
        (self.changes, self.page_is_stale, self.toast) = (self.changes + 1, true, None);
        self.context.keyboard.screen_changed();
        self.pointers.forget();
        if self.is_playing() {
            self.guard.lower();
        } else {
            self.guard.raise(false);
        }
    }
}

#[cfg(test)]
impl App {
    /// The scenes' names, from the bottom up.
    pub fn scenes(&self) -> Vec<&'static str> {
        self.stack.iter().map(|layer| layer.scene.name()).collect()
    }

    pub fn push(&mut self, scene: Box<dyn AnyScene>) {
        self.follow(Transition::Push(scene));
    }
}
