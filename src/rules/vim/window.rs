//! A cursor in a window: the lines in view, and the places that it has jumped from.
//!
//! The view is part of the rules, so that `H` or Ctrl+D does the same in a replay of any height.

use super::{
    cursor::Cursor,
    landing::{Landing, Place, Purpose},
    motion::{Command, Motion},
    text::Text,
    Editor,
};
use crate::rules::grid::Cell;
use std::ops::Range;

/// That of Vim in a terminal of 24 lines.
const USUAL_HEIGHT: i32 = 23;
const MOST_JUMPS: usize = 100;

#[derive(Clone, Debug)]
pub struct Window {
    pub cursor: Cursor,
    top: i32,
    height: i32,
    /// How far Ctrl+D and Ctrl+U scroll.
    stride: i32,
    /// Oldest first, and one for a line at most.
    jumps: Vec<Cell>,
    /// Where Ctrl+O has got to in `jumps`; their number if it is not in use.
    jump: usize,
}

impl Window {
    pub fn new(text: &Text, cursor: Cursor) -> Self {
        let mut window = Self {
            cursor,
            top: 0,
            height: USUAL_HEIGHT,
            stride: USUAL_HEIGHT / 2,
            jumps: Vec::new(),
            jump: 0,
        };
        window.follow_cursor(text);
        window
    }

    pub fn at(&self) -> Cell {
        self.cursor.at()
    }

    /// The lines in view, which always include the cursor's.
    pub fn view(&self, text: &Text) -> Range<i32> {
        self.top..(self.top + self.height).min(text.line_count())
    }

    pub fn resize(&mut self, text: &Text, height: i32) {
        (self.height, self.stride) = (height.max(1), (height / 2).max(1));
        self.top = self.top.min(text.line_count() - self.height).max(0);
        self.reveal(self.at().y);
    }

    /// Scrolls no farther than it takes to show line `y`, and keeps the cursor in view.
    pub fn reveal(&mut self, y: i32) {
        for y in [y, self.at().y] {
            self.top = self.top.clamp(y - self.height + 1, y);
        }
    }

    /// Runs a motion in Normal mode.
    pub fn run(&mut self, text: &Text, command: &Command) {
        let (Ok(place) | Err(place)) = self.land(text, command, Purpose::Moving);
        self.cursor.place = place;
        self.follow_cursor(text);
    }

    /// Scrolls and remembers as the motion does, and says where the cursor is to go.
    pub(super) fn land(&mut self, text: &Text, command: &Command, purpose: Purpose) -> Landing {
        let (mover, view) = (self.cursor.mover(text, purpose), self.view(text));
        let times = command.count.unwrap_or(1) as i32;
        let lines = if purpose == Purpose::Operating { 0..text.line_count() } else { view.clone() };
        let in_view = |y: i32| Ok(mover.in_line(y.clamp(lines.start, lines.end - 1)));
        let landing = match command.motion {
            Motion::High => in_view(view.start + times - 1),
            Motion::Middle => in_view((view.start + view.end - 1) / 2),
            Motion::Low => in_view(view.end - times),
            Motion::HalfDown => self.scroll(text, 1, command.count).map(|y| mover.in_line(y)),
            Motion::HalfUp => self.scroll(text, -1, command.count).map(|y| mover.in_line(y)),
            Motion::Centre => Ok(self.centre(text, command.count, purpose)),
            Motion::JumpBack => self.retrace(text, -times),
            Motion::JumpOn => self.retrace(text, times),
            _ => self.cursor.land(text, command, purpose),
        };
        if landing.is_ok() && command.motion.is_jump() {
            self.note_jump();
        }
        landing
    }

    /// Gives the line that the cursor is carried to.
    fn scroll(&mut self, text: &Text, direction: i32, count: Option<u32>) -> Result<i32, Place> {
        let (y, last_line) = (self.at().y, text.line_count() - 1);
        let can_move = (0..=last_line).contains(&(y + direction));
        if let Some(count) = count.filter(|_| can_move || self.cursor.editor == Editor::Neovim) {
            self.stride = self.height.min(count as i32);
        }
        if !can_move {
            return Err(self.cursor.place);
        }
        let lowest_top = (last_line + 1 - self.height).max(self.top);
        self.top = (self.top + direction * self.stride).clamp(0, lowest_top);
        Ok((y + direction * self.stride).clamp(0, last_line))
    }

    /// `zz`, whose count is a line to go to first.
    fn centre(&mut self, text: &Text, count: Option<u32>, purpose: Purpose) -> Place {
        let mut place = self.cursor.place;
        if let Some(y) = count.map(|count| count as i32 - 1).filter(|&y| y != place.at.y) {
            self.note_jump();
            let at = text.cell_at_byte(y.min(text.line_count() - 1), text.byte(place.at));
            let at = if purpose == Purpose::Moving { text.nearest(at) } else { at };
            place = Place::keeping(at, place.wanted(text));
        }
        self.top = (place.at.y - (self.height - 1) / 2).max(0);
        place
    }

    /// A cursor that has left the view by a little scrolls it, and one that has gone far is put in its middle.
    pub(super) fn follow_cursor(&mut self, text: &Text) {
        let (y, height, lines) = (self.at().y, self.height, text.line_count());
        let centred = |above: i32| (y - above).min(lines - height).max(0);
        let below = y - (self.top + height);
        self.top = if self.top - y >= (height / 2 - 1).max(2) || below > height {
            centred((height - 1) / 2)
        } else if below > 0 && (1 + below + below.min(lines - 1 - y) > height || below + 1 >= height) {
            centred(height / 2)
        } else {
            self.top.clamp(y - height + 1, y)
        };
    }

    pub(super) fn note_jump(&mut self) {
        let at = self.at();
        self.jumps.retain(|jump| jump.y != at.y);
        if self.jumps.len() == MOST_JUMPS {
            self.jumps.remove(0);
        }
        self.jumps.push(at);
        self.jump = self.jumps.len();
    }

    /// Keeps the jumps on their lines when `added` lines come, or go, at a cell.
    pub(super) fn shift_jumps(&mut self, at: Cell, added: i32) {
        for jump in self.jumps.iter_mut().filter(|jump| jump.y > at.y || (jump.y == at.y && at.x == 0)) {
            jump.y = at.y.max(jump.y + added);
        }
    }

    fn retrace(&mut self, text: &Text, steps: i32) -> Landing {
        let (here, is_latest) = (self.cursor.place, self.jump == self.jumps.len());
        if self.cursor.editor == Editor::Neovim && is_latest {
            self.jumps.pop_if(|last| last.y == here.at.y);
            self.jump = self.jumps.len();
        }
        let to =
            self.jump.checked_add_signed(steps as isize).filter(|&to| to < self.jumps.len()).ok_or(here)?;
        let target = self.jumps[to];
        self.jump = to;
        if is_latest {
            // The place that is left can be come back to, in place of any other in its line.
            let replaced = self.jumps[..to].iter().filter(|jump| jump.y == here.at.y).count();
            let dropped = usize::from(self.jumps.len() == MOST_JUMPS && replaced == 0);
            self.note_jump();
            self.jump = (to - replaced).saturating_sub(dropped);
        }
        Ok(text.nearest(target).into())
    }
}
