//! A column of rows that take the height they need and scroll if they must. Every menu is one.
//!
//! The function that fills a form runs twice a frame: once to measure, and once to draw.

use super::{
    button::{Button, ICON},
    control::{ActionId, Control, Range, Role},
    locale::{tr, Lang},
    page::Scrolling,
    painter::{Ui, GAP, PIXEL},
    scenery::Scenery,
    text::Style,
};
use crate::art::{atlas::Sprite, color::Color, geometry::Rect};
use std::ops::RangeInclusive;

/// Room round the rows for the focus ring and the scroll bar.
pub const MARGIN: f32 = 12.0;
/// The width and height of a switch's slot.
const TOGGLE: (f32, f32) = (24.0 * PIXEL, 12.0 * PIXEL);
const TILE_ICON: f32 = 36.0;
const LEAST_TILE_WIDTH: f32 = 104.0;
/// What a button's edges and lip take from its height.
const EDGES: f32 = 7.0 * PIXEL;
const KEYS_HEIGHT: f32 = 16.0 * PIXEL;
const LEAST_BANNER: f32 = 44.0 * PIXEL;
const MODE_PICTURE: f32 = 38.0 * PIXEL;
const LEAST_MODE_WIDTH: f32 = 100.0;

pub type Fill<'f> = &'f dyn Fn(&mut Form);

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

    /// A few words in gold between two cups, such as for a new best.
    pub fn award(&mut self, text: &str) {
        let style = Style::BODY.bold().centered().color(Color::GOLD).outlined();
        let width = self.ui.text_width(text, style).min(self.width - 2.0 * (ICON + GAP));
        self.custom(self.ui.text_height(text, width, style).max(ICON), &|ui, rect| {
            let mut row = rect.centered(width + 2.0 * (ICON + GAP), rect.h);
            for end in [row.cut_left(ICON), row.cut_right(ICON)] {
                ui.fitted(Sprite::named("icon_trophy"), end, Color::GOLD);
            }
            ui.text(text, row, style);
        });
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
        let widths: Vec<f32> =
            buttons.iter().map(|button| self.ui.stacked_width(button).max(self.ui.view.target)).collect();
        let (count, needed) = (buttons.len() as f32, widths.iter().sum::<f32>());
        if needed > self.width {
            return self.links(buttons);
        }
        // They are equally wide if they can be, and otherwise share out what is left over.
        let is_even = widths.iter().all(|width| width * count <= self.width);
        self.custom(self.ui.view.target + 2.0 * GAP, &|ui, rect| {
            let mut row = rect;
            for (button, width) in buttons.iter().zip(&widths) {
                let width = if is_even { rect.w / count } else { width + (rect.w - needed) / count };
                ui.button(row.cut_left(width), button.clone().stacked().quiet());
            }
        });
    }

    /// The scene's `adjust` gets 1 when one is turned on.
    pub fn switch_tiles(&mut self, tiles: &[SwitchTile]) {
        let height = |ui: &Ui, index: usize, width: f32| {
            ui.text_height(&tiles[index].label, width - 2.0 * PIXEL, Style::BODY)
                + TILE_ICON
                + 2.0 * GAP
                + PIXEL
        };
        self.grid(tiles.len(), LEAST_TILE_WIDTH, &height, &|ui, index, rect| tiles[index].draw(ui, rect));
    }

    /// Puts an icon before the label of the next switch, slider or stepper, where there is room.
    pub fn with_icon(&mut self, name: &str) -> &mut Self {
        self.icon = Some(Sprite::named(name)).filter(|_| self.width >= 330.0);
        self
    }

    /// A row with a label, and a widget of `width` beside it, or below it if there is no room.
    /// Gives the whole row and the widget's place.
    fn labelled(&mut self, label: &str, width: f32) -> Option<(Rect, Rect)> {
        let (style, target) = (Style::BODY.in_control(), self.ui.view.target);
        let icon = self.icon.take();
        let inner = self.width - 2.0 * GAP - icon.map_or(0.0, |_| ICON + GAP);
        let beside = inner - width - GAP;
        let stacked = width > self.width / 3.0 && self.ui.text_width(label, style) > beside;
        let label_height = self.ui.text_height(label, if stacked { inner } else { beside }, style);
        let row = self.row(if stacked { label_height + target } else { label_height.max(target) });
        self.gap(-GAP / 2.0);
        let row = row?;
        self.ui.rounded(row, PIXEL, self.ui.theme.button.faded(0.35));
        let mut room = row.inset(GAP, 0.0);
        let place =
            if stacked { room.cut_bottom(target) } else { room.cut_right(width + GAP).cut_right(width) };
        if let Some(icon) = icon {
            self.ui.fitted(
                icon,
                room.cut_left(ICON + GAP).cut_left(ICON).centered(ICON, ICON),
                self.ui.theme.dim,
            );
        }
        self.ui.text(label, room, style);
        Some((row, place.centered(place.w, target)))
    }

    fn add_labelled(&mut self, action: ActionId, role: Role, label: String, row: Rect) {
        self.ui.focus_ring(row, action.0);
        self.ui.add_control(Control::new(action, role, label, row));
    }

    /// The scene's `adjust` gets 1 when it is turned on.
    pub fn switch(&mut self, label: &str, on: bool, action: ActionId) {
        let Some((row, place)) = self.labelled(label, TOGGLE.0) else { return };
        draw_toggle(self.ui, place, on);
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
        let width = (self.width * 0.33).max(104.0).floor() + number_width;
        let Some((row, mut place)) = self.labelled(label, width) else { return };
        self.ui.text(&format!("{value}%"), place.cut_right(number_width), style);
        place.cut_right(GAP / 2.0);
        let (track, part) = (place.inset(GAP, 0.0), (value - low) as f32 / (high - low) as f32);
        self.ui.bar(track.centered(track.w, 6.0 * PIXEL), part, self.ui.theme.accent);
        let knob =
            Rect { x: track.x + track.w * part, w: 0.0, ..track }.centered(9.0 * PIXEL, ICON + 2.0 * PIXEL);
        self.ui.raised(knob, Color::IVORY, false);
        let range = Range { value, low, high, step, track, slides: true };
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

        let width = 2.0 * target + (self.ui.text_width(shown, style) + 2.0 * GAP).max(72.0);
        let Some((row, mut place)) = self.labelled(label, width) else { return };
        let range = Range { value, low, high, step, track: place, slides: false };
        let ends =
            [(place.cut_left(target), "icon_minus", low), (place.cut_right(target), "icon_plus", high)];
        for (end, icon, limit) in ends {
            let face = self.ui.raised(end.inset(PIXEL, PIXEL), self.ui.theme.button, false);
            let color = self.ui.theme.text.faded(if value == limit { 0.3 } else { 1.0 });
            self.ui.fitted(Sprite::named(icon), face.centered(ICON, ICON), color);
        }
        self.ui.text(shown, place, style);
        self.add_labelled(action, Role::Range(range), format!("{label}, {shown}"), row);
    }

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

    /// A game's modes, in one row wherever they fit. A low window has no room for their pictures.
    pub fn modes(&mut self, modes: &[PictureButton]) {
        let picture_height = if self.ui.view.is_low() { 0.0 } else { MODE_PICTURE };
        self.picture_buttons(modes, LEAST_MODE_WIDTH, picture_height);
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

    /// The height for a picture that would like `height`, unless its sheet can spare too little of that.
    pub fn banner_height(&mut self, height: f32) -> Option<f32> {
        self.ui.wants_banner = true;
        let spare = ((self.ui.banner_room - GAP) / PIXEL).floor() * PIXEL;
        (spare >= (0.6 * height).max(LEAST_BANNER)).then_some(height.min(spare))
    }

    /// A picture across the form, as far as there is height to spare for it.
    pub fn banner(&mut self, height: f32, picture: &dyn Fn(&mut Ui, Rect)) {
        let Some(height) = self.banner_height(height) else { return };
        self.custom(height, &|ui, rect| {
            ui.rounded(rect, PIXEL, Color::INK);
            let inside = rect.inset(PIXEL, PIXEL);
            ui.clipped(inside, &mut |ui| picture(ui, inside));
        });
    }
}

