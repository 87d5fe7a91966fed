//! What one of Scrolls' lessons teaches.

use crate::rules::scroll::{mending::Lesson, Family, Motion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Motions(Family),
    Edits(Lesson),
}

impl Skill {
    pub const COUNT: usize = Lesson::LAST;

    /// By its lesson's number, from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        let family = Family::ALL.get(number.checked_sub(1)?).copied();
        family.map(Self::Motions).or(Lesson::numbered(number).map(Self::Edits))
    }

    pub fn number(self) -> usize {
        match self {
            Self::Motions(family) => family as usize + 1,
            Self::Edits(lesson) => lesson.number(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Motions(family) => family.name(),
            Self::Edits(lesson) => lesson.name(),
        }
    }

    pub fn motions(self) -> Option<Family> {
        let Self::Motions(family) = self else { return None };
        Some(family)
    }

    pub fn edits(self) -> Option<Lesson> {
        let Self::Edits(lesson) = self else { return None };
        Some(lesson)
    }

    /// A few keys that stand for it, a space apart.
    pub fn keys(self) -> String {
        match self {
            Self::Motions(Family::Counts) => "3l 5j".into(),
            Self::Motions(_) => self.drill(),
            Self::Edits(lesson) => {
                let firsts = lesson.keys().iter().filter_map(|row| row.split([' ', '\r']).next());
                Vec::from_iter(firsts.filter(|&keys| keys != "\u{8}")).join(" ")
            }
        }
    }

    /// Its motions, as `--drill` takes them. Counts are for `j` and `k`, whose distances the margin shows.
    pub(super) fn drill(self) -> String {
        match self.motions() {
            Some(Family::Counts) => "j k".into(),
            family => {
                Vec::from_iter(family.into_iter().flat_map(Family::motions).map(Motion::keys)).join(" ")
            }
        }
    }
}
