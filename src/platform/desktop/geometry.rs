//! The window's size, remembered from one start to the next. It belongs to this computer, so it is not in the save.

use crate::platform::file;
use serde::{Deserialize, Serialize};
use std::{fs, path::Path};

const FILE: &str = "window.toml";
const VERSION: u32 = 1;
/// In logical pixels.
const FIRST_SIZE: [f32; 2] = [1280.0, 800.0];
const SMALLEST: f32 = 320.0;

/// The most that a window may measure, in the units that miniquad opens it in.
pub struct Screen {
    pub width: i32,
    pub height: i32,
    /// Those units to a logical pixel.
    pub density: f32,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq)]
pub struct Geometry {
    version: u32,
    /// In logical pixels, when it is not fullscreen.
    pub size: [f32; 2],
    pub fullscreen: bool,
}

impl Geometry {
    /// A file that can't be read costs nothing but the size, so it is passed over.
    pub fn read(folder: &Path) -> Self {
        let stored =
            fs::read_to_string(folder.join(FILE)).ok().and_then(|text| toml::from_str::<Self>(&text).ok());
        let first = Self { version: VERSION, size: FIRST_SIZE, fullscreen: false };
        stored.filter(|stored| stored.version == VERSION).unwrap_or(first)
    }

    pub fn write(&self, folder: &Path) {
        if let Ok(text) = toml::to_string(self) {
            let _ = file::replace(&folder.join(FILE), &text);
        }
    }

    pub fn size_on(&self, screen: &Screen) -> [i32; 2] {
        let [width, height] = self.size.map(|length| (length.max(SMALLEST) * screen.density).round() as i32);
        [width.min(screen.width), height.min(screen.height)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_opens_as_it_was_left_but_always_fits_the_screen() {
        let folder = tempfile::tempdir().unwrap();
        let dense = Screen { width: 3840, height: 1400, density: 2.0 };
        let cases = [
            ("", [2560, 1400]),
            ("version = 1\nsize = [500, 400.5]\nfullscreen = false", [1000, 801]),
            ("version = 1\nsize = [nan, -1]\nfullscreen = false", [640, 640]),
            ("version = 1\nsize = [inf, 1e30]\nfullscreen = false", [3840, 1400]),
            ("version = 2\nsize = [500, 400]\nfullscreen = false", [2560, 1400]),
        ];
        for (text, size) in cases {
            fs::write(folder.path().join(FILE), text).unwrap();
            assert_eq!(Geometry::read(folder.path()).size_on(&dense), size, "{text}");
        }
        let left = Geometry { version: VERSION, size: [700.0, 555.5], fullscreen: true };
        left.write(folder.path());
        assert_eq!(Geometry::read(folder.path()), left);
    }
}