/// A switch that is shown as a tile, which is lit while it is on.
pub struct SwitchTile {
    pub icon: &'static str,
    pub label: String,
    pub on: bool,
    pub action: ActionId,
}

impl SwitchTile {
    fn draw(&self, ui: &mut Ui, rect: Rect) {
        let theme = ui.theme;
        let face = if self.on { ui.raised(rect, theme.button, false) } else { ui.well(rect) };
        let mut room = Rect { x: face.x, w: face.w, ..rect.inset(0.0, GAP) };
        let mut top =
            room.cut_top(TILE_ICON).centered((TILE_ICON + TOGGLE.0 + GAP).min(face.w - GAP), TILE_ICON);
        ui.fitted(
            Sprite::named(self.icon),
            top.cut_left(TILE_ICON),
            if self.on { theme.accent } else { theme.dim },
        );
        draw_toggle(ui, top.cut_right(TOGGLE.0), self.on);
        let ink = if self.on { theme.text } else { theme.dim };
        ui.text(&self.label, room, Style::BODY.centered().in_control().color(ink));
        ui.focus_ring(rect, self.action.0);
        ui.add_control(Control::new(self.action, Role::Switch(self.on), self.label.clone(), rect));
    }
}

/// A knob in a slot: to the right, past a green light, when on.
fn draw_toggle(ui: &mut Ui, place: Rect, on: bool) {
    let mut slot = place.centered(TOGGLE.0, TOGGLE.1);
    ui.pebble(slot, Color::OUTLINE);
    let light = if on { Color::GRASS } else { ui.theme.panel.mixed(ui.theme.edge, 0.3) };
    ui.rounded(slot.inset(PIXEL, PIXEL), PIXEL, light);
    let knob = if on { slot.cut_right(slot.h) } else { slot.cut_left(slot.h) };
    ui.raised(knob.inset(0.0, -PIXEL), if on { Color::IVORY } else { Color::STEEL }, false);
    if on {
        ui.fill(slot.centered(2.0 * PIXEL, 6.0 * PIXEL), Color::LIME);
    }
}

