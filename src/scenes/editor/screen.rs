//! The editor's screen: the header, the board, a line of advice, and a dock of buttons.

use super::{
    drafts, edits,
    panels::Sheet,
    review::{Remark, BAD},
    session::{Command, Session},
    tools::{skin, Tool, HANDS, TOOLS},
    workbench::Mode,
};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::ninja::Guard,
    ui::{
        button::{Button, ICON},
        input::Key,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        sheets::Common,
        text::Style,
        view::View,
    },
};

/// Between the dock's buttons.
const SEAM: f32 = 2.0;
/// The buttons' widths in columns, apart from the tools.
const OTHER_COLUMNS: usize = 8;
/// The height that the piece's numbers and the solver's report need, to stay open below the buttons.
const ROOM_FOR_FORM: f32 = 200.0;

pub struct Layout {
    pub board: Rect,
    message: Rect,
    dock: Rect,
    columns: usize,
    /// Whether every tool has a button, or the pieces share one.
    palette: bool,
}

impl Layout {
    pub fn new(view: &View) -> Self {
        let (mut board, pitch) = (view.safe, view.target + SEAM);
        board.cut_top(view.target + GAP);
        let height =
            |columns: usize, tools: usize| (tools + OTHER_COLUMNS).div_ceil(columns) as f32 * pitch + GAP;
        let (columns, palette, dock);
        if view.is_portrait() {
            columns = if board.w - GAP + SEAM >= 8.0 * pitch { 8 } else { 6 };
            palette = board.h - height(columns, TOOLS.len()) >= 440.0;
            dock = board.cut_bottom(height(columns, if palette { TOOLS.len() } else { 2 * HANDS }));
        } else {
            columns = [4, 6, 8][usize::from(board.w >= 640.0) + usize::from(board.w >= 960.0)];
            palette = columns > 4 && board.h >= height(columns, TOOLS.len());
            dock = board.cut_right(columns as f32 * (pitch + if columns == 8 { 4.0 } else { 0.0 }) + GAP);
        }
        let message = board.cut_bottom(if board.w < 360.0 { 62.0 } else { 48.0 });
        Self { board, message, dock, columns, palette }
    }
}

pub fn button(lang: Lang, label: &str, icon: &str, command: Command) -> Button {
    Button::new(tr!(lang, label), command).icon(icon)
}

/// A button that shows a picture, with its key in the corner. Returns the room beside the picture.
fn pictured(
    ui: &mut Ui,
    rect: Rect,
    button: Button,
    picture: (Sprite, Color),
    key: char,
    alone: bool,
) -> Rect {
    let mut face = ui.button(rect, button.icon_only().blank());
    let corner = Rect::new(rect.right() - 20.0, rect.bottom() - 20.0, 17.0, 20.0);
    let place = if alone { face } else { face.cut_left(picture.0.width() * PIXEL + GAP) };
    ui.fitted(picture.0, place.centered(16.0 * PIXEL, 16.0 * PIXEL), picture.1);
    if !ui.mood.touch {
        let style = Style::BODY.size(PIXEL).color(ui.theme.dim).outlined().right().decor();
        ui.text(&Key::Letter(key).label(ui.lang), corner, style);
        face.cut_right(GAP * 1.5);
    }
    face
}

impl Session {
    /// What to do next, or what is wrong; and whether it is something wrong.
    pub fn message(&self, lang: Lang, touch: bool, remarks: &[Remark]) -> (String, bool) {
        let bench = &self.bench;
        let here = remarks.iter().find(|remark| remark.cell == Some(self.hovered.unwrap_or(bench.cursor)));
        let key = match (bench.mode, here.or(remarks.first().filter(|remark| remark.is_flaw)), bench.tool) {
            (Mode::Moving(_), ..) => "editor.say.move",
            (Mode::Drawing(guard), ..) if matches!(bench.draft.guards[guard], Guard::Blinking { .. }) => {
                "editor.say.lamps"
            }
            (Mode::Drawing(_), ..) => "editor.say.route",
            _ if self.turn > 0 => return (tr!(lang, "editor.say.turn", turn = self.turn), false),
            (_, Some(remark), _) => return (remark.text.clone(), remark.is_flaw),
            (.., Tool::Select) => "editor.say.select",
            (.., Tool::Place(_)) => "editor.say.place",
            _ => "editor.say.paint",
        };
        let text = tr!(lang, key, tool = bench.tool.name(lang));
        (if touch { text } else { text + " " + &tr!(lang, "editor.say.keys") }, false)
    }

