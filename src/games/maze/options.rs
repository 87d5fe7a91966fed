//! What the next random maze will be like: its size, its motions and its time limit, as the save keeps them.

use crate::{
    rules::maze::{Motions, Setup, Size, DEFAULT_TIME_LIMIT},
    save::{Key, Latest, Save},
};

/// An index into [`Options::sizes`].
const SIZE: Key<Latest> = Key::new("settings.maze_size");
const CUSTOM_SIZE: Key<Latest> = Key::new("settings.maze_custom_size");
const MOTIONS: Key<Latest> = Key::new("settings.maze_motions");
const TIME_LIMIT: Key<Latest> = Key::new("settings.maze_time_limit");
/// In seconds; the last is none.
pub const TIME_LIMITS: [u32; 11] = [30, 60, 120, 180, 300, DEFAULT_TIME_LIMIT, 900, 1200, 1800, 3600, 0];

pub struct Options {
    /// The presets and then the custom size.
    pub sizes: [Size; 4],
    pub size_index: usize,
    pub motions: Motions,
    pub time_limit_index: usize,
}

impl Options {
    pub fn read(save: &Save) -> Self {
        let custom = save.text(&CUSTOM_SIZE).and_then(|text| Size::parse(text).ok()).or(Size::new(12, 12));
        let index = |seconds: u64| TIME_LIMITS.iter().position(|&limit| u64::from(limit) == seconds);
        let time_limit = save.number(&TIME_LIMIT).and_then(index).or(index(DEFAULT_TIME_LIMIT.into()));
        Self {
            sizes: [Size::SMALL, Size::MEDIUM, Size::LARGE, custom.unwrap_or(Size::SMALL)],
            size_index: save.number(&SIZE).unwrap_or(0).min(3) as usize,
            motions: save.text(&MOTIONS).and_then(|name| Motions::parse(name).ok()).unwrap_or(Motions::All),
            time_limit_index: time_limit.unwrap_or(0),
        }
    }

    pub fn size(&self) -> Size {
        self.sizes[self.size_index]
    }

    pub fn is_custom(&self) -> bool {
        self.size_index == Size::PRESETS.len()
    }

    pub fn time_limit(&self) -> u32 {
        TIME_LIMITS[self.time_limit_index]
    }

    pub fn setup(&self, seed: u64) -> Setup {
        Setup::Random { size: self.size(), seed, time_limit: self.time_limit(), motions: self.motions }
    }
}

pub fn keep_size_index(save: &mut Save, index: usize) {
    save.put(SIZE, &index.to_string());
}

pub fn keep_custom_size(save: &mut Save, size: Size) {
    save.put(CUSTOM_SIZE, &size.to_string());
}

pub fn keep_motions(save: &mut Save, motions: Motions) {
    save.put(MOTIONS, motions.name());
}

pub fn keep_time_limit_index(save: &mut Save, index: usize) {
    save.put(TIME_LIMIT, &TIME_LIMITS[index].to_string());
}