pub type Picture<'p> = Box<dyn Fn(&mut Ui, Rect) + 'p>;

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

    pub fn of_scene(button: Button, scenery: impl Into<Scenery>) -> Self {
        let scenery = scenery.into();
        Self::new(button, move |ui, frame| _ = scenery.clone().draw(ui, frame))
    }

    /// Shows these keys, a space apart, in place of the detail.
    pub fn keys(self, keys: String) -> Self {
        Self { keys: Some(keys), ..self }
    }

    /// Of the label, and of what is under it.
    fn text_heights(&self, ui: &Ui, width: f32) -> [f32; 2] {
        let height = |text: &str| ui.text_height(text, width - GAP, Style::BODY);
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
        if picture_height > 0.0 {
            ui.fill(frame, Color::INK);
            ui.clipped(frame, &mut |ui| (self.picture)(ui, frame));
            if self.button.is_off() {
                ui.fill(frame, Color::INK.faded(0.5));
                ui.fitted(Sprite::named("icon_lock"), frame.centered(TILE_ICON, TILE_ICON), Color::PAPER);
            }
        }
        let style = Style::BODY.centered().in_control();
        let mut room = Rect { y: face.y + PIXEL, ..face.centered(rect.w - GAP, label_height + rest) };
        ui.text(label, room.cut_top(label_height), style);
        match &self.keys {
            Some(keys) => ui.chips(keys, room, ui.theme.accent),
            None => _ = ui.text(detail, room, style.color(ui.theme.dim)),
        }
    }
}
