//! What a scroll is played with: a text, a seed and a mode.

use super::{
    cursor::Cursor,
    library,
    motion::{Family, Motion},
    text::Text,
};
use crate::rules::{
    fault::Fault,
    fields::{self, escaped},
    grid::Cell,
    reading,
    time::{Micros, SECOND},
};
use serde::Deserialize;
use std::rc::Rc;

const FORMAT: u32 = 1;
pub const RUNES: usize = 10;
pub const SPRINT_TIME: Micros = 60 * SECOND;
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Practice,
    /// As many runes as fit in [`SPRINT_TIME`].
    Sprint,
    /// Runes whose best answers are these motions.
    Drill(Vec<Motion>),
    /// Runes that need this family, with no later one allowed.
    Lesson(Family),
}

impl Mode {
    const NAMES: [&'static str; 4] = ["practice", "sprint", "drill", "lesson"];

    pub fn name(&self) -> &'static str {
        Self::NAMES[match self {
            Self::Practice => 0,
            Self::Sprint => 1,
            Self::Drill(_) => 2,
            Self::Lesson(_) => 3,
        }]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// The name of a built-in text, or of the player's file.
    pub name: String,
    pub text: Rc<Text>,
    pub seed: u64,
    pub mode: Mode,
    /// The line that the cursor starts on, from 0.
    pub first_line: i32,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    format: u32,
    name: String,
    /// A string, since TOML's integers stop short of a u64.
    seed: String,
    mode: String,
    lesson: String,
    motions: Vec<String>,
    first_line: u32,
    /// A string each, so that an editor that trims the run's lines leaves the text alone.
    lines: Vec<String>,
}

impl Setup {
    /// Practice on the player's own text.
    pub fn own(name: &str, source: &str, seed: u64) -> Result<Self, Fault> {
        let name = name
            .chars()
            .filter(|letter| !letter.is_control() && !reading::is_invisible(*letter))
            .take(LONGEST_NAME)
            .collect();
        Ok(Self { name, text: Rc::new(Text::open(source)?), seed, mode: Mode::Practice, first_line: 0 })
    }

    pub fn lesson(&self) -> Option<Family> {
        match self.mode {
            Mode::Lesson(family) => Some(family),
            _ => None,
        }
    }

    /// The last family that may be used.
    pub fn taught(&self) -> Family {
        self.lesson().unwrap_or(Family::LAST)
    }

    /// Whether the text is one of the library's, so that a link can name it.
    pub fn is_built_in(&self) -> bool {
        library::source(&self.name) == Some(self.text.source())
    }

    /// Whether the text is the player's, and so private.
    pub fn is_own(&self) -> bool {
        self.lesson().is_none() && !self.is_built_in()
    }

    pub(super) fn cursor(&self) -> Cursor {
        Cursor { place: Cell::new(0, self.first_line).into(), ..Cursor::default() }
    }

    pub(super) fn to_toml(&self) -> String {
        let (name, seed, mode) = (escaped(&self.name), self.seed, self.mode.name());
        let mut toml =
            format!("format = {FORMAT}\nname = \"{name}\"\nseed = \"{seed}\"\nmode = \"{mode}\"\n");
        match &self.mode {
            Mode::Lesson(family) => toml += &format!("lesson = \"{}\"\n", family.name()),
            Mode::Drill(motions) => {
                let keys: Vec<_> = motions.iter().map(|motion| motion.keys()).collect();
                toml += &format!("motions = {keys:?}\n");
            }
            Mode::Practice | Mode::Sprint => {}
        }
        toml += &format!("first_line = {}\n", self.first_line + 1);
        if self.is_own() {
            return toml;
        }
        toml += "lines = [\n";
        for line in self.text.source().lines() {
            // Tabs stay as they are, since escaping them would make indented code far longer.
            toml += &format!("\"{}\",\n", line.split('\t').map(escaped).collect::<Vec<_>>().join("\t"));
        }
        toml + "]\n"
    }

    pub(super) fn from_toml(toml: &str, own_text: Option<&str>) -> Result<Self, Fault> {
        fields::refuse_newer(toml, FORMAT.into())?;
        let file: File = fields::from_toml(toml)?;
        if file.format != FORMAT {
            return Err(Fault::new("fault.scroll_format").with("known", FORMAT));
        }
        let mode = match reading::one_of(&file.mode, &Mode::NAMES)? {
            0 => Mode::Practice,
            1 => Mode::Sprint,
            2 => Mode::Drill(file.motions.iter().map(|keys| parse_motion(keys)).collect::<Result<_, _>>()?),
            _ => Mode::Lesson(Family::parse(&file.lesson)?),
        };
        let setup = Self::own(
            &file.name,
            own_text.unwrap_or(&(file.lines.join("\n") + "\n")),
            reading::number("seed", &file.seed, 0, u64::MAX)?,
        )?;
        let line =
            reading::number("first_line", &file.first_line.to_string(), 1, setup.text.line_count() as u64)?;
        Ok(Self { mode, first_line: line as i32 - 1, ..setup })
    }
}

pub(super) fn parse_motion(keys: &str) -> Result<Motion, Fault> {
    Motion::from_keys(keys).ok_or_else(|| Fault::new("fault.scroll_motion").with("text", keys))
}
