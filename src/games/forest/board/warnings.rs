//! What the ground tells of each wolf: its shadow, its hearing, its round and its line.

use super::{
    cast::{chevron, Cast},
    scenery::around,
};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::seconds,
    },
    rules::{
        forest::{Wolf, WolfKind, WolfState},
        grid::{Cell, Dir},
    },
    ui::painter::Ui,
};

const CHARGE: Color = Color::ORANGE;
/// A shadow creeps in so many steps, and the frames between them repaint nothing.
const CREEP_STEPS: f32 = 4.0;

impl Cast<'_> {
    pub fn draw_warnings(&self, ui: &mut Ui) {
        for (index, wolf) in self.game.wolves.iter().enumerate() {
            self.draw_round(ui, wolf);
            match wolf.state {
                WolfState::Asleep => self.draw_hearing(ui, wolf.at()),
                _ if !self.is_hunting(wolf) || !self.is_in_view(wolf) => {}
                WolfState::Crouching(dir) | WolfState::Charging(dir) => self.draw_line(ui, wolf, dir),
                _ => {
                    if wolf.kind == WolfKind::Pacer {
                        self.draw_lantern_light(ui, wolf.at());
                    }
                    self.draw_shadow(ui, wolf, self.game.heading(index));
                }
            }
        }
    }

    fn paw(&self, ui: &mut Ui, at: Vec2, dir: Dir, size: f32, color: Color) {
        let (paw, scale) = (Sprite::named("paw").turned(dir as usize), size * self.camera.scale);
        ui.tinted(paw, self.camera.rect(at).centered(paw.width() * scale, paw.height() * scale), color);
    }

    /// A wolf that can catch her has a shadow, which creeps over the cell that it will leap to.
    fn draw_shadow(&self, ui: &mut Ui, wolf: &Wolf, heading: Option<Dir>) {
        let (at, cell) = (self.wolf_stride(wolf).2, self.camera.cell);
        let next = heading.map_or(wolf.at(), |dir| wolf.at().step(dir));
        let part = 1.0 - seconds(wolf.next_step - self.game.now) / seconds(wolf.delay);
        let part = (part * CREEP_STEPS).ceil() / CREEP_STEPS;
        let [from, to] =
            [at, at.lerp(next.into(), part.clamp(0.0, 1.0))].map(|at| self.camera.rect(at).center());
        let middle = from.lerp(to, 0.5) + Vec2::new(0.0, 0.2 * cell);
        let shadow =
            Rect::around(middle, (to.x - from.x).abs() + 1.2 * cell, (to.y - from.y).abs() + 0.8 * cell);
        ui.tinted(Sprite::named("disc"), shadow, Color::INK.faded(0.5));
        if let Some(dir) = heading {
            self.paw(ui, next.into(), dir, 1.5, Color::INK.faded(0.35 + 0.5 * part.max(0.0)));
        }
    }

    /// Flattened grass on the cells where Red would wake a sleeper.
    fn draw_hearing(&self, ui: &mut Ui, at: Cell) {
        let (reach, edge) = (self.game.tuning.hearing_cells as i32, Sprite::named("trodden"));
        let (color, inset) = (Color::WOLF_MARK.recolored(Color::VANILLA), -reach as f32 * self.camera.cell);
        ui.clipped(self.camera.board, &mut |ui| {
            ui.fill(self.camera.rect(at).inset(inset, inset), color.faded(0.2));
            for dir in Dir::ALL {
                let (dx, dy) = dir.offset();
                for along in -reach..=reach {
                    let cell = Cell::new(at.x + dx * reach + dy * along, at.y + dy * reach + dx * along);
                    ui.tinted(edge.turned(dir as usize), self.camera.rect(cell), color.faded(0.8));
                }
            }
        });
    }

    fn draw_round(&self, ui: &mut Ui, wolf: &Wolf) {
        for (&cell, &next) in wolf.round.iter().zip(wolf.round.iter().cycle().skip(1)) {
            if let Some(dir) = Dir::toward(cell, next) {
                self.paw(ui, cell.into(), dir, 1.0, Color::INK.faded(0.22));
            }
        }
    }

    /// The cells on which a pacer would see her.
    fn draw_lantern_light(&self, ui: &mut Ui, at: Cell) {
        let (color, scale) = (Color::WOLF_MARK, self.camera.scale);
        for dir in Dir::ALL {
            let (dx, dy) = dir.offset();
            let beam = |cell, inset: f32| {
                self.camera.rect(cell).inset(dy.abs() as f32 * inset, dx.abs() as f32 * inset)
            };
            for cell in self.game.sight_line(at, dir) {
                let lane = beam(cell, 2.0 * scale);
                ui.fill(lane, color.faded(0.24));
                for edge in around(lane, beam(cell, 3.0 * scale)) {
                    ui.fill(edge, color.faded(0.8));
                }
                ui.tinted(chevron(dir), lane.centered(8.0 * scale, 8.0 * scale), color.faded(0.7));
            }
        }
    }

    /// The cells that a charger is about to run through.
    fn draw_line(&self, ui: &mut Ui, wolf: &Wolf, dir: Dir) {
        let (line, scale) = (self.game.sight_line(wolf.at(), dir), self.camera.scale);
        for cell in line.take_while(|&cell| self.game.board.is_free(cell)) {
            let rect = self.camera.rect(cell);
            ui.fill(rect, CHARGE.faded(0.45));
            ui.tinted(chevron(dir), rect.inset(2.0 * scale, 2.0 * scale), Color::INK.faded(0.7));
        }
    }
}
