//! What keys and pads mean before any scene hears of them.

#[cfg(test)]
mod tests;

use super::{press_guard::Touch, App};
use crate::{
    scene::context::Request,
    ui::{
        input::{Input, Key, Press},
        locale::tr,
        pad::{PadButton, PadMaker},
        settings::Setting,
    },
};

/// The key that a pad's button stands for. The rest are the games' own, through the keymap.
fn as_key(key: Key, playing: bool) -> Key {
    let Key::Pad(_, button) = key else { return key };
    match (button, playing) {
        (PadButton::Direction(dir), _) => Key::Arrow(dir),
        (PadButton::Start | PadButton::East, _) => Key::Escape,
        (PadButton::South, false) => Key::Enter,
        (PadButton::LeftTrigger, false) => Key::PageUp,
        (PadButton::RightTrigger, false) => Key::PageDown,
        _ => key,
    }
}

impl App {
    pub(super) fn key_down(&mut self, press: Press) {
        let pad = if let Key::Pad(maker, _) = press.key { Some(maker) } else { None };
        // Pads are heard by every window at once.
        if pad.is_some() && self.unfocused {
            return;
        }
        self.follow_device(pad);
        self.touch &= press.key == Key::Back;
        let press = self.context.keyboard.press(Press { key: as_key(press.key, self.is_playing()), ..press });
        match press {
            Some(Press { key: Key::Fullscreen | Key::Mute, repeat: true, .. }) | None => {}
            Some(Press { key: Key::Fullscreen, .. }) => self.context.requests.push(Request::ToggleFullscreen),
            Some(Press { key: Key::Mute, .. }) => self.toggle_mute(),
            Some(press) if press.repeat || Touch::of_key(press).is_none_or(|key| self.guard.admits(key)) => {
                self.press(press)
            }
            Some(_) => {}
        }
    }

    pub(super) fn key_up(&mut self, key: Key) {
        // The screen may have changed since it went down.
        let mut keys = vec![as_key(key, false), as_key(key, true)];
        keys.dedup();
        for key in keys {
            self.context.keyboard.release(key);
            self.deliver(&Input::Release(key));
        }
    }

    /// Whoever has gone on to the keys or the screen is not disturbed.
    pub(super) fn lose_pad(&mut self) {
        if self.context.host.system.pad.is_some() {
            self.follow_device(None);
            self.deliver(&Input::FocusLost);
            self.context.toast(tr!(self.context.lang, "pad.lost"));
        }
    }

    /// Prompts name the buttons of whatever was used last.
    pub(super) fn follow_device(&mut self, pad: Option<PadMaker>) {
        if std::mem::replace(&mut self.context.host.system.pad, pad) != pad {
            self.context.reread_settings();
            self.page_is_stale = true;
        }
    }

    pub(super) fn toggle_mute(&mut self) {
        let muted = !self.context.settings.muted;
        Setting::Muted.store(muted.into(), &mut self.context.save);
        self.context.reread_settings();
        self.context
            .toast(tr!(self.context.lang, if muted { "settings.now_muted" } else { "settings.now_heard" }));
    }
}
