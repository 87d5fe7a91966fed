//! What the operators, the small edits and `p` do to a region.

use super::{Buffer, Cause, Event, Failure, Indent, Operator, Region, Register};
use crate::rules::{
    grid::Cell,
    keys::{ENTER, TAB},
    vim::{letters::TAB_STOP, Editor},
};
use std::{ops::Range, rc::Rc};

impl Buffer {
    /// `steps` is how far `>` and `<` shift. `wanted` is the column that the cursor had in mind before the motion.
    pub(super) fn operate(
        &mut self,
        operator: Operator,
        region: Region,
        steps: u32,
        wanted: i32,
    ) -> Result<(), Failure> {
        self.window.cursor.place = region.start.into();
        let at = match operator {
            Operator::Yank => {
                self.yank(region);
                self.events.push(Event::Yanked(region));
                self.go(region.start);
                return Ok(());
            }
            Operator::Change => return self.change(region),
            Operator::Delete => self.delete(region)?,
            Operator::Indent => self.shift(region, i64::from(steps), wanted)?,
            Operator::Outdent => self.shift(region, -i64::from(steps), wanted)?,
        };
        let keeps_column = self.editor() == Editor::Neovim && region.is_lines && !region.is_shortened;
        self.go(if keeps_column { self.mover_wanting(wanted).in_line(at.y).at } else { at });
        Ok(())
    }

    fn yank(&mut self, region: Region) {
        let text = self.text.spell(region.offsets(&self.text)).into();
        self.register = Some(Register { text, is_lines: region.is_lines || region.spans_lines });
    }

    /// Gives the cell that the cursor is to go to.
    fn delete(&mut self, region: Region) -> Result<Cell, Failure> {
        let mut offsets = region.offsets(&self.text);
        if self.is_emptied || offsets.is_empty() {
            if region.is_empty && !self.is_emptied {
                self.open_step(region.start);
            }
            return Ok(region.start);
        }
        self.yank(region);
        // A text always has a line.
        let is_all = offsets.len() == self.text.letters().len();
        offsets.end -= usize::from(is_all);
        self.open_step(region.start);
        self.replace(offsets, "", Cause::Cut)?;
        self.is_emptied = is_all;
        let y = region.start.y.min(self.text.line_count() - 1);
        Ok(if region.is_lines { self.text.first_non_blank(y) } else { region.start })
    }

    fn change(&mut self, region: Region) -> Result<(), Failure> {
        let (mut offsets, y) = (region.offsets(&self.text), region.start.y);
        if !region.is_empty && !self.is_emptied {
            self.yank(region);
        }
        if region.is_lines {
            offsets = offsets.start + self.text.indent(y) as usize..offsets.end - 1;
        }
        // Vim takes out all but the first of several lines from the second, and undo goes back to there.
        self.open_step_below(region.start, i32::from(region.is_lines && region.end.y > y));
        let at = self.replace(offsets, "", Cause::Cut)?;
        self.begin_insertion(at, region.is_lines);
        Ok(())
    }

    fn shift(&mut self, region: Region, steps: i64, wanted: i32) -> Result<Cell, Failure> {
        let (text, mut shifted) = (&*self.text, String::new());
        let start = text.span(region.start.y).start;
        let mut end = start;
        for y in (region.start.y..=region.end.y).filter(|&y| text.length(y) > 0) {
            let columns = self.indent_columns(Cell::new(text.length(y), y));
            let columns =
                (i64::from(columns) + steps * i64::from(self.indent.step())).clamp(0, i32::MAX.into());
            self.check_room(shifted.len() + columns as usize / TAB_STOP as usize)?;
            shifted += &text.spell(end..text.span(y).start);
            shifted += &self.indent.blanks(columns as i32);
            end = text.span(y).start + text.indent(y) as usize;
        }
        self.open_step(region.start);
        self.replace(start..end, &shifted, Cause::Shift)?;
        Ok(self.mover_wanting(wanted).in_line(region.start.y).at)
    }

