//! What to open. The command line and a page's address both come down to the same named options.

mod address;
mod arguments;
mod content;
mod place;
#[cfg(test)]
mod tests;

pub use arguments::Arguments;
pub use content::{scroll_place, Around, Content};
pub use place::{Place, EDITOR, KEPT_TEXTS, OPEN, SERIES, TOGETHER};

use crate::{
    rules::{fault::Fault, reading},
    ui::locale::Lang,
};
use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct Launch {
    /// `None` leaves it to the settings, then the system.
    pub lang: Option<Lang>,
    pub data_dir: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub place: Place,
}

/// A language's code, or a tag that begins with it.
pub fn parse_lang(tag: &str) -> Result<Lang, Fault> {
    Lang::from_tag(tag).map_or_else(|| reading::one_of(tag, &Lang::CODES).map(|index| Lang::ALL[index]), Ok)
}
