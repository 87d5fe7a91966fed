//! Rows of pictures: a banner, a grid, and buttons that are mostly picture.

use super::Form;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    ui::{
        button::Button,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// What a button's edges and lip take from its height.
const EDGES: f32 = 7.0 * PIXEL;
const KEYS_HEIGHT: f32 = 16.0 * PIXEL;

type Picture<'p> = Box<dyn Fn(&mut Ui, Rect) + 'p>;

/// A picture over the button's label and detail.
pub struct PictureButton<'p> {
    button: Button,
    picture: Picture<'p>,
    keys: Option<String>,
}

impl<'p> PictureButton<'p> {
    pub fn new(button: Button, picture: impl Fn(&mut Ui, Rect) + 'p) -> Self {
        Self { button, picture: Box::new(picture), keys: None }
    }

    /// Shows these keys, a space apart, in place of the detail.
    pub fn keys(self, keys: String) -> Self {
        Self { keys: Some(keys), ..self }
    }

    /// Of the label, and of what is under it.
    fn text_heights(&self, ui: &Ui, width: f32) -> [f32; 2] {
        let height = |text: &str| ui.text_height(text, width - 2.0 * GAP, Style::BODY);
        let (label, detail) = self.button.words();
        match self.keys {
            Some(_) => [height(label), KEYS_HEIGHT],
            None => [height(label), if detail.is_empty() { 0.0 } else { height(detail) }],
        }
    }

    fn draw(&self, ui: &mut Ui, rect: Rect, picture_height: f32) {
        let ([label_height, rest], (label, detail)) = (self.text_heights(ui, rect.w), self.button.words());
        let mut face = ui.button(rect, self.button.clone().blank());
        let frame = face.cut_top(picture_height).inset(PIXEL, 0.0);
        ui.fill(frame, Color::INK);
        ui.clipped(frame, &mut |ui| (self.picture)(ui, frame));
        let style = Style::BODY.centered().in_control();
        let mut room = Rect { y: face.y + PIXEL, ..face.centered(rect.w - 2.0 * GAP, label_height + rest) };
        ui.text(label, room.cut_top(label_height), style);
        match &self.keys {
            Some(keys) => ui.chips(keys, room, ui.theme.accent),
            None => _ = ui.text(detail, room, style.color(ui.theme.dim)),
        }
    }
}

impl<'a> Form<'_, 'a> {
    /// `count` cells, as many to a row as fit. A row is as tall as the greatest `height` at a cell's width.
    pub fn grid(
        &mut self,
        count: usize,
        least_width: f32,
        height: &dyn Fn(&Ui, usize, f32) -> f32,
        draw: &dyn Fn(&mut Ui<'a>, usize, Rect),
    ) {
        let least_width = least_width * if self.ui.settings.large_text { 1.5 } else { 1.0 };
        let rows = count.div_ceil(self.columns(least_width)).max(1);
        let columns = count.div_ceil(rows).max(1);
        let width = (self.width + GAP) / columns as f32 - GAP;
        for first in (0..count).step_by(columns) {
            let cells = first..count.min(first + columns);
            let tallest = cells.clone().map(|index| height(self.ui, index, width)).fold(0.0, f32::max);
            let Some(row) = self.row(tallest) else { continue };
            let indent = (columns - cells.len()) as f32 * (width + GAP) / 2.0;
            for index in cells {
                draw(self.ui, index, row.column(index - first, columns, GAP).moved(indent, 0.0));
            }
        }
    }

    pub fn picture_buttons(&mut self, buttons: &[PictureButton], least_width: f32, picture_height: f32) {
        self.grid(
            buttons.len(),
            least_width,
            &|ui, index, width| {
                picture_height + buttons[index].text_heights(ui, width).iter().sum::<f32>() + EDGES
            },
            &|ui, index, rect| buttons[index].draw(ui, rect, picture_height),
        );
    }

    /// A figure beside the result of a game: `result` large, with `remark` under it.
    pub fn verdict(&mut self, figure: Sprite, result: &str, remark: &str) {
        let side = if self.ui.is_tall() { 32.0 * PIXEL + GAP } else { 0.0 };
        let styles =
            [Style::BODY.size(3.0).bold().centered(), Style::BODY.centered().color(self.ui.theme.dim)];
        let widest = self.ui.text_width(result, styles[0]).max(self.ui.text_width(remark, styles[1]));
        let width = (widest + GAP).min(self.width - side);
        let large =
            if self.ui.text_width(result, styles[0]) <= width { styles[0] } else { styles[0].size(PIXEL) };
        let heights =
            [self.ui.text_height(result, width, large), self.ui.text_height(remark, width, styles[1])];
        self.custom((heights[0] + heights[1]).max(side - GAP), &|ui, row| {
            let mut row = row.centered(side + width, row.h);
            if side > 0.0 {
                ui.fitted(figure, row.cut_left(side), Color::WHITE);
            }
            row = row.centered(width, heights[0] + heights[1]);
            ui.text(result, row.cut_top(heights[0]), large);
            ui.text(remark, row, styles[1]);
        });
    }

    /// Cards, each with a picture beside its text. `cards` holds the locale keys of the texts.
    pub fn captioned(&mut self, cards: &[&str], picture: &dyn Fn(&mut Ui, usize, Rect)) {
        let side = if self.width < 320.0 { 72.0 } else { 104.0 };
        let text = |ui: &Ui, index: usize| tr!(ui.lang, cards[index]);
        let height = |ui: &Ui, index, width| {
            (ui.text_height(&text(ui, index), width - side - 2.0 * GAP, Style::BODY) + GAP).max(side)
        };
        self.grid(cards.len(), 350.0, &height, &|ui, index, mut card| {
            ui.well(card);
            let frame = card.cut_left(side).inset(PIXEL, PIXEL);
            ui.clipped(frame, &mut |ui| picture(ui, index, frame));
            ui.text(&text(ui, index), card.inset(GAP, 0.0), Style::BODY);
        });
    }

    /// A picture across the form, if the window has height to spare for it.
    pub fn banner(&mut self, height: f32, picture: &dyn Fn(&mut Ui, Rect)) {
        if self.ui.is_tall() {
            self.custom(height, &|ui, rect| {
                ui.rounded(rect, PIXEL, Color::INK);
                let inside = rect.inset(PIXEL, PIXEL);
                ui.clipped(inside, &mut |ui| picture(ui, inside));
            });
        }
    }
}
