//! What a scroll is played with: a text, a seed and a mode.

use super::{
    cursor::Cursor,
    library,
    motion::{Family, Motion},
    text::Text,
};
use crate::rules::{
    fault::Fault,
    fields::{Document, Field, Writer},
    grid::Cell,
    reading,
    time::{Micros, SECOND},
    vim::Editor,
};
use std::rc::Rc;

/// Format 1 has no editor, and its text is [flat](Text::flat).
const FORMAT: u32 = 2;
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
    pub editor: Editor,
}

impl Setup {
    /// Practice on the player's own text.
    pub fn own(name: &str, source: &str, seed: u64) -> Result<Self, Fault> {
        Ok(Self::on(name, Text::open(source)?, seed))
    }

    fn on(name: &str, text: Text, seed: u64) -> Self {
        let name = name
            .chars()
            .filter(|letter| !letter.is_control() && !reading::is_invisible(*letter))
            .take(LONGEST_NAME)
            .collect();
        Self { name, text: Rc::new(text), seed, mode: Mode::Practice, first_line: 0, editor: Editor::Vim }
    }

    /// The same for a player of `editor`, which may cut the text into other letters.
    pub fn in_editor(self, editor: Editor) -> Result<Self, Fault> {
        if editor == self.editor {
            return Ok(self);
        }
        Ok(Self { text: Rc::new(Text::new(self.text.source(), editor)?.for_runes()?), editor, ..self })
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
        Cursor { place: Cell::new(0, self.first_line).into(), editor: self.editor, ..Cursor::default() }
    }

    pub(super) fn to_toml(&self) -> String {
        let mut file = Writer::default();
        file.value("format", if self.text.is_flat() { 1 } else { FORMAT });
        file.text("name", &self.name);
        file.text("seed", &self.seed.to_string());
        file.text("mode", self.mode.name());
        match &self.mode {
            Mode::Lesson(family) => file.text("lesson", family.name()),
            Mode::Drill(motions) => {
                file.value("motions", motions.iter().map(|motion| motion.keys()).collect::<Vec<_>>())
            }
            Mode::Practice | Mode::Sprint => {}
        }
        if self.editor != Editor::Vim {
            file.text("editor", self.editor.name());
        }
        file.value("first_line", self.first_line + 1);
        if !self.is_own() {
            // A string each, so that an editor that trims the run's lines leaves the text alone.
            file.lines("lines", self.text.source());
        }
        file.finish()
    }

    pub(super) fn from_toml(toml: &str, own_text: Option<&str>) -> Result<Self, Fault> {
        const FIELDS: [&str; 9] =
            ["format", "name", "seed", "mode", "lesson", "motions", "editor", "first_line", "lines"];
        let document = Document::of_format(toml, FORMAT.into())?;
        let file = document.root().only(&FIELDS)?;
        let format = file.get("format").map(Field::count).transpose()?.filter(|&format| format > 0);
        let format = format.ok_or_else(|| Fault::new("fault.scroll_format").with("known", FORMAT))?;
        let editor = file.get("editor").filter(|_| format > 1).map(|field| field.one_of(&Editor::NAMES));
        let editor = Editor::ALL[editor.transpose()?.unwrap_or(0)];
        let texts = |name| file.list(name)?.into_iter().map(Field::text).collect::<Result<Vec<_>, _>>();
        let mode = match file.need("mode")?.one_of(&Mode::NAMES)? {
            0 => Mode::Practice,
            1 => Mode::Sprint,
            2 => Mode::Drill(texts("motions")?.into_iter().map(parse_motion).collect::<Result<_, _>>()?),
            _ => Mode::Lesson(Family::parse(file.need("lesson")?.text()?)?),
        };
        let name = file.get("name").map_or(Ok(""), Field::text)?;
        let lines = texts("lines")?.join("\n") + "\n";
        let source = own_text.unwrap_or(&lines);
        let text = if format == 1 { Text::flat(source) } else { Text::new(source, editor) };
        let setup = Self::on(name, text?.for_runes()?, file.need("seed")?.number(0, u64::MAX)?);
        let line = file.need("first_line")?.number(1, setup.text.line_count() as u64)?;
        Ok(Self { mode, editor, first_line: line as i32 - 1, ..setup })
    }
}

pub(super) fn parse_motion(keys: &str) -> Result<Motion, Fault> {
    Motion::from_keys(keys).ok_or_else(|| Fault::new("fault.scroll_motion").with("text", keys))
}
