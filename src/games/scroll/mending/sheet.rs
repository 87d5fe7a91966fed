//! Where a text's cells lie once room has been opened for what is missing from it.

use crate::{
    art::{
        color::Color,
        geometry::{Rect, Vec2},
    },
    games::scroll::parchment::{spot, Parchment},
    rules::{
        grid::Cell,
        scroll::{
            mending::{Fix, Flaw, Kind, Mending, Wound},
            Syntax, Text,
        },
    },
    ui::painter::Ui,
};
use std::ops::Range;

/// Places on it are columns and rows. A row is a line, or the room for one.
pub struct Sheet<'a> {
    pub game: &'a Mending,
    pub text: &'a Text,
    /// The lines that have rows opened above them: one for a missing line, and a half for a tag.
    gaps: Vec<(i32, f32)>,
    /// The cells that have columns opened before them, and how many.
    holes: Vec<(Cell, i32)>,
}

/// A row from one column to another.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub at: Vec2,
    pub columns: f32,
}

impl Stretch {
    pub fn rect(self, parchment: &Parchment) -> Rect {
        parchment.stretch(self.at, self.columns)
    }

    pub fn middle(self) -> Vec2 {
        self.at + Vec2::new((self.columns - 1.0) / 2.0, 0.0)
    }
}

/// How many blanks begin a line, in columns, and the rest of it.
pub fn split_indent(line: &str) -> (i32, &str) {
    let rest = line.trim_start_matches([' ', '\t']);
    let blanks = line[..line.len() - rest.len()].chars();
    (blanks.fold(0, |column, blank| if blank == '\t' { column / 8 * 8 + 8 } else { column + 1 }), rest)
}

impl<'a> Sheet<'a> {
    pub fn of(game: &'a Mending) -> Self {
        let mut sheet = Self { game, text: game.text(), gaps: Vec::new(), holes: Vec::new() };
        for flaw in game.flaws() {
            if sheet.has_tag(flaw) {
                sheet.gaps.push((flaw.at.y, 0.5));
            }
            match &flaw.fix {
                Fix::Add(_) if sheet.stray_line(flaw).is_none() => sheet.gaps.push((flaw.at.y, 1.0)),
                Fix::Rewrite { length: 0, right } if sheet.kind(flaw) != Some(Kind::Slip) => {
                    sheet.holes.push((flaw.at, right.chars().count() as i32))
                }
                _ => {}
            }
        }
        sheet
    }

    /// None for a tear.
    pub fn kind(&self, flaw: &Flaw) -> Option<Kind> {
        Some(self.game.passage()?.wounds[flaw.wound.filter(|_| !flaw.is_tear)?].kind)
    }

