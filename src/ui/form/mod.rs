//! A column of rows that take the height they need and scroll if they must. Every menu is one.
//!
//! The function that fills a form runs twice a frame: once to measure, and once to draw.

mod buttons;
mod gallery;
mod inputs;
mod words;

pub use gallery::PictureButton;
pub use inputs::SwitchTile;

use super::{
    locale::Lang,
    page::Scrolling,
    painter::{Ui, GAP, PIXEL},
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
    /// For the next switch, slider or stepper.
    icon: Option<Sprite>,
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
                Rect::new(area.right() - 5.0 * PIXEL, area.y + PIXEL, 2.0 * PIXEL, area.h - 2.0 * PIXEL);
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
        Self { lang: ui.lang, ui, width, x, y, drawing, is_empty: true, ribbon: None, icon: None }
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

    /// Two groups of rows, in two columns if each can have `least_width`, or else one after the other.
    pub fn side_by_side(&mut self, least_width: f32, left: Fill, right: Fill) {
        let (x, y, width, half) = (self.x, self.y, self.width, (self.width / 2.0 - MARGIN).floor());
        if half < least_width {
            left(self);
            return right(self);
        }
        self.width = half;
        left(self);
        let bottom = self.y;
        (self.x, self.y) = (x + width - half, y);
        right(self);
        (self.x, self.y, self.width) = (x, self.y.max(bottom), width);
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
