//! A row of the review: what was typed, and what would have done.

use super::routes;
use crate::{
    art::{color::Color, geometry::Rect},
    rules::maze::{key_names, Stretch},
    ui::{
        form::Form,
        keys,
        locale::tr,
        painter::{GAP, PIXEL},
        text::Style,
    },
};

/// A longer run of keys loses its middle.
const MOST_KEYS_SHOWN: usize = 14;

fn brief(keys: &str) -> String {
    key_names(&keys::tallied(keys, MOST_KEYS_SHOWN))
}

/// The keys typed and the better ones, each on a chip, in as many lines as that takes.
pub fn row(form: &mut Form, index: usize, stretch: &Stretch) {
    const BADGE: f32 = 24.0;
    let (theme, style) = (form.ui.theme, Style::BODY.centered().in_control());
    let parts = [
        (brief(&stretch.typed), Some(routes::WASTE)),
        (tr!(form.lang, "maze.could_be"), None),
        (brief(&stretch.better), Some(theme.accent)),
    ];
    let saving = format!("−{}", stretch.wasted());
    let saving_width = form.ui.text_width(&saving, style) + GAP;
    let (room, line) = (form.width - BADGE - GAP - saving_width, form.ui.line_height(style) + GAP / 2.0);
    let mut next = Rect::new(0.0, 0.0, 0.0, line);
    let places = parts.each_ref().map(|(text, _)| {
        let w = (form.ui.text_width(text, style) + 1.5 * GAP).min(room);
        let (x, y) = if next.right() + w > room { (0.0, next.bottom()) } else { (next.right(), next.y) };
        next = Rect { x, y, w, ..next };
        next
    });
    form.custom(next.bottom(), &|ui, mut rect| {
        routes::badge(ui, rect.cut_left(BADGE).cut_top(line).centered(BADGE, BADGE), index);
        ui.text(&saving, rect.cut_right(saving_width).cut_top(line), style.right().color(theme.dim));
        ui.describe(&format!("{} {} {}", parts[0].0, parts[1].0, parts[2].0));
        for ((text, chip), place) in parts.iter().zip(places) {
            let place = place.moved(rect.x + GAP, rect.y);
            if chip.is_some() {
                ui.rounded(place, PIXEL, theme.button.mixed(Color::INK, 0.55));
            }
            ui.text(text, place, style.color(chip.unwrap_or(theme.text)));
        }
    });
}
