//! The game in progress in the save: a line "LEVEL HINTED", where level 0 is none of the story's,
//! and then the run, which holds the undo history.

use super::{progress, NinjaPlay};
use crate::{
    rules::{
        ninja::{campaign, Ninja},
        run::Run,
    },
    save::Save,
    scenes::Context,
};

fn read(save: &Save, key: &str) -> Option<(usize, bool, Run<Ninja>)> {
    let (heading, run) = save.text(key)?.split_once('\n')?;
    let (number, hinted) = heading.split_once(' ')?;
    Some((number.parse().ok()?, hinted != "0", Run::from_text(run).ok()?))
}

impl NinjaPlay {
    /// The game that Continue brings back, if there is one.
    pub fn resumed(save: &Save) -> Option<Self> {
        let (number, hinted, run) = read(save, progress::RUN)?;
        // If an update has retuned the level, this run goes on with the old one, outside the story.
        let stage = campaign::stage(number).filter(|stage| stage.level() == *run.setup());
        let play = Self { hinted, kept: Some(progress::RUN.into()), ..Self::of_run(run) };
        Some(match stage {
            Some(stage) => play.in_story(stage),
            None => play,
        })
    }

    pub fn paused(self) -> Self {
        Self { pause_due: true, ..self }
    }

    /// Keeps the game in progress under `key`, and goes on from what is there if that is this level.
    pub(super) fn kept_as(mut self, key: &str, save: &Save) -> Self {
        if let Some((_, hinted, run)) = read(save, key).filter(|saved| saved.2.setup() == self.run.setup()) {
            self.board = super::Stage::of(run.game(), self.board.skin);
            (self.hinted, self.run) = (hinted, run);
        }
        Self { kept: Some(key.into()), ..self }
    }

    pub(super) fn keep(&self, context: &mut Context) {
        if let Some(key) = &self.kept {
            let number = self.stage.map_or(0, |stage| stage.number);
            context.save.put(key, &format!("{number} {}\n{}", u8::from(self.hinted), self.run.to_text()));
        }
    }

    pub(super) fn forget(&self, context: &mut Context) {
        self.kept.as_ref().inspect(|key| context.save.remove(key));
    }
}
