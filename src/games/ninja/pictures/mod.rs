//! The illustrations behind the menus and the story.

mod glow;
mod menus;
mod sets;
mod stage;
mod story;

pub use glow::{dazzle, halo, oval};
pub use menus::{cover, guards_marching, library, rooftop, workshop};
pub use stage::Stage;
pub use story::{act, ending};

use crate::{
    art::{atlas::Sprite, geometry::Rect},
    ui::{form::Fill, painter::Ui},
};

/// The frames of the ninja's portrait.
#[derive(Clone, Copy)]
pub enum Mood {
    Resolute,
    Dismayed,
    Glad,
}

impl Mood {
    pub fn portrait(self) -> Sprite {
        Sprite::named("ninja_large").frame(self as usize)
    }
}

/// The widths of a form of buttons, and of one that lists levels.
pub const MENU_WIDTH: f32 = 472.0;
pub const LIST_WIDTH: f32 = 580.0;

/// A whole screen: a form under the picture in a tall window, and beside it in a wide one.
pub fn page(ui: &mut Ui, title: &str, width: f32, picture: fn(&mut Stage), fill: Fill) {
    PageLayout::beside(ui, width).draw(ui, title, &picture, fill);
}

/// Where a form lies on its picture, as [`Ui::sheet`] takes it.
pub struct PageLayout {
    pub area: Rect,
    width: f32,
    place: (f32, f32),
}

impl PageLayout {
    pub fn below(ui: &Ui, width: f32) -> Self {
        Self { area: ui.below_header(), width, place: (0.5, 1.0) }
    }

    /// At the right of a wide window, and otherwise below.
    pub fn beside(ui: &Ui, width: f32) -> Self {
        let below = Self::below(ui, width);
        if ui.view.is_portrait() {
            return below;
        }
        Self { place: (if below.area.w > 2.0 * width { 0.92 } else { 1.0 }, 0.5), ..below }
    }

    /// The picture's subject stands in the room that the form leaves. Returns the form's panel.
    pub fn draw(self, ui: &mut Ui, title: &str, picture: &dyn Fn(&mut Stage), fill: Fill) -> Rect {
        let Self { area, width, place } = self;
        let (sheet, mut room) = (ui.sheet_rect(area, width, place, fill), ui.below_header());
        if place.1 == 1.0 {
            room.h = sheet.y - room.y;
        } else {
            room.w = sheet.x - room.x;
        }
        Stage::paint(ui, room, picture);
        ui.titled_header(title);
        ui.sheet(area, width, place, fill)
    }
}
