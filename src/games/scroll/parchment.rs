//! The scroll itself: where each cell lies, the text and the two margins.

use crate::{
    art::{
        color::Color,
        font::mono,
        geometry::{Rect, Vec2},
    },
    rules::{
        grid::Cell,
        scroll::{Text, SIGHT_COLUMNS, SIGHT_LINES},
    },
    ui::painter::Ui,
};
use std::ops::Range;

/// From line to line, in font pixels. The knight's helmet fits between two lines.
const PITCH: f32 = 18.0;
/// In font pixels: a roller's height, and the room over the first line and under the last.
pub const ROLLER: f32 = 8.0;
const HEADROOM: f32 = 7.0;
const FOOTROOM: f32 = 2.0;
const LARGEST_PIXEL: f32 = 3.0;
const EASY_PIXEL: f32 = 1.5;
/// The text is as large as lets this much be seen, if the text has that much.
const WANTED_COLUMNS: i32 = 40;
const WANTED_LINES: i32 = 14;
const FEWEST_COLUMNS: i32 = 30;

pub struct Parchment {
    pub paper: Rect,
    /// Between the margins.
    pub body: Rect,
    /// Units to a pixel of the text, and of the margins' numbers.
    pub pixel: f32,
    small_pixel: f32,
    /// How many cells are in view.
    pub columns: i32,
    pub lines: i32,
    /// The cell at the top left, which lies between cells while the view scrolls.
    pub origin: Vec2,
}

impl Parchment {
    /// As large a scroll as suits `text`, in the middle of `area`.
    pub fn new(ui: &Ui, area: Rect, text: &Text) -> Self {
        let (columns, lines) = match ui.settings.large_text {
            true => (SIGHT_COLUMNS + 2, SIGHT_LINES + 1),
            false if area.h < 320.0 => (WANTED_COLUMNS, SIGHT_LINES + 1),
            false => (WANTED_COLUMNS, WANTED_LINES),
        };
        let mut pixel = ui.whole(LARGEST_PIXEL + f32::from(u8::from(ui.settings.large_text)));
        loop {
            let parchment = Self::at_size(ui, area, text, pixel);
            let shows_enough = parchment.columns >= columns.min(text.width())
                && parchment.lines >= lines.min(text.line_count());
            // Rather than shrink below what is easy to read, the view scrolls sooner.
            let is_small = pixel < EASY_PIXEL + 0.01;
            let shows_a_hop = parchment.columns > SIGHT_COLUMNS && parchment.lines > SIGHT_LINES;
            let whole = ((pixel * ui.view.unit - 0.1).floor()) / ui.view.unit;
            // On a coarse screen the easy size is tried too, though its strokes differ by a pixel.
            pixel = if is_small || ui.view.unit > 1.0 { whole } else { whole.max(EASY_PIXEL) };
            if shows_enough || (is_small && shows_a_hop) || pixel < 0.99 {
                return parchment;
            }
        }
    }

    fn at_size(ui: &Ui, area: Rect, text: &Text, pixel: f32) -> Self {
        let roomy = area.w > 600.0;
        let small_pixel =
            ui.whole(pixel * if roomy && pixel < 2.1 { 1.0 } else { 0.76 }).max(pixel.min(EASY_PIXEL));
        let digits = (text.line_count().ilog10() + 1) as f32;
        let margin = digits * mono::WIDTH * small_pixel + if roomy { 14.0 } else { 5.0 } * pixel;
        let (across, down) = (area.w - 2.0 * margin, area.h - (2.0 * ROLLER + HEADROOM + FOOTROOM) * pixel);
        let knobs = if roomy { 16.0 * pixel } else { 0.0 };
        let columns =
            (((across - knobs) / (mono::WIDTH * pixel)) as i32).clamp(1, text.width().max(FEWEST_COLUMNS));
        let lines = ((down / (PITCH * pixel)) as i32).clamp(1, text.line_count());
        let (w, h) =
            (columns as f32 * mono::WIDTH * pixel, (lines as f32 * PITCH + HEADROOM + FOOTROOM) * pixel);
        // On a narrow screen the left margin is the wider, to keep its numbers off the text.
        let body = area.centered(w, h).moved(if roomy { 0.0 } else { 2.0 * pixel }, 0.0);
        let body = Rect { x: ui.whole(body.x), y: ui.whole(body.y), ..body };
        // A narrow screen is all paper from side to side.
        let paper = if roomy { body.inset(-margin, 0.0) } else { Rect { x: area.x, w: area.w, ..body } };
        Self { paper, body, pixel, small_pixel, columns, lines, origin: Vec2::ZERO }
    }

