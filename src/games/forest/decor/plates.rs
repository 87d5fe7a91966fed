//! A row of small plates, each a sprite over a few words: items in the pause, and ways to score.

use crate::{
    art::{atlas::Sprite, color::Color},
    ui::{
        form::Form,
        painter::{GAP, PIXEL},
        text::Style,
    },
};

pub struct Plate {
    pub sprite: Sprite,
    /// A key, or a figure.
    pub headline: String,
    pub detail: String,
}

pub fn fill(form: &mut Form, plates: &[Plate]) {
    let (style, icon) = (Style::BODY.centered(), 16.0 * PIXEL + GAP / 2.0);
    let line = form.ui.line_height(style);
    let columns = if form.width >= plates.len() as f32 * 3.4 * line { plates.len() } else { 2 };
    let width = (form.width + GAP) / columns as f32 - 2.0 * GAP;
    for row in plates.chunks(columns) {
        let tallest = |text: fn(&Plate) -> &str| {
            row.iter().map(|plate| form.ui.text_height(text(plate), width, style)).fold(0.0, f32::max)
        };
        let (headline, detail) = (tallest(|plate| &plate.headline), tallest(|plate| &plate.detail));
        form.custom(icon + headline + detail + 2.0 * GAP, &|ui, rect| {
            for (index, plate) in row.iter().enumerate() {
                let place = rect.column(index, row.len(), GAP);
                ui.well(place);
                let mut inside = place.inset(GAP / 2.0, GAP / 2.0);
                ui.fitted(plate.sprite, inside.cut_top(icon), Color::WHITE);
                ui.text(&plate.headline, inside.cut_top(headline), style.color(ui.theme.accent));
                inside.cut_top(GAP / 2.0);
                ui.text(&plate.detail, inside.cut_top(ui.text_height(&plate.detail, width, style)), style);
            }
        });
    }
}