    /// For the place that a stray belongs in: where that stray lies, unless it has been cut.
    pub fn stray_line(&self, flaw: &Flaw) -> Option<&'a Flaw> {
        let is_its_line = |other: &&Flaw| other.wound == flaw.wound && matches!(other.fix, Fix::Remove(_));
        self.game.flaws().iter().find(is_its_line).filter(|_| self.kind(flaw) == Some(Kind::Stray))
    }

    /// Whether what a wound should become is written above it. Its room stays while that is being typed.
    fn has_tag(&self, flaw: &Flaw) -> bool {
        let wound = flaw.wound.zip(self.game.passage()).map(|(wound, passage)| &passage.wounds[wound]);
        let is_swap = |wound: &Wound| wound.kind != Kind::Slip && wound.length > 0 && !wound.wrong.is_empty();
        matches!(flaw.fix, Fix::Rewrite { .. }) && wound.is_some_and(is_swap)
    }

    pub fn row(&self, y: i32) -> f32 {
        y as f32 + self.gaps.iter().filter(|gap| gap.0 <= y).map(|gap| gap.1).sum::<f32>()
    }

    pub fn rows(&self) -> f32 {
        self.row(self.text.line_count())
    }

    /// The lines in view.
    pub fn lines_in(&self, parchment: &Parchment) -> Range<i32> {
        let (lines, top) = (parchment.visible_lines(self.text), parchment.origin.y);
        let first =
            ((lines.start - self.gaps.len() as i32).max(0)..lines.end).find(|&y| self.row(y) > top - 0.9);
        first.unwrap_or(lines.end)..lines.end
    }

    /// The columns that are opened in a cell's line before `x`.
    fn opened(&self, y: i32, x: i32) -> f32 {
        self.holes.iter().filter(|(at, _)| at.y == y && at.x < x).map(|hole| hole.1).sum::<i32>() as f32
    }

    /// Where the cursor stands on a cell.
    pub fn spot(&self, cell: Cell) -> Vec2 {
        Vec2::new(spot(self.text, cell).x + self.opened(cell.y, cell.x + 1), self.row(cell.y))
    }

    /// Where what is typed before a cell goes, which is before any hole there.
    pub fn caret(&self, cell: Cell) -> Vec2 {
        Vec2::new(self.text.column(cell) as f32 + self.opened(cell.y, cell.x), self.row(cell.y))
    }

    pub fn stretch(&self, y: i32, cells: Range<i32>) -> Stretch {
        let start = Cell::new(cells.start, y);
        let at = self.caret(start) + Vec2::new(self.opened(y, start.x + 1) - self.opened(y, start.x), 0.0);
        Stretch { at, columns: (self.caret(Cell::new(cells.end, y)).x - at.x).max(1.0) }
    }

    /// A line without its indent.
    pub fn line(&self, y: i32) -> Stretch {
        self.stretch(y, self.text.indent(y)..self.text.length(y))
    }

    /// What a flaw covers, or the first line of that.
    pub fn stretch_of(&self, flaw: &Flaw) -> Stretch {
        let y = flaw.at.y;
        match &flaw.fix {
            Fix::Remove(_) => self.line(y),
            Fix::Rewrite { .. } if self.kind(flaw) == Some(Kind::Slip) => self.line(y),
            Fix::Rewrite { length: 0, right } => {
                Stretch { at: self.caret(flaw.at), columns: right.chars().count() as f32 }
            }
            Fix::Rewrite { length, .. } => self.stretch(y, flaw.at.x..flaw.at.x + length),
            Fix::Add(line) => {
                let opens_row = |other: &&Flaw| {
                    matches!(other.fix, Fix::Add(_)) && other.at.y == y && self.stray_line(other).is_none()
                };
                let earlier = self.game.flaws().iter().take_while(|other| !std::ptr::eq(*other, flaw));
                let before = earlier.filter(opens_row).count() as f32
                    - if self.stray_line(flaw).is_some() { 0.5 } else { 0.0 };
                let (indent, rest) = split_indent(line);
                Stretch {
                    at: Vec2::new(indent as f32, self.row(y - 1) + 1.0 + before),
                    columns: rest.chars().count().max(1) as f32,
                }
            }
        }
    }

    /// The lit wound; of a stray, its line.
    pub fn lit_flaw(&self) -> Option<&'a Flaw> {
        let flaw =
            self.game.flaws().iter().find(|flaw| flaw.wound.is_some() && flaw.wound == self.game.lit())?;
        Some(self.stray_line(flaw).unwrap_or(flaw))
    }

    /// The letters of the lines in view.
    pub fn draw_letters(&self, ui: &mut Ui, parchment: &Parchment, syntax: &Syntax) {
        for y in self.lines_in(parchment) {
            let (mut start, down) = (0, self.row(y) - y as f32);
            let ends = self.holes.iter().filter(|hole| hole.0.y == y).map(|hole| hole.0.x);
            let (shown, opened) = (parchment.visible_cells(self.text, y), self.opened(y, i32::MAX) as i32);
            for end in ends.chain([shown.end]) {
                let cells = start.max(shown.start - opened)..end.min(shown.end);
                parchment.draw_cells(
                    ui,
                    (self.text, syntax),
                    y,
                    cells,
                    Vec2::new(self.opened(y, start + 1), down),
                );
                start = end;
            }
        }
    }

    pub fn draw_margins(&self, ui: &mut Ui, parchment: &Parchment) {
        parchment.draw_rule(ui);
        for y in self.lines_in(parchment) {
            let end = self.caret(Cell::new(self.text.length(y), y));
            if end.x > parchment.origin.x + parchment.columns as f32 {
                parchment.fade_out(ui, end.y);
            }
            parchment.draw_numbers(ui, y, end.y, self.game.at().y);
        }
    }

    /// A wash over the cells from `start` up to `end`, in the lines in view.
    pub fn wash(&self, ui: &mut Ui, parchment: &Parchment, (start, end): (Cell, Cell), color: Color) {
        for y in self.lines_in(parchment).filter(|y| (start.y..=end.y).contains(y)) {
            let length = self.text.length(y);
            let cells = if y == start.y { start.x.min(length) } else { 0 }..if y == end.y {
                end.x.min(length + 1)
            } else {
                length + 1
            };
            let rect = self.stretch(y, cells).rect(parchment);
            ui.fill(rect.inset(0.0, if start.y == end.y { -1.0 } else { -3.5 } * parchment.pixel), color);
        }
    }
}
