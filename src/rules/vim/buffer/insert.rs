//! Insert mode.

use super::{grammar::is_typable, Buffer, Cause, Entry, Failure, LeftOut};
use crate::rules::{
    grid::Cell,
    keys::{BACKSPACE, CTRL_U, CTRL_W, ENTER, TAB},
    vim::{
        landing::Place,
        letters::{is_white, TAB_STOP},
        Editor,
    },
};

/// A count or `.` may repeat Enter, Tab, the keys that rub out and the text between them this many times in all.
const MOST_STROKES: usize = 1000;

#[derive(Clone, Debug)]
pub struct Insertion {
    /// The keys so far, for a count and for `.`.
    pub typed: String,
    times: u32,
    /// Whether each repeat is on a line of its own.
    opens_lines: bool,
    /// The line and the byte at which typing began. Ctrl+W and Ctrl+U pause there.
    start: (i32, usize),
    /// Whether `start` moves back with what is rubbed out, as it does in Neovim after Ctrl+W or Ctrl+U.
    start_follows: bool,
    /// Whether the line has only been given its indent, which it loses if nothing is typed.
    is_fresh: bool,
    /// Whether `start` has moved up to another line.
    has_climbed: bool,
}

impl Buffer {
    pub(super) fn insert_at(&mut self, entry: Entry, times: u32) -> Result<(), Failure> {
        let (at, opens_lines) = (self.at(), matches!(entry, Entry::Below | Entry::Above));
        let (length, line) = (self.text.length(at.y), self.text.span(at.y));
        let blanks = || self.indent.blanks(self.indent_columns(Cell::new(length, at.y)));
        let to = match entry {
            Entry::Before => at,
            Entry::After => Cell::new(length.min(at.x + 1), at.y),
            Entry::LineStart => Cell::new(self.text.indent(at.y), at.y),
            Entry::LineEnd => Cell::new(length, at.y),
            Entry::Below => self.replace(line.end..line.end, &format!("\n{}", blanks()), Cause::Typing)?,
            Entry::Above => {
                self.replace(line.start..line.start, &format!("{}\n", blanks()), Cause::Typing)?;
                Cell::new(self.text.length(at.y), at.y)
            }
        };
        self.begin_insertion(to, opens_lines);
        if let Some(insertion) = &mut self.insertion {
            (insertion.times, insertion.opens_lines) = (times, opens_lines);
            if opens_lines {
                insertion.start.1 = 0;
            }
        }
        Ok(())
    }

    pub(super) fn begin_insertion(&mut self, at: Cell, is_fresh: bool) {
        self.window.cursor.place = at.into();
        let (typed, start) = (String::new(), (at.y, self.text.byte(at)));
        self.insertion = Some(Insertion {
            typed,
            times: 1,
            opens_lines: false,
            start,
            start_follows: false,
            is_fresh,
            has_climbed: false,
        });
    }

    /// Any key but Esc.
    pub(super) fn press_in_insertion(&mut self, insertion: &mut Insertion, key: char) -> Result<(), Failure> {
        if !is_typable(key) && !matches!(key, ENTER | TAB | BACKSPACE | CTRL_W | CTRL_U) {
            return Err(Failure::LeftOut(LeftOut::Other));
        }
        if matches!(key, CTRL_W | CTRL_U) && self.editor() == Editor::Neovim {
            // Its mappings of these keys begin a new undo step.
            self.history.close_step();
            insertion.start_follows = true;
        }
        self.stroke(insertion, key.encode_utf8(&mut [0; 4]))?;
        insertion.typed.push(key);
        Ok(())
    }

