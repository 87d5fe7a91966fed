//! A column of rows that take the height they need and scroll if they must. Every menu is one.
//!
//! The function that fills a form runs twice a frame: once to measure, and once to draw.

mod gallery;
mod inputs;

pub use gallery::PictureButton;

use super::{
    button::Button,
    locale::Lang,
    page::Scrolling,
    painter::{Ui, GAP, PIXEL},
    text::Style,
};
use crate::art::{atlas::Sprite, color::Color, geometry::Rect};

pub type Fill<'f> = &'f dyn Fn(&mut Form);

/// Room round the rows for the focus ring and the scroll bar.
pub const MARGIN: f32 = 12.0;

pub struct Form<'u, 'a> {
    /// For reading. Draw through [`Form::custom`], which knows when the form is only measuring.
    pub ui: &'u mut Ui<'a>,
    pub lang: Lang,
    pub width: f32,
    x: f32,
    y: f32,
    drawing: bool,
    is_empty: bool,
    /// The height of the ribbon that it begins with, if it does.
    ribbon: Option<f32>,
}

impl Ui<'_> {
    /// The height that a form needs to be shown whole, margins included.
    pub fn form_height(&mut self, width: f32, fill: Fill) -> f32 {
        self.measure_form(width, fill).0
    }

    /// Its height, and that of the ribbon that it begins with.
    pub(super) fn measure_form(&mut self, width: f32, fill: Fill) -> (f32, Option<f32>) {
        let mut form = Form::new(self, Rect::new(0.0, 0.0, width, 0.0), false);
        fill(&mut form);
        (form.y - GAP + MARGIN, form.ribbon)
    }

    /// Draws a form from the top of `area`. A screen can have one form that scrolls.
    pub fn form(&mut self, area: Rect, fill: Fill) {
        let height = self.form_height(area.w, fill);
        self.measured_form(area, height, fill);
    }

    /// Draws a form in the upper part of `area`, clear of the landscape below.
    pub fn high_form(&mut self, mut area: Rect, fill: Fill) {
        let height = self.form_height(area.w, fill);
        area.cut_top(((area.h - height - 110.0).max(0.0) * 0.3).floor());
        self.measured_form(area, height, fill);
    }

    pub(super) fn measured_form(&mut self, area: Rect, height: f32, fill: Fill) {
        let most = if height > area.h + 0.5 { height - area.h } else { 0.0 };
        let scroll = self.focus.scroll.min(most);
        self.scrolls = self.page.most_scroll() == 0.0 && (most > 0.0 || self.page.scrolling.is_none());
        if self.scrolls {
            self.page.controls.iter_mut().for_each(|control| control.scrolls = false);
            self.page.scrolling = Some(Scrolling { area, most });
        }
        self.clipped(area, &mut |ui| fill(&mut Form::new(ui, area.moved(0.0, -scroll), true)));
        self.scrolls = false;
        if most > 0.0 {
            let track =
                Rect::new(area.right() - 4.0 * PIXEL, area.y + PIXEL, 2.0 * PIXEL, area.h - 2.0 * PIXEL);
            self.fill(track, Color::INK.faded(0.5));
            let thumb =
                Rect { y: track.y + track.h * scroll / height, h: track.h * area.h / height, ..track };
            self.fill(thumb, self.theme.dim);
        }
    }
}

impl<'u, 'a> Form<'u, 'a> {
    fn new(ui: &'u mut Ui<'a>, area: Rect, drawing: bool) -> Self {
        let (x, y, width) = (area.x + MARGIN, area.y + MARGIN, area.w - 2.0 * MARGIN);
        Self { lang: ui.lang, ui, width, x, y, drawing, is_empty: true, ribbon: None }
    }

    /// Takes a row, and gives its place if this is the pass that draws.
    fn row(&mut self, height: f32) -> Option<Rect> {
        let rect = Rect::new(self.x, self.y, self.width, height);
        self.y += height + GAP;
        self.is_empty = false;
        self.drawing.then_some(rect)
    }

    /// More space; less, if negative.
    pub fn gap(&mut self, height: f32) {
        self.y += height;
    }

