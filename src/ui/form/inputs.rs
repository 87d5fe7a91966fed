//! The rows that set a value: switches, sliders and steppers.

use super::Form;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    ui::{
        button::ICON,
        control::{ActionId, Control, Range, Role},
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};
use std::ops::RangeInclusive;

/// The width and height of a switch's slot.
const TOGGLE: (f32, f32) = (24.0 * PIXEL, 12.0 * PIXEL);
const TILE_ICON: f32 = 36.0;
const LEAST_TILE_WIDTH: f32 = 104.0;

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

impl Form<'_, '_> {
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
        let row = self.row(if stacked { label_height + target } else { label_height.max(target) })?;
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
        let row = self.labelled(label, TOGGLE.0).map(|(row, place)| {
            draw_toggle(self.ui, place, on);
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
        let row = self.labelled(label, (self.width * 0.33).max(104.0).floor() + number_width).map(
            |(row, mut place)| {
                self.ui.text(&format!("{value}%"), place.cut_right(number_width), style);
                place.cut_right(GAP / 2.0);
                range.track = place.inset(GAP, 0.0);
                let (track, part) = (range.track, (value - low) as f32 / (high - low) as f32);
                self.ui.bar(track.centered(track.w, 6.0 * PIXEL), part, self.ui.theme.accent);
                let knob = Rect { x: track.x + track.w * part, w: 0.0, ..track }
                    .centered(9.0 * PIXEL, ICON + 2.0 * PIXEL);
                self.ui.raised(knob, Color::IVORY, false);
                row
            },
        );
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
