//! Which skills are due for review. One that goes well waits twice as long each time, and one that the player
//! avoids or is slow at comes back the next day.

use super::{outline, record::Tally, Position, Record, Skill, Step};
use crate::rules::scroll::Family;

/// In days.
const LONGEST_INTERVAL: u32 = 32;
const MOST_IN_A_REVIEW: usize = 2;
/// After trouble on this many days running, a skill's lesson is given again.
const LAPSES_FOR_A_LESSON: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    Slow,
    Avoided,
}

/// What a review is on, and what is wrong with the first of those.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub skills: Vec<Skill>,
    pub trouble: Option<Trouble>,
}

struct Memory {
    skill: Skill,
    /// The day of its lesson or its last review, and how many days later it is due.
    last: u32,
    interval: u32,
    trouble: Option<Trouble>,
    lapses: u32,
}

impl Memory {
    /// Trouble counts wherever it shows, and success only in a lesson or a review on the skill.
    fn note(&mut self, day: u32, trouble: Option<Trouble>, was_focus: bool) {
        if trouble.is_some() {
            (self.last, self.interval, self.trouble) = (day, 1, trouble);
            self.lapses += 1;
        } else if was_focus {
            let growth = if day >= self.last + self.interval { 2 } else { 1 };
            let interval = LONGEST_INTERVAL.min(growth * self.interval);
            *self = Self { last: day, interval, trouble: None, lapses: 0, ..*self };
        }
    }

    /// In hundredths of its interval.
    fn waited(&self, day: u32) -> u32 {
        100 * day.saturating_sub(self.last) / self.interval
    }
}

pub(super) struct Memories {
    day: u32,
    waiting: Vec<Memory>,
}

impl Memories {
    pub fn on(day: u32, records: &[Record]) -> Self {
        let mut waiting = Vec::new();
        for position in Position::of_week() {
            // Every board calls for the steps, so they need no review.
            let skills = outline(position.day)[position.index].skills().iter();
            for &skill in skills.filter(|&&skill| skill != Skill::Motions(Family::Steps)) {
                let mut memory = Memory { skill, last: position.day, interval: 1, trouble: None, lapses: 0 };
                // What the placement skipped is due at once, the latest first, and its lesson is given at the
                // first trouble.
                if position.day < day && records.iter().all(|record| record.position != position) {
                    let mut days = records.iter().map(|record| record.position.day);
                    let placed_on = days.find(|&later| later > position.day).unwrap_or(day);
                    (memory.interval, memory.lapses) = (placed_on - position.day, LAPSES_FOR_A_LESSON - 1);
                }
                waiting.push(memory);
            }
        }
        let days = records.chunk_by(|a, b| a.position.day == b.position.day);
        for records in days.filter(|records| records[0].position.day < day) {
            let tallies = || records.iter().flat_map(|record| &record.tallies);
            let all = Sum::of(&mut tallies());
            for memory in &mut waiting {
                let own = Sum::of(&mut tallies().filter(|tally| tally.skill == memory.skill));
                memory.note(records[0].position.day, own.trouble(&all), own.was_focus);
            }
        }
        Self { day, waiting }
    }

    /// The step for the most pressing of the skills that suit it, if any is due. None is chosen twice in a day.
    pub fn review(&mut self, suits: &dyn Fn(Skill) -> bool, step: fn(Focus) -> Step) -> Option<Step> {
        let mut focus = Focus::default();
        while focus.skills.len() < MOST_IN_A_REVIEW {
            let suitable = self
                .waiting
                .iter()
                .enumerate()
                .filter(|(_, memory)| suits(memory.skill) && memory.waited(self.day) >= 100);
            let most_pressing = suitable.max_by_key(|(_, memory)| (memory.trouble, memory.waited(self.day)));
            let Some((index, _)) = most_pressing else { break };
            let memory = self.waiting.remove(index);
            if focus.skills.is_empty() && memory.lapses == LAPSES_FOR_A_LESSON {
                return Some(Step::Lesson(memory.skill));
            }
            focus.trouble = focus.trouble.max(memory.trouble);
            focus.skills.push(memory.skill);
        }
        (!focus.skills.is_empty()).then(|| step(focus))
    }
}

/// Some of one day's tallies, added up.
#[derive(Default)]
struct Sum {
    was_focus: bool,
    tries: u64,
    avoided: u64,
    pace: u64,
}

impl Sum {
    fn of(tallies: &mut dyn Iterator<Item = &Tally>) -> Self {
        tallies.fold(Self::default(), |sum, tally| Self {
            was_focus: sum.was_focus || tally.is_focus,
            tries: sum.tries + u64::from(tally.tries),
            avoided: sum.avoided + u64::from(tally.avoided),
            pace: sum.pace + u64::from(tally.pace),
        })
    }

    /// Slow is against the player's own pace that day, so that a phone's keypad is no handicap.
    fn trouble(&self, all: &Self) -> Option<Trouble> {
        match self.tries {
            0 | 1 => None,
            tries if 3 * self.avoided > tries => Some(Trouble::Avoided),
            tries => (2 * (self.pace / tries) > 3 * (all.pace / all.tries)).then_some(Trouble::Slow),
        }
    }
}