    /// A sheet with no margins, and with this many columns and lines in its middle.
    pub fn slip(paper: Rect, pixel: f32, (columns, lines): (i32, i32)) -> Self {
        let body =
            paper.centered(columns as f32 * mono::WIDTH * pixel, (lines as f32 * PITCH + HEADROOM) * pixel);
        let body = Rect { x: body.x.round(), y: body.y.round(), ..body };
        Self { paper, body, pixel, small_pixel: pixel, columns, lines, origin: Vec2::ZERO }
    }

    /// With the rollers.
    pub fn height(&self) -> f32 {
        self.paper.h + 2.0 * ROLLER * self.pixel
    }

    /// The corner from which the font draws a cell, or a place between cells.
    pub fn corner(&self, at: impl Into<Vec2>) -> Vec2 {
        let at = at.into() - self.origin;
        Vec2::new(self.body.x, self.body.y)
            + Vec2::new(at.x * mono::WIDTH, at.y * PITCH + HEADROOM - 2.0) * self.pixel
    }

    /// A box round a cell's letter, which just clears its neighbours.
    pub fn plate(&self, at: impl Into<Vec2>) -> Rect {
        let corner = self.corner(at) + Vec2::new(-1.0, 5.0) * self.pixel;
        Rect::new(corner.x, corner.y, 7.0 * self.pixel, 11.0 * self.pixel)
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.body.contains(self.plate(cell).center())
    }

    pub fn visible_lines(&self, text: &Text) -> Range<i32> {
        self.origin.y.floor() as i32..(self.origin.y.ceil() as i32 + self.lines).min(text.line_count())
    }

    /// The columns of line `y` that are in view.
    pub fn visible_columns(&self, text: &Text, y: i32) -> Range<usize> {
        let end = (self.origin.x.ceil() as usize + self.columns as usize).min(text.line(y).len());
        (self.origin.x as usize).min(end)..end
    }

    pub fn letter(&self, ui: &mut Ui, letter: char, at: impl Into<Vec2>, color: Color) {
        mono::draw(&mut ui.canvas, letter.encode_utf8(&mut [0; 4]), self.corner(at), self.pixel, color);
    }

    /// A band along the cursor's line.
    pub fn draw_cursor_line(&self, ui: &mut Ui, y: i32) {
        let band = self.plate(Cell::new(0, y)).inset(0.0, -self.pixel);
        ui.fill(Rect { x: self.paper.x, w: self.paper.w, ..band }, Color::SCROLL_FAINT.faded(0.13));
    }

    /// The left margin counts lines from `cursor_line`, as Vim's does. The right one numbers them, for `G`.
    pub fn draw_text(&self, ui: &mut Ui, text: &Text, cursor_line: i32) {
        let gap = self.pixel * if self.body.x - self.paper.x > 40.0 { 3.0 } else { 1.0 };
        let rule = self.body.x - gap - 2.0 * self.pixel;
        ui.fill(Rect { x: rule, w: ui.whole(self.pixel / 2.0), ..self.paper }, Color::SCROLL_RED.faded(0.3));
        for y in self.visible_lines(text) {
            let columns = self.visible_columns(text, y);
            let (corner, is_cut) =
                (self.corner(Cell::new(columns.start as i32, y)), columns.end < text.line(y).len());
            let shown: String = text.line(y)[columns].iter().collect();
            ui.clipped(self.body, &mut |ui| {
                mono::draw(&mut ui.canvas, &shown, corner, self.pixel, Color::SCROLL_TEXT)
            });
            // A line that goes on fades out.
            for width in [2.0, 5.0, 8.0, 12.0].into_iter().filter(|_| is_cut) {
                let line = Rect { y: corner.y, h: mono::HEIGHT * self.pixel, ..self.body };
                ui.fill({ line }.cut_right(width * self.pixel), Color::SCROLL_PAPER.faded(0.35));
            }
            let top = corner.y + (mono::HEIGHT - 2.0) * (self.pixel - self.small_pixel);
            let (relative, ink) = match (y - cursor_line).abs() {
                0 => (y + 1, Color::SCROLL_RED),
                away => (away, Color::SCROLL_FAINT),
            };
            self.number(ui, relative, Vec2::new(rule - gap, top), ink);
            self.number(ui, y + 1, Vec2::new(self.paper.right() - gap, top), Color::SCROLL_RED.faded(0.75));
        }
    }

    fn number(&self, ui: &mut Ui, number: i32, top_right: Vec2, color: Color) {
        let digits = number.to_string();
        let corner = top_right - Vec2::new(ui.keys_width(&digits, self.small_pixel), 0.0);
        mono::draw(&mut ui.canvas, &digits, corner, self.small_pixel, color);
    }
}
