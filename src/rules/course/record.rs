//! How a step went: in all, and for each skill that it called for.

use super::{Position, Skill};
use crate::rules::{
    game::{Game, GameInput},
    run::Run,
    scroll::{
        mending::{Lesson, Mending},
        Command, Family, Scroll,
    },
    time::{Micros, MILLISECOND, SECOND},
};

/// Whoever takes longer over one task has looked away.
const LONGEST_TASK: Micros = 30 * SECOND;
/// Seeing what a task asks for takes about as long as this many keys.
const LOOKING: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub skill: Skill,
    /// Whether the step was a lesson or a review on it.
    pub is_focus: bool,
    /// The tasks whose par answer used it, and those of them that went over par without it.
    pub tries: u32,
    pub avoided: u32,
    /// Milliseconds for each key of par, added up over the tries.
    pub pace: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub position: Position,
    pub keys: u32,
    pub par: u32,
    /// The runes and wounds, and the time that they took.
    pub tasks: u32,
    pub millis: u32,
    pub tallies: Vec<Tally>,
}

impl Record {
    /// For a step that has no tasks to time.
    pub fn of_keys(keys: u32, par: u32) -> Self {
        Self { keys, par, ..Self::default() }
    }

    pub fn of_runes(run: &Run<Scroll>) -> Self {
        let skills = |commands: &[Command]| {
            let counts = commands.iter().filter_map(|command| command.count.map(|_| Family::Counts));
            Vec::from_iter(
                commands.iter().map(|command| command.motion.family()).chain(counts).map(Skill::Motions),
            )
        };
        let mut record = Self::default();
        for (hop, time) in run.game().finished().iter().zip(times(run, |game| game.finished().len())) {
            record.add(hop.keystrokes, hop.par(), time, &skills(&hop.fluent.0), &skills(&hop.commands));
        }
        record
    }

    pub fn of_mending(run: &Run<Mending>) -> Self {
        let skill = |&edit| Skill::Edits(Lesson::teaching(edit));
        let mut record = Self::default();
        for (stitch, time) in run.game().stitches().iter().zip(times(run, |game| game.stitches().len())) {
            let (work, edits) = (&stitch.work, &stitch.cure.edits);
            let used = Vec::from_iter(edits.iter().filter(|&&edit| work.uses(edit)).map(skill));
            record.add(work.keystrokes, stitch.par(), time, &Vec::from_iter(edits.iter().map(skill)), &used);
        }
        record
    }

    fn add(&mut self, keys: u32, par: u32, time: Micros, wanted: &[Skill], used: &[Skill]) {
        let millis = (time.min(LONGEST_TASK) / MILLISECOND) as u32;
        self.keys = self.keys.saturating_add(keys);
        (self.par, self.tasks, self.millis) = (self.par + par, self.tasks + 1, self.millis + millis);
        for skill in (1..=Skill::COUNT).filter_map(Skill::numbered).filter(|skill| wanted.contains(skill)) {
            let tally = self.tally(skill);
            tally.tries += 1;
            tally.avoided += u32::from(keys > par && !used.contains(&skill));
            tally.pace += millis / (par + LOOKING);
        }
    }

    /// Begins one if there is none.
    pub fn tally(&mut self, skill: Skill) -> &mut Tally {
        let index = self.tallies.iter().position(|tally| tally.skill == skill).unwrap_or_else(|| {
            self.tallies.push(Tally { skill, is_focus: false, tries: 0, avoided: 0, pace: 0 });
            self.tallies.len() - 1
        });
        &mut self.tallies[index]
    }

    /// Numbers a space apart: four for the step, and five for each tally.
    pub fn text(&self) -> String {
        let tallies = self.tallies.iter().flat_map(|tally| {
            [tally.skill.number() as u32, tally.is_focus.into(), tally.tries, tally.avoided, tally.pace]
        });
        let numbers = [self.keys, self.par, self.tasks, self.millis].into_iter().chain(tallies);
        Vec::from_iter(numbers.map(|number| number.to_string())).join(" ")
    }

    /// What can't be read is left out, and the step still counts as done.
    pub fn read(position: Position, text: &str) -> Self {
        let numbers = Vec::from_iter(text.split(' ').map_while(|number| number.parse::<u32>().ok()));
        let (&[keys, par, tasks, millis], rest) = numbers.split_first_chunk().unwrap_or((&[0; 4], &[]));
        let tallies = rest.as_chunks().0.iter().filter_map(|&[number, focus, tries, avoided, pace]| {
            Some(Tally {
                skill: Skill::numbered(number as usize)?,
                is_focus: focus > 0,
                tries,
                avoided,
                pace,
            })
        });
        Self { position, keys, par, tasks, millis, tallies: tallies.collect() }
    }
}

/// How long each task of a run took. `done` counts the tasks that are finished.
fn times<G: Game>(run: &Run<G>, done: fn(&G) -> usize) -> Vec<Micros> {
    let (mut game, mut times, mut waited) = (G::start(run.setup()), Vec::new(), 0);
    for input in run.inputs() {
        waited = input.kind().as_wait().unwrap_or(0).saturating_add(waited);
        game.apply(input);
        while times.len() < done(&game) {
            times.push(std::mem::take(&mut waited));
        }
    }
    times
}
