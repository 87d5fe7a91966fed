//! A draft under edit, with the selected tool, the cursor, and undo and redo.

mod stroke;

use super::{edits, resize::Resizing, tools::Tool};
use crate::rules::{
    fault::Fault,
    grid::Cell,
    ninja::{Draft, Tile, MAX_BYTES},
};
use stroke::Stroke;

const MOST_UNDOS: usize = 500;

/// What the next press on the board is for, if not for the tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Tool,
    /// The route or the lamps of this guard.
    Drawing(usize),
    /// Where the piece on this cell goes.
    Moving(Cell),
}

pub struct Document {
    pub draft: Draft,
    pub tool: Tool,
    pub cursor: Cell,
    pub mode: Mode,
    /// Why the last edit was not made.
    pub refusal: Option<Fault>,
    /// How many pieces are off the board, just after a resize or a shift has put more there.
    pub cut_off: Option<usize>,
    resizing: Option<Resizing>,
    stroke: Option<Stroke>,
    /// A click rotates the piece, but a drag moves it.
    rotate_on_release: bool,
    /// Whether changes still join the last step of `undo_stack`.
    in_undo_step: bool,
    undo_stack: Vec<Draft>,
    redo_stack: Vec<Draft>,
}

impl Document {
    pub fn new(draft: Draft) -> Self {
        Self {
            cursor: Cell::new((draft.tiles.width() - 1) / 2, (draft.tiles.height() - 1) / 2),
            draft,
            tool: Tool::Paint(Tile::Wall),
            mode: Mode::Tool,
            refusal: None,
            cut_off: None,
            resizing: None,
            stroke: None,
            rotate_on_release: false,
            in_undo_step: false,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
        }
    }

    /// The cell of the piece that Rotate and Adjust act on.
    pub fn selected_cell(&self) -> Cell {
        match self.mode {
            Mode::Tool => self.cursor,
            Mode::Drawing(guard) => edits::nearest(&self.draft, self.draft.guards[guard].at()),
            Mode::Moving(cell) => cell,
        }
    }

    /// Ends any stroke and mode, with the cursor on the piece that they were for.
    pub fn finish(&mut self) {
        self.release();
        (self.cursor, self.mode) = (self.selected_cell(), Mode::Tool);
    }

    /// Makes one change, as one step for undo.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.finish();
        self.change(change);
        self.release();
    }

    /// Gives the board another size, and moves all on it by `shift`.
    pub fn resize(&mut self, width: i32, height: i32, shift: Cell) {
        let ongoing = self.resizing.take().filter(|resizing| resizing.led_to(&self.draft));
        let mut resizing = ongoing.unwrap_or_else(|| Resizing::new(&self.draft));
        let before = resizing.cut_off;
        resizing.step(width, height, shift);
        self.edit(|draft| {
            (draft.tiles, draft.guards) = (resizing.result.tiles.clone(), resizing.result.guards.clone())
        });
        self.cut_off = (resizing.cut_off > before).then_some(resizing.cut_off);
        self.resizing = Some(resizing);
    }

    fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.clone();
        change(&mut draft);
        if draft == self.draft {
            return;
        }
        // A longer text could not be read back.
        if draft.to_toml().len() > MAX_BYTES {
            self.refusal = Some(Fault::new("fault.ninja.too_long").with("most", MAX_BYTES / 1024));
            return;
        }
        let old = std::mem::replace(&mut self.draft, draft);
        if !std::mem::replace(&mut self.in_undo_step, true) {
            self.undo_stack.drain(..self.undo_stack.len().saturating_sub(MOST_UNDOS - 1));
            self.undo_stack.push(old);
            self.redo_stack.clear();
        }
        self.cursor = edits::nearest(&self.draft, self.cursor);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        self.release();
        if let Some(draft) = self.undo_stack.pop() {
            let undone = self.restore(draft);
            self.redo_stack.push(undone);
        }
    }

    pub fn redo(&mut self) {
        self.release();
        if let Some(draft) = self.redo_stack.pop() {
            let earlier = self.restore(draft);
            self.undo_stack.push(earlier);
        }
    }

    /// Returns the draft that this one replaces.
    fn restore(&mut self, draft: Draft) -> Draft {
        // Drawing a route goes on after one of its legs is undone.
        if !matches!(self.mode, Mode::Drawing(_)) || draft.guards.len() != self.draft.guards.len() {
            self.mode = Mode::Tool;
        }
        self.cursor = edits::nearest(&draft, self.cursor);
        std::mem::replace(&mut self.draft, draft)
    }

    pub fn can_rotate(&self) -> bool {
        edits::rotate(&mut self.draft.clone(), self.selected_cell())
    }

    pub fn rotate(&mut self) {
        let cell = self.selected_cell();
        let guard = edits::guard_at(&self.draft, cell);
        self.edit(|draft| _ = edits::rotate(draft, cell));
        // A patroller that is turned round starts from the other end.
        self.cursor = guard.map_or(cell, |guard| edits::nearest(&self.draft, self.draft.guards[guard].at()));
    }
}
