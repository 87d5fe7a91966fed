//! The rehearsal and the placement: short tasks in a bare editor.

use super::{DAYS, FILE};
use crate::rules::{
    fault::Fault,
    fields::{Document, Field},
    game::GameInput,
    grid::Cell,
    keys::{Input, ESCAPE},
    named::named_enum,
    vim::{
        buffer::{Action, Buffer, Event, FileCommand, Indent, Mode},
        cursor::Cursor,
        text::Text,
        Editor,
    },
};

/// A task of the placement is failed at this many misses, so that one slip costs nothing.
const MOST_MISSES: u32 = 2;

named_enum! {
    pub enum Exercise {
        /// Only a task's own answer is taken, a key at a time.
        Rehearsal = "rehearsal",
        /// Any keys will do that are no more than the answer's.
        Placement = "placement",
    }
}

#[derive(Clone, Debug)]
pub struct Task {
    pub name: String,
    pub answer: String,
    /// What Vim has just said, on its bottom line.
    pub error: String,
    /// Whether the answer is held back until the player goes wrong.
    pub from_memory: bool,
    start: Buffer,
}

impl Exercise {
    pub fn tasks(self) -> Vec<Task> {
        self.read().expect("the tests read it")
    }

    fn read(self) -> Result<Vec<Task>, Fault> {
        let file = Document::parse(FILE)?;
        let table = file.root().need(self.name())?.table()?;
        let text = Text::new(table.need("text")?.text()?, Editor::Vim)?;
        let task = |field: Field| {
            let task = field.table()?;
            let words = |name| task.get(name).and_then(Field::as_text).unwrap_or_default();
            let keys = |name| match Input::parse(&format!("keys {}", words(name))) {
                Ok(Input::Keys(keys)) => keys,
                _ => String::new(),
            };
            let mut start = Buffer::new(&text, Cursor::default(), Indent::of(&text));
            type_keys(&mut start, &keys("before"));
            let (name, error, from_memory) =
                (words("name").into(), words("error").into(), task.switch("from_memory")?);
            Ok(Task { name, answer: keys("answer"), error, from_memory, start })
        };
        table.list("tasks")?.into_iter().map(task).collect()
    }
}

/// Returns the command that would write or leave, if there was one.
fn type_keys(buffer: &mut Buffer, keys: &str) -> Option<FileCommand> {
    keys.chars().flat_map(|key| buffer.press(key)).fold(None, |found, event| match event {
        Event::Done { action: Action::File(command), .. } => Some(command),
        _ => found,
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Going,
    /// The rehearsal has refused the key, or the placement has begun the task again.
    Missed,
    /// The next task has begun, if there is one.
    Solved,
    Failed,
}

/// A player's way through an exercise.
pub struct Attempt {
    pub exercise: Exercise,
    pub tasks: Vec<Task>,
    /// How many tasks are behind.
    pub solved: usize,
    pub buffer: Buffer,
    /// In this task.
    pub typed: String,
    pub misses: u32,
}

impl Attempt {
    /// None if no task is left after so many.
    pub fn new(exercise: Exercise, solved: usize) -> Option<Self> {
        let tasks = exercise.tasks();
        let buffer = tasks.get(solved)?.start.clone();
        Some(Self { exercise, tasks, solved, buffer, typed: String::new(), misses: 0 })
    }

    pub fn is_over(&self) -> bool {
        self.solved == self.tasks.len()
    }

    /// Once it is over, the last.
    pub fn task(&self) -> &Task {
        &self.tasks[self.solved.min(self.tasks.len() - 1)]
    }

    /// How many whole days of the course the placement has shown to be known.
    pub fn days_known(&self) -> u32 {
        self.solved as u32 * DAYS / self.tasks.len() as u32
    }

    fn goal(&self) -> (Buffer, Option<FileCommand>) {
        let mut goal = self.task().start.clone();
        let command = type_keys(&mut goal, &self.task().answer);
        (goal, command)
    }

    /// Where the cursor is to go, in a task that asks for no more than that.
    pub fn target(&self) -> Option<Cell> {
        let (goal, command) = self.goal();
        (command.is_none() && goal.text() == self.task().start.text()).then(|| goal.at())
    }

    pub fn press(&mut self, key: char) -> Progress {
        let is_idle = |buffer: &Buffer| buffer.mode() == Mode::Normal && buffer.pending().is_empty();
        // Pressing Esc to be sure is a good habit.
        if key == ESCAPE && is_idle(&self.buffer) {
            return Progress::Going;
        }
        let (answer, typed) = (self.task().answer.clone(), format!("{}{key}", self.typed));
        if self.exercise == Exercise::Rehearsal && !answer.starts_with(&typed) {
            self.misses += 1;
            return Progress::Missed;
        }
        let (command, (goal, wanted)) = (type_keys(&mut self.buffer, &key.to_string()), self.goal());
        let is_there = self.target().is_none_or(|target| target == self.buffer.at());
        let progress =
            if is_idle(&self.buffer) && is_there && (command, self.buffer.text()) == (wanted, goal.text()) {
                (self.solved, self.misses) = (self.solved + 1, 0);
                Progress::Solved
            } else if typed.chars().count() < answer.len() {
                self.typed = typed;
                return Progress::Going;
            } else {
                self.misses += 1;
                if self.misses < MOST_MISSES {
                    Progress::Missed
                } else {
                    Progress::Failed
                }
            };
        (self.buffer, self.typed) = (self.task().start.clone(), String::new());
        progress
    }
}
