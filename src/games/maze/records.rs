//! What the save holds of the maze, besides what it holds of every game.

use crate::{
    playthrough::{records::best_key, Measure, Rank},
    rules::maze::{Lesson, Maze, Motions, Setup, Size},
    save::{Highest, Key, Lowest, Save},
};

const SCORE: Key<Highest> = Key::new("maze.score");
const STARS: Key<Highest> = Key::new("maze.stars");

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

    pub fn best_key(&self) -> Key<Lowest> {
        best_key::<Maze>(&self.0)
    }

    pub fn best(&self, save: &Save) -> Option<Rank> {
        save.number(&self.best_key()).map(|number| Measure::OverPar.read(number))
    }

    pub fn score(&self, save: &Save) -> u64 {
        save.number(&SCORE.of(&self.0)).unwrap_or(0)
    }

    pub fn stars(&self, save: &Save) -> u64 {
        save.number(&STARS.of(&self.0)).unwrap_or(0).min(3)
    }

    pub fn keep_win(&self, save: &mut Save, maze: &Maze) {
        save.raise(SCORE.of(&self.0), maze.score().map_or(0, |score| score.points.into()));
        save.raise(STARS.of(&self.0), stars(maze));
    }
}
