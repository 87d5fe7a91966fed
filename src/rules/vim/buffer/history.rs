//! Undo and redo. Each command is kept as the one stretch of text that it replaced.

use super::{Buffer, Cause, Failure};
use crate::rules::{
    grid::Cell,
    vim::{landing::Place, letters::Letters, text::Text},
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
    /// If Backspace joined a line to the one above: the lines that the topmost two became.
    climb: Option<Range<i32>>,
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

    pub fn note_climb(&mut self, lines: Range<i32>) {
        if let Some(step) = &mut self.open {
            step.climb = Some(lines);
        }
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
            self.history.open =
                Some(Step { change: None, cursor, was_emptied: self.is_emptied, climb: None });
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
        let spot = |buffer: &Self| (buffer.at().y, buffer.text.byte(buffer.at()));
        let (before, column) = (spot(self), Place::from(self.at()).wanted(&self.text));
        let mut is_all_at_end = true;
        let steps = (0..times).map_while(|_| self.take_step(cause));
        let taken = steps.inspect(|is_at_end| is_all_at_end &= is_at_end).count();
        self.go(self.at());
        // After changes to the last line, Vim works out the cursor's column again only if the cursor has moved.
        if is_all_at_end && spot(self) == before {
            self.window.cursor.place = Place::keeping(self.at(), column);
        }
        (taken > 0).then_some(()).ok_or(Failure::NoEffect)
    }

    /// If there is one to take, says whether it changed the last line and not the first.
    fn take_step(&mut self, cause: Cause) -> Option<bool> {
        let is_undo = cause == Cause::Undo;
        let mut step = if is_undo { self.history.done.pop() } else { self.history.undone.pop() }?;
        let (first, last) = (self.text.span(0), self.text.span(self.text.line_count() - 1));
        let is_at_end =
            step.change.as_ref().is_none_or(|(span, _)| span.start > first.end && span.end >= last.start);
        self.window.note_jump();
        self.turn(&mut step, cause);
        let (steps, way) = if is_undo { (&mut self.history.undone, -1) } else { (&mut self.history.done, 1) };
        self.history.ahead += way * i32::from(step.change.is_some());
        steps.push(step);
        Some(is_at_end)
    }

    /// Carries out a step, which becomes the step that takes it back.
    fn turn(&mut self, step: &mut Step, cause: Cause) {
        let (mut y, byte) = step.cursor;
        let was_emptied = std::mem::replace(&mut step.was_emptied, self.is_emptied);
        let wanted = self.window.cursor.place.wanted(&self.text);
        let climb = step.climb.clone().map(|lines| (self.text.written_line(lines.start), lines));
        if let Some((span, letters)) = step.change.take() {
            let new = span.start..span.start + letters.shown.len();
            step.change = Some((new, self.splice(span, letters, cause)));
        }
        // If the cursor was well below the topmost join, Vim goes to the first line of it that changes.
        if let Some((old, lines)) = climb {
            let size = if cause == Cause::Undo { 2 } else { lines.len() as i32 };
            let first = lines.start + i32::from(old == self.text.written_line(lines.start));
            if y > lines.start + size && first < lines.start + size {
                y = first;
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
