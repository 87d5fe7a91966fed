//! A whole screen: a scene that fills the window, with a sheet beside or below its subject.

use super::{form::Fill, painter::Ui, scenery::Scenery};
use crate::art::geometry::Rect;

/// With less room than this beside it, a sheet stands in the middle.
const NARROWEST_PICTURE: f32 = 240.0;
/// A sheet may leave a small window less room than this, and then only its edges show the picture.
const LOWEST_PICTURE: f32 = 64.0;

pub struct PicturePage<'f> {
    /// What the sheet leaves for the picture's subject.
    pub room: Rect,
    area: Rect,
    width: f32,
    /// As [`Ui::sheet`] takes it.
    place: (f32, f32),
    fill: Fill<'f>,
}

impl<'f> PicturePage<'f> {
    pub fn below(ui: &mut Ui, area: Rect, width: f32, fill: Fill<'f>) -> Self {
        let place = (0.5, 1.0);
        let h = ui.sheet_rect(area, width, place, fill).y - area.y;
        Self { room: if h >= LOWEST_PICTURE { Rect { h, ..area } } else { area }, area, width, place, fill }
    }

    /// The sheet is at the right of a wide window, and otherwise below.
    pub fn beside(ui: &mut Ui, area: Rect, width: f32, fill: Fill<'f>) -> Self {
        if ui.view.is_portrait() {
            return Self::below(ui, area, width, fill);
        }
        let place = (0.96, 0.5);
        match ui.sheet_rect(area, width, place, fill).x - area.x {
            w if w >= NARROWEST_PICTURE => Self { room: Rect { w, ..area }, area, width, place, fill },
            _ => Self { room: area, area, width, place: (0.5, 0.5), fill },
        }
    }

    /// Returns the sheet's panel.
    pub fn draw(self, ui: &mut Ui, title: &str, scenery: Scenery) -> Rect {
        scenery.draw_around(ui, ui.view.window, self.room);
        self.draw_sheet(ui, title)
    }

    /// Draws the header and the sheet, over whatever has been drawn.
    pub fn draw_sheet(self, ui: &mut Ui, title: &str) -> Rect {
        ui.titled_header(title);
        ui.sheet(self.area, self.width, self.place, self.fill)
    }
}
