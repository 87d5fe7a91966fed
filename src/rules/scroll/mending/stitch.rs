//! The mending of one wound, and what the coach makes of it.

use super::{cure::Cure, edit::Edit};
use crate::rules::{
    grid::Cell,
    scroll::{self, Command, Hop, Motion},
    vim::{
        buffer::{Action, Entry, Operator},
        cursor::Cursor,
    },
};

/// Only this many of a stitch's keys and commands are kept for the review; all are counted.
const KEPT: usize = 60;

/// What the player has typed since the last wound was mended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub keys: String,
    pub keystrokes: u32,
    /// With their counts.
    commands: Vec<(Action, Option<u32>)>,
    /// The keys of the motions and the slips before the first edit.
    travel: u32,
}

impl Work {
    /// `command` is None for keys that came to nothing.
    pub(super) fn add(&mut self, keys: &str, command: Option<(Action, Option<u32>)>) {
        let (count, room) = (keys.chars().count() as u32, KEPT.saturating_sub(self.keystrokes as usize));
        self.keys.extend(keys.chars().take(room));
        self.commands.extend(command.filter(|_| room > 0));
        if self.travel == self.keystrokes && self.actions().all(|action| matches!(action, Action::Move(..))) {
            self.travel = self.travel.saturating_add(count);
        }
        self.keystrokes = self.keystrokes.saturating_add(count);
    }

    fn actions(&self) -> impl Iterator<Item = &Action> {
        self.commands.iter().map(|command| &command.0)
    }

    fn times(&self, edit: Edit) -> usize {
        self.actions().filter(|action| Edit::of(action) == Some(edit)).count()
    }

    pub fn uses(&self, edit: Edit) -> bool {
        self.times(edit) > 0
    }

    fn has_pair(&self, is_pair: fn(&Action, &Action) -> bool) -> bool {
        self.commands.windows(2).any(|pair| is_pair(&pair[0].0, &pair[1].0))
    }
}

/// Why a stitch took more keys than it needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// An edit was made and taken back.
    Undoing,
    /// The last change was typed again, where `.` repeats it.
    Repeating,
    /// `xxxxx`.
    Nibbling,
    /// `$a` or `^i`.
    WalkingToEdge,
    /// `dwi` or `d$a`.
    DeletingThenTyping,
    /// `dddd`.
    LineByLine,
    /// A line was typed that could have been put.
    Retyping,
    /// The keys were lost on the way there.
    Moving(scroll::Habit),
    /// The cure used an edit that the player did not.
    Overlooking(Edit),
    /// The right commands, but too many keys.
    Detour,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stitch {
    pub wound: usize,
    /// The cursor when the wound before it was mended, and the cure from there.
    pub from: Cursor,
    pub cure: Cure,
    pub work: Work,
}

impl Stitch {
    pub fn par(&self) -> u32 {
        self.cure.keystrokes()
    }

    pub fn over_par(&self) -> u32 {
        self.work.keystrokes.saturating_sub(self.par())
    }

    /// What cost this stitch its par, if it went over.
    pub fn habit(&self) -> Option<Habit> {
        let (work, over) = (&self.work, Some(self.over_par()).filter(|&over| over > 0)?);
        let missed = |edit| self.cure.edits.contains(&edit) && !work.uses(edit);
        let walks_to_edge = work.has_pair(|first, second| {
            matches!(
                (first, second),
                (Action::Move(Motion::LineEnd, _), Action::Insert(Entry::After))
                    | (
                        Action::Move(Motion::FirstNonBlank | Motion::LineStart, _),
                        Action::Insert(Entry::Before)
                    )
            )
        });
        let deletes_then_types = work.has_pair(|first, second| {
            matches!((first, second), (Action::Operate(Operator::Delete, _), Action::Insert(_)))
        });
        let is_advised =
            |edit| self.cure.edits.iter().filter(|&&advised| advised == edit).count() >= work.times(edit);
        let hop = self.hop();
        Some(match self.cure.edits.iter().find(|&&edit| missed(edit)) {
            _ if work.actions().any(|action| *action == Action::Undo) => Habit::Undoing,
            _ if missed(Edit::Repeat) => Habit::Repeating,
            _ if work.times(Edit::Erase) >= 3 && !is_advised(Edit::Erase) => Habit::Nibbling,
            _ if walks_to_edge && missed(Edit::AtEdge) => Habit::WalkingToEdge,
            _ if 3 * hop.over_par() > 2 * over => hop.habit().map_or(Habit::Detour, Habit::Moving),
            _ if missed(Edit::Put) && (work.uses(Edit::Open) || work.uses(Edit::ChangeLines)) => {
                Habit::Retyping
            }
            _ if deletes_then_types && self.cure.edits.len() == 1 => Habit::DeletingThenTyping,
            _ if work.times(Edit::DeleteLines) >= 2 && !is_advised(Edit::DeleteLines) => Habit::LineByLine,
            Some(&edit) => Habit::Overlooking(edit),
            None => hop.habit().map_or(Habit::Detour, Habit::Moving),
        })
    }

    /// The way to the first edit, as the coach of runes would see it.
    fn hop(&self) -> Hop {
        let motions = self.work.commands.iter().map_while(|(action, count)| match action {
            Action::Move(motion, argument) => {
                Some(Command { motion: *motion, count: *count, argument: argument.clone() })
            }
            _ => None,
        });
        Hop {
            from: self.from.clone(),
            rune: Cell::default(),
            errand: None,
            fluent: self.cure.route.clone(),
            shortest: self.cure.route.clone(),
            keystrokes: self.work.travel,
            keys: self.work.keys.chars().take(self.work.travel as usize).collect(),
            commands: motions.collect(),
        }
    }
}

/// The habit that wasted the most keys in these stitches, and how many.
pub fn costliest_habit(stitches: &[Stitch]) -> Option<(Habit, u32)> {
    let wasted = |habit| {
        let alike = stitches.iter().filter(|stitch| stitch.habit() == Some(habit));
        (habit, alike.map(Stitch::over_par).fold(0, u32::saturating_add))
    };
    stitches.iter().rev().filter_map(Stitch::habit).map(wasted).max_by_key(|&(_, keys)| keys)
}
