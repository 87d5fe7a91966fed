//! One hop from rune to rune, and what the coach makes of it.

use super::{
    cursor::Cursor,
    motion::{Command, Family, Motion},
    rune::{Errand, Rune},
    Answer,
};
use crate::rules::grid::Cell;
use std::cmp::Reverse;

/// Only this many of a hop's keys and commands are kept for the review; all are counted.
const KEPT: usize = 40;
/// One motion this many times in a row is a habit.
const RUN: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Hop {
    pub from: Cursor,
    pub rune: Cell,
    pub errand: Option<Errand>,
    /// The answers from where the hop began: the coach's, and a golfer's.
    pub fluent: Answer,
    pub shortest: Answer,
    pub keystrokes: u32,
    pub keys: String,
    pub commands: Vec<Command>,
}

/// Why a hop took more keys than it needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    /// `llll`.
    Crawling,
    /// `jjjj`.
    LineByLine,
    /// `wwww`.
    WordByWord,
    /// A find or a search was typed again, where `;` or `n` repeats it.
    Retyping,
    /// Keys that made no motion.
    Slips,
    /// The fluent answer used a family that the player did not.
    Overlooking(Family),
    /// The right motions, but too many of them.
    Detour,
}

impl Hop {
    pub(super) fn new(from: Cursor, rune: Rune, fluent: Answer, shortest: Answer) -> Self {
        let Rune { cell: rune, errand } = rune;
        Self {
            from,
            rune,
            errand,
            fluent,
            shortest,
            keystrokes: 0,
            keys: String::new(),
            commands: Vec::new(),
        }
    }

    pub(super) fn count_key(&mut self, key: char) {
        self.keystrokes = self.keystrokes.saturating_add(1);
        if self.keystrokes as usize <= KEPT {
            self.keys.push(key);
        }
    }

    pub(super) fn note(&mut self, command: Command) {
        if self.commands.len() < KEPT {
            self.commands.push(command);
        }
    }

    pub fn par(&self) -> u32 {
        self.fluent.keystrokes()
    }

    pub fn over_par(&self) -> u32 {
        self.keystrokes.saturating_sub(self.par())
    }

    /// Whether it took no more keys than the shortest answer, and fewer than the fluent one.
    pub fn is_golfed(&self) -> bool {
        self.keystrokes <= self.shortest.keystrokes() && self.keystrokes < self.par()
    }

    pub fn uses(&self, motion: Motion) -> bool {
        self.commands.iter().any(|command| command.motion == motion)
    }

    /// What cost this hop its par, if it went over.
    pub fn habit(&self) -> Option<Habit> {
        if self.over_par() == 0 {
            return None;
        }
        let in_commands = Answer(self.commands.clone()).keystrokes();
        let slips = (self.keys.chars().count() as u32).saturating_sub(in_commands);
        let repeats = [Motion::FindAgain, Motion::FindReversed, Motion::SearchAgain, Motion::SearchReversed];
        let retyped = repeats.into_iter().any(|motion| self.fluent.uses(motion) && !self.uses(motion))
            && self.commands.iter().any(|command| self.repeats_last(command));
        let used = |family: Family| family.motions().any(|motion| self.uses(motion));
        let overlooked =
            self.fluent.0.iter().map(|command| command.motion.family()).filter(|&family| !used(family));
        Some(match (self.longest_run(), overlooked.max()) {
            _ if slips >= self.over_par() => Habit::Slips,
            (Some(habit), _) => habit,
            _ if retyped => Habit::Retyping,
            (_, Some(family)) if family != Family::Steps => Habit::Overlooking(family),
            _ => Habit::Detour,
        })
    }

    /// Whether a command types out the find or search that was remembered when the hop began.
    fn repeats_last(&self, command: &Command) -> bool {
        let argument: Vec<char> = command.argument.chars().collect();
        (command.motion.takes_letter() && self.from.find.is_some_and(|find| argument == [find.letter]))
            || self.from.search.as_ref().is_some_and(|search| search.pattern.letters == argument)
    }

    fn longest_run(&self) -> Option<Habit> {
        let is_advised = |run: &[Command]| self.fluent.0.windows(run.len()).any(|advised| advised == run);
        let runs = self.commands.chunk_by(|a, b| a == b).filter(|run| run.len() >= RUN && !is_advised(run));
        let habits = runs.filter_map(|run| match (run[0].motion, run[0].motion.family()) {
            (Motion::Left | Motion::Right, _) => Some((run.len(), Habit::Crawling)),
            (Motion::Down | Motion::Up, _) => Some((run.len(), Habit::LineByLine)),
            (_, Family::Words | Family::WordEnds | Family::BigWords) => Some((run.len(), Habit::WordByWord)),
            _ => None,
        });
        habits.max().map(|(_, habit)| habit)
    }
}

/// The habit that wasted the most keys in these hops, and how many.
pub fn costliest_habit(hops: &[Hop]) -> Option<(Habit, u32)> {
    let wasted = |habit| {
        let guilty = hops.iter().filter(|hop| hop.habit() == Some(habit));
        guilty.map(Hop::over_par).fold(0, u32::saturating_add)
    };
    let mut habits = Vec::new();
    for habit in hops.iter().filter_map(Hop::habit) {
        habits.extend(Some(habit).filter(|habit| !habits.contains(habit)));
    }
    habits.into_iter().map(|habit| (habit, wasted(habit))).max_by_key(|&(habit, keys)| (keys, Reverse(habit)))
}
