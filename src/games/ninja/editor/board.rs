//! The board as the editor shows it: the game's own picture, under the route, the flaws and the cursor.

use super::{
    analysis::{Remark, BAD, GOOD},
    document::Mode,
    edits,
    forms::{draw_badge, BADGE},
    layout::Layout,
    session::Session,
    tools::Tool,
};
use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Rect},
    games::ninja::board::{cursor, frame_level, guard_sprite, Pointing},
    rules::{
        grid::{Cell, Dir},
        ninja::{Action, Guard},
    },
    ui::{locale::tr, painter::Ui, view::View},
};

/// In units: too small to press with ease.
const TINY_CELL: f32 = 24.0;
/// A board of no more cells than this is always opened whole.
const FEW_CELLS: i32 = 16;

impl Session {
    pub fn camera(&self, view: &View) -> Camera {
        let area = Layout::new(view, self).board;
        let smallest_cell = if self.zoom.is_some() { view.target } else { 1.0 };
        frame_level(&self.document.draft, view, area, smallest_cell, self.zoom.unwrap_or_default())
    }

    /// A board whose cells are too small to press opens zoomed in on its start.
    pub fn zoom_if_tiny(&mut self, view: &View) {
        let tiles = &self.document.draft.tiles;
        if self.camera(view).cell < TINY_CELL && tiles.width().max(tiles.height()) > FEW_CELLS {
            self.document.cursor = self.analysis.level.start();
            self.zoom = Some(self.document.cursor.into());
        }
    }

    pub fn draw_board(&self, ui: &mut Ui, camera: &Camera, remarks: &[Remark]) {
        let (document, draft, lang) = (&self.document, &self.document.draft, ui.lang);
        self.board.draw(ui, camera, &Pointing::default());
        ui.clipped(camera.area, &mut |ui| {
            let line = ui.whole(camera.scale / 2.0);
            for cell in camera.visible().filter(|_| camera.cell >= 16.0) {
                let mut rect = camera.rect(cell);
                ui.fill(rect.cut_top(line), Color::WHITE.faded(0.08));
                ui.fill(rect.cut_left(line), Color::WHITE.faded(0.08));
            }
            self.draw_route(ui, camera);
            // The game's picture leaves out the guards that it could not play.
            for guard in draft.guards.iter().filter(|guard| !self.analysis.level.guards.contains(guard)) {
                let sprite = guard_sprite(guard, guard.facing().unwrap_or(Dir::Down));
                ui.sprite(sprite, camera.rect(edits::nearest(draft, guard.at())));
                self.draw_cells(ui, camera, guard);
            }
            if let Some(guard) = edits::guard_at(draft, document.selected_cell()) {
                self.draw_cells(ui, camera, &draft.guards[guard]);
            }
            for cell in self.analysis.flawed.cells() {
                ui.fill(camera.rect(cell), BAD.faded(0.3));
                ui.border(camera.rect(cell), ui.whole(camera.scale), BAD);
            }
            cursor(ui, camera, document.selected_cell(), ui.theme.accent);
            cursor(ui, camera, document.cursor, Color::WHITE);
            for (index, remark) in remarks.iter().enumerate().filter(|(_, it)| it.is_flaw || self.turn == 0) {
                let Some(mut rect) = remark.cell.map(|cell| camera.rect(cell)) else { continue };
                if camera.cell > 1.3 * BADGE && camera.area.contains(rect.center()) {
                    let corner = rect.cut_top(BADGE).cut_right(BADGE).moved(BADGE / 3.0, -BADGE / 3.0);
                    draw_badge(ui, corner.kept_in(camera.area), index, remark);
                } else {
                    ui.border(rect, line, if remark.is_flaw { BAD } else { Color::PAPER });
                }
            }
            if let Some(cell) = self.hovered.filter(|&cell| draft.tiles.contains(cell)) {
                ui.fill(camera.rect(cell), Color::WHITE.faded(0.15));
                let places =
                    document.mode == Mode::Tool && !matches!(document.tool, Tool::Select | Tool::Erase);
                if places && edits::piece_at(draft, cell).is_none() {
                    ui.tinted(document.tool.sprite(), camera.rect(cell), Color::WHITE.faded(0.6));
                }
            }
        });
        let size = (draft.tiles.width(), draft.tiles.height());
        ui.describe_grid(&tr!(lang, "ninja.board"), camera.board, size, document.cursor, &|cell| {
            self.describe(lang, cell, remarks)
        });
    }

    /// A guard's lamps, or its route with a knob on each corner.
    fn draw_cells(&self, ui: &mut Ui, camera: &Camera, guard: &Guard) {
        let (color, pixel) = (ui.theme.accent, camera.scale);
        let (Guard::Patrolling { path: cells } | Guard::Blinking { cells, .. }) = guard else { return };
        let mut last = guard.at();
        for &cell in cells.iter().filter(|&&cell| self.document.draft.tiles.contains(cell)) {
            if matches!(guard, Guard::Blinking { .. }) {
                ui.border(camera.rect(cell).inset(pixel, pixel), pixel, Color::INK);
                ui.border(camera.rect(cell), pixel, color);
            } else if cell != guard.at() {
                if !self.analysis.level.guards.contains(guard) && (cell.x == last.x || cell.y == last.y) {
                    ui.fill(between(camera, last, cell, pixel), color);
                }
                ui.rounded(between(camera, cell, cell, 6.0 * pixel), pixel, Color::INK);
                ui.fill(between(camera, cell, cell, 4.0 * pixel), color);
            }
            last = cell;
        }
    }

    /// The solution from this turn on: a line, with a square for a wait and a ring for a throw.
    fn draw_route(&self, ui: &mut Ui, camera: &Camera) {
        let pixel = ui.whole(camera.scale.max(2.0));
        for (color, width) in [(Color::INK.faded(0.6), 2.0 * pixel), (GOOD, pixel)] {
            let mut here = self.analysis.level.start();
            for (turn, &action) in self.route().iter().enumerate() {
                let from = here;
                match action {
                    Action::Step(dir) => here = here.step(dir),
                    Action::Wait if turn >= self.turn => {
                        ui.fill(between(camera, here, here, width + 3.0 * pixel), color)
                    }
                    Action::Throw(at) if turn >= self.turn => {
                        ui.tinted(Sprite::named("mark_target"), camera.rect(at), color)
                    }
                    _ => {}
                }
                // The ninja and the gate stay in the clear.
                let covered = |cell| cell == self.state.at || cell == self.analysis.level.goal();
                for cell in [from, here].into_iter().filter(|&cell| turn >= self.turn && !covered(cell)) {
                    let half = between(camera, from, here, width).overlap(camera.rect(cell));
                    ui.fill(half.unwrap_or_default(), color);
                }
            }
        }
    }
}

/// A bar from the middle of one cell to the middle of another in its row or column.
fn between(camera: &Camera, from: Cell, to: Cell, width: f32) -> Rect {
    let [from, to] = [from, to].map(|cell| camera.rect(cell).center());
    Rect::around(from.lerp(to, 0.5), (to.x - from.x).abs() + width, (to.y - from.y).abs() + width)
}
