//! What can be picked up, and the house.

use super::{cast::Cast, effects::CLOAK_COLOR, scenery::is_gusty};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::wave,
    },
    rules::{
        forest::Garland,
        grid::{Cell, Dir},
    },
    ui::painter::Ui,
};

/// The last few flowers glint, so that nobody hunts for them.
const FEW_FLOWERS: usize = 3;

impl Cast<'_> {
    /// These hide in the dark.
    pub fn draw_items(&self, ui: &mut Ui) {
        let game = self.game;
        for &cell in &game.bombs {
            self.stand(ui, Sprite::named("bomb").frame(self.beat(6.0)), cell.into(), Color::WHITE);
        }
        for &cell in &game.berries {
            self.stand(ui, Sprite::named("berry"), cell.into(), Color::WHITE);
        }
        for (cell, name, color) in [(game.cloak, "cloak", CLOAK_COLOR), (game.cake, "cake", Color::WHITE)] {
            if let Some(cell) = cell {
                let afloat = Vec2::from(cell) - Vec2::new(0.0, 0.07 + 0.07 * wave(self.time));
                self.stand(ui, Sprite::named(name), afloat, Color::WHITE);
                self.glint(ui, afloat, color);
            }
        }
    }

    /// The flowers and the house, which show even in the dark.
    pub fn draw_goals(&self, ui: &mut Ui) {
        let (game, poses) = (self.game, [Sprite::named("flower"), Sprite::named("flower_sway")]);
        let garlands = game.night.as_ref().map_or(&[][..], |night| &night.garlands);
        garlands.iter().for_each(|garland| self.draw_vine(ui, garland));
        for &cell in &game.flowers {
            // Nothing may be as bright as Red, least of all a flower that she cannot see yet.
            let is_far = game.seen.is_some() && !game.is_in_sight(cell);
            let tint = Color::WHITE.mixed(self.view.look.ground, if is_far { 0.45 } else { 0.12 });
            if self.view.look.is_night {
                let halo = self.camera.rect(Vec2::from(cell) - Vec2::new(0.0, 0.15));
                ui.tinted(Sprite::named("disc"), halo, Color::PAPER.faded(0.13));
            }
            // A garland's flowers are all of one kind.
            let first = garlands
                .iter()
                .rfind(|garland| garland.cells.contains(&cell))
                .map_or(cell, |garland| garland.cells[0]);
            self.stand(
                ui,
                poses[usize::from(is_gusty(cell, self.time))].frame(self.view.look.flower_kind(first)),
                cell.into(),
                tint,
            );
            if game.flowers.len() <= FEW_FLOWERS {
                self.glint(ui, cell.into(), Color::WHITE);
            }
        }
        if let Some(cell) = game.golden {
            self.glow(ui, cell.into(), 1.5, Color::GOLD.faded(0.16));
            self.stand(ui, Sprite::named("golden_flower"), cell.into(), Color::WHITE);
            self.glint(ui, cell.into(), Color::GOLD);
        }
        if let Some(house) = game.board.house() {
            self.draw_house(ui, house);
        }
    }

    /// It is gold for as long as the garland can still be picked in order.
    fn draw_vine(&self, ui: &mut Ui, garland: &Garland) {
        let color = if garland.is_in_order() { Color::OCHRE } else { Color::GREEN };
        let stem = |cell: Cell| self.camera.rect(cell).center() + Vec2::new(0.0, self.camera.cell / 4.0);
        for pair in
            garland.cells.windows(2).filter(|pair| pair.iter().all(|cell| self.game.flowers.contains(cell)))
        {
            let (from, to, width) = (stem(pair[0]), stem(pair[1]), 2.0 * self.camera.scale);
            ui.fill(
                Rect::around(
                    from.lerp(to, 0.5),
                    (to.x - from.x).abs() + width,
                    (to.y - from.y).abs() + width,
                ),
                color,
            );
        }
    }

    fn draw_house(&self, ui: &mut Ui, house: Cell) {
        let open = self.game.flowers.is_empty();
        self.stand(ui, Sprite::named("house").frame(open.into()), house.into(), Color::WHITE);
        if open && self.game.is_playing() {
            self.glint(ui, house.into(), Color::GOLD);
            if let Some(door) = Dir::ALL.into_iter().find(|&dir| self.game.board.is_free(house.step(dir))) {
                self.point_at(ui, house.into(), door);
            }
        }
    }
}
