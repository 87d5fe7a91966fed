//! The scroll itself: its paper and rollers, where each cell lies, the text and the two margins.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        font::mono,
        geometry::{Rect, Vec2},
        motion::scatter,
    },
    rules::{
        grid::Cell,
        scroll::{Syntax, Text, Token, SIGHT_COLUMNS, SIGHT_LINES},
    },
    ui::painter::Ui,
};
use std::ops::Range;

/// From line to line, in font pixels. The knight's helmet fits between two lines.
const PITCH: f32 = 18.0;
/// In font pixels: a roller's height, and the room over the first line and under the last.
const ROLLER: f32 = 8.0;
const HEADROOM: f32 = 7.0;
const FOOTROOM: f32 = 2.0;
const LARGEST_PIXEL: f32 = 3.0;
const EASY_PIXEL: f32 = 1.5;
/// The text is as large as lets this much be seen, if the text has that much.
const WANTED_COLUMNS: i32 = 40;
const WANTED_LINES: i32 = 14;
const FEWEST_COLUMNS: i32 = 30;

/// How much there is to show.
#[derive(Clone, Copy)]
pub struct Extent {
    pub columns: i32,
    pub lines: i32,
}

impl Extent {
    pub fn of(text: &Text) -> Self {
        Self { columns: text.width(), lines: text.line_count() }
    }
}

/// Where the cursor stands on a cell, in columns and lines: at the end of a tab, as in Vim, and in the middle
/// of a wide letter.
pub fn spot(text: &Text, cell: Cell) -> Vec2 {
    let spare = (text.width_at(cell) - 1) as f32;
    let inward = if text.get(cell) == Some('\t') { spare } else { spare / 2.0 };
    Vec2::new(text.column(cell) as f32 + inward, cell.y as f32)
}

/// Places on it are in screen columns and lines; [`spot`] gives a cell's.
pub struct Parchment {
    pub paper: Rect,
    /// Between the margins.
    pub body: Rect,
    /// Units to a pixel of the text, and of the margins' numbers.
    pub pixel: f32,
    small_pixel: f32,
    /// How many are in view.
    pub columns: i32,
    pub lines: i32,
    /// The place at the top left, which lies between lines while the view scrolls.
    pub origin: Vec2,
}

impl Parchment {
    /// As large a scroll as suits a text, in the middle of `area`.
    pub fn new(ui: &Ui, area: Rect, extent: Extent) -> Self {
        let (columns, lines) = match ui.settings.large_text {
            true => (SIGHT_COLUMNS + 2, SIGHT_LINES + 1),
            false if area.h < 320.0 => (WANTED_COLUMNS, SIGHT_LINES + 1),
            false => (WANTED_COLUMNS, WANTED_LINES),
        };
        let mut pixel = ui.whole(LARGEST_PIXEL + f32::from(u8::from(ui.settings.large_text)));
        loop {
            let parchment = Self::at_size(ui, area, extent, pixel);
            let shows_enough = parchment.columns >= columns.min(extent.columns)
                && parchment.lines >= lines.min(extent.lines);
            // Rather than shrink below what is easy to read, the view scrolls sooner.
            let is_small = pixel < EASY_PIXEL + 0.01;
            let shows_a_hop = parchment.columns >= extent.columns.min(SIGHT_COLUMNS + 1)
                && parchment.lines >= extent.lines.min(SIGHT_LINES + 1);
            let whole = ((pixel * ui.view.unit - 0.1).floor()) / ui.view.unit;
            // On a coarse screen the easy size is tried too, though its strokes differ by a pixel.
            pixel = if is_small || ui.view.unit > 1.0 { whole } else { whole.max(EASY_PIXEL) };
            if shows_enough || (is_small && shows_a_hop) || pixel < 0.99 {
                return parchment;
            }
        }
    }

