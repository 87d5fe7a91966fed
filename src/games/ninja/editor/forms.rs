//! What the panels hold. A large window also shows the piece's form and the report below the palette.

use super::{
    commands::Command,
    drafts, edits,
    fields::Field,
    panels::Sheet,
    review::{Remark, Verdict},
    screen::button,
    session::Session,
    tools::{Tool, HANDS, TOOLS},
    workbench::Mode,
};
use crate::{
    art::{atlas::Sprite, color::Color},
    games::ninja::words,
    rules::{
        grid::Dir,
        ninja::{Guard, Kind},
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

fn field_row(form: &mut Form, actions: &Actions<Command>, label: &str, field: Field, value: i32) {
    let (label, action, (low, high)) =
        (tr!(form.lang, label), actions.bind(Command::Set(field)), field.bounds());
    let shown =
        if value == 0 && field != Field::Stones { tr!(form.lang, "editor.never") } else { value.to_string() };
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
        let (lang, draft, cell) = (form.lang, &self.bench.draft, self.bench.chosen());

        let keyed = |label, icon, command, key| button(actions, lang, label, icon, command).key(key);
        if let Some(index) = edits::guard_at(draft, cell) {
            let (guard, numbers) = (&draft.guards[index], draft.guards[index].numbers());
            if let Some((name, reach)) = numbers.first() {
                field_row(form, actions, &format!("editor.{name}"), Field::Reach(index), (*reach).into());
            }
            let timer = numbers.get(1).map_or(0, |timer| timer.1.into());
            if let Guard::Blinking { on, .. } = guard {
                field_row(form, actions, "editor.starts_lit", Field::Lit(index), (*on).into());
            }
            match guard {
                Guard::Static { .. } => field_row(form, actions, "editor.regrow", Field::Timer(index), timer),
                Guard::Suspicion { .. } => {
                    field_row(form, actions, "editor.forgets", Field::Timer(index), timer)
                }
                Guard::Patrolling { .. } | Guard::Blinking { .. } => {
                    let label = if guard.kind() == Kind::Blinking { "editor.lamps" } else { "editor.route" };
                    let drawing = self.bench.mode == Mode::Drawing(index);
                    buttons
                        .push(keyed(label, "icon_pencil", Command::Draw, Key::Letter('p')).selected(drawing));
                    buttons.push(button(actions, lang, "editor.clear", "icon_eraser", Command::Clear));
                }
                _ => {}
            }
        } else if let (Tool::Princess, Some(trigger)) = (piece, draft.princess) {
            field_row(form, actions, "editor.trigger", Field::Trigger, trigger.into());
        }
        buttons.push(keyed("editor.move", "icon_hand", Command::Move, Key::Letter('m')));
        buttons.push(keyed("editor.remove", "icon_trash", Command::Remove, Key::Delete));
        form.buttons(buttons);
        if let Some(lore) = piece.lore() {
            form.styled(&tr!(lang, &lore), Style::BODY.color(form.ui.theme.dim));
        }
    }

    pub fn fill_report(&self, form: &mut Form, actions: &Actions<Command>, remarks: &[Remark]) {
        let (lang, verdict) = (form.lang, self.review.verdict());
        let mut text = verdict.text(lang, true);

        if let Some(turns) = self.review.turns_added() {
            if turns > 0 {
                text = text + " " + &tr!(lang, "editor.added_turns", n = turns);
            }
            if self.review.done && remarks.is_empty() {
                text = text + " " + &tr!(lang, "editor.all_matter");
            }
        }
        form.styled(&text, Style::BODY.color(verdict.badge().1));
        if !self.review.route().is_empty() {
            form.switch(&tr!(lang, "editor.show_route"), self.shows_route, actions.bind(Command::Route));
        }
        for (index, remark) in remarks.iter().enumerate() {
            let icon = if remark.is_flaw { "icon_warning" } else { "icon_help" };
            match remark.cell {
                Some(cell) => {
                    form.button(actions.button(&remark.text, Command::Visit(index, cell)).icon(icon))
                }
                None => form.pictured(Sprite::named(icon), &remark.text),
            }
        }
        if !self.review.done && verdict != Verdict::Solving {
            form.note(&tr!(lang, "editor.auditing"));
        }
    }

    pub fn fill_level(&self, form: &mut Form, actions: &Actions<Command>) {
        let (lang, draft) = (form.lang, &self.bench.draft);
        let name = button(actions, lang, "editor.name", "icon_pencil", Command::AskName);
        form.button(name.detail(drafts::title(draft, lang)));
        form.buttons(vec![
            button(actions, lang, "common.share", "icon_share", Command::Show(Sheet::Share)),
            button(actions, lang, "editor.help", "icon_help", Command::Show(Sheet::Help)),
        ]);
        for (label, field, value) in [
            ("editor.width", Field::Width, draft.tiles.width()),
            ("editor.height", Field::Height, draft.tiles.height()),
            ("editor.stones", Field::Stones, draft.stones.into()),
            ("editor.warm_turns", Field::WarmTurns, draft.warm_turns.into()),
            ("editor.allow_undo", Field::Undo, draft.undo.into()),
            ("editor.allow_preview", Field::Preview, draft.preview.into()),
        ] {
            field_row(form, actions, label, field, value);
        }
        form.note(tr!(lang, "editor.shift", way = "").trim());
        let shift = |dir| {
            let label = tr!(lang, "editor.shift", way = words::direction(lang, dir));
            actions
                .button(label, Command::Shift(dir))
                .sprite(Sprite::named("icon_arrow").turned(dir as usize))
        };
        form.buttons([Dir::Left, Dir::Up, Dir::Down, Dir::Right].map(|dir| shift(dir).icon_only()).into());
    }

    pub fn fill_share(&self, form: &mut Form, actions: &Actions<Command>) {
        let (lang, verdict) = (form.lang, self.review.verdict());
        form.styled(&verdict.text(lang, true), Style::BODY.centered().color(verdict.badge().1));
        let copy =
            |label, icon, command| button(actions, lang, label, icon, command).off(self.hindrance(lang));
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
        form.tiles(TOOLS.len() - HANDS, width, height, &|ui, index, rect| {
            let (tool, key, _) = TOOLS[index + HANDS];
            let name = tool.name(ui.lang);
            let button = actions.button(&name, Command::Take(index + HANDS)).key(Key::Letter(key));
            let mut face = ui.button(rect, button.selected(tool == self.bench.tool).blank());
            ui.fitted(
                tool.sprite(),
                face.cut_left(22.0 * PIXEL).centered(16.0 * PIXEL, 16.0 * PIXEL),
                Color::WHITE,
            );
            ui.text(&name, face, Style::BODY.in_control());
        });
    }
}
