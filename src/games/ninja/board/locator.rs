//! Finding one's way on a large board: a small map of what is in view, and rings round the ninja and the gate.

use super::{thumbnail::plain_minimap, view::NinjaView};
use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Rect},
    rules::ninja::Tile,
    ui::painter::{Ui, PIXEL},
};

/// In units. On smaller cells the ninja and the gate are hard to find.
const SPECK: f32 = 28.0;

impl NinjaView {
    /// The whole board in `rect`, with a frame round the part that `camera` shows.
    pub fn draw_locator(&self, ui: &mut Ui, camera: &Camera, rect: Rect) {
        let (columns, rows) = (self.level.tiles.width() as f32, self.level.tiles.height() as f32);
        let side = ui.whole((rect.w / columns).min(rect.h / rows));
        let map = rect.centered(columns * side, rows * side);
        let shrunk = |rect: Rect| {
            let (x, y, ratio) = (rect.x - camera.board.x, rect.y - camera.board.y, side / camera.cell);
            Rect::new(map.x + x * ratio, map.y + y * ratio, rect.w * ratio, rect.h * ratio)
        };
        ui.rounded(map.inset(-PIXEL, -PIXEL), PIXEL, Color::INK);
        plain_minimap(&self.level).draw(&mut ui.canvas, rect);
        let shown = camera.board.overlap(camera.area).unwrap_or_default();
        ui.border(shrunk(shown).inset(-PIXEL, -PIXEL), PIXEL, ui.theme.accent);
        ui.fill(shrunk(camera.rect(self.focus())).inset(-1.0, -1.0), Color::WHITE);
    }

    pub(super) fn draw_beacons(&self, ui: &mut Ui, camera: &Camera) {
        let (level, tiles) = (&self.level, &self.level.tiles);
        // A small board in a small window needs none.
        if camera.cell >= SPECK || camera.follows || tiles.width().max(tiles.height()) <= 16 {
            return;
        }
        let beacons = [
            (tiles[level.goal()] == Tile::Goal, level.goal().into(), Color::MINT),
            (tiles[level.start()] == Tile::Start, self.focus(), Color::WHITE),
        ];
        for (_, at, color) in beacons.into_iter().filter(|beacon| beacon.0) {
            let ring = camera.rect(at).inset(-camera.cell / 2.0, -camera.cell / 2.0);
            ui.tinted(Sprite::named("mark_cursor"), ring, color);
        }
    }
}
