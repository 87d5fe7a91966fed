//! What the panels hold. A large window also shows the piece's form and the report below the palette.

pub mod help;
mod level;
mod piece;
mod report;

pub use report::{draw_badge, BADGE};

use super::{commands::Command, properties::Property};
use crate::{
    art::{atlas::Sprite, color::Color},
    scene::Actions,
    ui::{
        form::Form,
        locale::tr,
        painter::{GAP, PIXEL},
        text::Style,
    },
};

/// The side of a picture that leads a form.
const PORTRAIT: f32 = 36.0 * PIXEL;

/// A sprite on a plate that is `side` square, with text beside it. A narrow form has the text alone.
fn pictured(form: &mut Form, sprite: Sprite, side: f32, text: &str, style: Style) {
    let width = form.width - side - GAP;
    if width < 8.0 * form.ui.line_height(style) {
        return form.styled(text, style);
    }
    form.custom(form.ui.text_height(text, width, style).max(side), &|ui, mut row| {
        let plate = row.cut_left(side).centered(side, side);
        ui.well(plate);
        let room = 16.0 * PIXEL * (side / (16.0 * PIXEL)).floor();
        ui.fitted(sprite, plate.centered(room, room), Color::WHITE);
        ui.text(text, row.cut_right(width), style);
    });
}

fn property_row(form: &mut Form, actions: &Actions<Command>, label: &str, property: Property, value: i32) {
    let (label, action, (low, high)) =
        (tr!(form.lang, label), actions.bind(Command::Set(property)), property.bounds());
    let shown = if value == 0 && property != Property::Stones {
        tr!(form.lang, "editor.never")
    } else {
        value.to_string()
    };
    if high == 1 {
        form.switch(&label, value == 1, action);
    } else {
        form.stepper(&label, &shown, value, low..=high, 1, action);
    }
}
