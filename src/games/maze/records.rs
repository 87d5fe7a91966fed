//! What the save holds of the maze, besides what it holds of every game.

use crate::{
    playthrough::records::best_key,
    rules::{
        maze::{Lesson, Maze, Motions, Setup, Size},
        time::{Micros, MILLISECOND},
    },
    save::Save,
};

pub const FIRST_RELEASE_GAMES: [&str; 2] = ["maze.current", "maze.current.daily"];
/// Where the first release kept each size's best run, apart from its rank.
const FIRST_RELEASE_RUNS: &str = "maze.run.";

/// How good a win was: fewer keys over par, then less time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub over_par: u32,
    pub time: Micros,
}

impl Win {
    pub fn rank(maze: &Maze) -> u64 {
        u64::from(maze.over_par()) << 32 | (maze.elapsed() / MILLISECOND).min(u32::MAX.into())
    }

    pub fn of_rank(rank: u64) -> Self {
        Self { over_par: (rank >> 32) as u32, time: u64::from(rank as u32) * MILLISECOND }
    }
}

/// Three for par, two for half as many keys again, and one for any other win.
pub fn stars(maze: &Maze) -> u64 {
    let over = u64::from(maze.over_par());
    1 + u64::from(2 * over <= maze.par().keystrokes.into()) + u64::from(over == 0)
}

/// A size with its motions, or a lesson.
pub struct Category(pub String);

impl Category {
    pub fn of_size(size: Size, motions: Motions) -> Self {
        let kind = match motions {
            Motions::Counts => "counts",
            Motions::All if Size::PRESETS.contains(&size) => "size",
            Motions::All => "custom",
        };
        Self(format!("{kind}.{size}"))
    }

    pub fn of_lesson(index: usize) -> Self {
        Self(format!("lesson.{}", Lesson::name_of(index)))
    }

    pub fn of(setup: &Setup) -> Option<Self> {
        match setup {
            Setup::Random { size, motions, .. } => Some(Self::of_size(*size, *motions)),
            Setup::Lesson(_) => setup.lesson_index().map(Self::of_lesson),
        }
    }

    pub fn best_key(&self) -> String {
        best_key::<Maze>(&self.0)
    }

    fn score_key(&self) -> String {
        format!("maze.score.{}", self.0)
    }

    fn stars_key(&self) -> String {
        format!("maze.stars.{}", self.0)
    }

    pub fn best(&self, save: &Save) -> Option<Win> {
        save.number(&self.best_key()).map(Win::of_rank)
    }

    pub fn score(&self, save: &Save) -> u64 {
        save.number(&self.score_key()).unwrap_or(0)
    }

    pub fn stars(&self, save: &Save) -> u64 {
        save.number(&self.stars_key()).unwrap_or(0).min(3)
    }

    pub fn keep_win(&self, save: &mut Save, maze: &Maze) {
        save.raise(&self.score_key(), maze.score().map_or(0, |score| score.points.into()));
        save.raise(&self.stars_key(), stars(maze));
    }
}

/// Joins each best run of the first release to its rank.
pub fn adopt_best_runs(save: &mut Save) {
    for old in save.keys(FIRST_RELEASE_RUNS).map(str::to_owned).collect::<Vec<_>>() {
        let key = best_key::<Maze>(&old[FIRST_RELEASE_RUNS.len()..]);
        let run = save.text(&old).unwrap_or_default().to_owned();
        if let Some(rank) =
            save.number(&old).filter(|&rank| save.number(&key).is_none_or(|best| rank <= best))
        {
            save.remove(&key);
            save.lower_with(&key, rank, &run);
        }
        save.remove(&old);
    }
}
