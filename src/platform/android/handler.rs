//! Hears miniquad directly. Through macroquad, nothing could keep its loop from spinning while the screen is locked.

use super::activity::wake;
use crate::platform::{listener::Translator, window::Engine};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, RenderingBackend, TouchPhase};
use std::time::Duration;

/// miniquad hears of a new surface only between calls, so this is also how late the first frame on it may be.
const NAP: Duration = Duration::from_millis(100);

/// One of miniquad's calls, kept for the next frame.
pub type Heard = Box<dyn FnOnce(&mut Translator)>;

pub struct Handler {
    engine: Engine,
    gl: Box<dyn RenderingBackend>,
    /// Whether the last frame that was begun had no surface to be drawn on.
    undrawn: bool,
}

impl Handler {
    pub fn new(engine: Engine, gl: Box<dyn RenderingBackend>) -> Self {
        Self { engine, gl, undrawn: false }
    }

    fn hear(&mut self, call: impl FnOnce(&mut Translator) + 'static) {
        self.engine.system.heard.push(Box::new(call));
        wake();
    }
}

impl EventHandler for Handler {
    /// While a frame is asked for and there is no surface, miniquad calls this without a pause.
    fn update(&mut self) {
        if std::mem::replace(&mut self.undrawn, true) {
            std::thread::sleep(NAP);
        }
    }

    fn draw(&mut self) {
        self.undrawn = false;
        self.engine.frame(&mut *self.gl);
        self.gl.commit_frame();
    }

    fn resize_event(&mut self, _: f32, _: f32) {
        wake();
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.hear(move |to| to.touch_event(phase, id, x, y));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        // The activity asks for a frame once it has sent the key's character too.
        self.engine.system.heard.push(Box::new(move |to| to.key_down_event(code, mods, repeat)));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        self.hear(move |to| to.char_event(character, mods, repeat));
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        self.hear(move |to| to.key_up_event(code, mods));
    }

    fn window_minimized_event(&mut self) {
        self.hear(|to| to.window_minimized_event());
    }

    fn window_restored_event(&mut self) {
        self.hear(|to| to.window_restored_event());
    }
}
