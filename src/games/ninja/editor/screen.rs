//! Draws the editor: its header, the board under the route and the flaws, the line of advice, and the dock.

use super::{
    analysis::{Remark, BAD, GOOD},
    commands::{button, Command, PanelKind},
    document::Mode,
    edits,
    forms::{draw_badge, Forms, BADGE},
    layout::{Layout, BUTTON_GAP, ROOM_FOR_FORM},
    row,
    session::Session,
    tools::{Tool, FIRST_PIECE, TOOLS},
};
use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Rect},
    games::ninja::board::footsteps,
    games::ninja::board::{cursor, guard_sprite, Pointing, Skin},
    rules::ninja::Hero,
    rules::{
        grid::{Cell, Dir},
        ninja::{Action, Guard},
    },
    scene::Actions,
    ui::{
        button::{Button, ICON},
        input::Key,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        sheets::Common,
        text::Style,
    },
};

/// The side of the small map, at most.
const LOCATOR: f32 = 64.0;
const DONE_WIDTH: f32 = 140.0;
/// In a framed dock.
const SHELF_HEIGHT: f32 = 58.0;
/// The back of the shelves that the tools stand on, and each shelf's top and edge.
const WOOD: [Color; 3] = [Color::UMBER, Color::TAN, Color::BROWN];

pub struct Screen<'a> {
    pub session: &'a Session,
    pub actions: &'a Actions<Command>,
}

