//! What the panels hold. A large window also shows the piece's form and the report below the palette.

use super::{
    analysis::{Remark, Verdict},
    commands::Command,
    document::Mode,
    edits, library,
    panels::PanelKind,
    properties::{Property, TextProperty},
    screen::button,
    session::Session,
    tools::{Tool, FIRST_PIECE, TOOLS},
};
use crate::{
    art::{atlas::Sprite, color::Color},
    games::ninja::words,
    rules::{
        grid::Dir,
        ninja::{Guard, Kind, TILESETS},
    },
    scene::Actions,
    ui::{
        button::Button,
        form::Form,
        input::Key,
        locale::tr,
        painter::{GAP, PIXEL},
        sheets::Common,
        text::Style,
    },
};

fn property_row(form: &mut Form, actions: &Actions<Command>, label: &str, property: Property, value: i32) {
    let (label, action, (low, high)) =
        (tr!(form.lang, label), actions.bind(Command::Set(property)), property.bounds());
    let shown = if value == 0 && property != Property::Stones {
        tr!(form.lang, "editor.never")
    } else {
        value.to_string()
    };
    if high == 1 {
        form.switch(&label, value == 1, action);
    } else {
        form.stepper(&label, &shown, value, low..=high, 1, action);
    }
}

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
        form.buttons(buttons);
        if let Some(description) = piece.description() {
            form.styled(&tr!(lang, &description), Style::BODY.color(form.ui.theme.dim));
        }
    }

    pub fn fill_report(&self, form: &mut Form, actions: &Actions<Command>, remarks: &[Remark]) {
        let (lang, verdict) = (form.lang, self.analysis.verdict());
        let mut text = verdict.text(lang, true);

        if let Some(turns) = self.analysis.turns_added() {
            if turns > 0 {
                text = text + " " + &tr!(lang, "editor.added_turns", n = turns);
            }
            if self.analysis.done && remarks.is_empty() {
                text = text + " " + &tr!(lang, "editor.all_matter");
            }
        }
        form.styled(&text, Style::BODY.color(verdict.badge().1));
        if !self.analysis.route().is_empty() {
            form.switch(&tr!(lang, "editor.show_route"), self.shows_route, actions.bind(Command::Route));
        }
        for (index, remark) in remarks.iter().enumerate() {
            let icon = if remark.is_flaw { "icon_warning" } else { "icon_help" };
            match remark.cell {
                Some(cell) => {
                    form.button(actions.button(&remark.text, Command::GoToRemark(index, cell)).icon(icon))
                }
                None => form.pictured(Sprite::named(icon), &remark.text),
            }
        }
        if !self.analysis.done && verdict != Verdict::Solving {
            form.note(&tr!(lang, "editor.auditing"));
        }
    }

    pub fn fill_level(&self, form: &mut Form, actions: &Actions<Command>) {
        let (lang, draft) = (form.lang, &self.document.draft);
        let text_row = |form: &mut Form, property: TextProperty, if_empty| {
            let ask = button(actions, lang, property.label(), "icon_pencil", Command::AskText(property));
            form.button(ask.detail(library::title(property.get(draft), if_empty, lang)));
        };
        text_row(form, TextProperty::Name, "ninja.custom");
        form.buttons(vec![
            button(actions, lang, "common.share", "icon_share", Command::Show(PanelKind::Share)),
            button(actions, lang, "editor.help", "icon_help", Command::Show(PanelKind::Help)),
        ]);
        for (label, property, value) in [
            ("editor.width", Property::Width, draft.tiles.width()),
            ("editor.height", Property::Height, draft.tiles.height()),
            ("editor.stones", Property::Stones, draft.stones.into()),
            ("editor.warm_turns", Property::WarmTurns, draft.warm_turns.into()),
            ("editor.allow_undo", Property::Undo, draft.undo.into()),
            ("editor.allow_preview", Property::Preview, draft.preview.into()),
        ] {
            property_row(form, actions, label, property, value);
        }
        form.note(tr!(lang, "editor.shift", way = "").trim());
        let shift = |dir| {
            let label = tr!(lang, "editor.shift", way = words::direction(lang, dir));
            actions
                .button(label, Command::Shift(dir))
                .sprite(Sprite::named("icon_arrow").turned(dir as usize))
        };
        form.buttons([Dir::Left, Dir::Up, Dir::Down, Dir::Right].map(|dir| shift(dir).icon_only()).into());
        let (tileset, (low, high)) = (draft.tileset_index().unwrap_or(0), Property::Tileset.bounds());
        let (shown, action) =
            (tr!(lang, &format!("editor.tileset.{}", TILESETS[tileset])), Command::Set(Property::Tileset));
        form.stepper(
            &tr!(lang, "editor.tileset"),
            &shown,
            tileset as i32,
            low..=high,
            1,
            actions.bind(action),
        );
        text_row(form, TextProperty::Author, "editor.not_set");
        text_row(form, TextProperty::Briefing, "editor.not_set");
    }

    pub fn fill_share(&self, form: &mut Form, actions: &Actions<Command>) {
        let (lang, verdict) = (form.lang, self.analysis.verdict());
        form.styled(&verdict.text(lang, true), Style::BODY.centered().color(verdict.badge().1));
        let copy =
            |label, icon, command| button(actions, lang, label, icon, command).off(self.why_unplayable(lang));
        form.buttons(vec![
            copy("editor.copy_link", "icon_share", Command::CopyLink).primary(),
            copy("editor.copy_code", "icon_copy", Command::CopyCode),
        ]);
        form.buttons(vec![
            button(actions, lang, "editor.export", "icon_export", Command::Export),
            Button::new(tr!(lang, "editor.open"), Common::PickFile).icon("icon_import"),
        ]);
        form.button(Button::new(tr!(lang, "open.paste"), Common::Paste).icon("icon_paste"));
    }

    pub fn fill_pieces(&self, form: &mut Form, actions: &Actions<Command>) {
        let width = if form.ui.settings.large_text { 250.0 } else { 150.0 };
        let height = form.ui.view.target.max(2.0 * form.ui.line_height(Style::BODY) + GAP);
        form.tiles(TOOLS.len() - FIRST_PIECE, width, height, &|ui, index, rect| {
            let (tool, key, _) = TOOLS[index + FIRST_PIECE];
            let name = tool.name(ui.lang);
            let button =
                actions.button(&name, Command::SelectTool(index + FIRST_PIECE)).key(Key::Letter(key));
            let mut face = ui.button(rect, button.selected(tool == self.document.tool).blank());
            ui.fitted(
                tool.sprite(),
                face.cut_left(22.0 * PIXEL).centered(16.0 * PIXEL, 16.0 * PIXEL),
                Color::WHITE,
            );
            ui.text(&name, face, Style::BODY.in_control());
        });
    }
}
