//! Which levels of a list can't be played or won. The solver finds out a slice at a time.

use super::analysis::{Analysis, Verdict};
use crate::{rules::ninja::Draft, scene::Context};

/// Less than the editor's limit, since a list has many levels. One that needs more is left unmarked.
const MOST_STATES: usize = 200_000;

#[derive(Default)]
pub struct Verdicts {
    known: Vec<(Draft, Verdict)>,
    waiting: Vec<Draft>,
    solving: Option<Analysis>,
}

impl Verdicts {
    /// Call when the list's levels may have changed.
    pub fn list(&mut self, drafts: &[&Draft]) {
        self.known.retain(|(draft, _)| drafts.contains(&draft));
        self.solving = None;
        let unknown = drafts.iter().rev().filter(|draft| self.of(draft) == Verdict::Solving);
        self.waiting = unknown.map(|&draft| draft.clone()).collect();
    }

    pub fn of(&self, draft: &Draft) -> Verdict {
        self.known.iter().find(|known| known.0 == *draft).map_or(Verdict::Solving, |known| known.1)
    }

    pub fn work(&mut self, context: &mut Context) {
        if self.solving.is_some() || !self.waiting.is_empty() {
            context.work(&mut || self.advance());
        }
    }

    /// Does a slice of the work, and says whether none is left.
    fn advance(&mut self) -> bool {
        let next = || self.waiting.pop().map(|draft| Analysis::within(&draft, MOST_STATES));
        let Some(mut analysis) = self.solving.take().or_else(next) else { return true };
        analysis.advance();
        match analysis.verdict() {
            Verdict::Solving => self.solving = Some(analysis),
            verdict => self.known.push((analysis.draft, verdict)),
        }
        self.solving.is_none() && self.waiting.is_empty()
    }
}
