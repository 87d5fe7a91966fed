//! The editor's screen as a whole, with its header and its line of advice.

use super::{
    analysis::{Remark, BAD},
    commands::Command,
    document::Mode,
    edits,
    layout::{Layout, BUTTON_GAP},
    library,
    panels::PanelKind,
    session::Session,
    tools::Tool,
};
use crate::{
    art::color::Color,
    games::ninja::board::Skin,
    rules::ninja::{Guard, Tile},
    scene::Actions,
    ui::{
        button::{Button, ICON},
        input::Key,
        locale::{tr, Lang},
        painter::{Ui, GAP},
        sheets::Common,
        text::Style,
    },
};

/// The side of the small map, at most.
const LOCATOR: f32 = 64.0;
const DONE_WIDTH: f32 = 140.0;

pub fn button(actions: &Actions<Command>, lang: Lang, label: &str, icon: &str, command: Command) -> Button {
    actions.button(tr!(lang, label), command).icon(icon)
}

impl Session {
    /// What to do next, or what is wrong; and whether it is something wrong.
    pub fn message(&self, lang: Lang, touch: bool, remarks: &[Remark]) -> (String, bool) {
        let document = &self.document;
        let here = remarks.iter().find(|remark| remark.cell == Some(self.hovered.unwrap_or(document.cursor)));
        let guard =
            edits::piece_at(&document.draft, document.cursor).filter(|piece| matches!(piece, Tool::Place(_)));
        let key =
            match (document.mode, here.or(remarks.first().filter(|remark| remark.is_flaw)), document.tool) {
                (Mode::Moving(_), ..) => "editor.say.move",
                (Mode::Drawing(guard), ..)
                    if matches!(document.draft.guards[guard], Guard::Blinking { .. }) =>
                {
                    "editor.say.lamps"
                }
                (Mode::Drawing(_), ..) => "editor.say.route",
                _ if self.turn > 0 => return (tr!(lang, "editor.say.turn", turn = self.turn), false),
                (_, Some(remark), _) => return (remark.text.clone(), remark.is_flaw),
                (.., tool) if guard.is_some_and(|guard| tool == guard || tool == Tool::Select) => {
                    return (tr!(lang, "editor.say.piece", tool = guard.unwrap_or(tool).name(lang)), false)
                }
                _ if self.zoom.is_some() => "editor.say.zoomed",
                (.., Tool::Select) => "editor.say.select",
                (.., Tool::Paint(Tile::Wall | Tile::Warm | Tile::OneWay(_)) | Tool::Erase) => {
                    "editor.say.paint"
                }
                _ => "editor.say.place",
            };
        let text = tr!(lang, key, tool = document.tool.name(lang));
        (if touch || self.zoom.is_some() { text } else { text + " " + &tr!(lang, "editor.say.keys") }, false)
    }

    pub fn draw(&self, ui: &mut Ui, actions: &Actions<Command>) {
        let (layout, camera) = (Layout::new(&ui.view, self), self.camera(&ui.view));
        let remarks = self.analysis.remarks(ui.lang);
        Skin::of_level(&self.document.draft).draw_grounds(ui, &camera);
        self.draw_board(ui, &camera, &remarks);
        self.draw_header(ui, actions);
        if layout.panel_in_dock {
            return;
        }
        self.draw_dock(ui, actions, &layout, &remarks);
        let (text, wrong) = self.message(ui.lang, ui.state.touch || layout.message.w < 700.0, &remarks);
        let color = if wrong { BAD } else { ui.theme.text };
        let mut strip = layout.message;
        ui.fill(strip, Color::INK.faded(0.8));
        if layout.framed && self.document.mode != Mode::Tool {
            let done = strip.cut_right(DONE_WIDTH).centered(DONE_WIDTH, ui.view.target);
            self.draw_dock_button(ui, actions, done, Command::Done);
        }
        let side = strip.h.min(LOCATOR);
        if camera.follows && ui.text_height(&text, strip.w - side - 3.0 * GAP, Style::BODY) <= strip.h {
            self.board.draw_locator(ui, &camera, strip.cut_right(side + GAP).centered(side, side));
        }
        ui.text(&text, strip.inset(GAP, 0.0), Style::BODY.centered().color(color));
    }

    fn draw_header(&self, ui: &mut Ui, actions: &Actions<Command>) {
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
                unless(self.document.can_undo(), "ninja.refused.no_undo"),
            ),
            (
                "editor.redo",
                "icon_redo",
                Command::Redo,
                'y',
                unless(self.document.can_redo(), "ninja.refused.no_redo"),
            ),
            ("editor.level", "icon_menu", Command::Show(PanelKind::Level), 'l', None),
            ("common.share", "icon_share", Command::Show(PanelKind::Share), 'x', None),
            ("editor.test", "icon_play", Command::Test, 't', self.why_unplayable(lang)),
        ];
        // The narrowest window reaches sharing through the level's panel.
        let left_out = if bar.w < 5.0 * (target + BUTTON_GAP) { "common.share" } else { "" };
        let (wide, mut placed) = (bar.w > 760.0, Vec::new());
        for (label, icon, command, key, off) in buttons.into_iter().rev().filter(|row| row.0 != left_out) {
            let plain = button(actions, lang, label, icon, command.clone()).key(Key::Letter(key)).off(off);
            let plain = match command {
                Command::Test if self.document.mode == Mode::Tool => plain.primary(),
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
                &library::level_title(&self.document.draft, lang),
                bar.inset(GAP, -GAP / 2.0),
                Style::BODY.bold(),
            );
        }
        for (rect, button) in placed {
            ui.button(rect, button);
        }
    }
}
