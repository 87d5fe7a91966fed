//! The land of the trails' map: rows of woods in which the day wears on, and the path through them.

use super::map::ENDING;
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{arc, wave},
    },
    games::forest::board::look::Look,
    ui::{
        painter::{Ui, PIXEL},
        scenery::Stage,
    },
};

/// In pixels of art: the least room of a stop, and how much of its row lies under the horizon.
const PLOT: Vec2 = Vec2::new(56.0, 62.0);
const MEADOW: f32 = 48.0;

/// The stops go back and forth in rows, like a snake.
#[derive(Clone, Copy)]
pub struct Route {
    pub rect: Rect,
    /// Units to a pixel of art.
    pub scale: f32,
    pub columns: u32,
}

impl Route {
    /// It is taller than `room` if it must be.
    pub fn new(ui: &Ui, room: Rect) -> Self {
        let scale = ui.whole(if room.w.min(room.h) >= 600.0 { 1.5 * PIXEL } else { PIXEL });
        let columns = if room.w >= 5.0 * PLOT.x * scale && room.w > room.h { 5 } else { 3 };
        let h = room.h.max(ENDING.div_ceil(columns) as f32 * PLOT.y * scale);
        Self { rect: Rect { h, ..room }, scale, columns }
    }

    fn rows(&self) -> u32 {
        ENDING.div_ceil(self.columns)
    }

    /// From one stop to the next along a row.
    pub fn pitch(&self) -> f32 {
        self.rect.w / self.columns as f32
    }

    fn stage(&self, row: u32) -> Stage {
        let band = self.rect.row(row as usize, self.rows() as usize, 0.0);
        let meadow = MEADOW.max(band.h / self.scale * 0.66).floor();
        Stage::with_horizon(Rect { y: band.y.floor(), h: band.h.floor(), ..band }, self.scale, meadow)
    }

    pub fn look(&self, number: u32) -> Look {
        let row = (number - 1) / self.columns;
        Look::named(["noon", "pines", "moonlit"][((3 * row + 1) / self.rows()) as usize])
    }

    /// The foot of a stop's stump.
    pub fn feet(&self, number: u32) -> Vec2 {
        let (row, along) = ((number - 1) / self.columns, (number - 1) % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        let x = (column as f32 + 0.5 - self.columns as f32 / 2.0) * self.pitch() / self.scale;
        self.stage(row).at(x, -22.0 - (number % 2) as f32 * 3.0)
    }

    /// Fills the window. The path is trodden as far as the stop `reached`.
    pub fn draw(&self, ui: &mut Ui, reached: u32) {
        let window = ui.view.window;
        for row in 0..self.rows() {
            // Each row's meadow runs on until the next row's trees hide it.
            let foot = if row + 1 < self.rows() { self.stage(row + 1).origin.y } else { window.bottom() };
            let stage = Stage { frame: Rect { h: foot - window.y, ..window }, ..self.stage(row) };
            let scenery = self.look(row * self.columns + 1).scenery("trail_row").with("band", row as f32);
            scenery
                .with("pitch", self.pitch() / self.scale)
                .with("stops", self.columns as f32)
                .draw_on(ui, stage);
        }
        (1..ENDING).for_each(|number| self.draw_stretch(ui, number, number < reached));
        let last = Stage::new(window, self.feet(ENDING), self.scale).moved(36.0, 0.0);
        self.look(ENDING).scenery("cottage").draw_on(ui, last);
    }

    /// The path from a stop to the next: it wanders along a row, and swings wide to the row below.
    fn draw_stretch(&self, ui: &mut Ui, number: u32, is_trodden: bool) {
        let [from, to] = [number, number + 1].map(|stop| self.feet(stop) - Vec2::new(0.0, 5.0 * self.scale));
        let outward = (from.x - self.rect.center().x).signum() * self.pitch() * 0.4;
        let place = |part: f32| {
            let swing = match number % self.columns {
                0 => Vec2::new(outward * arc(part).sqrt(), 0.0),
                _ => Vec2::new(0.0, wave(part) * 4.0 * self.scale),
            };
            let offset = (from.lerp(to, part) + swing - from) * (1.0 / self.scale);
            from + Vec2::new(offset.x.round(), offset.y.round()) * self.scale
        };
        let (stone, earth) = (Sprite::named("paving"), self.look(number).earth());
        let steps = ((to - from).length() / self.scale / if is_trodden { 2.0 } else { 11.0 }) as usize;
        for (color, drop) in [(earth.mixed(Color::INK, 0.4), 5.0), (earth, 4.0)] {
            for step in 0..=steps {
                let feet = place(step as f32 / steps as f32) + Vec2::new(0.0, drop * self.scale);
                ui.standing(stone.frame(usize::from(!is_trodden)), feet, self.scale, color);
            }
        }
    }
}