    fn at_size(ui: &Ui, area: Rect, extent: Extent, pixel: f32) -> Self {
        let roomy = area.w > 600.0;
        let small_pixel =
            ui.whole(pixel * if roomy && pixel < 2.1 { 1.0 } else { 0.76 }).max(pixel.min(EASY_PIXEL));
        let digits = (extent.lines.ilog10() + 1) as f32;
        let margin_for =
            |digits: f32| digits * mono::WIDTH * small_pixel + if roomy { 14.0 } else { 5.0 } * pixel;
        // A narrow screen's left margin holds only distances.
        let (left, margin) = (margin_for(if roomy { digits } else { digits.min(2.0) }), margin_for(digits));
        let (across, down) = (area.w - left - margin, area.h - (2.0 * ROLLER + HEADROOM + FOOTROOM) * pixel);
        let knobs = if roomy { 16.0 * pixel } else { 0.0 };
        let columns =
            (((across - knobs) / (mono::WIDTH * pixel)) as i32).clamp(1, extent.columns.max(FEWEST_COLUMNS));
        let lines = ((down / (PITCH * pixel)) as i32).clamp(1, extent.lines);
        let (w, h) =
            (columns as f32 * mono::WIDTH * pixel, (lines as f32 * PITCH + HEADROOM + FOOTROOM) * pixel);
        let body =
            area.centered(w, h).moved((left - margin) / 2.0 + if roomy { 0.0 } else { 2.0 * pixel }, 0.0);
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

    pub fn shows(&self, at: Vec2) -> bool {
        self.body.contains(self.plate(at).center())
    }

    pub fn visible_lines(&self, text: &Text) -> Range<i32> {
        self.origin.y.floor() as i32..(self.origin.y.ceil() as i32 + self.lines).min(text.line_count())
    }

    /// The x of each cell of line `y` that is in view, if only in part.
    pub fn visible_cells(&self, text: &Text, y: i32) -> Range<i32> {
        let end = (text.cell_at_column(y, self.origin.x.ceil() as i32 + self.columns - 1).x + 1)
            .min(text.length(y));
        text.cell_at_column(y, self.origin.x as i32).x.min(end)..end
    }

    /// A box round these cells of line `y`.
    pub fn span(&self, text: &Text, y: i32, cells: Range<i32>) -> Rect {
        let [first, end] = [cells.start, cells.end].map(|x| text.column(Cell::new(x, y)));
        self.stretch(Cell::new(first, y), (end - first) as f32)
    }

    /// A box round so many columns from `at`.
    pub fn stretch(&self, at: impl Into<Vec2>, columns: f32) -> Rect {
        Rect { w: (columns * mono::WIDTH + 1.0) * self.pixel, ..self.plate(at) }
    }

    /// The cells in view in line `y` that spell what has been typed of a search.
    pub fn matches(&self, text: &Text, y: i32, typed: &str) -> Vec<Range<i32>> {
        let (line, typed) = (text.line(y), Vec::from_iter(typed.chars()));
        let starts = self
            .visible_cells(text, y)
            .filter(|&x| !typed.is_empty() && line[x as usize..].starts_with(&typed));
        starts.map(|x| x..x + typed.len() as i32).collect()
    }

    /// A letter that takes `width` columns from `at`. One that the font lacks gets a tile for its script.
    pub fn letter(&self, ui: &mut Ui, letter: char, at: impl Into<Vec2>, width: i32, color: Color) {
        let (corner, pixel) = (self.corner(at), self.pixel);
        let mut write = |text: &str, color| mono::draw(&mut ui.canvas, text, corner, pixel, color);
        match (letter, width) {
            ('\t', _) => {
                let rule = Rect::new(
                    corner.x,
                    corner.y + 10.0 * pixel,
                    (width as f32 * mono::WIDTH - 2.0) * pixel,
                    0.0,
                );
                ui.fill(Rect { h: ui.whole(pixel / 2.0), ..rule }, Color::SCROLL_FAINT.faded(0.25));
            }
            // Vim spells these out.
            ('\0'..='\u{7F}', 2) => {
                write(&format!("^{}", char::from(letter as u8 ^ 0x40)), Color::CODE_KEYWORD)
            }
            (_, 3..) => write(&format!("<{:01$x}>", letter as u32, width as usize - 2), Color::CODE_KEYWORD),
            _ if letter.is_whitespace() => {}
            (_, 1) if mono::has(letter) => write(letter.encode_utf8(&mut [0; 4]), color),
            _ => {
                let tile = if width == 1 { Sprite::named("scroll_narrow_letter") } else { wide_tile(letter) };
                let top = corner.y + (13.0 - tile.height()) * pixel;
                ui.tinted(
                    tile,
                    Rect::new(corner.x, top, tile.width() * pixel, tile.height() * pixel),
                    color.faded(0.6),
                );
            }
        }
    }

    /// A band along the cursor's line.
    pub fn draw_cursor_line(&self, ui: &mut Ui, row: f32) {
        let band = self.plate(Vec2::new(0.0, row)).inset(0.0, -self.pixel);
        ui.fill(Rect { x: self.paper.x, w: self.paper.w, ..band }, Color::SCROLL_FAINT.faded(0.13));
    }

    /// Every line in view, with its numbers.
    pub fn draw_text(&self, ui: &mut Ui, text: &Text, syntax: &Syntax, cursor_line: i32) {
        self.draw_rule(ui);
        for y in self.visible_lines(text) {
            let cells = self.visible_cells(text, y);
            self.draw_cells(ui, (text, syntax), y, cells.clone(), Vec2::ZERO);
            if cells.end < text.length(y) {
                self.fade_out(ui, y as f32);
            }
            self.draw_numbers(ui, y, y as f32, cursor_line);
        }
    }

    pub fn draw_rule(&self, ui: &mut Ui) {
        ui.fill(
            Rect { x: self.rule(), w: ui.whole(self.pixel / 2.0), ..self.paper },
            Color::SCROLL_RED.faded(0.3),
        );
    }

    /// The end of a row whose line goes on.
    pub fn fade_out(&self, ui: &mut Ui, row: f32) {
        let line = Rect { y: self.corner(Vec2::new(0.0, row)).y, h: mono::HEIGHT * self.pixel, ..self.body };
        for width in [2.0, 5.0, 8.0, 12.0] {
            ui.fill({ line }.cut_right(width * self.pixel), Color::SCROLL_PAPER.faded(0.35));
        }
    }

    /// These cells of line `y` in the colours of their syntax, moved by `shift` columns and lines.
    pub fn draw_cells(
        &self,
        ui: &mut Ui,
        (text, syntax): (&Text, &Syntax),
        y: i32,
        cells: Range<i32>,
        shift: Vec2,
    ) {
        ui.clipped(self.body, &mut |ui| {
            for cell in cells.clone().map(|x| Cell::new(x, y)) {
                let Some(letter) = text.get(cell).filter(|&letter| letter != ' ') else { continue };
                let ink = match syntax.token(text, cell) {
                    Token::Plain => Color::SCROLL_TEXT,
                    Token::Comment => Color::CODE_COMMENT,
                    Token::String => Color::CODE_STRING,
                    Token::Keyword => Color::CODE_KEYWORD,
                };
                self.letter(
                    ui,
                    letter,
                    Vec2::from(Cell::new(text.column(cell), y)) + shift,
                    text.width_at(cell),
                    ink,
                );
            }
        });
    }

    /// The numbers of line `y`, which is drawn at `row`. The left margin counts lines from `cursor_line`, as
    /// Vim's does. The right one numbers them, for `G`.
    pub fn draw_numbers(&self, ui: &mut Ui, y: i32, row: f32, cursor_line: i32) {
        let top = self.corner(Vec2::new(0.0, row)).y + (mono::HEIGHT - 2.0) * (self.pixel - self.small_pixel);
        let right = self.rule() - self.gap();
        let own_fits = ui.keys_width(&(y + 1).to_string(), self.small_pixel) <= right - self.paper.x;
        let (relative, ink) = match (y - cursor_line).abs() {
            0 => (if own_fits { y + 1 } else { 0 }, Color::SCROLL_RED),
            away => (away, Color::SCROLL_FAINT),
        };
        self.number(ui, relative, Vec2::new(right, top), ink);
        self.number(
            ui,
            y + 1,
            Vec2::new(self.paper.right() - self.gap(), top),
            Color::SCROLL_RED.faded(0.75),
        );
    }

    /// Beside a margin's numbers.
    fn gap(&self) -> f32 {
        self.pixel * if self.body.x - self.paper.x > 40.0 { 3.0 } else { 1.0 }
    }

    /// The x of the line that rules the left margin off.
    fn rule(&self) -> f32 {
        self.body.x - self.gap() - 2.0 * self.pixel
    }

    fn number(&self, ui: &mut Ui, number: i32, top_right: Vec2, color: Color) {
        let digits = number.to_string();
        let corner = top_right - Vec2::new(ui.keys_width(&digits, self.small_pixel), 0.0);
        mono::draw(&mut ui.canvas, &digits, corner, self.small_pixel, color);
    }

    pub fn draw_paper(&self, ui: &mut Ui) {
        let (paper, pixel) = (self.paper, self.pixel);
        for x in [paper.x - 2.0 * pixel, paper.right()] {
            ui.fill(Rect { x, w: 2.0 * pixel, ..paper }, Color::INK.faded(0.6));
        }
        self.draw_sheet(ui);
        for y in [paper.y - ROLLER * pixel, paper.bottom()] {
            roller(ui, Rect { y, h: ROLLER * pixel, ..paper.inset(-2.0 * pixel, 0.0) }, pixel);
        }
    }

    pub fn draw_sheet(&self, ui: &mut Ui) {
        ui.fill(self.paper, Color::SCROLL_PAPER);
        ui.scenery(&mut |ui| self.draw_age(ui));
    }

    /// Browned and nicked edges, which move with the text, and the rollers' shadows.
    fn draw_age(&self, ui: &mut Ui) {
        let (paper, pixel, brown) = (self.paper, self.pixel, Color::CHESTNUT);
        for depth in [1.0, 3.0, 7.0, 13.0] {
            let (mut sides, mut ends) = (paper, paper);
            let depth = depth * pixel;
            for strip in [
                sides.cut_left(depth),
                sides.cut_right(depth),
                ends.cut_top(depth / 2.0),
                ends.cut_bottom(depth / 3.0),
            ] {
                ui.fill(strip, brown.faded(0.075));
            }
        }
        ui.clipped(paper, &mut |ui| {
            for y in self.origin.y as i32..=self.origin.y as i32 + self.lines {
                for side in 0..2 {
                    let luck = scatter(Cell::new(side, y), 2);
                    let (w, h) = ((1 + luck / 3 % 2) as f32 * pixel, (1 + luck / 7 % 4) as f32 * pixel);
                    let top = self.corner(Cell::new(0, y)).y + (luck / 32 % 14) as f32 * pixel;
                    let nick = Rect::new(if side == 0 { paper.x } else { paper.right() - w }, top, w, h);
                    ui.fill(nick, brown.faded(if luck.is_multiple_of(3) { 0.6 } else { 0.25 }));
                }
            }
        });
    }
}

/// `w` stops where the script changes, so each script has a tile of its own.
fn wide_tile(letter: char) -> Sprite {
    Sprite::named("scroll_wide_letter").frame(match letter {
        '\u{3040}'..='\u{309F}' => 1,
        '\u{30A0}'..='\u{30FF}' => 2,
        '\u{3400}'..='\u{9FFF}' | '\u{20000}'.. => 3,
        '\u{2300}'..='\u{2BFF}' | '\u{1F000}'.. => 4,
        '、' | '。' | '，' | '．' => 5,
        _ => 0,
    })
}

/// Rolled paper, lit from above, with a brass knob at each end.
pub fn roller(ui: &mut Ui, rect: Rect, pixel: f32) {
    let mut rest = rect;
    for (rows, shade) in [
        (1, Color::UMBER),
        (1, Color::SAND),
        (1, Color::VANILLA),
        (2, Color::PARCHMENT),
        (1, Color::SAND),
        (1, Color::TAN),
        (1, Color::UMBER),
    ] {
        ui.fill(rest.cut_top(rows as f32 * pixel), shade);
    }
    let knob = Sprite::named("scroll_knob");
    let w = knob.width() * pixel;
    ui.sprite(knob, Rect { x: rect.x - w, w, ..rect });
    ui.sprite(knob.flipped(true), Rect { x: rect.right(), w, ..rect });
}
