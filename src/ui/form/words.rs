//! The rows that are only read: headings, text, figures and pictures with words.

use super::{Form, MARGIN};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    ui::{
        painter::{GAP, PIXEL},
        text::Style,
    },
};

impl Form<'_, '_> {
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

    /// A pair over a bar that is filled to `part`. Its notches tell it from a slider.
    pub fn progress(&mut self, name: &str, value: &str, part: f32) {
        self.pair(name, value);
        self.custom(6.0 * PIXEL, &|ui, rect| {
            ui.bar(rect, part, ui.theme.dim);
            for notch in 1..15 {
                ui.fill(Rect { w: PIXEL, ..rect.column(notch, 15, 0.0) }, Color::INK);
            }
        });
    }
}
