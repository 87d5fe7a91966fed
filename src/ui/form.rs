//! A column of rows that take the height they need and scroll if they must. Every menu is one.
//!
//! The function that fills a form runs twice a frame: once to measure, and once to draw.

use super::{
    button::{Button, ICON},
    control::{ActionId, Control, Range, Role},
    locale::Lang,
    page::Scrolling,
    painter::{Ui, GAP, PIXEL},
    text::Style,
};
use crate::art::{atlas::Sprite, color::Color, geometry::Rect};
use std::ops::RangeInclusive;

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
}

impl Ui<'_> {
    /// The height that a form needs to be shown whole, margins included.
    pub fn form_height(&mut self, width: f32, fill: Fill) -> f32 {
        let mut form =
            Form { lang: self.lang, ui: self, width: width - 2.0 * MARGIN, x: 0.0, y: 0.0, drawing: false };
        fill(&mut form);
        form.y - GAP + 2.0 * MARGIN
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
        let (x, y, width) = (area.x + MARGIN, area.y + MARGIN - scroll, area.w - 2.0 * MARGIN);
        self.clipped(area, &mut |ui| fill(&mut Form { lang: ui.lang, ui, width, x, y, drawing: true }));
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

impl<'a> Form<'_, 'a> {
    /// Takes a row, and gives its place if this is the pass that draws.
    fn row(&mut self, height: f32) -> Option<Rect> {
        let rect = Rect::new(self.x, self.y, self.width, height);
        self.y += height + GAP;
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

    pub fn heading(&mut self, text: &str) {
        self.styled(text, Style::HEADING.color(self.ui.theme.accent));
    }

    /// The title of a group of rows.
    pub fn section(&mut self, text: &str) {
        self.gap(PIXEL * 2.0);
        self.styled(text, Style::BODY.bold().color(self.ui.theme.accent));
        self.gap(-GAP);
        let line = self.ui.theme.edge.faded(0.6);
        self.custom(PIXEL, &|ui, rect| ui.fill(rect, line));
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

    /// A pair over a bar that is filled to `part`.
    pub fn progress(&mut self, name: &str, value: &str, part: f32) {
        self.pair(name, value);
        self.custom(6.0 * PIXEL, &|ui, rect| ui.bar(rect, part, ui.theme.accent));
    }

    pub fn button(&mut self, button: Button) {
        self.buttons(vec![button]);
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

    /// Minor buttons in one row, each an icon over its label. Labels too long for that get more rows.
    pub fn icon_row(&mut self, buttons: Vec<Button>) {
        let room = (self.width + GAP / 2.0) / buttons.len() as f32 - GAP / 2.0;
        if buttons.iter().any(|button| self.ui.stacked_width(button) > room) {
            return self.buttons(buttons);
        }
        self.custom(self.ui.view.target + 2.0 * GAP, &|ui, rect| {
            for (index, button) in buttons.iter().enumerate() {
                ui.button(rect.column(index, buttons.len(), GAP / 2.0), button.clone().stacked());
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

    /// A row with a label, and a widget of `width` beside it, or below it if there is no room.
    /// Gives the whole row and the widget's place.
    fn labelled(&mut self, label: &str, width: f32) -> Option<(Rect, Rect)> {
        let (style, target) = (Style::BODY.in_control(), self.ui.view.target);
        let beside = self.width - width - 3.0 * GAP;
        let stacked = width > self.width / 3.0 && self.ui.text_width(label, style) > beside;
        let label_height =
            self.ui.text_height(label, if stacked { self.width - 2.0 * GAP } else { beside }, style);
        let row = self.row(if stacked { label_height + target } else { label_height.max(target) })?;
        self.ui.rounded(row, PIXEL, self.ui.theme.button.faded(0.35));
        let mut room = row.inset(GAP, 0.0);
        let place =
            if stacked { room.cut_bottom(target) } else { room.cut_right(width + GAP).cut_right(width) };
        self.ui.text(label, room, style);
        self.gap(-GAP / 2.0);
        Some((row, place.centered(place.w, target)))
    }

    fn add_labelled(&mut self, action: ActionId, role: Role, label: String, row: Option<Rect>) {
        match row {
            Some(row) => {
                self.ui.focus_ring(row, action.0);
                self.ui.add_control(Control::new(action, role, label, row));
            }
            None => self.gap(-GAP / 2.0),
        }
    }

    /// The scene's `adjust` gets 1 when it is turned on.
    pub fn switch(&mut self, label: &str, on: bool, action: ActionId) {
        let row = self.labelled(label, 26.0 * PIXEL).map(|(row, place)| {
            let (mut slot, theme) = (place.centered(place.w, ICON + 2.0 * PIXEL), self.ui.theme);
            self.ui.bar(slot, f32::from(u8::from(on)), theme.accent.mixed(theme.panel, 0.4));
            let knob = if on { slot.cut_right(slot.h) } else { slot.cut_left(slot.h) };
            self.ui.rounded(knob, PIXEL, if on { theme.accent } else { theme.edge });
            let mark = Sprite::named(if on { "icon_check" } else { "icon_minus" });
            self.ui.fitted(mark, knob.centered(ICON, ICON), Color::INK);
            row
        });
        self.add_labelled(action, Role::Switch(on), label.to_owned(), row);
    }

    /// A percentage. The scene's `adjust` gets where it was moved to.
    pub fn slider(
        &mut self,
        label: &str,
        value: i32,
        range: RangeInclusive<i32>,
        step: i32,
        action: ActionId,
    ) {
        let style = Style::BODY.right().in_control().color(self.ui.theme.accent);
        let number_width = self.ui.text_width("100%", style);
        let (low, high) = range.into_inner();
        let mut range = Range { value, low, high, step, track: Rect::default(), slides: true };
        let row = self.labelled(label, 130.0 + number_width).map(|(row, mut place)| {
            self.ui.text(&format!("{value}%"), place.cut_right(number_width), style);
            place.cut_right(GAP / 2.0);
            range.track = place.inset(GAP, 0.0);
            let (track, part) = (range.track, (value - low) as f32 / (high - low) as f32);
            self.ui.bar(track.centered(track.w, 6.0 * PIXEL), part, self.ui.theme.accent);
            let knob =
                Rect { x: track.x + track.w * part, w: 0.0, ..track }.centered(7.0 * PIXEL, ICON + PIXEL);
            self.ui.raised(knob, self.ui.theme.text, false);
            row
        });
        self.add_labelled(action, Role::Range(range), label.to_owned(), row);
    }

    /// `shown` between a minus and a plus. The scene's `adjust` gets where it was moved to.
    pub fn stepper(
        &mut self,
        label: &str,
        shown: &str,
        value: i32,
        range: RangeInclusive<i32>,
        step: i32,
        action: ActionId,
    ) {
        let (style, target) =
            (Style::BODY.centered().in_control().color(self.ui.theme.accent), self.ui.view.target);
        let (low, high) = range.into_inner();
        let mut range = Range { value, low, high, step, track: Rect::default(), slides: false };
        let width = 2.0 * target + (self.ui.text_width(shown, style) + 2.0 * GAP).max(72.0);
        let row = self.labelled(label, width).map(|(row, mut place)| {
            range.track = place;
            let ends =
                [(place.cut_left(target), "icon_minus", low), (place.cut_right(target), "icon_plus", high)];
            for (end, icon, limit) in ends {
                let face = self.ui.raised(end.inset(PIXEL, PIXEL), self.ui.theme.button, false);
                let color = self.ui.theme.text.faded(if value == limit { 0.3 } else { 1.0 });
                self.ui.fitted(Sprite::named(icon), face.centered(ICON, ICON), color);
            }
            self.ui.text(shown, place, style);
            row
        });
        self.add_labelled(action, Role::Range(range), format!("{label}, {shown}"), row);
    }
}
