//! What a maze is played with: a size, a seed and a time limit, or a lesson.

use super::{
    board::Board,
    carve::carve,
    lesson::{self, Lesson},
    motion::Allowed,
};
use crate::rules::{
    fault::Fault,
    fields::{Document, Field, Writer},
    named::named_enum,
    options::{OptionSpec, Options, Usage},
    reading,
    time::{Micros, SECOND},
};
use std::fmt;

const FORMAT: u32 = 1;
/// In seconds.
pub const DEFAULT_TIME_LIMIT: u32 = 600;

pub const USAGE: Usage = Usage {
    options: &[
        OptionSpec::SEED,
        OptionSpec {
            name: "size",
            value: Some("SIZE"),
            help: "small, medium, large or ROWSxCOLS, both even, from 8 to 100 [default: small]",
        },
        OptionSpec { name: "time-limit", value: Some("SECONDS"), help: "0 means none [default: 600]" },
        OptionSpec {
            name: "motions",
            value: Some("WHICH"),
            help: "all, or counts for only h j k l and their counts [default: all]",
        },
        OptionSpec { name: "lesson", value: Some("N"), help: "a lesson, from 1 to 7" },
    ],
    inputs: "keys TEXT (each character is a key, <Esc> is Esc), wait MS",
};

/// Rows × columns, both even, from 8 to 100. It displays as `16x24`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    pub const SMALL: Self = Self { rows: 16, columns: 24 };
    pub const MEDIUM: Self = Self { rows: 24, columns: 32 };
    pub const LARGE: Self = Self { rows: 32, columns: 48 };
    pub const PRESETS: [Self; 3] = [Self::SMALL, Self::MEDIUM, Self::LARGE];
    pub const NAMES: [&'static str; 3] = ["small", "medium", "large"];
    pub const SHORTEST_SIDE: i32 = 8;
    pub const LONGEST_SIDE: i32 = 100;

    pub fn new(rows: i32, columns: i32) -> Option<Self> {
        let fits = |side: i32| (Self::SHORTEST_SIDE..=Self::LONGEST_SIDE).contains(&side) && side % 2 == 0;
        (fits(rows) && fits(columns)).then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// Reads `small`, `medium`, `large`, `16x24`, `16X24` or `16×24`.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let not_a_size = || Fault::new("fault.maze_size").with("text", text);
        if !text.contains(|c: char| c.is_ascii_digit()) {
            let preset = reading::one_of(text, &Self::NAMES).map(|index| Self::PRESETS[index]);
            return preset.map_err(|fault| not_a_size().suggesting(fault.suggestion.clone()));
        }
        let (rows, columns) = text.split_once(['x', 'X', '×']).ok_or_else(not_a_size)?;
        let side = |text: &str| text.trim().parse().unwrap_or(0);
        Self::new(side(rows), side(columns)).ok_or_else(|| Fault::new("fault.maze_sides").with("text", text))
    }

    pub fn rows(self) -> i32 {
        self.rows.into()
    }

    pub fn columns(self) -> i32 {
        self.columns.into()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.rows, self.columns)
    }
}

/// Whole seconds, where 0 means no limit.
fn parse_time_limit(text: &str) -> Result<u32, Fault> {
    reading::number("time-limit", text, 0, u32::MAX.into()).map(|seconds| seconds as u32)
}

named_enum! {
    /// What a random maze is played with.
    pub enum Motions {
        All = "all",
        /// Only `h`, `j`, `k` and `l`, and their counts.
        Counts = "counts",
    }
}

impl Motions {
    pub fn parse(name: &str) -> Result<Self, Fault> {
        reading::one_of(name, &Self::NAMES).map(|index| Self::ALL[index])
    }

