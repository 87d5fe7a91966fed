//! What the save holds of the maze: the run in play, the last one, bests and ghosts.

use crate::{
    rules::{
        checksum::checksum,
        game::{Game, Status},
        maze::{Lesson, Maze, Setup, Size},
        run::Run,
        time::{Micros, MILLISECOND},
    },
    save::Save,
};

pub const CURRENT: &str = "maze.current";
pub const CURRENT_DAILY: &str = "maze.current.daily";
pub const LAST: &str = "maze.last";
const GHOSTS: &str = "maze.ghost.";
/// Whole runs are long, so only the newest of these are kept. Their figures all are.
const MOST_GHOSTS: usize = 12;
const MOST_CUSTOM_RUNS: usize = 4;

/// How good a win was: fewer keys over par, then less time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub over_par: u32,
    pub time: Micros,
}

impl Mark {
    pub fn of(maze: &Maze) -> Self {
        Self { over_par: maze.over_par(), time: maze.elapsed() }
    }

    fn rank(self) -> u64 {
        u64::from(self.over_par) << 32 | (self.time / MILLISECOND).min(u32::MAX.into())
    }

    fn read(save: &Save, key: &str) -> Option<Self> {
        let rank = save.number(key)?;
        Some(Self { over_par: (rank >> 32) as u32, time: u64::from(rank as u32) * MILLISECOND })
    }
}

/// Three for par, two for half as many keys again, and one for any other win.
pub fn stars(maze: &Maze) -> u64 {
    let over = u64::from(maze.over_par());
    1 + u64::from(2 * over <= maze.par().keystrokes.into()) + u64::from(over == 0)
}

/// The records of one size or lesson.
pub struct Shelf(String);

impl Shelf {
    pub fn of_size(size: Size) -> Self {
        Self(format!("{}.{size}", if Size::PRESETS.contains(&size) { "size" } else { "custom" }))
    }

    pub fn of_lesson(index: usize) -> Self {
        Self(format!("lesson.{}", Lesson::name_of(index)))
    }

    pub fn of(setup: &Setup) -> Option<Self> {
        match setup {
            Setup::Random { size, .. } => Some(Self::of_size(*size)),
            Setup::Lesson(_) => setup.lesson_index().map(Self::of_lesson),
        }
    }

    /// `kind` is `best`, `run`, `score` or `stars`.
    pub fn key(&self, kind: &str) -> String {
        format!("maze.{kind}.{}", self.0)
    }

    pub fn best(&self, save: &Save) -> Option<Mark> {
        Mark::read(save, &self.key("best"))
    }
}

pub fn load(save: &Save, key: &str) -> Option<Run<Maze>> {
    Run::from_text(save.text(key)?).ok()
}

/// Names the maze itself, whatever its time limit. A lesson whose map has changed is another maze.
fn ghost_key(setup: &Setup) -> String {
    match setup {
        Setup::Random { size, seed, .. } => format!("{GHOSTS}{size}.{seed}"),
        Setup::Lesson(_) => format!("{GHOSTS}{}", checksum(&Maze::write_setup(setup))),
    }
}

pub fn ghost(save: &Save, setup: &Setup) -> Option<Run<Maze>> {
    load(save, &ghost_key(setup))
}

/// Files a run that has ended, and says whether it beat an earlier best.
pub fn finish(save: &mut Save, run: &Run<Maze>) -> bool {
    let (maze, text) = (run.game(), run.to_text());
    save.put(LAST, &text);
    let Some(shelf) = Shelf::of(run.setup()).filter(|_| maze.status() == Status::Won) else { return false };
    let (rank, had_best) = (Mark::of(maze).rank(), shelf.best(save).is_some());
    save.lower_with(&ghost_key(run.setup()), rank, &text);
    save.keep_newest(GHOSTS, MOST_GHOSTS);
    save.raise(&shelf.key("score"), maze.score().map_or(0, |score| score.points.into()));
    save.raise(&shelf.key("stars"), stars(maze));
    let best = save.lower(&shelf.key("best"), rank);
    if best && run.setup().seed().is_some() {
        save.lower_with(&shelf.key("run"), rank, &text);
        save.keep_newest("maze.run.custom.", MOST_CUSTOM_RUNS);
    }
    best && had_best
}

/// The text of the run in play, which grows by a line or two rather than being written anew for each key.
pub struct Journal {
    /// In the save.
    pub key: &'static str,
    text: String,
    /// How many inputs `text` holds. The last input is never among them, as a wait may yet grow.
    settled: usize,
}

impl Journal {
    pub fn new(setup: &Setup, is_daily: bool) -> Self {
        Self {
            key: if is_daily { CURRENT_DAILY } else { CURRENT },
            text: Run::<Maze>::heading(setup),
            settled: 0,
        }
    }

    pub fn keep(&mut self, save: &mut Save, run: &Run<Maze>) {
        let Some((last, earlier)) = run.inputs().split_last() else { return save.put(self.key, &self.text) };
        for input in &earlier[self.settled..] {
            self.text += &format!("{input}\n");
        }
        self.settled = earlier.len();
        save.put(self.key, &format!("{}{last}\n", self.text));
    }
}