    pub fn draw(&self, ui: &mut Ui) {
        let (layout, camera) = (Layout::new(&ui.view), self.camera(&ui.view));
        let remarks = self.review.remarks(ui.lang);
        ui.canvas.fill(ui.view.window, if ui.settings.high_contrast { Color::hex(0) } else { skin().ground });
        self.draw_board(ui, &camera, &remarks);
        self.draw_header(ui);
        let (text, wrong) = self.message(ui.lang, ui.mood.touch || layout.message.w < 700.0, &remarks);
        let color = if wrong { BAD } else { ui.theme.text };
        ui.text(&text, layout.message.inset(GAP / 2.0, 0.0), Style::BODY.centered().color(color));
        self.draw_dock(ui, &layout, &remarks);
    }

    fn draw_header(&self, ui: &mut Ui) {
        let (lang, target) = (ui.lang, ui.view.target);
        let mut bar = ui.header().bar;
        let back = Button::new(tr!(lang, "editor.my_levels"), Common::Back).icon("icon_back").icon_only();
        ui.button(bar.cut_left(target), back);
        let spent = |back, reason| (!self.bench.can_travel(back)).then(|| tr!(lang, reason));
        let buttons = [
            ("editor.undo", "icon_undo", Command::Undo, 'z', spent(true, "ninja.refused.no_undo")),
            ("editor.redo", "icon_redo", Command::Redo, 'y', spent(false, "ninja.refused.no_redo")),
            ("editor.level", "icon_menu", Command::Show(Sheet::Level), 'l', None),
            ("common.share", "icon_share", Command::Show(Sheet::Share), 'x', None),
            ("editor.test", "icon_play", Command::Test, 't', self.hindrance(lang)),
        ];
        // The narrowest window reaches sharing through the level's panel.
        let left_out = if bar.w < 5.0 * (target + SEAM) { "common.share" } else { "" };
        let (wide, mut placed) = (bar.w > 760.0, Vec::new());
        for (label, icon, command, key, off) in buttons.into_iter().rev().filter(|row| row.0 != left_out) {
            let plain = button(lang, label, icon, command).key(Key::Letter(key)).off(off);
            let plain = match command {
                Command::Test => plain.primary(),
                Command::Show(_) => plain,
                _ => plain.instant(),
            };
            let labelled = wide && !matches!(command, Command::Undo | Command::Redo);
            let width = if labelled {
                ui.button_width(&plain) + if ui.mood.touch { 0.0 } else { ICON + 2.0 * GAP }
            } else {
                target
            };
            placed.insert(0, (bar.cut_right(width), if labelled { plain } else { plain.icon_only() }));
            bar.cut_right(if wide { GAP / 2.0 } else { SEAM });
        }
        if bar.w > 220.0 {
            ui.text(&drafts::title(&self.bench.draft, lang), bar.inset(GAP, -GAP / 2.0), Style::BODY.bold());
        }
        for (rect, button) in placed {
            ui.button(rect, button);
        }
    }