    fn allowed(self) -> Allowed {
        match self {
            Self::All => Allowed::ALL,
            Self::Counts => Allowed::COUNTS,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    /// `time_limit` is in seconds; 0 means none.
    Random {
        size: Size,
        seed: u64,
        time_limit: u32,
        motions: Motions,
    },
    Lesson(Box<Lesson>),
}

impl Setup {
    /// The built-in lesson with this index, from 0.
    pub fn lesson(index: usize) -> Self {
        Self::Lesson(Box::new(Lesson::built_in(index)))
    }

    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::Random { seed, .. } => Some(*seed),
            Self::Lesson(_) => None,
        }
    }

    /// Which built-in lesson this is, by its name.
    pub fn lesson_index(&self) -> Option<usize> {
        match self {
            Self::Random { .. } => None,
            Self::Lesson(lesson) => lesson.index(),
        }
    }

    pub fn time_limit(&self) -> Option<Micros> {
        match *self {
            Self::Random { time_limit: seconds @ 1.., .. } => Some(Micros::from(seconds) * SECOND),
            _ => None,
        }
    }

    pub fn board(&self) -> Board {
        match self {
            Self::Random { size, seed, motions, .. } => {
                let mut board = carve(size.rows(), size.columns(), *seed);
                board.allowed = motions.allowed();
                board
            }
            Self::Lesson(lesson) => lesson.board().clone(),
        }
    }

    pub(super) fn from_options(options: &Options, fresh_seed: u64) -> Result<Setup, Fault> {
        if let Some(number) = options.number("lesson", 1, Lesson::COUNT as u64)? {
            return match options.names().find(|name| ["seed", "size", "time-limit", "motions"].contains(name))
            {
                Some(other) => {
                    Err(Fault::new("fault.scroll_options").with("first", "lesson").with("second", other))
                }
                None => Ok(Self::lesson(number as usize - 1)),
            };
        }
        Ok(Setup::Random {
            seed: options.seed(fresh_seed)?,
            size: options.get("size").map_or(Ok(Size::SMALL), Size::parse)?,
            time_limit: options.get("time-limit").map_or(Ok(DEFAULT_TIME_LIMIT), parse_time_limit)?,
            motions: options.get("motions").map_or(Ok(Motions::All), Motions::parse)?,
        })
    }

    pub(super) fn options(&self) -> Option<Options> {
        let Setup::Random { size, seed, time_limit, motions } = *self else { return None };
        let options = Options::default().with("seed", seed).with("size", size);
        let options = if motions == Motions::All { options } else { options.with("motions", motions.name()) };
        Some(if time_limit == DEFAULT_TIME_LIMIT { options } else { options.with("time-limit", time_limit) })
    }

    pub(super) fn to_toml(&self) -> String {
        let mut file = Writer::default();
        file.value("format", FORMAT);
        match self {
            Self::Random { size, seed, time_limit, motions } => {
                file.text("size", &size.to_string());
                file.text("seed", &seed.to_string());
                file.value("time_limit", time_limit);
                if *motions == Motions::Counts {
                    file.value("counts_only", true);
                }
            }
            Self::Lesson(lesson) => lesson.write(&mut file),
        }
        file.finish()
    }

    /// A lesson is the setup that has a `lesson`.
    pub(super) fn from_toml(text: &str) -> Result<Self, Fault> {
        let document = Document::of_format(text, FORMAT.into())?;
        let known = [&["format", "size", "seed", "time_limit", "counts_only"][..], &lesson::FIELDS].concat();
        let file = document.root().only(&known)?;
        if file.get("format").map(Field::count).transpose()? != Some(FORMAT) {
            return Err(Fault::new("fault.maze_format").with("known", FORMAT));
        }
        if file.get("lesson").is_some() {
            return Ok(Self::Lesson(Box::new(Lesson::read(file)?)));
        }
        Ok(Self::Random {
            time_limit: file.get("time_limit").map_or(Ok(0), Field::count)?,
            seed: file.need("seed")?.number(0, u64::MAX)?,
            size: Size::parse(file.need("size")?.text()?)?,
            motions: if file.switch("counts_only")? { Motions::Counts } else { Motions::All },
        })
    }
}
