//! The forms of the pieces: the list of them all, and the one under the cursor.

use super::{pictured, property_row, PORTRAIT};
use crate::{
    art::color::Color,
    games::ninja::editor::{
        commands::Command,
        document::Mode,
        edits,
        properties::Property,
        screen::button,
        session::Session,
        tools::{Tool, FIRST_PIECE, TOOLS},
    },
    rules::ninja::{Guard, Kind},
    scene::Actions,
    ui::{
        button::Button,
        form::Form,
        input::Key,
        locale::tr,
        painter::{GAP, PIXEL},
        text::Style,
    },
};

impl Session {
    /// `buttons` come before the piece's own.
    pub fn fill_piece(
        &self,
        form: &mut Form,
        actions: &Actions<Command>,
        piece: Tool,
        mut buttons: Vec<Button>,
    ) {
        let (lang, draft, cell) = (form.lang, &self.document.draft, self.document.selected_cell());
        if let Some(description) = piece.description() {
            pictured(
                form,
                piece.sprite(),
                PORTRAIT,
                &tr!(lang, &description),
                Style::BODY.color(form.ui.theme.dim),
            );
        }
        let keyed = |label, icon, command, key| button(actions, lang, label, icon, command).key(key);
        if let Some(index) = edits::guard_at(draft, cell) {
            let (guard, numbers) = (&draft.guards[index], draft.guards[index].numbers());
            if let Some((name, reach)) = numbers.first() {
                property_row(
                    form,
                    actions,
                    &format!("editor.{name}"),
                    Property::Reach(index),
                    (*reach).into(),
                );
            }
            let timer = numbers.get(1).map_or(0, |timer| timer.1.into());
            if let Guard::Blinking { on, .. } = guard {
                property_row(form, actions, "editor.starts_lit", Property::Lit(index), (*on).into());
            }
            match guard {
                Guard::Static { .. } => {
                    property_row(form, actions, "editor.regrow", Property::Timer(index), timer)
                }
                Guard::Suspicion { .. } => {
                    property_row(form, actions, "editor.forgets", Property::Timer(index), timer)
                }
                Guard::Patrolling { .. } | Guard::Blinking { .. } => {
                    let label = if guard.kind() == Kind::Blinking { "editor.lamps" } else { "editor.route" };
                    let drawing = self.document.mode == Mode::Drawing(index);
                    buttons
                        .push(keyed(label, "icon_pencil", Command::Draw, Key::Letter('p')).selected(drawing));
                    buttons.push(button(actions, lang, "editor.clear", "icon_eraser", Command::Clear));
                }
                _ => {}
            }
        } else if let (Tool::Princess, Some(trigger)) = (piece, draft.princess) {
            property_row(form, actions, "editor.trigger", Property::Trigger, trigger.into());
        }
        buttons.push(keyed("editor.move", "icon_hand", Command::Move, Key::Letter('m')));
        buttons.push(keyed("editor.remove", "icon_trash", Command::Remove, Key::Delete));
        form.links(buttons);
    }

    pub fn fill_pieces(&self, form: &mut Form, actions: &Actions<Command>) {
        // With room, each piece stands large above its name.
        let roomy = !form.ui.view.is_low() && !form.ui.settings.large_text && form.width >= 500.0;
        let lines = 2.0 * form.ui.line_height(Style::BODY) + GAP;
        let (width, height) = match (roomy, form.ui.settings.large_text) {
            (true, _) => (105.0, lines + 26.0 * PIXEL),
            (false, large) => (if large { 250.0 } else { 150.0 }, lines.max(form.ui.view.target)),
        };
        form.tiles(TOOLS.len() - FIRST_PIECE, width, height, &|ui, index, rect| {
            let (tool, key, _) = TOOLS[index + FIRST_PIECE];
            let name = tool.name(ui.lang);
            let button =
                actions.button(&name, Command::SelectTool(index + FIRST_PIECE)).key(Key::Letter(key));
            let mut face = ui.button(rect, button.selected(tool == self.document.tool).blank());
            let picture = if roomy { face.cut_top(24.0 * PIXEL) } else { face.cut_left(22.0 * PIXEL) };
            ui.fitted(tool.sprite(), picture, Color::WHITE);
            let style = Style::BODY.in_control();
            ui.text(&name, face, if roomy { style.centered() } else { style });
        });
    }
}
