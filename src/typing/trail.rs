//! The trail of a run's keys, under the board in the replay viewer.

use crate::{
    art::{color::Color, geometry::Rect},
    rules::keys::{as_resize, Input},
    ui::{
        keys,
        painter::{Ui, GAP, PIXEL},
    },
};

const CAP: f32 = 32.0;

/// Takes its strip off the bottom of `area`. The key just played is in the middle, lit.
pub fn draw(ui: &mut Ui, area: &mut Rect, moves: &[Input], made: usize) {
    let strip = area.cut_bottom(CAP + GAP / 2.0).inset(0.0, GAP / 4.0);
    let (played, to_come) = moves.split_at(made.min(moves.len()));
    let (mut left, mut right) = (strip, strip);
    left.cut_right(strip.w / 2.0 - CAP / 2.0);
    right.cut_left(left.w);
    for (index, key) in played.iter().rev().filter_map(key_of).enumerate() {
        let name = keys::name(ui.lang, key).unwrap_or(key.into());
        let Some(width) = cap_width(ui, &name, left) else { break };
        let colors = if index == 0 { (Color::GOLD, Color::INK) } else { (ui.theme.panel, ui.theme.dim) };
        draw_cap(ui, left.cut_right(width), &name, colors, true);
    }
    for key in to_come.iter().filter_map(key_of) {
        let name = keys::name(ui.lang, key).unwrap_or(key.into());
        let Some(width) = cap_width(ui, &name, right) else { break };
        draw_cap(ui, right.cut_left(width), &name, (ui.theme.button, ui.theme.text), false);
    }
}

/// The key of a move, if a finger typed it.
fn key_of(input: &Input) -> Option<char> {
    let Input::Keys(keys) = input else { return None };
    keys.chars().find(|&key| as_resize(key).is_none())
}

/// None if it is more than `room` has.
fn cap_width(ui: &Ui, name: &str, room: Rect) -> Option<f32> {
    Some((ui.keys_width(name, PIXEL) + 2.0 * GAP).max(CAP)).filter(|&width| width <= room.w)
}

fn draw_cap(ui: &mut Ui, rect: Rect, name: &str, (body, ink): (Color, Color), is_down: bool) {
    let face = ui.raised(rect.inset(PIXEL / 2.0, 0.0), body, is_down);
    ui.keys(name, face, PIXEL, ink);
}
