//! The palette and the other buttons beside the board.

use super::{
    analysis::Remark,
    commands::Command,
    document::Mode,
    edits,
    layout::{Layout, BUTTON_GAP, ROOM_FOR_FORM},
    panels::PanelKind,
    screen::button,
    session::Session,
    tools::{FIRST_PIECE, TOOLS},
};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    scene::Actions,
    ui::{
        button::Button,
        input::Key,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// In a framed dock.
const SHELF_HEIGHT: f32 = 58.0;
/// The back of the shelves that the tools stand on, and each shelf's top and edge.
const WOOD: [Color; 3] = [Color::UMBER, Color::TAN, Color::BROWN];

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

impl Session {
    pub fn draw_dock(&self, ui: &mut Ui, actions: &Actions<Command>, layout: &Layout, remarks: &[Remark]) {
        let (lang, document, mut dock) = (ui.lang, &self.document, layout.dock);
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
            self.draw_dock_button(ui, actions, Rect { w: last.right() - first.x, ..first }, command);
            column += span;
        }
        if dock.h >= ROOM_FOR_FORM {
            ui.form(dock, &|form| {
                match edits::piece_at(&document.draft, document.selected_cell())
                    .filter(|piece| piece.description().is_some())
                {
                    Some(piece) => {
                        form.section(&piece.name(lang));
                        self.fill_piece(form, actions, piece, Vec::new());
                    }
                    None => {
                        if let Some(description) = document.tool.description() {
                            form.section(&document.tool.name(lang));
                            form.text(&tr!(lang, &description));
                        }
                    }
                }
                form.section(&tr!(lang, "editor.solver"));
                self.fill_report(form, actions, remarks);
            });
        }
    }

    pub fn draw_dock_button(&self, ui: &mut Ui, actions: &Actions<Command>, rect: Rect, command: Command) {
        let (lang, document) = (ui.lang, &self.document);
        let piece = edits::piece_at(&document.draft, document.selected_cell());
        let unless = |able: bool, reason| (!able).then(|| tr!(lang, reason));
        let (label, icon, key, off) = match command {
            Command::SelectTool(index) => {
                let (tool, key, _) = TOOLS[index];
                let (button, id) = (actions.button(tool.name(lang), command.clone()), actions.bind(command));
                draw_tool(ui, rect, button, tool.sprite(), document.tool == tool);
                draw_key(ui, rect, ui.focus.hovered == Some(id.0) || document.tool == tool, key);
                return;
            }
            Command::Show(kind @ (PanelKind::Pieces | PanelKind::Report)) => {
                let verdict = self.analysis.verdict();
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
                    actions.button(&label, command).key(Key::Letter(key)),
                    picture,
                    false,
                );
                ui.text(&label, room, Style::BODY.in_control());
                return;
            }
            Command::Show(PanelKind::Help) => {
                ui.button(rect, button(actions, lang, "editor.help", "icon_help", command).icon_only());
                return;
            }
            Command::Done => {
                ui.button(rect, actions.button(tr!(lang, "editor.done"), command).key(Key::Escape).primary());
                return;
            }
            Command::Rotate => {
                ("editor.turn", "icon_restart", 'r', unless(document.can_rotate(), "editor.no_turn"))
            }
            Command::Show(_) => {
                ("editor.tune", "icon_pencil", 'i', unless(piece.is_some(), "editor.no_piece"))
            }
            Command::PreviousTurn => {
                ("editor.earlier", "icon_step", 'b', unless(self.turn > 0, "editor.first_turn"))
            }
            Command::NextTurn => ("editor.later", "icon_step", 'n', None),
            _ => {
                let small = self.zoom.is_some() || self.camera(&ui.view).cell < ui.view.target;
                ("editor.zoom", "icon_zoom", 'f', unless(small, "editor.no_zoom"))
            }
        };
        let color = ui.theme.text.faded(if off.is_some() { 0.35 } else { 1.0 });
        let plain = actions.button(tr!(lang, label), command.clone()).key(Key::Letter(key)).off(off);
        let plain = match command {
            Command::Zoom => plain.selected(self.zoom.is_some()),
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
        draw_key(ui, rect, ui.focus.hovered == Some(actions.bind(command).0), key);
    }
}