impl Screen<'_> {
    pub fn draw(&self, ui: &mut Ui) {
        let (layout, camera) = (self.session.layout(&ui.view), self.session.camera(&ui.view));
        let remarks = self.session.analysis.remarks(ui.lang);
        Skin::of_level(&self.session.document.draft).draw_grounds(ui, &camera);
        self.draw_board(ui, &camera, &remarks);
        self.draw_header(ui);
        if layout.panel_in_dock {
            return;
        }
        self.draw_dock(ui, &layout, &remarks);
        let (text, wrong) =
            self.session.message(ui.lang, ui.state.touch || layout.message.w < 700.0, &remarks);
        let color = if wrong { BAD } else { ui.theme.text };
        let mut strip = layout.message;
        ui.fill(strip, Color::INK.faded(0.8));
        if layout.framed && self.session.document.mode != Mode::Tool {
            let done = strip.cut_right(DONE_WIDTH).centered(DONE_WIDTH, ui.view.target);
            self.draw_dock_button(ui, done, Command::Done);
        }
        let side = strip.h.min(LOCATOR);
        if camera.follows && ui.text_height(&text, strip.w - side - 3.0 * GAP, Style::BODY) <= strip.h {
            self.session.board.draw_locator(ui, &camera, strip.cut_right(side + GAP).centered(side, side));
        }
        ui.text(&text, strip.inset(GAP, 0.0), Style::BODY.centered().color(color));
    }

    fn draw_header(&self, ui: &mut Ui) {
        let (lang, target) = (ui.lang, ui.view.target);
        let mut bar = ui.header().bar;
        let back = Button::new(tr!(lang, "common.back"), Common::Back).icon("icon_back").icon_only();
        ui.button(bar.cut_left(target), back);
        let unless = |able: bool, reason| (!able).then(|| tr!(lang, reason));
        let buttons = [
            (
                "editor.undo",
                "icon_undo",
                Command::Undo,
                'z',
                unless(self.session.document.can_undo(), "ninja.refused.no_undo"),
            ),
            (
                "editor.redo",
                "icon_redo",
                Command::Redo,
                'y',
                unless(self.session.document.can_redo(), "ninja.refused.no_redo"),
            ),
            ("editor.level", "icon_menu", Command::Show(PanelKind::Level), 'l', None),
            ("common.share", "icon_share", Command::Show(PanelKind::Share), 'x', None),
            ("editor.test", "icon_play", Command::Test, 't', self.session.why_unplayable(lang)),
        ];
        // The narrowest window reaches sharing through the level's panel.
        let left_out = if bar.w < 5.0 * (target + BUTTON_GAP) { "common.share" } else { "" };
        let (wide, mut placed) = (bar.w > 760.0, Vec::new());
        for (label, icon, command, key, off) in buttons.into_iter().rev().filter(|row| row.0 != left_out) {
            let plain =
                button(self.actions, lang, label, icon, command.clone()).key(Key::Letter(key)).off(off);
            let plain = match command {
                Command::Test if self.session.document.mode == Mode::Tool => plain.primary(),
                Command::Test | Command::Show(_) => plain,
                _ => plain.instant(),
            };
            let labelled = wide && !matches!(command, Command::Undo | Command::Redo);
            let width = if labelled {
                ui.button_width(&plain) + if ui.state.touch { 0.0 } else { ICON + 2.0 * GAP }
            } else {
                target
            };
            placed.insert(0, (bar.cut_right(width), if labelled { plain } else { plain.icon_only() }));
            bar.cut_right(if wide { GAP / 2.0 } else { BUTTON_GAP });
        }
        if bar.w > 220.0 {
            ui.text(
                &row::level_title(&self.session.document.draft, lang),
                bar.inset(GAP, -GAP / 2.0),
                Style::BODY.bold(),
            );
        }
        for (rect, button) in placed {
            ui.button(rect, button);
        }
    }

    // The board

    fn draw_board(&self, ui: &mut Ui, camera: &Camera, remarks: &[Remark]) {
        let (document, draft, lang) = (&self.session.document, &self.session.document.draft, ui.lang);
        self.session.board.draw(ui, camera, &Pointing::default());
        ui.clipped(camera.area, &mut |ui| {
            let line = ui.whole(camera.scale / 2.0);
            for cell in camera.visible().filter(|_| camera.cell >= 16.0) {
                let mut rect = camera.rect(cell);
                ui.fill(rect.cut_top(line), Color::WHITE.faded(0.08));
                ui.fill(rect.cut_left(line), Color::WHITE.faded(0.08));
            }
            self.draw_route(ui, camera);
            // The game's picture leaves out the guards that it could not play.
            for guard in
                draft.guards.iter().filter(|guard| !self.session.analysis.level.guards.contains(guard))
            {
                let sprite = guard_sprite(guard, guard.facing().unwrap_or(Dir::Down));
                ui.sprite(sprite, camera.rect(edits::nearest(draft, guard.at())));
                self.draw_cells(ui, camera, guard);
            }
            if let Some(guard) = edits::guard_at(draft, document.selected_cell()) {
                self.draw_cells(ui, camera, &draft.guards[guard]);
            }
            for cell in self.session.analysis.flawed.cells() {
                ui.fill(camera.rect(cell), BAD.faded(0.3));
                ui.border(camera.rect(cell), ui.whole(camera.scale), BAD);
            }
            cursor(ui, camera, document.selected_cell(), ui.theme.accent);
            cursor(ui, camera, document.cursor, Color::WHITE);
            for (index, remark) in
                remarks.iter().enumerate().filter(|(_, it)| it.is_flaw || self.session.turn == 0)
            {
                let Some(mut rect) = remark.cell.map(|cell| camera.rect(cell)) else { continue };
                if camera.cell > 1.3 * BADGE && camera.area.contains(rect.center()) {
                    let corner = rect.cut_top(BADGE).cut_right(BADGE).moved(BADGE / 3.0, -BADGE / 3.0);
                    draw_badge(ui, corner.kept_in(camera.area), index, remark);
                } else {
                    ui.border(rect, line, if remark.is_flaw { BAD } else { Color::PAPER });
                }
            }
            if let Some(cell) = self.session.hovered.filter(|&cell| draft.tiles.contains(cell)) {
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
            self.session.describe(lang, cell, remarks)
        });
    }

    /// A guard's lamps, or its route with a knob on each corner.
    fn draw_cells(&self, ui: &mut Ui, camera: &Camera, guard: &Guard) {
        let (color, pixel) = (ui.theme.accent, camera.scale);
        let (Guard::Patrolling { path: cells } | Guard::Blinking { cells, .. }) = guard else { return };
        let mut last = guard.at();
        for &cell in cells.iter().filter(|&&cell| self.session.document.draft.tiles.contains(cell)) {
            if matches!(guard, Guard::Blinking { .. }) {
                ui.border(camera.rect(cell).inset(pixel, pixel), pixel, Color::INK);
                ui.border(camera.rect(cell), pixel, color);
            } else if cell != guard.at() {
                if !self.session.analysis.level.guards.contains(guard)
                    && (cell.x == last.x || cell.y == last.y)
                {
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
        let (session, level) = (self.session, &self.session.analysis.level);
        let steps = footsteps(level, session.route());
        // The heroes and the gate stay in the clear.
        let covered = |cell| session.state.hero_at(cell).is_some() || cell == level.goal();
        for (edge, width) in [(Some(Color::INK.faded(0.6)), 2.0 * pixel), (None, pixel)] {
            for (turn, &action) in session.route().iter().enumerate().skip(session.turn) {
                let color = edge.unwrap_or(GOOD);
                match action {
                    Action::Wait => {
                        let last = steps.iter().rfind(|step| step.turn < turn && step.hero == Hero::Rabbit);
                        let here = last.map_or(level.start(), |step| step.from.step(step.dir));
                        ui.fill(between(camera, here, here, width + 3.0 * pixel), color);
                    }
                    Action::Throw(at) => ui.tinted(Sprite::named("mark_target"), camera.rect(at), color),
                    _ => {}
                }
            }
            for step in steps.iter().filter(|step| step.turn >= session.turn) {
                let (to, lane) = (step.from.step(step.dir), step.lane() * camera.cell);
                let line = between(camera, step.from, to, width).moved(lane.x, lane.y);
                for cell in [step.from, to].into_iter().filter(|&cell| !covered(cell)) {
                    ui.fill(
                        line.overlap(camera.rect(cell)).unwrap_or_default(),
                        edge.unwrap_or(step.color()),
                    );
                }
            }
        }
    }

    // The dock

    fn draw_dock(&self, ui: &mut Ui, layout: &Layout, remarks: &[Remark]) {
        let (lang, document, mut dock) = (ui.lang, &self.session.document, layout.dock);
        let window = ui.view.window;
        let edge = if ui.view.is_portrait() { Rect { x: 0.0, ..dock } } else { dock };
        if layout.framed {
            dock = ui.frame(dock.inset(GAP / 2.0, GAP));
        } else {
            ui.fill(Rect { w: window.w, h: window.h, ..edge }, ui.theme.panel);
        }
        dock = dock.inset(GAP / 2.0, GAP / 2.0);
        let tools = if layout.palette { TOOLS.len() } else { FIRST_PIECE };
        let mut items: Vec<_> = (0..tools).map(|index| (Command::SelectTool(index), 1)).collect();
        items.extend((!layout.palette).then_some((Command::Show(PanelKind::Pieces), 2)));
        // A framed dock leaves Done to the line of advice.
        if document.mode == Mode::Tool || layout.framed {
            items.extend([(Command::Rotate, 1), (Command::Show(PanelKind::Piece), 1)]);
        } else {
            items.push((Command::Done, 2));
        }
        items.extend([(Command::PreviousTurn, 1), (Command::NextTurn, 1), (Command::Zoom, 1)]);
        let roomy = layout.palette && layout.columns == 8;
        items.push((Command::Show(PanelKind::Report), if roomy { 4 } else { 3 }));
        items.extend(roomy.then_some((Command::Show(PanelKind::Help), 1)));
        let (mut column, mut row) = (layout.columns, Rect::default());
        for (command, span) in items {
            if column + span > layout.columns {
                let is_shelf = layout.palette && matches!(command, Command::SelectTool(_));
                dock.cut_top(if layout.framed && !is_shelf { GAP } else { 0.0 });
                let height = if layout.framed && is_shelf { SHELF_HEIGHT } else { 0.0 };
                (column, row) = (0, dock.cut_top(height.max(ui.view.target)));
                dock.cut_top(BUTTON_GAP);
                if is_shelf {
                    draw_shelf(ui, row);
                }
            }
            let [first, last] =
                [column, column + span - 1].map(|index| row.column(index, layout.columns, BUTTON_GAP));
            self.draw_dock_button(ui, Rect { w: last.right() - first.x, ..first }, command);
            column += span;
        }
        if dock.h >= ROOM_FOR_FORM {
            let forms = Forms { session: self.session, actions: self.actions };
            ui.form(dock, &|form| {
                match edits::piece_at(&document.draft, document.selected_cell())
                    .filter(|piece| piece.description().is_some())
                {
                    Some(piece) => {
                        form.section(&piece.name(lang));
                        forms.fill_piece(form, piece, Vec::new());
                    }
                    None => {
                        if let Some(description) = document.tool.description() {
                            form.section(&document.tool.name(lang));
                            form.text(&tr!(lang, &description));
                        }
                    }
                }
                form.section(&tr!(lang, "editor.solver"));
                forms.fill_report(form, remarks);
            });
        }
    }

    fn draw_dock_button(&self, ui: &mut Ui, rect: Rect, command: Command) {
        let (lang, document) = (ui.lang, &self.session.document);
        let piece = edits::piece_at(&document.draft, document.selected_cell());
        let unless = |able: bool, reason| (!able).then(|| tr!(lang, reason));
        let (label, icon, key, off) = match command {
            Command::SelectTool(index) => {
                let (tool, key, _) = TOOLS[index];
                let (button, id) =
                    (self.actions.button(tool.name(lang), command.clone()), self.actions.bind(command));
                draw_tool(ui, rect, button, tool.sprite(), document.tool == tool);
                draw_key(ui, rect, ui.focus.hovered == Some(id.0) || document.tool == tool, key);
                return;
            }
            Command::Show(kind @ (PanelKind::Pieces | PanelKind::Report)) => {
                let verdict = self.session.analysis.verdict();
                let (label, picture, key) = match kind {
                    PanelKind::Report => (
                        verdict.text(lang, false),
                        (Sprite::named(verdict.badge().0), verdict.badge().1),
                        'c',
                    ),
                    _ if document.tool.index() < FIRST_PIECE => {
                        (tr!(lang, "editor.pieces"), (Sprite::named("icon_plus"), Color::WHITE), 'a')
                    }
                    _ => (tr!(lang, "editor.pieces"), (document.tool.sprite(), Color::WHITE), 'a'),
                };
                let room = picture_button(
                    ui,
                    rect,
                    self.actions.button(&label, command).key(Key::Letter(key)),
                    picture,
                    false,
                );
                ui.text(&label, room, Style::BODY.in_control());
                return;
            }
            Command::Show(PanelKind::Help) => {
                ui.button(rect, button(self.actions, lang, "editor.help", "icon_help", command).icon_only());
                return;
            }
            Command::Done => {
                ui.button(
                    rect,
                    self.actions.button(tr!(lang, "editor.done"), command).key(Key::Escape).primary(),
                );
                return;
            }
            Command::Rotate => {
                ("editor.turn", "icon_restart", 'r', unless(document.can_rotate(), "editor.no_turn"))
            }
            Command::Show(_) => {
                ("editor.tune", "icon_pencil", 'i', unless(piece.is_some(), "editor.no_piece"))
            }
            Command::PreviousTurn => {
                ("editor.earlier", "icon_step", 'b', unless(self.session.turn > 0, "editor.first_turn"))
            }
            Command::NextTurn => ("editor.later", "icon_step", 'n', None),
            _ => {
                let small =
                    self.session.zoom.is_some() || self.session.camera(&ui.view).cell < ui.view.target;
                ("editor.zoom", "icon_zoom", 'f', unless(small, "editor.no_zoom"))
            }
        };
        let color = ui.theme.text.faded(if off.is_some() { 0.35 } else { 1.0 });
        let plain = self.actions.button(tr!(lang, label), command.clone()).key(Key::Letter(key)).off(off);
        let plain = match command {
            Command::Zoom => plain.selected(self.session.zoom.is_some()),
            Command::PreviousTurn | Command::NextTurn => plain.instant(),
            _ => plain,
        };
        picture_button(
            ui,
            rect,
            plain,
            (Sprite::named(icon).flipped(command == Command::PreviousTurn), color),
            true,
        );
        draw_key(ui, rect, ui.focus.hovered == Some(self.actions.bind(command).0), key);
    }
}

/// The key of a button that has only a picture, while the mouse is on it.
fn draw_key(ui: &mut Ui, rect: Rect, hovered: bool, key: char) {
    if hovered && !ui.state.touch {
        let style = Style::BODY.size(PIXEL).outlined().right().decor();
        ui.text(&Key::Letter(key).label(ui.lang), rect.inset(PIXEL, 0.0).cut_bottom(20.0), style);
    }
}

/// A button that shows a picture. Returns the room beside the picture, unless that is `alone`.
fn picture_button(ui: &mut Ui, rect: Rect, button: Button, picture: (Sprite, Color), alone: bool) -> Rect {
    let mut face = ui.button(rect, button.icon_only().blank());
    let place = if alone { face } else { face.cut_left(picture.0.width() * PIXEL + 1.5 * GAP) };
    ui.fitted(picture.0, place.centered(16.0 * PIXEL, 16.0 * PIXEL), picture.1);
    face
}

fn draw_shelf(ui: &mut Ui, row: Rect) {
    ui.scenery(&mut |ui| {
        let mut back = row.inset(-PIXEL, -PIXEL / 2.0);
        ui.fill(back.cut_bottom(PIXEL), WOOD[2]);
        ui.fill(back.cut_bottom(2.0 * PIXEL), WOOD[1]);
        ui.fill(back.cut_top(3.0 * PIXEL), WOOD[0].mixed(Color::INK, 0.5));
        ui.fill(back, WOOD[0]);
    });
}

/// A tool stands on its shelf, and the one in hand on gold.
fn draw_tool(ui: &mut Ui, rect: Rect, button: Button, sprite: Sprite, in_hand: bool) {
    let face = ui.button(rect, button.selected(in_hand).quiet().icon_only().blank());
    if in_hand {
        ui.raised(rect, ui.theme.accent, false);
    }
    let scale = ui.whole((rect.w - 2.0 * PIXEL) / 16.0);
    ui.sprite(sprite, face.centered(sprite.width() * scale, sprite.height() * scale).moved(0.0, -PIXEL));
}

/// A bar from the middle of one cell to the middle of another in its row or column.
fn between(camera: &Camera, from: Cell, to: Cell, width: f32) -> Rect {
    Rect::between(camera.rect(from).center(), camera.rect(to).center(), width)
}