    /// Types keys again, each stretch of plain text at one stroke, and gives those that did something.
    pub(super) fn retype(&mut self, insertion: &mut Insertion, keys: &str) -> Result<String, Failure> {
        if strokes(keys).nth(MOST_STROKES).is_some() {
            return Err(Failure::TooLarge);
        }
        let mut typed = String::new();
        for stroke in strokes(keys) {
            match self.stroke(insertion, stroke) {
                Ok(()) => typed += stroke,
                Err(Failure::NoEffect) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(typed)
    }

    pub(super) fn end_insertion(&mut self, insertion: &mut Insertion) -> Result<(), Failure> {
        let again = insertion.opens_lines.then_some(ENTER).into_iter().chain(insertion.typed.chars());
        let (again, times) = (String::from_iter(again), insertion.times as usize - 1);
        self.retype(insertion, &self.repeated(&again, times)?)?;
        if insertion.has_climbed && self.editor() == Editor::Vim {
            self.history.note_climb(insertion.start.0..self.at().y + 1);
        }
        let (before, column) = (self.at(), self.text.column(self.at()));
        let at = if insertion.is_fresh { self.drop_unused_indent()? } else { before };
        self.go(Cell::new(at.x - 1, at.y));
        if at.x == 0 && before.x > 0 {
            // `j` and `k` still aim for the end of the indent that was dropped.
            self.window.cursor.place = Place::keeping(at, column);
        }
        Ok(())
    }

    fn drop_unused_indent(&mut self) -> Result<Cell, Failure> {
        let (at, offset) = (self.at(), self.offset());
        let (before, after) = self.text.line(at.y).split_at(at.x as usize);
        let ahead = count_white(after.iter());
        let behind = if ahead == after.len() { count_white(before.iter().rev()) } else { 0 };
        // Vim stays on what is left of the line if that is one byte.
        let stays = self.editor() == Editor::Vim && matches!(after[ahead..], [last] if last.is_ascii());
        let blanks = offset - behind..offset + ahead;
        let at = if blanks.is_empty() { at } else { self.replace(blanks, "", Cause::Typing)? };
        Ok(Cell::new(at.x + i32::from(stays), at.y))
    }

    /// One of the keys that are not typable, or else plain text.
    fn stroke(&mut self, insertion: &mut Insertion, keys: &str) -> Result<(), Failure> {
        self.window.follow_cursor(&self.text);
        let (at, offset) = (self.at(), self.offset());
        let (to, is_fresh) = match keys.chars().next() {
            Some(ENTER) => (self.break_line(insertion.is_fresh)?, true),
            Some(TAB) => (self.replace(offset..offset, &self.tab_at(at), Cause::Typing)?, false),
            Some(key @ (BACKSPACE | CTRL_W | CTRL_U)) => {
                let to = self.rub_out(insertion, key)?;
                (to, insertion.is_fresh && at.x > 0 && to.x > 1)
            }
            _ => (self.replace(offset..offset, keys, Cause::Typing)?, false),
        };
        (self.window.cursor.place, insertion.is_fresh) = (to.into(), is_fresh);
        Ok(())
    }

    /// The new line is indented as the old, and what is carried down to it loses its leading blanks.
    fn break_line(&mut self, is_fresh: bool) -> Result<Cell, Failure> {
        let (at, offset) = (self.at(), self.offset());
        let (before, after) = self.text.line(at.y).split_at(at.x as usize);
        let behind = if is_fresh { count_white(before.iter().rev()) } else { 0 };
        let new = format!("\n{}", self.indent.blanks(self.indent_columns(at)));
        self.replace(offset - behind..offset + count_white(after.iter()), &new, Cause::Typing)
    }

    /// The width of the indent that lies before a cell.
    pub(super) fn indent_columns(&self, before: Cell) -> i32 {
        self.text.column(Cell::new(before.x.min(self.text.indent(before.y)), before.y))
    }

    /// With Neovim's `smarttab`, Tab and Backspace move by whole steps in the indent.
    fn is_in_smart_indent(&self, at: Cell) -> bool {
        self.editor() == Editor::Neovim && at.x <= self.text.indent(at.y)
    }

    /// What Tab types.
    pub(super) fn tab_at(&self, at: Cell) -> String {
        let mut tab = self.whole_tab_at(at);
        tab.truncate(tab.len() - self.text.column(at) as usize % tab.len());
        tab
    }

    /// What Tab would type if this cell were at a stop.
    pub(super) fn whole_tab_at(&self, at: Cell) -> String {
        self.indent.blanks(if self.is_in_smart_indent(at) { self.indent.step() } else { TAB_STOP })
    }

    fn rub_out(&mut self, insertion: &mut Insertion, key: char) -> Result<Cell, Failure> {
        let (at, offset) = (self.at(), self.offset());
        if at.x == 0 {
            let to =
                self.replace(offset.checked_sub(1).ok_or(Failure::NoEffect)?..offset, "", Cause::Typing)?;
            if insertion.start.0 == at.y && !insertion.start_follows {
                (insertion.start, insertion.has_climbed) = ((to.y, self.text.byte(to)), true);
            }
            return Ok(to);
        }
        let (mut x, mut filling) = (at.x - 1, 0);
        if key != BACKSPACE {
            let start = self.text.cell_at_byte(at.y, insertion.start.1);
            let is_start = insertion.start == (at.y, self.text.byte(start)) && start.x < at.x;
            x = self.rubbed_to(key).max(if is_start { start.x } else { 0 });
        } else if self.is_in_smart_indent(at) {
            let column = (self.text.column(at) - 1) / self.indent.step() * self.indent.step();
            let kept = self.text.cell_at_column(at.y, column);
            (x, filling) = (kept.x, column - self.text.column(kept));
        }
        let removed = offset - (at.x - x) as usize..offset;
        let to = self.replace(removed, &" ".repeat(filling as usize), Cause::Typing)?;
        if insertion.start_follows && insertion.start.0 == to.y {
            insertion.start.1 = insertion.start.1.min(self.text.byte(to));
        }
        Ok(to)
    }

    /// Ctrl+W goes back over blanks and a word; Ctrl+U to the indent, and from there to the line's start.
    fn rubbed_to(&self, key: char) -> i32 {
        let (at, start) = (self.at(), self.text.span(self.at().y).start);
        if key == CTRL_U {
            return Some(self.text.indent(at.y)).filter(|&indent| indent < at.x).unwrap_or(0);
        }
        let before = &self.text.line(at.y)[..at.x as usize];
        let Some(last) = before.iter().rposition(|&letter| !is_white(letter)) else { return 0 };
        let is_other =
            |&x: &usize| is_white(before[x]) || self.text.class(start + x) != self.text.class(start + last);
        (0..last).rfind(is_other).map_or(0, |x| x as i32 + 1)
    }
}

fn count_white<'a>(letters: impl Iterator<Item = &'a char>) -> usize {
    letters.take_while(|&&letter| is_white(letter)).count()
}

fn strokes(mut keys: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        // Every key that is kept and is not typable is one byte.
        let length = keys.find(|key| !is_typable(key)).unwrap_or(keys.len()).max(1);
        let (stroke, rest) = keys.split_at_checked(length)?;
        keys = rest;
        Some(stroke)
    })
}