    /// A row that the caller draws.
    pub fn custom(&mut self, height: f32, draw: &dyn Fn(&mut Ui<'a>, Rect)) {
        if let Some(rect) = self.row(height) {
            draw(self.ui, rect);
        }
    }

    pub fn styled(&mut self, text: &str, style: Style) {
        if let Some(rect) = self.row(self.ui.text_height(text, self.width, style)) {
            self.ui.text(text, rect, style);
        }
    }

    /// On a ribbon. As a sheet's first row, it lies across the top of the frame.
    pub fn heading(&mut self, text: &str) {
        let height = self.ui.ribbon_height(text, self.width + 2.0 * GAP);
        if self.is_empty {
            self.gap(-MARGIN);
            self.ribbon = Some(height);
        }
        self.custom(height, &|ui, rect| ui.ribbon(text, rect.inset(-GAP, 0.0)));
    }

    /// The title of a group of rows, with a rule that runs on from it.
    pub fn section(&mut self, text: &str) {
        self.gap(PIXEL * 2.0);
        let style = Style::BODY.bold().color(self.ui.theme.accent);
        self.custom(self.ui.text_height(text, self.width, style), &|ui, mut rect| {
            let words = ui.text(text, rect, style);
            rect.cut_left(words.w + GAP);
            ui.fill(rect.centered(rect.w, PIXEL), ui.theme.edge.faded(0.5));
        });
        self.gap(-GAP / 2.0);
    }

    /// A line that sets what follows apart.
    pub fn rule(&mut self) {
        self.custom(GAP, &|ui, rect| ui.fill(rect.centered(rect.w, PIXEL), ui.theme.edge.faded(0.5)));
    }

    pub fn text(&mut self, text: &str) {
        self.styled(text, Style::BODY);
    }

    /// Quiet and centred.
    pub fn note(&mut self, text: &str) {
        self.styled(text, Style::BODY.centered().color(self.ui.theme.dim));
    }

    /// A note on a dark plate, to stand on a bright picture.
    pub fn plate(&mut self, text: &str) {
        let width = self.ui.text_width(text, Style::BODY).min(self.width - 2.0 * GAP);
        if let Some(rect) = self.row(self.ui.text_height(text, width, Style::BODY) + GAP) {
            self.ui.rounded(rect.centered(width + 2.0 * GAP, rect.h), PIXEL, Color::INK.faded(0.7));
            self.ui.text(text, rect.centered(width, rect.h), Style::BODY.centered());
        }
    }

    /// A name at the left and its value at the right.
    pub fn pair(&mut self, name: &str, value: &str) {
        let style = Style::BODY.right().color(self.ui.theme.accent);
        let spare = self.width - GAP * 2.0;
        let value_width =
            self.ui.text_width(value, style).min((spare - self.ui.text_width(name, style)).max(spare / 2.0));
        let height = self.ui.text_height(name, spare - value_width, style);
        if let Some(mut rect) = self.row(height.max(self.ui.text_height(value, value_width, style))) {
            self.ui.text(name, rect.cut_left(spare - value_width), Style::BODY);
            self.ui.text(value, rect.cut_right(value_width), style);
        }
        self.gap(-GAP / 2.0);
    }

    /// Figures side by side, each on a plate with its name under it.
    pub fn stats(&mut self, stats: &[(String, String)]) {
        let room = (self.width + GAP) / stats.len() as f32 - 2.0 * GAP;
        let large = Style::HEADING.size(3.0);
        let fits = stats.iter().all(|(_, value)| self.ui.text_width(value, large) <= room);
        let figure = if fits { large } else { Style::SMALL_HEADING }.color(self.ui.theme.accent).decor();
        let small = Style::BODY.centered().color(self.ui.theme.dim);
        let names = stats.iter().map(|(name, _)| self.ui.text_height(name, room, small)).fold(0.0, f32::max);
        let line = self.ui.line_height(figure);
        self.custom(line + names + GAP, &|ui, row| {
            for (index, (name, value)) in stats.iter().enumerate() {
                let mut plate = ui.well(row.column(index, stats.len(), GAP)).inset(PIXEL, PIXEL);
                ui.text(value, plate.cut_top(line), figure);
                ui.text(name, plate, small);
                ui.describe(value);
            }
        });
    }

    /// A sprite at the left, with text beside it.
    pub fn pictured(&mut self, sprite: Sprite, text: &str) {
        let side = 16.0 * PIXEL;
        if let Some(mut rect) =
            self.row(self.ui.text_height(text, self.width - side - GAP, Style::BODY).max(side))
        {
            self.ui.fitted(sprite, rect.cut_left(side), Color::WHITE);
            rect.cut_left(GAP);
            self.ui.text(text, rect, Style::BODY);
        }
    }

    /// A large picture beside what it says. A small window gets the words alone.
    pub fn illustrated(&mut self, sprite: Sprite, text: &str) {
        if self.ui.view.is_low() || self.width < 300.0 {
            return self.text(text);
        }
        let (width, height) = (sprite.width() * 4.0, sprite.height() * 4.0);
        let words = self.ui.text_height(text, self.width - width - GAP, Style::BODY);
        self.custom(words.max(height), &|ui, mut row| {
            ui.sprite(sprite, row.cut_left(width).centered(width, height));
            row.cut_left(GAP);
            ui.text(text, row, Style::BODY);
        });
    }

    /// Quieter text in a well, such as a path or the details of a fault.
    pub fn inset(&mut self, text: &str) {
        let style = Style::BODY.color(self.ui.theme.dim);
        let width = self.width - 3.0 * GAP;
        self.custom(self.ui.text_height(text, width, style) + 2.0 * GAP, &|ui, rect| {
            ui.well(rect);
            ui.text(text, rect.centered(width, rect.h), style);
        });
    }

    /// A pair over a bar that is filled to `part`.
    pub fn progress(&mut self, name: &str, value: &str, part: f32) {
        self.pair(name, value);
        self.custom(6.0 * PIXEL, &|ui, rect| ui.bar(rect, part, ui.theme.accent));
    }

    /// A row to itself. A primary button is then the screen's large one, where there is height for that.
    pub fn button(&mut self, button: Button) {
        self.buttons(vec![if self.ui.view.is_low() { button } else { button.alone() }]);
    }

    /// Two buttons, each only as wide as it needs, at the two ends of a row.
    pub fn ends(&mut self, left: Button, right: Button) {
        let [left_width, right_width] = [&left, &right].map(|button| self.ui.button_width(button) + GAP);
        if left_width + right_width + GAP > self.width {
            return self.buttons(vec![left, right]);
        }
        let height = self.ui.button_height(&left, left_width);
        if let Some(mut row) = self.row(height) {
            self.ui.button(row.cut_left(left_width), left);
            self.ui.button(row.cut_right(right_width), right);
        }
    }

    /// Quiet buttons, side by side.
    pub fn links(&mut self, buttons: Vec<Button>) {
        self.buttons(buttons.into_iter().map(Button::quiet).collect());
    }

    /// Side by side, as many to a row as their labels allow.
    pub fn buttons(&mut self, buttons: Vec<Button>) {
        let widest = buttons.iter().map(|button| self.ui.button_width(button)).fold(0.0, f32::max);
        let rows = buttons.len().div_ceil(self.columns(widest));
        let mut rest = buttons.into_iter();
        for rows_left in (1..=rows).rev() {
            let count = rest.len().div_ceil(rows_left);
            let line: Vec<Button> = rest.by_ref().take(count).collect();
            let width = (self.width + GAP) / count as f32 - GAP;
            let height = line.iter().map(|button| self.ui.button_height(button, width)).fold(0.0, f32::max);
            if let Some(rect) = self.row(height) {
                for (index, button) in line.into_iter().enumerate() {
                    self.ui.button(rect.column(index, count, GAP), button);
                }
            }
        }
    }

    /// Quiet buttons in one row, each an icon over its label. Labels too long for that get more rows.
    pub fn icon_row(&mut self, buttons: Vec<Button>) {
        let room = (self.width + GAP / 2.0) / buttons.len() as f32 - GAP / 2.0;
        if buttons.iter().any(|button| self.ui.stacked_width(button) > room) {
            return self.links(buttons);
        }
        self.custom(self.ui.view.target + 2.0 * GAP, &|ui, rect| {
            for (index, button) in buttons.iter().enumerate() {
                ui.button(rect.column(index, buttons.len(), GAP / 2.0), button.clone().stacked().quiet());
            }
        });
    }

    fn columns(&self, least_width: f32) -> usize {
        (((self.width + GAP) / (least_width + GAP)) as usize).max(1)
    }

    /// `count` tiles that the caller draws, as many to a row as fit.
    pub fn tiles(
        &mut self,
        count: usize,
        least_width: f32,
        height: f32,
        draw: &dyn Fn(&mut Ui<'a>, usize, Rect),
    ) {
        let columns = self.columns(least_width).min(count.max(1));
        for first in (0..count).step_by(columns) {
            if let Some(rect) = self.row(height) {
                for index in first..count.min(first + columns) {
                    draw(self.ui, index, rect.column(index - first, columns, GAP));
                }
            }
        }
    }
}
