//! The player's settings. Each is its own record in the save, and is stored only once it is changed.

use super::{
    keymap::{Keymap, WASD},
    locale::Lang,
    pad::PadMaker,
};
use crate::save::{Key, Latest, Save};
use std::ops::RangeInclusive;

pub const VOLUMES: RangeInclusive<i32> = 0..=100;
pub const FOREST_SPEEDS: RangeInclusive<i32> = 50..=100;

/// What the player's system says, which holds until they choose otherwise.
#[derive(Clone, Copy, Debug, Default)]
pub struct System {
    pub lang: Lang,
    /// From `--lang` or the address. It outranks the saved language until the player switches.
    pub asked_lang: Option<Lang>,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// What the layout has where a US keyboard has W, D, S and A, once that is known.
    pub walk_keys: Option<[char; 4]>,
    /// The pad that the last press came from, if one did.
    pub pad: Option<PadMaker>,
    pub can_quit: bool,
    pub can_fullscreen: bool,
    /// Where files go through the clipboard, how many bytes it holds.
    pub clipboard_room: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    MusicVolume,
    EffectsVolume,
    Muted,
    MusicMuted,
    EffectsOn,
    LargeText,
    HighContrast,
    ReducedMotion,
    ForestSpeed,
    Ghosts,
}

impl Setting {
    /// Its key in the save, and in the locale files.
    pub fn key(self) -> &'static str {
        match self {
            Self::MusicVolume => "settings.music_volume",
            Self::EffectsVolume => "settings.effects_volume",
            Self::Muted => "settings.muted",
            Self::MusicMuted => "settings.music_muted",
            Self::EffectsOn => "settings.effects_on",
            Self::LargeText => "settings.large_text",
            Self::HighContrast => "settings.high_contrast",
            Self::ReducedMotion => "settings.reduced_motion",
            Self::ForestSpeed => "settings.forest_speed",
            Self::Ghosts => "settings.ghosts",
        }
    }

    /// A switch is 1 or 0.
    pub fn store(self, value: i32, save: &mut Save) {
        save.put(Key::new(self.key()), &value.to_string());
    }
}

pub const LANGUAGE_KEY: Key<Latest> = Key::new("settings.language");
pub const KEYS_KEY: Key<Latest> = Key::new("settings.keys");

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// The chosen one, unless its words are still being downloaded.
    pub lang: Lang,
    pub chosen_lang: Lang,
    /// Percentages.
    pub music_volume: i32,
    pub effects_volume: i32,
    pub forest_speed: i32,
    /// Silences both, and leaves their own switches as they are.
    pub muted: bool,
    pub music_muted: bool,
    pub effects_on: bool,
    pub large_text: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub ghosts: bool,
    pub keys: Keymap,
    pub can_quit: bool,
    pub can_fullscreen: bool,
}

impl Settings {
    pub fn read(save: &Save, system: System) -> Self {
        let flag =
            |setting: Setting, usual: bool| save.number(setting.key()).map_or(usual, |value| value > 0);
        let percent = |setting: Setting, usual: i32, range: RangeInclusive<i32>| {
            save.number(setting.key()).map_or(usual, |value| (value.min(100) as i32).max(*range.start()))
        };
        let chosen_lang =
            system.asked_lang.or(save.text(&LANGUAGE_KEY).and_then(Lang::from_tag)).unwrap_or(system.lang);
        Self {
            lang: chosen_lang.or_any_at_hand(),
            chosen_lang,
            music_volume: percent(Setting::MusicVolume, 90, VOLUMES),
            effects_volume: percent(Setting::EffectsVolume, 90, VOLUMES),
            forest_speed: percent(Setting::ForestSpeed, 100, FOREST_SPEEDS),
            muted: flag(Setting::Muted, false),
            music_muted: flag(Setting::MusicMuted, false),
            effects_on: flag(Setting::EffectsOn, true),
            large_text: flag(Setting::LargeText, false),
            high_contrast: flag(Setting::HighContrast, system.high_contrast),
            reduced_motion: flag(Setting::ReducedMotion, system.reduced_motion),
            ghosts: flag(Setting::Ghosts, true),
            keys: Keymap::from_text(save.text(&KEYS_KEY).unwrap_or_default())
                .on_layout(system.walk_keys.unwrap_or(WASD))
                .on_pad(system.pad),
            can_quit: system.can_quit,
            can_fullscreen: system.can_fullscreen,
        }
    }

    /// Music, then effects, each from 0 to 1.
    pub fn volumes(&self) -> (f32, f32) {
        let level = |on: bool, percent: i32| if on && !self.muted { percent as f32 / 100.0 } else { 0.0 };
        (level(!self.music_muted, self.music_volume), level(self.effects_on, self.effects_volume))
    }
}