    /// `r`, which fails if the line has too few letters.
    pub(super) fn replace_letters(&mut self, key: char, times: u32, is_repeat: bool) -> Result<(), Failure> {
        let (at, end) = (self.at(), self.offset() + times as usize);
        let offsets = self.offset()..end.min(self.text.span(at.y).end);
        // A Tab that is not simply a tab is repeated in Replace mode, which can run past the line's end.
        let may_overrun =
            is_repeat && key == TAB && (self.indent != Indent::Tab || self.editor() == Editor::Neovim);
        if offsets.end < end && !may_overrun {
            return Err(Failure::NoEffect);
        }
        let new = match key {
            ENTER => {
                self.replace(offsets, "", Cause::Replace)?;
                self.begin_insertion(at, false);
                return self.finish_insertion(&ENTER.to_string()).map(drop);
            }
            TAB => self.tab_at(at) + &self.repeated(&self.whole_tab_at(at), times as usize - 1)?,
            _ => self.repeated(&key.to_string(), times as usize)?,
        };
        let after = self.replace(offsets, &new, Cause::Replace)?;
        self.go(Cell::new(after.x - 1, at.y));
        Ok(())
    }

    /// Rewrites each letter at these offsets but the line breaks, and gives the cell after them.
    pub(super) fn rewrite(&mut self, offsets: Range<usize>, with: Option<char>) -> Result<Cell, Failure> {
        let new: String = match with {
            Some(key) => self.text.letters()[offsets.clone()]
                .iter()
                .map(|&old| if old == '\n' { old } else { key })
                .collect(),
            None => self
                .text
                .spell(offsets.clone())
                .chars()
                .map(|letter| other_case(letter, self.editor()))
                .collect(),
        };
        self.open_step(self.at());
        self.replace(offsets, &new, Cause::Replace)
    }

    /// Puts the register before or after the cursor.
    pub(super) fn put(&mut self, before: bool, times: u32) -> Result<(), Failure> {
        let (at, line) = (self.at(), self.text.span(self.at().y));
        self.open_step(at);
        let Register { text, is_lines } = self.register.clone().ok_or(Failure::NoEffect)?;
        let offset = match (is_lines, before) {
            (true, true) => line.start,
            (true, false) => line.end + 1,
            (false, _) if before || text.is_empty() => self.offset(),
            (false, _) => line.end.min(self.offset() + 1),
        };
        self.paste(offset..offset, "", Register { text, is_lines }, times)
    }

    /// Puts the register in a selection's place. Unless it is `kept`, the register then holds the selection.
    pub(super) fn put_over(&mut self, region: Region, kept: bool, times: u32) -> Result<(), Failure> {
        let old = self.register.clone().ok_or(Failure::NoEffect)?;
        let mut new = old.clone();
        if region.is_lines && !new.is_lines {
            new = Register { text: Rc::from(format!("{}\n", new.text)), is_lines: true };
        }
        let split = if new.is_lines && !region.is_lines { "\n" } else { "" };
        self.window.cursor.place = region.start.into();
        if !kept && !region.offsets(&self.text).is_empty() && !self.is_emptied {
            self.yank(region);
        }
        self.open_step(region.start);
        let mut offsets = region.offsets(&self.text);
        if self.is_emptied && new.text.ends_with('\n') {
            offsets = 0..1;
        }
        self.paste(offsets, split, new, times).inspect_err(|_| self.register = Some(old))
    }

    fn paste(
        &mut self,
        offsets: Range<usize>,
        split: &str,
        register: Register,
        times: u32,
    ) -> Result<(), Failure> {
        let start = self.text.cell(offsets.start as u32);
        let new = split.to_owned() + &self.repeated(&register.text, times as usize)?;
        let end = self.replace(offsets, &new, Cause::Put)?;
        self.go(match register {
            Register { is_lines: true, .. } => self.text.first_non_blank(start.y + split.len() as i32),
            _ if end.y > start.y || new.is_empty() => start,
            _ => Cell::new(end.x - 1, end.y),
        });
        Ok(())
    }
}

fn other_case(letter: char, editor: Editor) -> char {
    let only = |mut letters: String| letters.pop().filter(|_| letters.is_empty()).unwrap_or(letter);
    match letter {
        'a'..='z' => letter.to_ascii_uppercase(),
        '\0'..='\u{7F}' => letter.to_ascii_lowercase(),
        'ß' if editor == Editor::Neovim => 'ẞ',
        _ if letter.is_lowercase() => only(letter.to_uppercase().collect()),
        _ => only(letter.to_lowercase().collect()),
    }
}
