//! Undo and redo. Each command is kept as the one stretch of text that it replaced.

use super::{Buffer, Cause, Failure};
use crate::rules::{
    grid::Cell,
    vim::{letters::Letters, text::Text, Editor},
};
use std::ops::Range;

/// As Vim's `undolevels`.
const MOST_STEPS: usize = 1000;
/// The oldest steps are also forgotten once all of them hold this many letters.
const MOST_LETTERS: usize = 8 << 20;

#[derive(Clone, Debug)]
struct Step {
    /// The offsets that are to be replaced, and with what. A command may make a step and change nothing.
    change: Option<(Range<usize>, Letters)>,
    /// The cursor's line and byte when the change began.
    cursor: (i32, usize),
    was_emptied: bool,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// That of the command in progress.
    open: Option<Step>,
    /// How many changes the text is ahead of the last `:w`.
    ahead: i32,
    /// Whether the text of the last `:w` can no longer be reached by undo or redo.
    has_branched: bool,
}

impl History {
    pub fn is_modified(&self) -> bool {
        self.ahead != 0 || self.has_branched || self.open.as_ref().is_some_and(|step| step.change.is_some())
    }

    pub fn note_write(&mut self) {
        (self.ahead, self.has_branched) = (0, false);
    }

    /// Widens the open step for `offsets`, which are about to become `length` letters.
    pub fn record(&mut self, text: &Text, offsets: Range<usize>, length: usize) {
        let Some(step) = &mut self.open else { return };
        let (span, old) =
            step.change.get_or_insert_with(|| (offsets.start..offsets.start, Letters::default()));
        let (start, end) = (span.start.min(offsets.start), span.end.max(offsets.end));
        old.splice(0..0, text.part(start..span.start));
        old.splice(old.shown.len()..old.shown.len(), text.part(span.end..end));
        *span = start..end + length - offsets.len();
    }

    pub fn close_step(&mut self) {
        let Some(step) = self.open.take() else { return };
        self.has_branched |= self.ahead < 0;
        self.ahead += i32::from(step.change.is_some());
        self.undone.clear();
        self.done.push(step);
        let mut letters = 0;
        let kept = self.done.iter().rev().take(MOST_STEPS).take_while(|step| {
            letters += step.change.as_ref().map_or(0, |change| change.1.shown.len());
            letters <= MOST_LETTERS
        });
        let forgotten = self.done.len() - kept.count();
        self.done.drain(..forgotten);
    }

    /// The letters that it holds.
    #[cfg(test)]
    pub fn size(&self) -> usize {
        self.done
            .iter()
            .chain(&self.undone)
            .flat_map(|step| &step.change)
            .map(|change| change.1.shown.len())
            .sum()
    }
}

impl Buffer {
    /// Begins the command's undo step, unless it has one. Undo will bring the cursor back to `at`.
    pub(super) fn open_step(&mut self, at: Cell) {
        self.open_step_below(at, 0);
    }

    pub(super) fn open_step_below(&mut self, at: Cell, lines: i32) {
        if self.history.open.is_none() {
            let cursor = (at.y + lines, self.text.byte(at));
            self.history.open = Some(Step { change: None, cursor, was_emptied: self.is_emptied });
        }
    }

    /// Takes back what the command in progress has done.
    pub(super) fn abandon_step(&mut self) {
        if let Some(mut step) = self.history.open.take() {
            self.turn(&mut step, Cause::Undo);
        }
    }

    /// `cause` is undo or redo.
    pub(super) fn travel(&mut self, cause: Cause, times: u32) -> Result<(), Failure> {
        for turn in 0..times {
            let history = &mut self.history;
            let step = if cause == Cause::Undo { history.done.pop() } else { history.undone.pop() };
            let Some(mut step) = step else {
                self.go(self.at());
                return if turn == 0 { Err(Failure::NoEffect) } else { Ok(()) };
            };
            self.window.note_jump();
            self.turn(&mut step, cause);
            let history = &mut self.history;
            let (steps, way) =
                if cause == Cause::Undo { (&mut history.undone, -1) } else { (&mut history.done, 1) };
            history.ahead += way * i32::from(step.change.is_some());
            steps.push(step);
        }
        Ok(())
    }

    /// Carries out a step, which becomes the step that takes it back.
    fn turn(&mut self, step: &mut Step, cause: Cause) {
        let (mut y, byte) = step.cursor;
        let was_emptied = std::mem::replace(&mut step.was_emptied, self.is_emptied);
        let wanted = self.window.cursor.place.wanted(&self.text);
        if let Some((span, letters)) = step.change.take() {
            let new = span.start..span.start + letters.shown.len();
            step.change = Some((new.clone(), self.splice(span, letters, cause)));
            // In Vim, the cursor goes back to where it was only if that is in or beside what changed.
            if self.editor() == Editor::Vim && y > self.text.cell(new.end as u32).y + 1 {
                y = self.text.cell(new.start as u32).y;
            }
        }
        self.is_emptied = was_emptied;
        let y = y.min(self.text.line_count() - 1);
        let at = if y == step.cursor.0 {
            self.text.cell_at_byte(y, byte)
        } else {
            self.mover_wanting(wanted).in_line(y).at
        };
        self.go(at);
    }
}
