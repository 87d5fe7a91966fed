//! A scroll's paper, with its age and its rollers.

use super::parchment::{Parchment, ROLLER};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, motion::scatter},
    rules::grid::Cell,
    ui::painter::Ui,
};

impl Parchment {
    pub fn draw_paper(&self, ui: &mut Ui) {
        let (paper, pixel) = (self.paper, self.pixel);
        for x in [paper.x - 2.0 * pixel, paper.right()] {
            ui.fill(Rect { x, w: 2.0 * pixel, ..paper }, Color::INK.faded(0.6));
        }
        self.draw_sheet(ui);
        for y in [paper.y - ROLLER * pixel, paper.bottom()] {
            roller(ui, Rect { y, h: ROLLER * pixel, ..paper.inset(-2.0 * pixel, 0.0) }, pixel);
        }
    }

    pub fn draw_sheet(&self, ui: &mut Ui) {
        ui.fill(self.paper, Color::SCROLL_PAPER);
        ui.scenery(&mut |ui| self.draw_age(ui));
    }

    /// Browned and nicked edges, which move with the text, and the rollers' shadows.
    fn draw_age(&self, ui: &mut Ui) {
        let (paper, pixel, brown) = (self.paper, self.pixel, Color::CHESTNUT);
        for depth in [1.0, 3.0, 7.0, 13.0] {
            let (mut sides, mut ends) = (paper, paper);
            let depth = depth * pixel;
            for strip in [
                sides.cut_left(depth),
                sides.cut_right(depth),
                ends.cut_top(depth / 2.0),
                ends.cut_bottom(depth / 3.0),
            ] {
                ui.fill(strip, brown.faded(0.075));
            }
        }
        ui.clipped(paper, &mut |ui| {
            for y in self.origin.y as i32..=self.origin.y as i32 + self.lines {
                for side in 0..2 {
                    let luck = scatter(Cell::new(side, y), 2);
                    let (w, h) = ((1 + luck / 3 % 2) as f32 * pixel, (1 + luck / 7 % 4) as f32 * pixel);
                    let top = self.corner(Cell::new(0, y)).y + (luck / 32 % 14) as f32 * pixel;
                    let nick = Rect::new(if side == 0 { paper.x } else { paper.right() - w }, top, w, h);
                    ui.fill(nick, brown.faded(if luck.is_multiple_of(3) { 0.6 } else { 0.25 }));
                }
            }
        });
    }
}

/// Rolled paper, lit from above, with a brass knob at each end.
pub fn roller(ui: &mut Ui, rect: Rect, pixel: f32) {
    let mut rest = rect;
    for (rows, shade) in [
        (1, Color::UMBER),
        (1, Color::SAND),
        (1, Color::VANILLA),
        (2, Color::PARCHMENT),
        (1, Color::SAND),
        (1, Color::TAN),
        (1, Color::UMBER),
    ] {
        ui.fill(rest.cut_top(rows as f32 * pixel), shade);
    }
    let knob = Sprite::named("scroll_knob");
    let w = knob.width() * pixel;
    ui.sprite(knob, Rect { x: rect.x - w, w, ..rect });
    ui.sprite(knob.flipped(true), Rect { x: rect.right(), w, ..rect });
}