    fn draw_dock(&self, ui: &mut Ui, layout: &Layout, remarks: &[Remark]) {
        let (lang, bench, mut dock) = (ui.lang, &self.bench, layout.dock);
        let window = ui.view.window;
        let edge = if ui.view.is_portrait() { Rect { x: 0.0, ..dock } } else { dock };
        ui.fill(Rect { w: window.w, h: window.h, ..edge }, ui.theme.panel);
        dock = dock.inset(GAP / 2.0, GAP / 2.0);
        let tools = if layout.palette { TOOLS.len() } else { HANDS };
        let mut items: Vec<_> = (0..tools).map(|index| (Command::Take(index), 1)).collect();
        items.extend((!layout.palette).then_some((Command::Show(Sheet::Pieces), 2)));
        match bench.mode {
            Mode::Tool => items.extend([(Command::Turn, 1), (Command::Show(Sheet::Piece), 1)]),
            _ => items.push((Command::Done, 2)),
        }
        let rest = if layout.columns == 8 { 5 } else { 3 };
        items.extend([(Command::Earlier, 1), (Command::Later, 1), (Command::Zoom, 1)]);
        items.push((Command::Show(Sheet::Report), if layout.palette { rest } else { 3 }));
        let (mut column, mut row) = (layout.columns, Rect::default());
        for (command, span) in items {
            if column + span > layout.columns {
                (column, row) = (0, dock.cut_top(ui.view.target));
                dock.cut_top(SEAM);
            }
            let [first, last] =
                [column, column + span - 1].map(|index| row.column(index, layout.columns, SEAM));
            self.draw_dock_button(ui, Rect { w: last.right() - first.x, ..first }, command);
            column += span;
        }
        if dock.h >= ROOM_FOR_FORM && !ui.mood.covered {
            ui.form(dock, &|form| {
                match edits::piece_at(&bench.draft, bench.chosen()).filter(|piece| piece.lore().is_some()) {
                    Some(piece) => {
                        form.section(&piece.name(lang));
                        self.fill_piece(form, piece);
                    }
                    None => {
                        if let Some(lore) = bench.tool.lore() {
                            form.section(&bench.tool.name(lang));
                            form.text(&tr!(lang, &lore));
                        }
                    }
                }
                form.section(&tr!(lang, "editor.solver"));
                self.fill_report(form, remarks);
            });
        }
    }

    fn draw_dock_button(&self, ui: &mut Ui, rect: Rect, command: Command) {
        let (lang, bench) = (ui.lang, &self.bench);
        let piece = edits::piece_at(&bench.draft, bench.chosen());
        let unless = |able: bool, reason| (!able).then(|| tr!(lang, reason));
        let (label, icon, key, off) = match command {
            Command::Take(index) => {
                let (tool, key, _) = TOOLS[index];
                let button = Button::new(tool.name(lang), command).selected(bench.tool == tool);
                pictured(ui, rect, button, (tool.sprite(), Color::WHITE), key, true);
                return;
            }
            Command::Show(sheet @ (Sheet::Pieces | Sheet::Report)) => {
                let verdict = self.review.verdict();
                let (label, picture, key) = match sheet {
                    Sheet::Report => (
                        verdict.text(lang, false),
                        (Sprite::named(verdict.badge().0), verdict.badge().1),
                        'c',
                    ),
                    _ if bench.tool.index() < HANDS => {
                        (tr!(lang, "editor.pieces"), (Sprite::named("icon_plus"), Color::WHITE), 'a')
                    }
                    _ => (tr!(lang, "editor.pieces"), (bench.tool.sprite(), Color::WHITE), 'a'),
                };
                let room = pictured(
                    ui,
                    rect,
                    Button::new(&label, command).key(Key::Letter(key)),
                    picture,
                    key,
                    false,
                );
                ui.text(&label, room, Style::BODY.in_control());
                return;
            }
            Command::Done => {
                ui.button(rect, Button::new(tr!(lang, "editor.done"), command).key(Key::Escape).primary());
                return;
            }
            Command::Turn => {
                let turns = edits::turn(&mut bench.draft.clone(), bench.chosen());
                ("editor.turn", "icon_restart", 'r', unless(turns, "editor.no_turn"))
            }
            Command::Show(_) => {
                ("editor.tune", "icon_pencil", 'i', unless(piece.is_some(), "editor.no_piece"))
            }
            Command::Earlier => {
                ("editor.earlier", "icon_step", 'b', unless(self.turn > 0, "editor.first_turn"))
            }
            Command::Later => ("editor.later", "icon_step", 'n', None),
            _ => {
                let small = self.zoom.is_some() || self.camera(&ui.view).cell < ui.view.target;
                ("editor.zoom", "icon_zoom", 'f', unless(small, "editor.no_zoom"))
            }
        };
        let color = ui.theme.text.faded(if off.is_some() { 0.35 } else { 1.0 });
        let plain = Button::new(tr!(lang, label), command).key(Key::Letter(key)).off(off);
        let plain = match command {
            Command::Zoom => plain.selected(self.zoom.is_some()),
            Command::Earlier | Command::Later => plain.instant(),
            _ => plain,
        };
        pictured(
            ui,
            rect,
            plain,
            (Sprite::named(icon).flipped(command == Command::Earlier), color),
            key,
            true,
        );
    }
}
