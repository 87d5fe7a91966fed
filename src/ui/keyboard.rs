//! Which keys are down, so that a key held across a change of screen acts only once.

use super::input::{Key, Press};

#[derive(Default)]
pub struct Keyboard {
    /// Oldest first.
    held: Vec<Key>,
    /// Those that went down on an earlier screen.
    stale: Vec<Key>,
}

impl Keyboard {
    /// The press as the present screen should see it, if it should.
    pub fn press(&mut self, press: Press) -> Option<Press> {
        // X11 calls a press a repeat if it missed the release while the window was out of focus.
        let repeat = press.repeat && self.held.contains(&press.key);
        if !repeat {
            self.release(press.key);
            self.held.push(press.key);
        }
        (!self.stale.contains(&press.key)).then_some(Press { repeat, ..press })
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|&held| held != key);
        self.stale.retain(|&stale| stale != key);
    }

    pub fn screen_changed(&mut self) {
        self.stale.clone_from(&self.held);
    }

    /// Oldest first.
    pub fn held(&self) -> &[Key] {
        &self.held
    }
}
