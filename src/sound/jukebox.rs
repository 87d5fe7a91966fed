//! What plays when.

use super::{Effect, Tune};

#[derive(Default)]
pub struct Jukebox {
    volumes: (f32, f32),
    wanted: Option<Tune>,
    asked: Option<Effect>,
}

impl Jukebox {
    /// Does no work and opens no device.
    pub fn new() -> Self {
        Self::default()
    }

    /// Slider positions, from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.volumes = (music, effects);
    }

    pub fn set_tune(&mut self, tune: Option<Tune>) {
        self.wanted = tune;
    }

    pub fn play(&mut self, effect: Effect) {
        self.asked = Some(effect);
    }

    /// Call once a frame, after the first is drawn. Returns whether it needs another frame.
    pub fn work(&mut self, _keep_going: &mut dyn FnMut() -> bool) -> bool {
        false
    }
}
