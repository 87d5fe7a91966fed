//! Wounds, and the passage that they are in.

use crate::rules::{
    fault::Fault,
    grid::Cell,
    named::named_enum,
    vim::{text::Text, Editor},
};

named_enum! {
    pub enum Kind {
        /// A line is missing.
        Gap = "gap",
        /// A line is in the wrong place.
        Stray = "stray",
        /// Lines too many.
        Stain = "stain",
        Word = "word",
        Letter = "letter",
        /// Letters are missing from a line.
        Hole = "hole",
        /// Wrong inside quotes or brackets.
        Cocoon = "cocoon",
        /// Wrong to the line's end.
        Burn = "burn",
        /// Letters too many.
        Blot = "blot",
        /// A wrong indent.
        Slip = "slip",
    }
}

impl Kind {
    pub fn is_in_line(self) -> bool {
        !matches!(self, Self::Gap | Self::Stray | Self::Stain)
    }
}

/// Its places are those of the whole passage, counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Wound {
    pub kind: Kind,
    /// A stain lies above this line.
    pub at: Cell,
    /// How many letters are gone; or how many lines down a stray has moved, which is negative for up.
    pub length: i32,
    /// What stands in their place, or a stain's lines.
    pub wrong: String,
}

/// A line of the whole passage, of the wounded one, or of both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Row {
    pub whole: Option<i32>,
    pub wounded: Option<i32>,
    pub wound: Option<usize>,
}

/// A text as it should be, and as the player finds it.
#[derive(Debug, PartialEq)]
pub struct Passage {
    pub whole: Text,
    pub wounded: Text,
    /// No two share a line of the whole text.
    pub wounds: Vec<Wound>,
    pub(super) rows: Vec<Row>,
}

impl Passage {
    pub fn new(whole: Text, wounds: Vec<Wound>, editor: Editor) -> Result<Self, Fault> {
        let unfit = |index: usize| Fault::new("fault.mend_wound").with("number", index + 1);
        for (index, wound) in wounds.iter().enumerate() {
            let owns_line = |other: &Wound| other.kind != Kind::Stain && other.at.y == wound.at.y;
            if !fits(&whole, wound) || (owns_line(wound) && wounds[..index].iter().any(owns_line)) {
                return Err(unfit(index));
            }
        }
        let (mut rows, mut lines) = (Vec::new(), Vec::new());
        let mut add = |whole, line: Option<String>, wound| {
            rows.push(Row { whole, wounded: line.is_some().then_some(lines.len() as i32), wound });
            lines.extend(line);
        };
        for y in 0..=whole.line_count() {
            for (index, wound) in wounds.iter().enumerate().filter(|(_, wound)| lies_above(wound) == Some(y))
            {
                let extra =
                    if wound.kind == Kind::Stray { &whole.written_line(wound.at.y) } else { &wound.wrong };
                extra.split('\n').for_each(|line| add(None, Some(line.into()), Some(index)));
            }
            if y < whole.line_count() {
                let index = wounds.iter().position(|wound| wound.kind != Kind::Stain && wound.at.y == y);
                add(
                    Some(y),
                    index.map_or(Some(whole.written_line(y)), |index| harmed(&whole, &wounds[index])),
                    index,
                );
            }
        }
        let wounded = Text::new(&(lines.join("\n") + "\n"), editor)?;
        if wounded.line_count() != lines.len() as i32 || (wounded == whole && !wounds.is_empty()) {
            return Err(unfit(0));
        }
        Ok(Self { whole, wounded, wounds, rows })
    }

    /// The letters that a wound in a line has taken.
    fn right(&self, wound: &Wound) -> &[char] {
        let length = if wound.kind.is_in_line() { wound.length } else { 0 };
        &self.whole.letters()[self.whole.offset(wound.at) as usize..][..length as usize]
    }

    /// Whether two wounds are alike, so that one cure serves for both.
    pub fn are_one_swarm(&self, first: usize, second: usize) -> bool {
        let [a, b] = [first, second].map(|index| &self.wounds[index]);
        let can_swarm = !matches!(a.kind, Kind::Gap | Kind::Stray | Kind::Slip);
        first != second
            && can_swarm
            && (a.kind, a.wrong.trim_start()) == (b.kind, b.wrong.trim_start())
            && self.right(a) == self.right(b)
    }

    pub fn is_in_swarm(&self, wound: usize) -> bool {
        (0..self.wounds.len()).any(|other| self.are_one_swarm(wound, other))
    }
}

/// The line of the whole text above which a wound puts lines, if it does.
fn lies_above(wound: &Wound) -> Option<i32> {
    match wound.kind {
        Kind::Stain => Some(wound.at.y),
        Kind::Stray => {
            Some(wound.at.y.saturating_add(wound.length).saturating_add((wound.length > 0).into()))
        }
        _ => None,
    }
}

fn fits(whole: &Text, wound: &Wound) -> bool {
    let (lines, Cell { x, y }) = (whole.line_count(), wound.at);
    let is_shown = |letter: char| {
        !letter.is_control() || letter == '\t' || (letter == '\n' && wound.kind == Kind::Stain)
    };
    let has_place = match wound.kind {
        Kind::Stain => x == 0 && (0..=lines).contains(&y),
        _ if !(0..lines).contains(&y) => false,
        Kind::Gap => x == 0,
        Kind::Stray => {
            x == 0 && wound.length != 0 && lies_above(wound).is_some_and(|to| (0..=lines).contains(&to))
        }
        _ => {
            let is_inside = x >= 0 && wound.length >= 0 && x.saturating_add(wound.length) <= whole.length(y);
            is_inside && harmed(whole, wound) != Some(whole.written_line(y))
        }
    };
    has_place && wound.wrong.chars().all(is_shown)
}

/// What is left in the place of a wound's line.
fn harmed(whole: &Text, wound: &Wound) -> Option<String> {
    let (line, start) = (whole.span(wound.at.y), whole.offset(wound.at) as usize);
    let rest = || whole.spell(start + wound.length as usize..line.end);
    wound.kind.is_in_line().then(|| whole.spell(line.start..start) + &wound.wrong + &rest())
}
