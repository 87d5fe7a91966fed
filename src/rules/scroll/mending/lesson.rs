//! The ten lessons on editing, which follow those on motions.

use super::{
    edit::Edit,
    setup::{Setup, Syllabus},
    wound::{Kind, Wound},
};
use crate::rules::{
    grid::Cell,
    named::named_enum,
    scroll::{library::LANGUAGES, Family},
    vim::{buffer::Indent, Editor},
};

/// Each file holds every lesson's text, after a line such as `=== erase`. `docs/making/built-in.md` has the marks.
const TEXTS: [&str; LANGUAGES.len()] =
    [embedded!("levels/scroll/edits-en.txt"), embedded!("levels/scroll/edits-vi.txt")];

named_enum! {
    /// In teaching order.
    pub enum Lesson {
        Erase = "erase",
        Insert = "insert",
        Append = "append",
        Open = "open",
        Delete = "delete",
        Change = "change",
        Objects = "objects",
        Put = "put",
        Touches = "touches",
        Dot = "dot",
    }
}

impl Lesson {
    /// The number of the first, in commands and on the screen.
    pub const FIRST: usize = Family::ALL.len() + 1;
    pub const LAST: usize = Family::ALL.len() + Self::ALL.len();

    pub fn number(self) -> usize {
        Self::FIRST + self as usize
    }

    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(Self::FIRST)?).copied()
    }

    pub fn teaching(edit: Edit) -> Self {
        match edit {
            Edit::Erase => Self::Erase,
            Edit::Insert => Self::Insert,
            Edit::Append | Edit::AtEdge => Self::Append,
            Edit::Open => Self::Open,
            Edit::Delete | Edit::DeleteLines => Self::Delete,
            Edit::Change | Edit::ChangeLines | Edit::ToEnd => Self::Change,
            Edit::WordObject | Edit::Enclosed | Edit::Paragraph => Self::Objects,
            Edit::Yank | Edit::Put => Self::Put,
            Edit::Replace | Edit::SwapCase | Edit::Substitute | Edit::Shift => Self::Touches,
            Edit::Repeat => Self::Dot,
        }
    }

    /// Those that it and the lessons before it teach.
    pub fn edits(self) -> Vec<Edit> {
        Edit::ALL.into_iter().filter(|&edit| Self::teaching(edit) <= self).collect()
    }

    /// The last family of motions that its pars use, which is as far as the course has got by then.
    pub fn motions(self) -> Family {
        match self {
            Self::Erase | Self::Insert => Family::Steps,
            Self::Append => Family::WordEnds,
            Self::Open => Family::Line,
            Self::Delete | Self::Change => Family::Till,
            Self::Objects | Self::Put => Family::Paragraphs,
            Self::Touches => Family::Brackets,
            Self::Dot => Family::LAST,
        }
    }

    /// The rows of its briefing. Commands in one row are a space apart.
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Erase => &["x", "u", ":wq\r", ":q!\r"],
            Self::Insert => &["i", "\u{1b}", "\u{8}"],
            Self::Append => &["a", "A", "I"],
            Self::Open => &["o", "O"],
            Self::Delete => &["dw", "dt,", "d$ D", "dd dj"],
            Self::Change => &["cw", "ct,", "C", "cc"],
            Self::Objects => &["ciw daw", "ci\" ci(", "dap"],
            Self::Put => &["yy", "p P", "ddp"],
            Self::Touches => &["r", "~", "s", ">> <<"],
            Self::Dot => &[".", "n"],
        }
    }

    /// The kinds of wound that call for it, as `--wounds` names them.
    pub fn wounds(self) -> &'static str {
        match self {
            Self::Erase => "blot",
            Self::Insert | Self::Append => "hole",
            Self::Open => "gap",
            Self::Delete => "blot stain",
            Self::Change => "word burn",
            Self::Objects => "cocoon word",
            Self::Put => "stray",
            Self::Touches => "letter slip",
            Self::Dot => "swarm word",
        }
    }

    /// In the language with this code, or else in English.
    pub fn setup(self, language: &str, editor: Editor) -> Setup {
        let index = LANGUAGES.iter().position(|&code| code == language).unwrap_or(0);
        let chapter = TEXTS[index].split("=== ").nth(self as usize + 1).unwrap_or_default();
        let (whole, wounds) = read_marks(chapter.lines().skip(1));
        let syllabus = Syllabus { edits: self.edits(), taught: self.motions(), ..Syllabus::default() };
        Setup::free(&self.text_name(LANGUAGES[index]), &whole, editor)
            .and_then(|setup| Setup { syllabus, indent: Indent::Spaces(4), ..setup }.with_wounds(wounds))
            .expect("the lessons are tested")
    }

    fn text_name(self, language: &str) -> String {
        format!("lesson-{}-{language}", self.name())
    }
}

impl Setup {
    pub fn lesson(&self) -> Option<Lesson> {
        let name = self.name.strip_prefix("lesson-").filter(|_| !self.is_own && self.passage.is_some())?;
        Lesson::ALL.into_iter().find(|lesson| name.starts_with(lesson.name()))
    }

    /// The language of a lesson, unless it has been rewritten since this setup was stored.
    pub(super) fn story(&self) -> Option<&'static str> {
        let lesson = self.lesson()?;
        LANGUAGES.into_iter().find(|code| lesson.setup(code, self.editor) == *self)
    }
}

/// The whole text, and the wounds that are marked in it.
fn read_marks<'a>(lines: impl Iterator<Item = &'a str>) -> (String, Vec<Wound>) {
    let (mut whole, mut wounds, mut y) = (String::new(), Vec::<Wound>::new(), 0);
    for line in lines {
        let marked = line.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)));
        let (before, (mark, after)) = marked.unwrap_or((line, ("", "")));
        let mut parts = mark.split('|');
        let [name, mut right, wrong] = [(); 3].map(|()| parts.next().unwrap_or_default());
        if let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.name() == name) {
            let at = Cell::new(before.chars().count() as i32, y);
            if kind == Kind::Stain {
                match wounds.last_mut().filter(|last| last.at == at) {
                    Some(stain) => stain.wrong += &format!("\n{after}"),
                    None => wounds.push(Wound { kind, at, length: 0, wrong: after.into() }),
                }
                continue;
            }
            let length = match kind {
                Kind::Stray => std::mem::take(&mut right).parse().unwrap_or(0),
                _ => right.chars().count() as i32,
            };
            wounds.push(Wound { kind, at, length, wrong: wrong.into() });
        }
        whole.extend([before, right, after, "\n"]);
        y += 1;
    }
    (whole, wounds)
}
